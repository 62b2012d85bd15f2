#pragma once

#include "core/import/import_note.h"
#include "core/text/name_index.h"

#include <functional>

namespace heldenhaus {

// What every format is read into: names and numbers as the source has them, before any is looked up.

struct ForeignTrait {
    std::string name;
    Die die;
    /// A skill's attribute, if the source names it.
    std::string attribute;
    /// The die's modifier may hold a roll bonus that our rules give anyway.
    bool mayIncludeRollBonus = false;
    /// The source has no number for its die.
    bool isUnreadable = false;
};

struct ForeignRollBonus {
    std::string trait;
    int amount = 0;
};

/// An edge, hindrance, power or special ability. All but its name and detail matter only if we do not know it.
struct ForeignEntry {
    std::string name;
    std::string text;
    /// A hindrance's subject, or a power's trapping.
    std::string detail;
    std::optional<HindranceLevel> level;
    Rank rank = Rank::Novice;
    Effects effects;
    std::vector<ForeignRollBonus> rollBonuses;
    /// Makes an edge an arcane background.
    std::string arcaneSkill;
    int cost = 0;
    std::string range;
    std::string duration;
    /// An ability that only carries effects, and goes if our rules give them all.
    bool isOnlyEffects = false;
    /// An ability whose name and text may mean one of the catalogue.
    bool mayBeCatalogued = false;
    /// It stood in one list of edges and hindrances.
    bool mayBeHindrance = false;
};

/// What is left out comes from the catalogue's item of that name, if there is one.
struct ForeignItem {
    std::string name;
    std::string text;
    int quantity = 1;
    /// Without it, where a new item goes.
    std::optional<Placement> placement;
    std::optional<ItemType> type;
    std::optional<Money> price;
    std::optional<Weight> weight;
    std::optional<Die> minStrength;
    std::optional<Damage> damage;
    std::optional<std::string> range;
    std::optional<int> armorPiercing;
    std::optional<int> rateOfFire;
    std::optional<int> shots;
    std::optional<int> reach;
    std::optional<bool> twoHanded;
    std::optional<int> armor;
    std::optional<std::vector<BodyPart>> covers;
    std::optional<int> parry;
    std::optional<int> cover;
    std::string skill;
    Effects effects;
    /// The text is about this very piece, so the catalogue's item cannot stand in for it.
    bool isTextOwn = false;
    /// It matters only for armour and shields.
    bool isUnworn = false;
    std::optional<AreaOfEffect> area;
    WeaponRules rules;
    /// Its quantity, price and weight are those of single shots, if it is ammunition.
    bool isByTheShot = false;
};

struct Purchase {
    std::string name;
    /// Empty for an edge.
    std::optional<Die> reached;
    bool isAdvance = false;
};

struct ForeignRelief {
    ForeignEntry hindrance;
    bool toMinor = false;
};

/// How a character was bought, and what its program says is left.
struct Journal {
    std::vector<Purchase> purchases;
    bool finished = false;
    int funds = 0;
    bool areFundsInferred = false;
    std::optional<int> attributePoints;
    std::optional<int> skillPoints;
    std::optional<int> hindrancePoints;
    std::optional<int> attributesLeft;
    std::optional<int> skillsLeft;
    std::optional<int> hindrancePointsLeft;
    Halves advancesLeft;
    /// The edges that the source marks as the folk's free choice.
    std::vector<std::string> freeEdges;
    /// The hindrances that were removed or made minor in play.
    std::vector<ForeignRelief> reliefs;
};

struct ForeignCharacter {
    Profile profile;
    std::string setting;
    std::string folk;
    /// Fills in a folk that we lack, where the source defines it.
    std::function<void(Folk&, const NameIndex&, ImportNotes&)> defineFolk;
    /// Not a person, so no default folk fits.
    bool isCreature = false;
    bool wildCard = true;
    std::optional<int> advances;
    std::optional<Rank> rank;
    std::vector<HouseRule> houseRules;

    std::vector<ForeignTrait> attributes;
    std::vector<ForeignTrait> skills;
    std::vector<ForeignEntry> edges;
    std::vector<ForeignEntry> hindrances;
    std::vector<ForeignEntry> powers;
    std::vector<ForeignEntry> abilities;
    std::vector<ForeignItem> gear;
    /// Each is a weapon or a part of the body, and may be listed elsewhere too.
    std::vector<ForeignItem> attacks;
    std::optional<Money> cash;

    /// Final values to keep. Toughness includes armour, and the running die is a level.
    EnumArray<Stat, std::optional<int>> printed;
    /// The name of the ability whose text gave the value.
    EnumArray<Stat, std::string> statedBy;
    /// Parry and Toughness were worked out from effects, which the source's edges and hindrances may lack.
    bool areDefencesComputed = false;
    /// Likewise for any other value that still has its base.
    bool leansOnEffects = false;
    /// Without one, it becomes a free build.
    std::optional<Journal> journal;

    ImportNotes notes;
    /// Goes into the character's notes and the report.
    std::vector<std::string> unread;
    bool hasAnimalSmarts = false;
    /// In place of `cash`: what is gone of the starting money, and how many times that was added for hindrance points.
    std::optional<Money> spent;
    int extraFunds = 0;
    /// Its values stood in running text, where any of them may have been missed.
    bool isText = false;
    /// An actor that we exported, whose fields hold all that its texts say.
    bool isFromHeldenhaus = false;
};

ImportedCharacter assemble(const ForeignCharacter& foreign, const NameIndex& names);
/// Puts right what only the catalogue can tell: "Block and Quick", "Axe, Hand", "Boost Trait" and earlier names.
ForeignCharacter withKnownNames(ForeignCharacter foreign, const NameIndex& names);
/// Also by one half of its name, such as "Boost Trait".
const Power* powerNamed(std::string_view name, const NameIndex& names);
/// Makes its gear and attacks what the catalogue takes them for.
void mendGear(ForeignCharacter& foreign, const NameIndex& names);
/// A Pace, a running die, a Reach or powers count whatever the ability that states them is called.
void readValuesOfAbilities(ForeignCharacter& character, const NameIndex& names);
void setRunningDie(ForeignCharacter& character, Die die);
/// The catalogue's ability that the entry means, with its rating and damage from the source.
std::optional<Ability> cataloguedAbility(const ForeignEntry& entry, const NameIndex& names);
bool hasAbilityNamed(const Folk& folk, const std::string& name);
/// In running text only a roll with Strength is surely an attack's: poison and healing have dice too.
enum class DamageWords : std::uint8_t { OnlyWithStrength, AnyLikely };
/// The first damage roll among the words.
std::optional<Damage> damageIn(std::string_view text, DamageWords wanted);
/// The values of an attack in an ability's text, whose first sentence must have the damage.
ForeignItem attackIn(std::string_view name, std::string_view text);

/// `base` with the values that the source gives.
Item overlaid(Item base, const ForeignItem& foreign, const NameIndex& names);
Effect naturalWeaponFrom(const ForeignItem& attack);
/// Armour, Size or a natural weapon, where the ability's name or text says so.
Effects effectsNamedBy(std::string_view name, std::string_view text);
/// Reads "Range 12/24/48, Damage 2d6, AP 1" or "+2". Gives the parts that it could not read.
std::string readItemValues(std::string_view values, ForeignItem& item);

} // namespace heldenhaus
