#pragma once

#include "core/evaluation/holdings/holdings.h"

namespace heldenhaus {

struct TraitState {
    const TraitId* id = nullptr;
    /// Null for an attribute.
    const Skill* skill = nullptr;
    const TraitState* linked = nullptr;
    /// The level before any purchase. Penalties can take it below the ladder.
    Sum<int> start;
    Sum<int> flat;
    Sum<int> roll;
    int maximum = 0;
    int bought = 0;
    int advanced = 0;
    /// How far past the maximum of its moment a purchase has taken the die.
    int pastMaximum = 0;

    [[nodiscard]] int lowestLevel() const { return skill != nullptr ? Die::untrainedLevel : Die::d4Level; }
    /// As it would be with `steps` more bought.
    [[nodiscard]] Die die(int steps = 0) const {
        return {.level = std::max(lowestLevel(), start.total + bought + advanced + steps), .flat = flat.total};
    }
};

/// Whether a skill step from `skill` costs the higher price.
constexpr bool isHighStep(Die skill, Die attribute) { return skill.effectiveValue() >= attribute.effectiveValue(); }

/// A setting may waive what folks do to maximums.
inline bool isHonoured(const TraitBonus& bonus, const Source& source, const Constants& constants) {
    return bonus.change != TraitChange::Maximum || source.entry.kind != EntryKind::Folk || constants.honourFolkMaximum;
}

/// The dice at one moment: attributes, then skills. Points into the character, and into itself.
class TraitTable {
public:
    explicit TraitTable(const Character& character);
    TraitTable(const TraitTable&) = delete;
    TraitTable(TraitTable&&) = delete;
    TraitTable& operator=(const TraitTable&) = delete;
    TraitTable& operator=(TraitTable&&) = delete;
    ~TraitTable() = default;

    /// Works out starting dice, modifiers, maximums and links anew, and keeps what was bought.
    void applyEffects(const Holdings& holdings);

    [[nodiscard]] TraitState* find(const TraitId& id);
    [[nodiscard]] auto begin() { return m_traits.begin(); }
    [[nodiscard]] auto end() { return m_traits.end(); }
    [[nodiscard]] auto begin() const { return m_traits.begin(); }
    [[nodiscard]] auto end() const { return m_traits.end(); }

    [[nodiscard]] Standing standing(const Holdings& holdings, Rank rank) const;

private:
    void reset();
    void applyBonus(const TraitBonus& bonus, const ActiveEffect& active);
    void applySpecialties(const Specialties& specialties, const Source& source);

    const Character* m_character;
    std::vector<TraitState> m_traits;
};

} // namespace heldenhaus
