#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/evaluation/review.h"
#include "core/import/assembly/assembly.h"
#include "core/steps/apply.h"

namespace heldenhaus {

void Assembly::replay(const Journal& journal) {
    m_character.creation.funds = journal.funds;
    if (journal.areFundsInferred) {
        m_notes.push_back({.remark = Remark::FundsInferred, .ours = journal.funds});
    }
    dropWhatIsBrought();
    const std::vector<EdgePick> unbought = placeEdges(journal);
    placeSteps(journal);
    for (const EdgePick& pick : unbought) {
        if (const std::string& name = nameInSource(refTo(pick.edge)); !price({.what = pick}, name)) {
            embedEffect(GrantEdge{pick.edge});
            note(Remark::EmbeddedGrant, name);
        }
    }
    m_character.creation.finished = journal.finished;
    matchBudgets(journal);
}

/// Puts the bought edges at creation or among the advances, and finds a source for each of the others.
std::vector<EdgePick> Assembly::placeEdges(const Journal& journal) {
    std::vector<EdgePick> unplaced = std::exchange(m_character.creation.edges, {});
    const auto isNamed = [&](const std::string& name) {
        return [this, key = nameKey(name)](const EdgePick& pick) {
            return nameKey(nameInSource(refTo(pick.edge))) == key;
        };
    };
    for (const Purchase& purchase : journal.purchases) {
        const auto pick = purchase.reached ? unplaced.end() : std::ranges::find_if(unplaced, isNamed(purchase.name));
        if (pick != unplaced.end()) {
            purchase.isAdvance ? m_character.advances.push_back({.what = *pick})
                               : m_character.creation.edges.push_back(*pick);
            unplaced.erase(pick);
        }
    }
    for (const std::string& name : journal.freeEdges) {
        std::ranges::stable_partition(unplaced, isNamed(name));
    }
    std::erase_if(unplaced, [this](const EdgePick& pick) { return takeAsFreeEdge(pick); });
    return unplaced;
}

bool Assembly::takeAsFreeEdge(const EdgePick& pick) {
    Character character = m_character;
    embedDefinitions(character, m_names->setting());
    const Outcome filled = apply(
        character, FillSlot{{.edge = pick}},
        m_character.rules.edges.find(pick.edge) != nullptr ? m_character.rules : m_names->setting(), Confirmed::Yes);
    if (filled && filled->creation.choices.size() > character.creation.choices.size()) {
        m_character.creation.choices = filled->creation.choices;
        note(Remark::FreeEdge, nameInSource(refTo(pick.edge)));
        return true;
    }
    return false;
}

void Assembly::placeSteps(const Journal& journal) {
    const Sheet start = sheet();
    std::vector<Advance> edges = std::exchange(m_character.advances, {});
    std::map<TraitId, int> bought;
    std::set<std::pair<TraitId, int>> reached;
    for (const Purchase& purchase : journal.purchases) {
        if (!purchase.reached) {
            const auto edge = std::ranges::find_if(edges, [&](const Advance& advance) {
                return nameKey(nameInSource(refTo(std::get<EdgePick>(advance.what).edge))) == nameKey(purchase.name);
            });
            if (purchase.isAdvance && edge != edges.end()) {
                m_character.advances.push_back(*edge);
                edges.erase(edge);
            }
            continue;
        }
        // A journal can still hold steps that were taken back.
        const WantedDie* wanted = findBy(m_dice, &WantedDie::trait, traitNamed(purchase.name));
        if (wanted == nullptr || purchase.reached->level > wanted->foreign->die.level ||
            (!reached.emplace(wanted->trait, purchase.reached->level).second &&
             purchase.reached->level < Die::d12Level) ||
            bought[wanted->trait] >= wanted->foreign->die.level) {
            continue;
        }
        ++bought[wanted->trait];
        if (purchase.isAdvance) {
            m_character.advances.push_back({.what = TraitStep{wanted->trait}});
        } else {
            ++m_character.creation.steps[wanted->trait];
        }
    }
    placeReliefs(journal);
    for (const auto& [trait, foreign] : m_dice) {
        const TraitLine& line = *start.trait(trait);
        const Die aim = aimFor(*foreign, line);
        explainStep(trait, foreign->name, aim.level - line.die.level - bought[trait]);
        if (aim.flat != line.die.flat) {
            embedEffect(TraitBonus{TraitChange::Flat, trait, aim.flat - line.die.flat});
        }
        if (const int beyond = aim.level - m_character.rules.constants.maximumDie.level; beyond > 0) {
            embedEffect(TraitBonus{TraitChange::Maximum, trait, beyond});
        }
    }
}

/// Steps that the journal lacks are the folk's free choice if one is open, else an embedded bonus.
void Assembly::explainStep(const TraitId& trait, const std::string& name, int missing) {
    if (missing == 0) {
        return;
    }
    Character character = m_character;
    embedDefinitions(character, m_names->setting());
    std::vector<SlotChoice> candidates{{.trait = trait}};
    for (const ChoiceSlot& slot : character.rules.folks.find(character.creation.folk)->choices) {
        for (const SlotOption& option : slot.options) {
            candidates.push_back({.slot = slot.id, .option = option.id});
        }
    }
    const int before = evaluate(character).die(trait).level;
    for (const SlotChoice& choice : candidates) {
        const Outcome filled = apply(character, FillSlot{choice}, m_names->setting(), Confirmed::Yes);
        const int gain = filled ? evaluate(*filled).die(trait).level - before : 0;
        if (gain > 0 && gain <= missing && filled->creation.choices.size() > m_character.creation.choices.size()) {
            m_character.creation.choices = filled->creation.choices;
            note(Remark::FreeStep, name);
            missing -= gain;
        }
    }
    while (missing > 0 && price({.what = TraitStep{trait}}, name)) {
        --missing;
    }
    if (missing != 0) {
        embedEffect(TraitBonus{TraitChange::DieSteps, trait, missing});
        m_notes.push_back({.remark = Remark::EmbeddedStep, .subject = name, .ours = missing});
    }
}

void Assembly::matchBudgets(const Journal& journal) {
    // Hindrances that an unknown folk brings are not marked, but give no points.
    std::vector<HindrancePick>& hindrances = m_character.creation.hindrances;
    const Constants& constants = m_character.rules.constants;
    int surplus = -journal.hindrancePoints.value_or(constants.hindranceCap);
    const bool isCapped = -surplus >= constants.hindranceCap;
    for (const HindrancePick& pick : hindrances) {
        surplus += constants.pointsFor(pick.level);
    }
    std::erase_if(hindrances, [&](const HindrancePick& pick) {
        if (isCapped || constants.pointsFor(pick.level) > surplus) {
            return false;
        }
        surplus -= constants.pointsFor(pick.level);
        embedEffect(GrantHindrance{pick.hindrance, pick.level});
        note(Remark::EmbeddedGrant, nameInSource(refTo(pick.hindrance)));
        return true;
    });
    const Budgets before = sheet().budgets;
    for (const auto& [stat, theirs, ours, usual] :
         {std::tuple(Stat::AttributePoints, journal.attributePoints, before.attributeGiven, constants.attributePoints),
          {Stat::SkillPoints, journal.skillPoints, before.skillGiven, constants.skillPoints}}) {
        if (theirs && *theirs != ours && *theirs != usual) {
            embedEffect(StatBonus{stat, *theirs - ours});
            m_notes.push_back({.remark = Remark::Adjusted, .stat = stat, .theirs = *theirs, .ours = ours});
        }
    }
    const Budgets budgets = sheet().budgets;
    m_character.granted = std::clamp(budgets.advancesSpent + journal.advancesLeft, Halves{}, largest<Halves>);
    const auto granted = static_cast<int>(m_character.granted.count);
    for (const auto& [pool, theirs, ours] :
         {std::tuple(Pool::Attribute, journal.attributesLeft, budgets.attribute.total),
          {Pool::Skill, journal.skillsLeft, budgets.skill.total},
          {Pool::Hindrance, journal.hindrancePointsLeft, budgets.hindrance.total},
          {Pool::Advances, m_foreign->advances.transform([](int wholes) { return 2 * wholes; }), granted}}) {
        if (theirs && *theirs != ours) {
            m_notes.push_back({.remark = Remark::PointsDiffer, .pool = pool, .theirs = *theirs, .ours = ours});
        }
    }
}

} // namespace heldenhaus
