#pragma once

#include "core/base/random.h"
#include "core/evaluation/sheet.h"

#include <functional>
#include <span>

namespace heldenhaus {

/// Makes a character's open choices as a role would. It writes choices directly and judges them by their sheet, as
/// `apply` would evaluate each several times.
class Builder {
public:
    Builder(Character character, const Role& role, const Setting& setting, Random& random,
            Language language = Language::English, std::span<const Character> others = {});

    // builder_creation.cpp
    /// Traits, edges, hindrances and powers.
    void build();
    /// As many as give that many points.
    void takeHindrances(int points);
    // builder_career.cpp
    void fillPowerSlots();
    // builder_kit.cpp
    void buyKit();

    [[nodiscard]] Character result() && { return std::move(m_character); }

private:
    using Change = std::function<void(Character&)>;
    using TraitFilter = std::function<bool(const TraitLine&)>;

    // builder.cpp
    /// Keeps the change unless it brings an error or a warning.
    bool attempt(const Change& change);
    /// Those that pass, the most wanted first.
    [[nodiscard]] std::vector<TraitId> wantedTraits(const TraitFilter& passes) const;
    /// The role's, roughly in its order, and then any others that need no detail. Only those available now.
    [[nodiscard]] std::vector<EdgeId> wantedEdges(const Standing& standing);
    [[nodiscard]] bool needsBackground() const;
    /// Turns the likings toward the weapons and arcane skills that the character has.
    void followWhatIsOwned();
    /// Whether the character has the dice that the edge is for.
    [[nodiscard]] bool wouldUse(const Edge& edge) const;
    /// Of the weapons that are owned, or else of those that the role will buy.
    [[nodiscard]] std::vector<TraitId> weaponSkills() const;
    [[nodiscard]] std::vector<const Item*> ownedWeapons() const;
    [[nodiscard]] TraitId skillFor(const Item& weapon) const;
    /// Earlier elements tend to stay earlier.
    template <class T> std::vector<T> looselyShuffled(const std::vector<T>& list, int looseness);

    [[nodiscard]] std::vector<HindranceId> wantedHindrances();
    [[nodiscard]] bool goesWithTheOthers(const Hindrance& hindrance) const;
    /// It hampers a trait that the role lives by.
    [[nodiscard]] bool spoilsTheRole(const Hindrance& hindrance) const;
    bool takeHindrance(const Hindrance& hindrance, HindranceLevel level);
    void spendCreationPoints();
    void buildExtra();
    bool fillSlot(const ChoiceSlot& slot, bool withEdge);
    void fillSlots(bool withEdge);
    bool buyEdge();
    bool buyStep(const TraitFilter& passes);

    bool advanceTrait(const TraitFilter& passes);
    bool advanceEdge();
    bool advanceSkills();
    void spendAdvances();
    /// Those of the character's era, or else the nearest that it has.
    [[nodiscard]] std::vector<const Item*> inEra(const std::vector<ItemId>& choices) const;
    [[nodiscard]] bool hasUseFor(const Item& item) const;
    /// With its ammunition, or not at all.
    bool buy(const Item& item);
    void buyOneOf(const std::vector<ItemId>& choices);

    Character m_character;
    Sheet m_sheet;
    const Role* m_role;
    const Setting* m_setting;
    Random* m_random;
    Language m_language;
    std::span<const Character> m_others;
    /// The role's weights, each varied a little for this character.
    std::map<TraitId, int> m_liking;
    /// The setting's, unless the character owns a weapon of another.
    Eras m_eras;
};

template <class T> std::vector<T> Builder::looselyShuffled(const std::vector<T>& list, int looseness) {
    std::multimap<int, T> byPlace;
    for (const T& each : list) {
        byPlace.emplace(static_cast<int>(byPlace.size()) + m_random->between(0, looseness), each);
    }
    std::vector<T> shuffled;
    for (const auto& [place, each] : byPlace) {
        shuffled.push_back(each);
    }
    return shuffled;
}

} // namespace heldenhaus
