#pragma once

#include "core/base/units.h"
#include "core/setting/effect.h"
#include "core/setting/requirement.h"

#include <optional>

namespace heldenhaus {

/// What entries of every kind have beside their id.
struct Described {
    Text name;
    Text summary;
    std::vector<std::string> aliases;
    /// Defined by one character, not by its setting.
    bool custom = false;
    /// Custom only because the character's setting lacks it. A setting that has it takes over again.
    bool leftBehind = false;
    UnknownKeys unknown;

    bool operator==(const Described&) const = default;
};

template <class IdType, EntryKind Kind> struct Entry : Described {
    using Key = IdType;
    static constexpr EntryKind kind = Kind;
    IdType id;

    [[nodiscard]] EntryRef ref() const { return {.kind = Kind, .id = id.str()}; }
    bool operator==(const Entry&) const = default;
};

struct Attribute : Entry<TraitId, EntryKind::Attribute> {
    bool operator==(const Attribute&) const = default;
};

struct Skill : Entry<TraitId, EntryKind::Skill> {
    TraitId attribute;
    bool core = false;
    bool specialised = false;
    /// The specialised skill of which this is one subject.
    TraitId subjectOf;

    bool operator==(const Skill&) const = default;
};

/// A named feature of a folk, or a special ability of one character.
struct Ability {
    Text name;
    Text summary;
    Effects effects;
    UnknownKeys unknown;
    /// Unique among the abilities of one folk or character. It stays when the ability is renamed.
    AbilityId id;
    std::vector<std::string> aliases;
    bool operator==(const Ability&) const = default;
};

/// Gives each ability that has no id, or that of an earlier one, a fresh id from its name.
void giveIds(std::vector<Ability>& abilities);

enum class Pick : std::uint8_t { Nothing, Edge, Attribute, Skill };
constexpr auto keysOf(Pick /*tag*/) { return keys("nothing", "edge", "attribute", "skill"); }

struct SlotOption {
    OptionId id;
    Text name;
    Pick pick = Pick::Nothing;
    std::vector<TraitId> among;
    int steps = 1;
    Effects effects;
    UnknownKeys unknown;

    bool operator==(const SlotOption&) const = default;
};

struct ChoiceSlot {
    SlotId id;
    Text name;
    std::vector<SlotOption> options;
    UnknownKeys unknown;

    bool operator==(const ChoiceSlot&) const = default;
};

struct Folk : Entry<FolkId, EntryKind::Folk> {
    Effects effects;
    std::vector<Ability> abilities;
    std::vector<ChoiceSlot> choices;

    bool operator==(const Folk&) const = default;
};

enum class EdgeCategory : std::uint8_t {
    Background,
    Combat,
    Leadership,
    Power,
    Professional,
    Social,
    Weird,
    Legendary
};
constexpr auto keysOf(EdgeCategory /*tag*/) {
    return keys("background", "combat", "leadership", "power", "professional", "social", "weird", "legendary");
}

enum class DetailKind : std::uint8_t { None, Text, Weapon, Trait };
constexpr auto keysOf(DetailKind /*tag*/) { return keys("none", "text", "weapon", "trait"); }

enum class Repeat : std::uint8_t { Never, Freely, PerDetail, OncePerRank };
constexpr auto keysOf(Repeat /*tag*/) { return keys("never", "freely", "per_detail", "once_per_rank"); }

struct Edge : Entry<EdgeId, EntryKind::Edge> {
    EdgeCategory category = EdgeCategory::Background;
    Rank rank = Rank::Novice;
    Requirements requirements;
    Effects effects;
    DetailKind detail = DetailKind::None;
    std::vector<TraitId> among;
    Repeat repeat = Repeat::Never;
    TraitId arcaneSkill;

    [[nodiscard]] bool isArcaneBackground() const { return !arcaneSkill.empty(); }
    /// Whether taking it again adds its effects again.
    [[nodiscard]] bool addsUp() const { return repeat == Repeat::Freely || repeat == Repeat::OncePerRank; }
    [[nodiscard]] bool isRuledOutBy(const HindranceId& hindrance) const;
    bool operator==(const Edge&) const = default;
};

struct HindranceForm {
    Text summary;
    Effects effects;
    UnknownKeys unknown;

