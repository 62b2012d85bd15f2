#include "core/evaluation/timeline.h"

namespace heldenhaus {

Timeline::Timeline(const Character& character) : m_character(&character), m_traits(character) {
    // Some starting dice of skills depend on the attributes.
    for (const bool skills : {false, true}) {
        m_traits.applyEffects(holdings());
        for (TraitState& trait : m_traits) {
            if ((trait.skill != nullptr) == skills) {
                buyCreationSteps(trait);
            }
        }
    }
}

int Timeline::highestLevel(const TraitState& trait) const {
    return m_character->freeBuild.on ? Die::topLevel
                                     : trait.maximum + stepsFor(m_character->creation.keptPastMaximum, *trait.id);
}

void Timeline::buyCreationSteps(TraitState& trait) const {
    trait.bought =
        std::clamp(highestLevel(trait) - trait.start.total, 0, stepsFor(m_character->creation.steps, *trait.id));
    trait.pastMaximum = trait.bought > 0 ? std::max(0, trait.die().level - trait.maximum) : 0;
}

const Timeline::Gathered& Timeline::gathered() const {
    if (std::exchange(m_isGatheredStale, false)) {
        m_gathered.picks = m_running ? m_running->picks() : creationPicks(*m_character);
        m_gathered.holdings = gatherHoldings(*m_character, m_gathered.picks, GearUse::Ignored);
    }
    return m_gathered;
}

RunningHoldings& Timeline::running() { return m_running ? *m_running : m_running.emplace(*m_character); }

TraitTable& Timeline::traits() {
    if (std::exchange(m_areTraitsNet, false)) {
        m_traits.applyEffects(holdings());
    }
    return m_traits;
}

void Timeline::applyEffects() {
    m_areTraitsNet = m_running.has_value();
    m_traits.applyEffects(m_running ? m_running->diceEffects() : holdings());
}

void Timeline::takeInChange() {
    m_isGatheredStale = true;
    applyEffects();
}

Rank Timeline::rank(Halves price) const {
    const FreeBuild& freeBuild = m_character->freeBuild;
    return m_character->rules.constants.rankAt(whole<Halves>(freeBuild.on ? freeBuild.earlierAdvances : 0) + m_spent +
                                               price);
}

bool isHighStep(const TraitState& trait) {
    return trait.linked != nullptr && isHighStep(trait.die(), trait.linked->die());
}

Halves Timeline::priceOfStep(const TraitState& trait) const {
    const Constants& constants = m_character->rules.constants;
    if (trait.skill == nullptr) {
        return {constants.halvesAttribute};
    }
    return {isHighStep(trait) ? constants.halvesHighSkill : constants.halvesSkill};
}

Halves priceOfRelief(const Constants& constants, HindranceLevel level, bool toMinor) {
    return Halves{constants.halvesHindranceLevel} * (level == HindranceLevel::Major && !toMinor ? 2 : 1);
}

AdvanceLine Timeline::spend(const Advance& advance) {
    AdvanceLine line = std::visit([this](const auto& what) { return buy(what); }, advance.what);
    m_spent += line.price;
    line.rank = rank();
    line.number = numberFor(line.price);
    return line;
}

int Timeline::numberFor(Halves price) {
    int number = 0;
    for (std::int64_t wholes = price.count / 2; wholes > 0; --wholes) {
        number = ++m_lastNumber;
    }
    if (price.count % 2 == 0) {
        return number;
    }
    if (m_halfFilledNumber != 0) {
        return std::max(number, std::exchange(m_halfFilledNumber, 0));
    }
    m_halfFilledNumber = ++m_lastNumber;
    return m_lastNumber;
}

AdvanceLine Timeline::buy(const TraitStep& step) {
    TraitState* trait = m_traits.find(step.trait);
    if (trait == nullptr) {
        return {.idle = true};
    }
    if (trait->die().level >= highestLevel(*trait)) {
        return {.die = trait->die(), .idle = true};
    }
    AdvanceLine line{.price = priceOfStep(*trait), .doubled = isHighStep(*trait)};
    if (trait->linked != nullptr) {
        line.attribute = *trait->linked->id;
        line.attributeDie = trait->linked->die();
    }
    ++trait->advanced;
    line.die = trait->die();
    trait->pastMaximum = std::max(trait->pastMaximum, line.die.level - trait->maximum);
    if (trait->skill == nullptr) {
        applyEffects();
    }
    return line;
}

AdvanceLine Timeline::buy(const EdgePick& pick) {
    AdvanceLine line{.price = {m_character->rules.constants.halvesEdge}};
    if (const Edge* edge = m_character->rules.edges.find(pick.edge)) {
        const HeldIndex& held = running().index();
        if (held.isAlreadyHeld(*edge, pick.detail)) {
            return {.idle = true};
        }
        line.unmet = held.unmetRequirements(*edge, m_traits.standing({}, rank(line.price)), pick.detail);
    }
    running().add(HeldEdge{pick.edge, pick.detail, {.origin = Origin::Advances}, rank(line.price)});
    takeInChange();
    return line;
}

AdvanceLine Timeline::buy(const HindranceRelief& relief) {
    const std::optional<HindranceLevel> level = running().boughtLevel(relief);
    if (!level || (relief.toMinor && *level == HindranceLevel::Minor)) {
        return {.idle = true};
    }
    running().relieve(relief);
    takeInChange();
    return {.price = priceOfRelief(m_character->rules.constants, *level, relief.toMinor)};
}

AdvanceLine Timeline::buy(const HindrancePick& pick) {
    running().add(HeldHindrance{pick.hindrance, pick.level, pick.detail, {.origin = Origin::Advances}});
    takeInChange();
    return {};
}

} // namespace heldenhaus
