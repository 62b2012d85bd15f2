#pragma once

#include "core/base/calendar.h"
#include "core/base/shared.h"
#include "core/setting/catalogue.h"
#include "core/town/combat_profile.h"
#include "core/town/occasions.h"

namespace heldenhaus {

using BuildingTypeId = Id<struct BuildingTypeTag>;
using EnemyId = Id<struct EnemyTag>;

/// An adventurer's own values, which files call `stats`.
KEYED_ENUM(Aptitude, (Hp, "hp"), (Str, "str"), (Agi, "agi"), (Int, "int"), (Lck, "lck"));
using Aptitudes = EnumArray<Aptitude, int>;

KEYED_ENUM(Drive, (Greed, "greed"), (Safety, "safety"), (Glory, "glory"), (Curiosity, "curiosity"));
using Personality = EnumArray<Drive, double>;

/// What abilities change.
KEYED_ENUM(Rating, (MaxHp, "max_hp"), (Attack, "attack"), (Defence, "defence"), (Dodge, "dodge"),
           (Critical, "critical"), (Repair, "repair"));

KEYED_ENUM(Duty, (Bounties, "bounties"), (Guarding, "guarding"), (Building, "building"));

KEYED_ENUM(BountyKind, (Explore, "explore"), (Defend, "defend"), (Hunt, "hunt"));

struct Range {
    double least = 0;
    double most = 0;

    bool operator==(const Range&) const = default;
};

struct RatingChange {
    Rating rating = Rating::Attack;
    double add = 0;
    double times = 1;

    bool operator==(const RatingChange&) const = default;
};

struct ClassAbility {
    int level = 1;
    Text name;
    std::vector<RatingChange> changes;

    bool operator==(const ClassAbility&) const = default;
};

/// What an adventurer of a class gains as an archetype, from some level on.
struct ArchetypeGift {
    int level = 1;
    /// Each gets one die step.
    std::vector<TraitId> traits;
    std::vector<EdgeId> edges;
    std::vector<PowerId> powers;
    std::vector<ItemId> items;

    bool operator==(const ArchetypeGift&) const = default;
};

struct AdventurerClass {
    using Key = ClassId;
    ClassId id;
    Text name;
    /// Empty if it is the same.
    Text feminine;
    BuildingTypeId building;
    Duty duty = Duty::Bounties;
    Aptitude primary = Aptitude::Str;
    Aptitude secondary = Aptitude::Agi;
    std::optional<Aptitude> attackFrom;
    int reach = 0;
    EnumArray<Aptitude, Range> aptitudes;
    EnumArray<Drive, Range> personality;
    std::vector<ClassAbility> abilities;
    CombatRole role = CombatRole::Other;
    /// The combat unit before the adventurer's own values are added.
    Unit unit;
    double spellDamagePerInt = 0;
    std::vector<ArchetypeGift> archetype;

    bool operator==(const AdventurerClass&) const = default;
};

struct BuildingType {
    using Key = BuildingTypeId;
    BuildingTypeId id;
    Text name;
    bool lodgesAll = false;

    bool operator==(const BuildingType&) const = default;
};

struct Enemy {
    using Key = EnemyId;
    EnemyId id;
    /// With its article, as a subject and as an object.
    Text name;
    Text object;
    double danger = 0;
    int hp = 1;
    int attack = 0;
    int defence = 0;
    int reach = 0;
    int xp = 0;
    int raidDamage = 0;
    /// Chance no longer brings it. It stays for the bounties and chronicle entries that name it.
    bool isRetired = false;
    /// What stands for it at the table.
    CreatureId creature;

    bool operator==(const Enemy&) const = default;
};

/// How sentences name a creature of the bestiary; see `Enemy`.
struct FoeName {
    using Key = CreatureId;
    CreatureId id;
    Text name;
    Text object;
    bool operator==(const FoeName&) const = default;
};

/// An attribute rises one step at each of the values.
struct AttributeMapping {
    TraitId attribute;
    Aptitude from = Aptitude::Str;
    std::vector<int> stepsAt;

    bool operator==(const AttributeMapping&) const = default;
};

/// A bounty that the town can post by itself.
struct Notice {
    Text name;
    Text text;
    BountyKind kind = BountyKind::Hunt;
    CreatureId creature;
    int count = 1;

    bool operator==(const Notice&) const = default;
};

/// They hold only in a campaign with the switch `economy`.
struct EconomyRules {
    Money openingTreasury;
    Money monthlyTaxes;
    Money recruitPrice;
    Money buildingPrice;
    /// Of their gold each month, and how much of that the town gets.
    double spentShare = 0;
    double townShare = 0;
    /// A day.
    double noticeChance = 0;
    /// From no danger to the highest.
    Range reward;
    Range fame;
    Range distance;
    /// The threats that count as no danger and as the highest; see `dangerOf`.
    Range threat{1, 2};
    int mostOpen = 0;
    int daysToDeadline = 1;
    /// For a month at a post, and for a day of repairs.
    int guardXp = 0;
    int repairXp = 0;
    /// The condition that one building loses each month.
    int wear = 0;
    std::vector<Notice> notices;
    std::vector<Text> patrons;
    std::vector<Text> complications;

    bool operator==(const EconomyRules&) const = default;
};

/// An adventurer whose drive lies in the range has it as a character.
struct DriveHindrance {
    Drive drive = Drive::Greed;
    Range range;
    HindranceId hindrance;

    bool operator==(const DriveHindrance&) const = default;
};

/// The rules for a campaign. A new one gets the values in `settings/town/`.
struct TownRules {
    static constexpr int highestLevel = 100;

    Calendar calendar;

    int firstLevelXp{};
    double levelXpGrowth{};
    int topLevel{};
    int primaryPerLevel{};
    int secondaryPerLevel{};
    int hpPerLevel{};
    double criticalPerLuck{};
    double baseRepair{};
    int hitsPerKillXp{};
    EnumArray<BountyKind, int> bountyXp;

    double rewardScale{};
    double curiosityWeight{};
    double distanceWeight{};
    double woundedDangerWeight{};
    double leastAttraction{};
    double woundedBelow{};

    int beds{};
    double healingPerDay{};
    double restsBelow{};
    double distancePerDay{};
    int exploringDays{};
    int foesToDefend{};
    double roamChance{};
    double roamDanger{};
    double raidChance{};
    double conditionPerRepair{};

    double hitChance{};
    double enemyHitChance{};
    double damageSpread{};
    double criticalFactor{};
    int reachPerFreeStrike{};
    int mostRounds{};
    Range fleesBelow;

    int mostYearsAtOnce{};
    int chronicleLength{};

    double speedPerAgility{};
    double armorPerDefence{};
    double resistPerInt{};
    CombatRules combat;
    HouseholdRules household;
    std::vector<AttributeMapping> attributeMappings;
    int advancesPerLevel{};

    Catalogue<AdventurerClass> classes;
    Catalogue<BuildingType> buildingTypes;
    Catalogue<Enemy> enemies;
    Catalogue<FoeName> foeNames;
    std::vector<std::string> givenNames;
    std::vector<std::string> femaleNames;
    std::vector<Text> bynames;
    /// There is one for each occasion.
    Catalogue<Phrasing> phrasings;
    EconomyRules economy;
    std::vector<DriveHindrance> driveHindrances;

    bool operator==(const TownRules&) const = default;
};

using SharedTownRules = Shared<TownRules>;

} // namespace heldenhaus
