#pragma once

#include "core/base/algorithms.h"
#include "core/base/units.h"
#include "core/setting/ability.h"
#include "core/setting/effect.h"
#include "core/setting/entry.h"
#include "core/setting/power.h"
#include "core/setting/requirement.h"
#include "core/setting/role.h"

#include <algorithm>
#include <optional>

namespace heldenhaus {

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

struct Folk : Entry<FolkId, EntryKind::Folk> {
    Effects effects;
    std::vector<Ability> abilities;
    std::vector<ChoiceSlot> choices;

    bool operator==(const Folk&) const = default;
};

KEYED_ENUM(EdgeCategory, (Background, "background"), (Combat, "combat"), (Leadership, "leadership"), (Power, "power"),
           (Professional, "professional"), (Social, "social"), (Weird, "weird"), (Legendary, "legendary"));

KEYED_ENUM(DetailKind, (None, "none"), (Text, "text"), (Weapon, "weapon"), (Trait, "trait"));

KEYED_ENUM(Repeat, (Never, "never"), (Freely, "freely"), (PerDetail, "per_detail"), (OncePerRank, "once_per_rank"));

struct Edge : Entry<EdgeId, EntryKind::Edge> {
    EdgeCategory category = EdgeCategory::Background;
    Rank rank = Rank::Novice;
    Requirements requirements;
    Effects effects;
    DetailKind detail = DetailKind::None;
    std::vector<TraitId> among;
    Repeat repeat = Repeat::Never;
    TraitId arcaneSkill;
    /// All that an arcane background can learn. None stands for any.
    std::vector<PowerId> permittedPowers;
    /// The generator takes it only for someone who is good at one of these.
    std::vector<TraitId> forTraits;

    [[nodiscard]] bool isArcaneBackground() const { return !arcaneSkill.empty(); }
    /// Whether taking it again adds its effects again.
    [[nodiscard]] bool addsUp() const { return repeat == Repeat::Freely || repeat == Repeat::OncePerRank; }
    /// As its detail.
    [[nodiscard]] bool allows(const TraitId& trait) const { return among.empty() || contains(among, trait); }
    [[nodiscard]] bool permits(const PowerId& power) const {
        return permittedPowers.empty() || contains(permittedPowers, power);
    }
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
    /// The generator may give it to any role, but not beside one that clashes.
    bool suitsAnyone = false;
    std::vector<HindranceId> clashes;
    /// Subjects to draw from and to suggest.
    std::vector<Text> examples;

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

KEYED_ENUM(ItemType, (Gear, "gear"), (Weapon, "weapon"), (Armor, "armor"), (Shield, "shield"),
           (Ammunition, "ammunition"), (Cyberware, "cyberware"), (Potion, "potion"), (Vehicle, "vehicle"));

KEYED_ENUM(BodyPart, (Head, "head"), (Torso, "torso"), (Arms, "arms"), (Legs, "legs"));

struct Vehicle {
    int size = 0;
    int handling = 0;
    int topSpeedKmh = 0;
    /// Includes the item's armour.
    int toughness = 0;
    int crew = 1;
    int passengers = 0;
    bool operator==(const Vehicle&) const = default;
};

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
    /// What a weapon holds, or a pack of ammunition.
    int shots = 0;
    int reach = 0;
    bool twoHanded = false;

    int armor = 0;
    std::vector<BodyPart> covers;
    int parry = 0;
    int cover = 0;
    /// A two-handed weapon that one hand can use too, though without its Parry.
    bool alsoOneHanded = false;
    ItemId ammunition;

    /// Cast with `skill`, or else the owner's arcane skill, from the item's own points. A potion needs neither.
    std::vector<PowerId> powers;
    int powerPoints = 0;

    /// Only for that type of item.
    Vehicle vehicle;
    AreaOfEffect area = AreaOfEffect::None;
    WeaponRules rules;

    [[nodiscard]] Weight weightOnOwner() const { return type == ItemType::Vehicle ? Weight{} : weight; }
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

struct BandTier {
    int count = 2;
    NamedNumbers variables;
    UnknownKeys unknown;
    bool operator==(const BandTier&) const = default;
};

struct BandTrait : Entry<BandTraitId, EntryKind::BandTrait> {
    /// Their members count without being assigned.
    std::vector<ClassId> classes;
    std::vector<BandTier> tiers;
    bool operator==(const BandTrait&) const = default;
};

/// Whether `words` are the entry's id, one of its names or an alias, in any case and spelling of umlauts.
bool isNamedBy(const Described& entry, std::string_view id, std::string_view words);

} // namespace heldenhaus
