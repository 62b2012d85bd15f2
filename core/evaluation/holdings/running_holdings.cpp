#include "core/evaluation/holdings/running_holdings.h"

#include "core/setting/references.h"

#include <span>

namespace heldenhaus {
namespace {

std::set<HindranceId> grantableHindrances(const Character& character) {
    std::set<HindranceId> ids;
    const auto addFrom = [&](const Effects& effects) {
        for (const Effect& effect : effects) {
            if (const auto* grant = std::get_if<GrantHindrance>(&effect.what)) {
                ids.insert(grant->hindrance);
            }
        }
    };
    for (const Ability& ability : character.abilities) {
        addFrom(ability.effects);
    }
    forEachEntryType([&]<class E>() {
        if constexpr (HasEffects<E>) {
            for (const auto& entry : character.rules.of<E>()) {
                addFrom(effectsOf(*entry));
            }
        }
    });
    return ids;
}

bool isGrant(const Effect& effect) {
    return std::holds_alternative<GrantEdge>(effect.what) || std::holds_alternative<GrantHindrance>(effect.what) ||
           std::holds_alternative<GrantPower>(effect.what);
}

bool dependsOnOrder(const Effect& effect) {
    const bool simplyAddsUp = std::holds_alternative<TraitBonus>(effect.what) && effect.group.empty();
    return isGrant(effect) || (actsOnDice(effect) && !simplyAddsUp);
}

} // namespace

RunningHoldings::RunningHoldings(const Character& character)
    : m_character(&character), m_grantable(grantableHindrances(character)), m_gatherer(character, {}, GearUse::Ignored),
      m_index(character.rules), m_diceEffects(character.rules) {
    Picks picks = creationPicks(character);
    m_edgePicks = std::move(picks.edges);
    for (const HeldHindrance& pick : picks.hindrances) {
        m_hindrancePicksByKey.emplace(hindranceKey(character.rules, pick.hindrance, pick.detail),
                                      m_hindrancePicks.insert(m_hindrancePicks.end(), pick));
    }
    gatherAnew();
}

Picks RunningHoldings::picks() const {
    return {.edges = m_edgePicks, .hindrances = {m_hindrancePicks.begin(), m_hindrancePicks.end()}};
}

std::optional<HindranceLevel> RunningHoldings::boughtLevel(const HindranceRelief& relief) const {
    const auto bought = m_boughtLevels.find(hindranceKey(m_character->rules, relief.hindrance, relief.detail));
    return bought != m_boughtLevels.end() ? std::optional(bought->second) : std::nullopt;
}

void RunningHoldings::add(const HeldEdge& pick) {
    const int replacements = m_gatherer.replacements();
    const bool hadGrantedPowers = !m_gatherer.soFar().grantedPowers.empty();
    m_edgePicks.push_back(pick);
    m_gatherer.addPick(pick);
    // At the limit, appending is right only if nothing was counted apart or out of its turn.
    const bool isOutOfTurn = m_independentEffects > 0 || m_gatherer.soFar().hasInnateBackground;
    if (m_gatherer.replacements() != replacements || changesInnateBackground(hadGrantedPowers) ||
        (isOutOfTurn && !m_gatherer.hasRoomFor(m_independentEffects))) {
        gatherAnew();
    } else {
        takeInGathered();
    }
}

/// The innate background belongs behind the new edge, which matters only if it comes, goes or acts on something.
bool RunningHoldings::changesInnateBackground(bool hadGrantedPowers) const {
    const Holdings& held = m_gatherer.soFar();
    if (!held.hasInnateBackground) {
        return !hadGrantedPowers && !held.grantedPowers.empty();
    }
    const Edge* innate = m_character->rules.edges.find(m_character->rules.constants.innateBackground);
    const auto acts = [](const Effect& effect) { return isGrant(effect) || actsOnDice(effect); };
    return (innate != nullptr && std::ranges::any_of(innate->effects, acts)) ||
           std::ranges::any_of(std::span(held.edges).subspan(m_takenIn.edges),
                               [&](const HeldEdge& edge) { return m_gatherer.isEarlyBackground(edge); });
}

void RunningHoldings::add(const HeldHindrance& pick) {
    const HindranceKey key = hindranceKey(m_character->rules, pick.hindrance, pick.detail);
    m_hindrancePicksByKey.emplace(key, m_hindrancePicks.insert(m_hindrancePicks.end(), pick));
    if (isIndependent(key)) {
        addIndependent(key, pick.level);
    }
    if (!isIndependent(key) || !m_gatherer.hasRoomFor(m_independentEffects)) {
        gatherAnew();
    }
}

void RunningHoldings::relieve(const HindranceRelief& relief) {
    const HindranceKey key = hindranceKey(m_character->rules, relief.hindrance, relief.detail);
    const auto [first, end] = m_hindrancePicksByKey.equal_range(key);
    for (auto each = first; each != end; ++each) {
        if (relief.toMinor) {
            each->second->level = HindranceLevel::Minor;
        } else {
            m_hindrancePicks.erase(each->second);
        }
    }
    if (!relief.toMinor) {
        m_hindrancePicksByKey.erase(first, end);
    }
    if (isIndependent(key)) {
        removeIndependent(key);
        if (relief.toMinor) {
            addIndependent(key, HindranceLevel::Minor);
        }
    }
    if (!isIndependent(key) || !m_gatherer.hasRoomFor(m_independentEffects)) {
        gatherAnew();
    }
}

bool RunningHoldings::isIndependent(const HindranceKey& key) const {
    const auto hasEffect = [&](bool (*matches)(const Effect&)) {
        return std::ranges::any_of(allOf<HindranceLevel>(), [&](HindranceLevel level) {
            return std::ranges::any_of(effectsAt(m_character->rules, key.first, level), matches);
        });
    };
    // What is brought has no detail, but making it major can drop the minor effects of another subject.
    const bool meetsBrought = m_grantable.contains(key.first) && (key.second.empty() || hasEffect(actsOnDice));
    return !m_isAtEffectLimit && !meetsBrought && !hasEffect(dependsOnOrder);
}

void RunningHoldings::gatherAnew() {
    m_takenIn = {};
    m_independentEffects = 0;
    m_boughtLevels.clear();
    m_index = HeldIndex(m_character->rules);
    m_diceEffects = NetDiceEffects(m_character->rules);
    Picks dependent{.edges = m_edgePicks};
    for (const HeldHindrance& pick : m_hindrancePicks) {
        if (const HindranceKey key = hindranceKey(m_character->rules, pick.hindrance, pick.detail);
            isIndependent(key)) {
            addIndependent(key, pick.level);
        } else {
            dependent.hindrances.push_back(pick);
        }
    }
    m_gatherer = Gatherer(*m_character, dependent, GearUse::Ignored);
    if (!m_isAtEffectLimit && !m_gatherer.hasRoomFor(m_independentEffects)) {
        m_isAtEffectLimit = true;
        gatherAnew();
    } else {
        takeInGathered();
    }
}

void RunningHoldings::takeInGathered() {
    const Holdings& held = m_gatherer.soFar();
    for (const HeldEdge& edge : std::span(held.edges).subspan(m_takenIn.edges)) {
        m_index.add(edge);
    }
    for (const HeldHindrance& each : std::span(held.hindrances).subspan(m_takenIn.hindrances)) {
        m_index.add(each.hindrance);
        if (isBought(each.from)) {
            m_boughtLevels[hindranceKey(m_character->rules, each.hindrance, each.detail)] = each.level;
        }
    }
    for (const ActiveEffect& active : std::span(held.effects).subspan(m_takenIn.effects)) {
        if (active.effect != nullptr) {
            m_diceEffects.add(active);
        }
    }
    m_takenIn = {.edges = held.edges.size(), .hindrances = held.hindrances.size(), .effects = held.effects.size()};
}

void RunningHoldings::addIndependent(const HindranceKey& key, HindranceLevel level) {
    if (const auto held = m_boughtLevels.find(key); held != m_boughtLevels.end()) {
        if (held->second >= level) {
            return;
        }
        removeIndependent(key);
    }
    m_boughtLevels[key] = level;
    m_index.add(key.first);
    for (const Effect& effect : effectsAt(m_character->rules, key.first, level)) {
        ++m_independentEffects;
        if (effect.when == Condition::Always) {
            m_diceEffects.add({.effect = &effect, .source = entrySource(key.first)});
        }
    }
}

void RunningHoldings::removeIndependent(const HindranceKey& key) {
    for (const Effect& effect : effectsAt(m_character->rules, key.first, m_boughtLevels.at(key))) {
        if (effect.when == Condition::Always) {
            m_diceEffects.remove({.effect = &effect});
        }
    }
    m_boughtLevels.erase(key);
    m_index.remove(key.first);
}

} // namespace heldenhaus
