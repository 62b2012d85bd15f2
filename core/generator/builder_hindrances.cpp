#include "core/base/algorithms.h"
#include "core/generator/builder.h"

namespace heldenhaus {

/// The role's mixed with those that suit anyone, and last any other that changes no number.
std::vector<HindranceId> Builder::wantedHindrances() {
    std::vector<HindranceId> common;
    std::vector<HindranceId> harmless;
    for (const auto& hindrance : m_setting->hindrances) {
        const auto acts = [](const std::optional<HindranceForm>& form) { return form && !form->effects.empty(); };
        if (contains(m_role->hindrances, hindrance->id)) {
            continue;
        }
        if (hindrance->suitsAnyone) {
            common.push_back(hindrance->id);
        } else if (!acts(hindrance->minor) && !acts(hindrance->major)) {
            harmless.push_back(hindrance->id);
        }
    }
    std::vector<HindranceId> wanted = looselyShuffled(m_role->hindrances, 1000);
    // The first stays the role's own.
    auto place = std::min<std::ptrdiff_t>(1, std::ssize(wanted));
    for (const HindranceId& id : looselyShuffled(common, 1000)) {
        place = std::min(place + m_random->between(0, 1), std::ssize(wanted));
        wanted.insert(wanted.begin() + place++, id);
    }
    std::ranges::copy(looselyShuffled(harmless, 1000), std::back_inserter(wanted));
    std::ranges::stable_partition(wanted, [&](const HindranceId& id) {
        return std::ranges::none_of(m_others, [&](const Character& other) {
            return findBy(other.creation.hindrances, &HindrancePick::hindrance, id) != nullptr;
        });
    });
    return wanted;
}

bool Builder::spoilsTheRole(const Hindrance& hindrance) const {
    constexpr int leastMainWeight = 3;
    const auto isMain = [&](const TraitId& trait) {
        const RoleTrait* listed = findBy(m_role->traits, &RoleTrait::trait, trait);
        return listed != nullptr && listed->weight >= leastMainWeight;
    };
    const auto hampers = [&](const Effect& effect) {
        const auto* always = std::get_if<TraitBonus>(&effect.what);
        const auto* sometimes = std::get_if<SituationalBonus>(&effect.what);
        return (always != nullptr && always->amount < 0 && isMain(always->trait)) ||
               (sometimes != nullptr && sometimes->amount < 0 && std::ranges::any_of(sometimes->traits, isMain));
    };
    return std::ranges::any_of(std::array{&hindrance.minor, &hindrance.major},
                               [&](const std::optional<HindranceForm>* form) {
                                   return form->has_value() && std::ranges::any_of((*form)->effects, hampers);
                               });
}

bool Builder::goesWithTheOthers(const Hindrance& hindrance) const {
    return !spoilsTheRole(hindrance) && (!hindrance.asksDetail || !hindrance.examples.empty()) &&
           belongsTo(hindrance, m_eras) && std::ranges::none_of(m_sheet.hindrances, [&](const HeldHindrance& held) {
               const Hindrance* other = m_setting->hindrances.find(held.hindrance);
               return held.hindrance == hindrance.id || contains(hindrance.clashes, held.hindrance) ||
                      (other != nullptr && contains(other->clashes, hindrance.id));
           });
}

bool Builder::takeHindrance(const Hindrance& hindrance, HindranceLevel level) {
    const std::string detail = hindrance.asksDetail ? m_random->pick(hindrance.examples).in(m_language) : "";
    return attempt([&](Character& character) {
        character.creation.hindrances.push_back({.hindrance = hindrance.id, .level = level, .detail = detail});
    });
}

void Builder::takeHindrances(int points) {
    const Constants& constants = m_setting->constants;
    bool hasMajor = findBy(m_character.creation.hindrances, &HindrancePick::level, HindranceLevel::Major) != nullptr;
    for (const HindranceId& id : wantedHindrances()) {
        const Hindrance* hindrance = m_setting->hindrances.find(id);
        const int missing = points - m_sheet.budgets.hindranceGiven;
        if (missing <= 0 || hindrance == nullptr || !goesWithTheOthers(*hindrance)) {
            continue;
        }
        const bool takesMajor = hindrance->major && constants.majorHindrancePoints <= missing &&
                                (!hindrance->minor || (!hasMajor && m_random->chance(0.4)));
        const HindranceLevel level = takesMajor ? HindranceLevel::Major : HindranceLevel::Minor;
        if (hindrance->form(level) != nullptr && constants.pointsFor(level) <= missing &&
            takeHindrance(*hindrance, level)) {
            hasMajor = hasMajor || takesMajor;
        }
    }
}

} // namespace heldenhaus
