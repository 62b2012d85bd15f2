#pragma once

#include "core/base/shared.h"
#include "core/fight/fighter.h"
#include "core/fight/hero_state.h"

namespace heldenhaus {

KEYED_ENUM(Side, (Heroes, "heroes"), (Foes, "foes"));

constexpr Side opposite(Side side) { return side == Side::Heroes ? Side::Foes : Side::Heroes; }

/// A character with its numbers worked out. Copies share all of it.
class Participant {
public:
    explicit Participant(Character character);

    [[nodiscard]] const Character& character() const { return m_data->character; }
    [[nodiscard]] const Sheet& sheet() const { return m_data->sheet; }
    [[nodiscard]] const Fighter& fighter() const { return m_data->fighter; }

    /// Of the character; see `Shared::extent`.
    template <class Measure> [[nodiscard]] FileExtent extent(const Measure& measure) const {
        return m_data.extent([&](const Data& data) { return measure(data.character); });
    }
    bool operator==(const Participant& other) const {
        return m_data.isSameAs(other.m_data) || character() == other.character();
    }

private:
    struct Data {
        Character character;
        Sheet sheet;
        Fighter fighter;
    };

    Shared<Data> m_data;
};

/// So many of one kind. Extras among them share an Action Card.
struct Contingent {
    Participant who;
    int count = 1;
    Side side = Side::Foes;
    std::string notes;
    /// Its place in the campaign's party, and the state in which it comes from there.
    int member = nobody;
    HeroState state;
    UnknownKeys unknown;

    bool operator==(const Contingent&) const = default;
};

using Lineup = std::vector<Contingent>;

constexpr int mostCombatants = 200;

enum class LineupProblem : std::uint8_t { NoHeroes, NoFoes, CountOfZero, TooMany };

int headCount(const Lineup& lineup);
std::optional<LineupProblem> problemWith(const Lineup& lineup);

} // namespace heldenhaus
