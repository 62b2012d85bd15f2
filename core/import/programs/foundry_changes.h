#pragma once

#include "core/import/programs/loose.h"

namespace heldenhaus::json {

/// What a Foundry actor's active effects do, of all three generations.
class FoundryChanges {
public:
    /// An item's effects reach its owner only if they are marked so.
    enum class Holder : std::uint8_t { Actor, Item };

    /// Takes in the effects that are switched on, and notes on `entry` what they add.
    void collect(Loose effects, ForeignEntry& entry, Holder holder);

    /// `stored` after all effects on that number.
    [[nodiscard]] int applied(Stat stat, int stored) const;
    [[nodiscard]] int appliedToSides(std::string_view trait, int stored) const;
    [[nodiscard]] bool hasRollBonusOn(std::string_view trait) const { return m_rolls.contains(nameKey(trait)); }
    /// The keys of changes that mean nothing here.
    [[nodiscard]] const std::vector<std::string>& unread() const { return m_unread; }

private:
    enum class Mode : std::uint8_t { Custom, Multiply, Add, Downgrade, Upgrade, Override };
    struct Change {
        Mode mode = Mode::Add;
        int value = 0;
    };

    void take(Loose change, ForeignEntry& entry);
    static int applyAll(std::vector<Change> changes, int stored);

    EnumArray<Stat, std::vector<Change>> m_stats;
    std::map<std::string, std::vector<Change>> m_sides;
    std::set<std::string> m_rolls;
    std::vector<std::string> m_unread;
};

} // namespace heldenhaus::json
