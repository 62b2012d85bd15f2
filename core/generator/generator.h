#pragma once

#include "core/character/character.h"

#include <expected>
#include <span>

namespace heldenhaus {

struct Order {
    RoleId role;
    Rank rank = Rank::Novice;
    /// Empty for the setting's default.
    FolkId folk;
    std::uint64_t seed = 0;
    /// Only of the name and the concept.
    Language language = Language::English;
    /// The rest of its party, with whom it shares no story and no hindrance as long as there are others.
    std::span<const Character> others;
};

enum class GeneratorRefusal : std::uint8_t {
    UnknownRole,
    UnknownFolk,
    /// A role for Extras has no use for points, and any other role needs them.
    RoleDoesNotFit,
    /// No other draw leaves the rest as it is.
    NoOtherDraw,
};

struct BestiaryEntry;

/// The names for a setting whose own lists have none, and the animals that gear can stand for.
struct NameStock {
    const std::vector<std::string>* given = nullptr;
    const std::vector<Text>* bynames = nullptr;
    const std::vector<BestiaryEntry>* creatures = nullptr;
};

/// A named, equipped and legal character with every point spent. Role and folk may be given by name.
std::expected<Character, GeneratorRefusal> generate(const Order& order, const Setting& setting, const NameStock& names);

/// Spends what is left, up to the order's rank, and keeps all that was chosen. The order's folk is not used.
std::expected<Character, GeneratorRefusal> complete(Character character, const Order& order, const Setting& setting,
                                                    const NameStock& names);

/// A part of a character that can be drawn again by itself.
KEYED_ENUM(Aspect, (Name, "name"), (Looks, "looks"), (Motive, "motive"), (Hindrances, "hindrances"),
           (TraitsAndEdges, "traits_and_edges"), (Powers, "powers"), (Gear, "gear"));

/// Replaces that aspect by another and keeps the rest, without any new warning. Powers go with traits and edges.
std::expected<Character, GeneratorRefusal> redraw(const Character& character, Aspect aspect, const Order& order,
                                                  const Setting& setting, const NameStock& names);

/// The role that suits what has been chosen best, of those that fit the character. Empty if none does.
RoleId likeliestRole(const Character& character, const Setting& setting);

/// Roles for Wild Cards of the setting's era, for a party: a fighter, then a caster, then others, and none twice until
/// all have had their turn. Empty if the setting has none.
std::vector<RoleId> rolesForParty(const Setting& setting, int count, std::uint64_t seed);

/// Draws the name of each member again while it shares a given name or a byname with an earlier one. A name stays if
/// the lists have no other.
void nameApart(std::span<Character> party, Language language, const Setting& setting, const NameStock& names,
               std::uint64_t seed);

/// The seed of a batch's character at `index`. The first has the batch's own.
std::uint64_t seedInBatch(std::uint64_t seed, int index);

} // namespace heldenhaus
