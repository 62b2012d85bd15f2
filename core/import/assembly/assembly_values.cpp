#include "core/base/algorithms.h"
#include "core/import/assembly/assembly.h"

namespace heldenhaus {

namespace {

const Sum<int>& derivedSum(const Derived& derived, Stat stat) {
    switch (stat) {
    case Stat::Parry: return derived.parry;
    case Stat::Toughness: return derived.toughness;
    case Stat::Armor: return derived.armor();
    case Stat::Size: return derived.size;
    case Stat::Pace: return derived.pace;
    case Stat::RunningDie: return derived.runningLevel;
    case Stat::RunningRoll: return derived.runningRoll;
    case Stat::FlyingPace: return derived.flyingPace;
    case Stat::SwimmingPace: return derived.swimmingPace;
    case Stat::BurrowingPace: return derived.burrowingPace;
    case Stat::Reach: return derived.reach;
    case Stat::Bennies: return derived.bennies;
    case Stat::Wounds: return derived.wounds;
    case Stat::PowerSlots: return derived.powerSlots;
    default: return derived.powerPoints;
    }
}

int bonusTo(Stat stat, const Effect& effect) {
    const auto* bonus = std::get_if<StatBonus>(&effect.what);
    return bonus != nullptr && bonus->stat == stat ? bonus->amount : 0;
}

/// What the sum would be without a minimum that props it up.
int unlimited(const Sum<int>& sum) {
    const auto* limit = findBy(sum.parts, &Sum<int>::Part::source, Source{.origin = Origin::Limit});
    return sum.total - (limit != nullptr ? limit->amount : 0);
}

} // namespace

Die Assembly::aimFor(const ForeignTrait& foreign, const TraitLine& line) {
    int modifier = foreign.die.modifier();
    if (foreign.mayIncludeRollBonus && foreign.die.isTrained() && modifier != line.die.flat) {
        int lasting = 0;
        for (const auto& part : line.roll.parts) {
            lasting += part.counts && part.source.origin == Origin::Entry ? part.amount : 0;
        }
        // A printed bonus includes an edge's only if it is at least as large.
        modifier -= lasting == std::clamp(lasting, std::min(modifier, 0), std::max(modifier, 0)) ? lasting : 0;
    }
    // The trait's own flat modifier is assumed first, so that d4-1 needs no step and no new bonus.
    const Die untrained{.flat = line.die.flat};
    if (!line.isAttribute() && foreign.die.sides() == untrained.sides() &&
        (modifier == untrained.modifier() || (!foreign.die.isTrained() && line.die.flat != modifier))) {
        return {.flat = modifier - Die{}.modifier()};
    }
    const int plain = std::clamp(foreign.die.level, Die::d4Level, Die::d12Level);
    const int above = plain == Die::d12Level ? std::clamp(modifier - line.die.flat, 0, Die::topLevel - plain) : 0;
    return {.level = plain + above, .flat = modifier - above};
}

void Assembly::embedEffect(Effect::What effect) {
    if (auto* bonus = std::get_if<TraitBonus>(&effect)) {
        bonus->amount = std::clamp(bonus->amount, -Die::topLevel, Die::topLevel);
    }
    m_embedded.push_back({.what = std::move(effect)});
}

void Assembly::setFreeDice() {
    // Attributes first, as some starting dice of skills depend on them.
    for (const bool attributes : {true, false}) {
        const Sheet before = sheet();
        for (const auto& [trait, foreign] : m_dice) {
            const TraitLine& line = *before.trait(trait);
            if (line.isAttribute() != attributes) {
                continue;
            }
            const Die aim = aimFor(*foreign, line);
            if (const int steps = aim.level - unlimited(line.level); steps > 0 && aim.level != line.die.level) {
                m_character.creation.steps[trait] = steps;
            } else if (aim.level < line.die.level) {
                embedEffect(TraitBonus{TraitChange::DieSteps, trait, steps});
            }
            if (aim.flat != line.die.flat) {
                embedEffect(TraitBonus{TraitChange::Flat, trait, aim.flat - line.die.flat});
            }
        }
    }
}

void Assembly::dropRollBonusesCountedTwice() {
    const Sheet now = sheet();
    for (Ability& ability : m_character.abilities) {
        const bool isCarrier = contains(m_effectCarriers, ability.name) && ability.pick.ability.empty();
        const auto isCatalogued = [&](const Text& name) {
            return std::ranges::any_of(m_character.abilities, [&](const Ability& other) {
                return other.name == name && !other.pick.ability.empty();
            });
        };
        std::erase_if(ability.effects, [&](const Effect& effect) {
            const auto* bonus = std::get_if<TraitBonus>(&effect.what);
            return bonus != nullptr && bonus->change == TraitChange::Roll &&
                   std::ranges::any_of(now.trait(bonus->trait)->roll.parts, [&](const auto& part) {
                       return (part.source.origin == Origin::Entry || (isCarrier && isCatalogued(part.source.label))) &&
                              part.amount == bonus->amount;
                   });
        });
    }
}

bool Assembly::setOwnMovement(Stat stat, int gap) {
    std::optional<Creature>& creature = m_character.freeBuild.creature;
    const Constants& constants = m_character.rules.constants;
    if (creature && stat == Stat::Pace && constants.basePace + gap >= 0) {
        creature->pace = constants.basePace + gap;
        return true;
    }
    if (const Die running = constants.runningDie.raised(gap);
        creature && stat == Stat::RunningDie && running.isTrained() && running.level <= Die::topLevel) {
        creature->runningDie = running;
        return true;
    }
    return false;
}

void Assembly::keepPrinted(Stat stat) {
    const std::optional<int>& given = m_foreign->printed[stat];
    if (!given) {
        return;
    }
    const Sum<int> ours = derivedSum(sheet().derived, stat);
    int printed = *given;
    for (const auto& part : ours.parts) {
        const auto source = m_sources.find(part.source.entry);
        const bool isDefence = stat == Stat::Parry || stat == Stat::Toughness;
        const bool isAtBase = m_foreign->leansOnEffects && ours.parts.front().source.origin == Origin::Base &&
                              ours.parts.front().amount == *given;
        if ((isDefence ? m_foreign->areDefencesComputed : isAtBase) && part.counts && source != m_sources.end() &&
            std::ranges::none_of(source->second->effects,
                                 [&](const Effect& effect) { return bonusTo(stat, effect) != 0; })) {
            printed += part.amount;
        }
    }
    int gap = ours.total == printed ? 0 : printed - unlimited(ours);
    if (stat == Stat::Bennies && !m_character.isWildCard()) {
        if (gap != 0 && m_foreign->isText) {
            m_unread.push_back("Bennies: " + std::to_string(printed));
        }
        return;
    }
    if (gap == 0 || (stat == Stat::Reach && gap < 0) || setOwnMovement(stat, gap) || giveToItsAbility(stat, gap)) {
        return;
    }

    // An ability may only repeat what our folk or edge gives anyway.
    for (Ability& ability : m_character.abilities) {
        std::erase_if(ability.effects, [&](const Effect& effect) {
            if (gap == 0 || bonusTo(stat, effect) != -gap) {
                return false;
            }
            m_notes.push_back({.remark = Remark::CountedOnce, .subject = ability.name.en, .stat = stat});
            gap = 0;
            return true;
        });
    }
    if (gap == 0) {
        return;
    }
    const Effect adjustment{.what = StatBonus{stat, std::clamp(gap, -largestImported, largestImported)}};
    const auto* background =
        findIf(m_character.rules.edges, [](const auto& edge) { return edge->custom && edge->isArcaneBackground(); });
    if (background != nullptr && (stat == Stat::PowerPoints || stat == Stat::PowerSlots)) {
        Edge edge = **background;
        edge.effects.push_back(adjustment);
        m_character.rules.edges.put(std::move(edge));
        return;
    }
    const Text name{.en = "As printed", .de = "Wie gedruckt"};
    Ability* printedValues = findBy(m_character.abilities, &Ability::name, name);
    (printedValues != nullptr ? *printedValues : m_character.abilities.emplace_back(Ability{.name = name}))
        .effects.push_back(adjustment);
    m_notes.push_back({.remark = Remark::Adjusted, .stat = stat, .theirs = printed, .ours = ours.total});
}

} // namespace heldenhaus