    bool operator==(const HindranceForm&) const = default;
};

struct Hindrance : Entry<HindranceId, EntryKind::Hindrance> {
    std::optional<HindranceForm> minor;
    std::optional<HindranceForm> major;
    bool asksDetail = false;

    /// Null if the hindrance lacks that level.
    [[nodiscard]] const HindranceForm* form(HindranceLevel level) const {
        const auto& chosen = level == HindranceLevel::Minor ? minor : major;
        return chosen ? &*chosen : nullptr;
    }
    [[nodiscard]] const Text& summaryAt(HindranceLevel level) const {
        const HindranceForm* chosen = form(level);
        return chosen != nullptr && !chosen->summary.empty() ? chosen->summary : summary;
    }
    bool operator==(const Hindrance&) const = default;
};

struct Power : Entry<PowerId, EntryKind::Power> {
    Rank rank = Rank::Novice;
    int cost = 0;
    bool costVaries = false;
    Text range;
    Text duration;

    bool operator==(const Power&) const = default;
};

enum class ItemType : std::uint8_t { Gear, Weapon, Armor, Shield, Ammunition, Cyberware };
constexpr auto keysOf(ItemType /*tag*/) { return keys("gear", "weapon", "armor", "shield", "ammunition", "cyberware"); }

enum class Era : std::uint8_t { Any, Medieval, Modern, Future };
constexpr auto keysOf(Era /*tag*/) { return keys("any", "medieval", "modern", "future"); }

enum class BodyPart : std::uint8_t { Head, Torso, Arms, Legs };
constexpr auto keysOf(BodyPart /*tag*/) { return keys("head", "torso", "arms", "legs"); }

struct Item : Entry<ItemId, EntryKind::Item> {
    ItemType type = ItemType::Gear;
    Era era = Era::Any;
    Money price;
    Weight weight;
    std::optional<Die> minStrength;
    Effects effects;

    TraitId skill;
    std::optional<Damage> damage;
    std::string range;
    int armorPiercing = 0;
    int rateOfFire = 0;
    int shots = 0;
    int reach = 0;
    bool twoHanded = false;

    int armor = 0;
    std::vector<BodyPart> covers;
    int parry = 0;
    int cover = 0;
    /// A two-handed weapon that one hand can use too, though without its Parry.
    bool alsoOneHanded = false;
    bool operator==(const Item&) const = default;
};

/// The combat profile makes sense of the name.
struct NamedNumber {
    std::string name;
    double value = 0;
    bool operator==(const NamedNumber&) const = default;
};
using NamedNumbers = std::vector<NamedNumber>;

/// An item of an adventurer's loadout.
struct CombatItem : Entry<CombatItemId, EntryKind::CombatItem> {
    NamedNumbers bonuses;
    bool operator==(const CombatItem&) const = default;
};

struct PartyTier {
    int count = 2;
    NamedNumbers variables;
    UnknownKeys unknown;
    bool operator==(const PartyTier&) const = default;
};

struct PartyTrait : Entry<PartyTraitId, EntryKind::PartyTrait> {
    /// Their members count without being assigned.
    std::vector<ClassId> classes;
    std::vector<PartyTier> tiers;
    bool operator==(const PartyTrait&) const = default;
};

struct RoleTrait {
    TraitId trait;
    /// From 1 for a touch to 5 for what the role lives by. For an Extra, the die's level.
    int weight = 1;

    bool operator==(const RoleTrait&) const = default;
};

/// What the generator builds toward. Its lists start with the most typical, and may name what a setting lacks.
struct Role : Entry<RoleId, EntryKind::Role> {
    bool extra = false;
    std::vector<RoleTrait> traits;
    std::vector<EdgeId> edges;
    /// The character always gets one of these.
    std::vector<EdgeId> backgrounds;
    std::vector<PowerId> powers;
    std::vector<HindranceId> hindrances;
    /// One item is bought from each list.
    std::vector<std::vector<ItemId>> kit;
    /// For each advance.
    Money earnings;

    bool operator==(const Role&) const = default;
};

/// Whether `words` are the entry's id, one of its names or an alias, in any case and spelling of umlauts.
bool isNamedBy(const Described& entry, std::string_view id, std::string_view words);

} // namespace heldenhaus
