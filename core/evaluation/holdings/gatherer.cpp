#include "core/evaluation/holdings/gatherer.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"

namespace heldenhaus {

/// Far beyond any real setting. It keeps an odd file from exhausting the stack.
constexpr int deepestGrants = 64;

template <class E> void Gatherer::addWithAbilities(const E& holder, const AbilityContest& contest) {
    addEffects(holder.effects, entrySource(holder.id));
    for (const Ability& ability : holder.abilities) {
        if (contest.counts(ability)) {
            addEffects(ability.effects, entrySource(holder.id));
        }
    }
}

Gatherer::Gatherer(const Character& character, const Picks& picks, GearUse gearUse)
    : m_character(&character), m_gearUse(gearUse) {
    if (gearUse == GearUse::Counted) {
        m_equipped = equippedItems(character);
    }
    // Like gear, a template changes no price.
    const auto templates =
        gearUse == GearUse::Counted ? templatesOf(character) : std::vector<const CreatureTemplate*>();
    const AbilityContest contest(character, templates);
    addFolk(contest);
    for (const Ability& ability : character.abilities) {
        if (contest.counts(ability)) {
            addEffects(ability.effects, sourceOf(ability));
        }
    }
    if (const EdgeId& edge = character.rules.constants.languagesEdge;
        character.has(HouseRule::MultipleLanguages) && character.rules.edges.find(edge) != nullptr) {
        addEdge({.edge = edge, .from = {.origin = Origin::HouseRule}});
    }
    for (const HeldHindrance& pick : picks.hindrances) {
        addHindrance(pick, false);
    }
    for (const HeldEdge& pick : picks.edges) {
        addPick(pick);
    }
    for (const Item* item : m_equipped) {
        addEffects(item->effects, entrySource(item->id));
    }
    for (const CreatureTemplate* each : templates) {
        addWithAbilities(*each, contest);
    }
    addInnateBackground();
}

void Gatherer::addPick(const HeldEdge& pick) {
    if (!addEdge(pick)) {
        m_held.redundantEdges.push_back(pick);
    }
}

Holdings Gatherer::finish() && {
    std::erase_if(m_held.effects, [](const ActiveEffect& active) { return active.effect == nullptr; });
    return std::move(m_held);
}

void Gatherer::addFolk(const AbilityContest& contest) {
    const Folk* folk = m_character->folk();
    if (folk == nullptr) {
        return;
    }
    addWithAbilities(*folk, contest);
    for (const SlotChoice& choice : m_character->creation.choices) {
        if (const SlotOption* option = chosenOption(*m_character, choice)) {
            addEffects(option->effects, {.origin = Origin::Choice, .entry = folk->ref()}, choice.trait.str());
        }
    }
}

bool Gatherer::addEdge(const HeldEdge& held) {
    const Edge* edge = m_character->rules.edges.find(held.edge);
    const bool isBrought = !wasPicked(held.from);
    if (isBrought && contains(sourcesLike(held), held.from)) {
        return false;
    }
    if (edge != nullptr && !edge->addsUp() &&
        !m_edgeKeys.emplace(edge->id, edge->repeat == Repeat::PerDetail ? slug(held.detail) : "").second) {
        if (isBrought) {
            replacePick(held);
        }
        return false;
    }
    if (isBrought) {
        sourcesLike(held).push_back(held.from);
    }
    m_firstEdgePlaces.try_emplace(held.edge, m_held.edges.size());
    m_held.edges.push_back(held);
    if (edge != nullptr) {
        m_bringers.push_back(edge->id);
        addEffects(edge->effects, entrySource(edge->id), held.detail, held.takenAt);
        m_bringers.pop_back();
    }
    return true;
}

std::vector<Source>& Gatherer::sourcesLike(const HeldEdge& brought) {
    return m_broughtEdges[{brought.edge, brought.from.entry}];
}

/// What another creation choice brings is not paid for, whichever was taken first.
void Gatherer::replacePick(const HeldEdge& brought) {
    if (m_bringers.empty() || m_bringers.front() == brought.edge) {
        return;
    }
    HeldEdge& pick = m_held.edges[m_firstEdgePlaces.at(brought.edge)];
    const HeldEdge& bringer = m_held.edges[m_firstEdgePlaces.at(m_bringers.front())];
    if (pick.from.origin == Origin::Creation && bringer.from.origin != Origin::Advances) {
        m_held.redundantEdges.push_back(std::exchange(pick, brought));
        sourcesLike(brought).push_back(brought.from);
        ++m_replacements;
    }
}

/// Of two sources of one hindrance, the higher level counts.
void Gatherer::addHindrance(const HeldHindrance& held, bool shownOnly) {
    const auto [place, isNew] = m_hindrancePlaces.try_emplace(
        hindranceKey(m_character->rules, held.hindrance, held.detail), m_held.hindrances.size());
    if (isNew) {
        m_held.hindrances.push_back(held);
    } else if (HeldHindrance& there = m_held.hindrances[place->second]; there.level < held.level) {
        there = held;
        dropMinorEffects(held.hindrance);
        ++m_replacements;
    } else {
        return;
    }
    if (!shownOnly) {
        addEffects(effectsAt(m_character->rules, held.hindrance, held.level), entrySource(held.hindrance));
    }
}

/// Once only, as the hindrance may also be held for another subject.
void Gatherer::dropMinorEffects(const HindranceId& id) {
    for (const Effect& effect : effectsAt(m_character->rules, id, HindranceLevel::Minor)) {
        if (const auto [first, end] = m_hindranceEffectPlaces.equal_range(&effect); first != end) {
            m_held.effects[first->second].effect = nullptr;
            m_hindranceEffectPlaces.erase(first);
        }
    }
}

void Gatherer::addEffects(const Effects& effects, const Source& source, const std::string& detail, Rank takenAt) {
    m_ranShort = m_ranShort || effects.size() > m_effectsLeft;
    if (m_depth == deepestGrants || effects.size() > m_effectsLeft) {
        m_held.isCutShort = m_held.isCutShort || !effects.empty();
        return;
    }
    m_effectsLeft -= effects.size();
    ++m_depth;
    for (const Effect& effect : effects) {
        if (!holds(effect.when, detail, takenAt)) {
            continue;
        }
        std::visit(Overloaded{
                       [&](const GrantEdge& grant) { addEdge({.edge = grant.edge, .from = source}); },
                       [&](const GrantHindrance& grant) {
                           const HeldHindrance held{.hindrance = grant.hindrance, .level = grant.level, .from = source};
                           m_held.grantedHindrances.push_back(held);
                           addHindrance(held, grant.shownOnly);
                       },
                       [&](const GrantPower& grant) { m_held.grantedPowers.emplace_back(grant.power, source); },
                       [&](const auto&) {
                           if (source.entry.kind == EntryKind::Hindrance) {
                               m_hindranceEffectPlaces.emplace(&effect, m_held.effects.size());
                           }
                           m_held.effects.push_back(
                               {.effect = &effect, .source = source, .detail = detail, .takenAt = takenAt});
                       },
                   },
                   effect.what);
    }
    --m_depth;
}

bool Gatherer::holds(Condition condition, const std::string& detail, Rank takenAt) const {
    if (condition == Condition::Always || m_gearUse == GearUse::Ignored) {
        return condition == Condition::Always;
    }
    if (condition == Condition::TakenBeforeLegendary || condition == Condition::TakenAtLegendary) {
        return (takenAt == Rank::Legendary) == (condition == Condition::TakenAtLegendary);
    }
    if (condition == Condition::Extra) {
        return !m_character->isWildCard();
    }
    if (condition == Condition::NoArmor) {
        return findBy(m_equipped, &Item::type, ItemType::Armor) == nullptr;
    }
    return std::ranges::any_of(m_equipped, [&](const Item* item) { return meansWeapon(detail, *item); });
}

bool Gatherer::isEarlyBackground(const HeldEdge& held) const {
    return m_character->rules.arcaneBackground(held.edge) != nullptr && held.from.origin != Origin::Advances;
}

void Gatherer::addInnateBackground() {
    if (!m_held.grantedPowers.empty() &&
        std::ranges::none_of(m_held.edges, [&](const HeldEdge& held) { return isEarlyBackground(held); })) {
        const HeldEdge innate{.edge = m_character->rules.constants.innateBackground,
                              .from = m_held.grantedPowers.front().second};
        m_held.hasInnateBackground = addEdge(innate);
    }
}

} // namespace heldenhaus
