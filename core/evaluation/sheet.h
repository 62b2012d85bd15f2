#pragma once

#include "core/base/algorithms.h"
#include "core/base/enum_array.h"
#include "core/base/odds.h"
#include "core/evaluation/finding.h"
#include "core/evaluation/standing.h"
#include "core/setting/combat/feat.h"

#include <utility>

namespace heldenhaus {

/// What a purchase takes from each pool.
struct Price {
    int attributePoints = 0;
    int skillPoints = 0;
    int hindrancePoints = 0;
    Halves advances;
    /// False if the pools cannot pay it.
    bool affordable = true;

    bool operator==(const Price&) const = default;
};

struct NextStep {
    Price price;
    bool atMaximum = false;
    /// The skill is at or above its attribute.
    bool doubled = false;
    /// The surcharge on linked skills that an attribute step returns.
    int returnedSkillPoints = 0;

    bool operator==(const NextStep&) const = default;
};

struct TraitLine {
    TraitId id;
    /// Empty for an attribute.
    TraitId linked;
    Die die;
    Sum<int> level;
    Sum<int> flat;
    Sum<int> roll;
    /// Steps bought at creation that a bonus has pushed past the maximum.
    int restingSteps = 0;
    int stepsPastMaximum = 0;
    /// The highest level that can be bought.
    int maximum = Die::d12Level;
    bool canLower = false;
    NextStep next;

    bool isAnimal = false;
    int wildSides = sidesOfWildDie;

    [[nodiscard]] bool isAttribute() const { return linked.empty(); }
    [[nodiscard]] bool isOfferedBy(const SlotOption& option) const {
        return option.pick == (isAttribute() ? Pick::Attribute : Pick::Skill) && option.allows(id);
    }
    bool operator==(const TraitLine&) const = default;
};

struct AdvanceLine {
    /// Two half steps share a number. A purchase that costs nothing has none.
    int number = 0;
    /// The rank that the purchase reaches.
    Rank rank = Rank::Novice;
    Halves price;
    /// For a trait step, the die reached, and the linked attribute with its die at that moment.
    Die die;
    TraitId attribute;
    Die attributeDie;
    bool doubled = false;
    /// It has no effect and no price: the die is at its maximum, the edge is there or the hindrance is not.
    bool idle = false;
    Requirements unmet;

    bool operator==(const AdvanceLine&) const = default;
};

/// Each sum starts with what is given and subtracts what is spent, so its total is what is left.
struct Budgets {
    Sum<int> attribute;
    Sum<int> skill;
    Sum<int> hindrance;
    Sum<Halves> advances;
    int attributeGiven = 0;
    int skillGiven = 0;
    int hindranceGiven = 0;
    Halves advancesSpent;
    Price nextEdge;
    Price nextFunds;

    bool operator==(const Budgets&) const = default;
};

struct Derived {
    Sum<int> parry;
    /// Includes armour.
    Sum<int> toughness;
    std::array<Sum<int>, enumCount<BodyPart>> armorByPart;
    Sum<int> size;
    Sum<int> pace;
    Die runningDie;
    Sum<int> runningLevel;
    Sum<int> runningRoll;
    Sum<int> bennies;
    Sum<int> wounds;
    Sum<Weight> loadLimit;
    Sum<Weight> load;
    Sum<Money> cash;
    Sum<int> powerSlots;
    Sum<int> powerPoints;
    /// What an attack on it gains from its Size, and its own attacks lose.
    int scale = 0;
    /// Of all its melee attacks.
    Sum<int> reach;
    Sum<int> flyingPace;
    Sum<int> swimmingPace;
    Sum<int> burrowingPace;
    /// The modifier to rolls against Shaken.
    Sum<int> recovery;
    Sum<int> soak;
    Sum<int> ignoredWoundPenalty;
    /// How many times as long its powers last.
    Sum<int> powerDuration;
    /// The level of the die that stands in for cash under the rule of Wealth.
    Sum<int> wealth;
    EnumArray<Knack, int> knacks;
    std::vector<Ward> wards;
    /// Of the best shield in hand.
    int cover = 0;

    [[nodiscard]] const Sum<int>& armor(BodyPart part = BodyPart::Torso) const {
        return armorByPart.at(static_cast<std::size_t>(part));
    }
    bool operator==(const Derived&) const = default;
};

enum class AttackKind : std::uint8_t { Weapon, Natural, Unarmed, Power };

struct Attack {
    AttackKind kind = AttackKind::Weapon;
    ItemId item;
    /// Of a natural weapon.
    Text name;
    TraitId skill;
    Die skillDie;
    Sum<int> modifier;
    /// With the weapon's die capped by Strength.
    std::optional<Damage> damage;
    Die strength;
    bool capped = false;
    int armorPiercing = 0;
    /// What is left of the weapon's own in these hands.
    int reach = 0;
    int parry = 0;

    /// Short, medium and long, or a power's inches. Empty in melee.
    std::string range;
    AreaOfEffect area = AreaOfEffect::None;
    /// The catalogue's ability behind a natural weapon.
    AbilityId ability;
    PowerId power;
    /// The item that holds the power, if one does.
    ItemId holder;
    /// In power points.
    int cost = 0;
    /// Its bonus to hit is in `modifier` already.
    WeaponRules rules;

    [[nodiscard]] bool isMelee() const {
        return kind != AttackKind::Power && range.empty() && area == AreaOfEffect::None;
    }
    bool operator==(const Attack&) const = default;
};

struct HeldPower {
    PowerId power;
    std::string trapping;
    Source from;

    std::vector<ModifierId> limitations;
    bool operator==(const HeldPower&) const = default;
};

struct HeldSituation {
    SituationalBonus bonus;
    Source from;

    [[nodiscard]] bool isFor(const TraitId& trait) const {
        return bonus.traits.empty() || contains(bonus.traits, trait);
    }
    bool operator==(const HeldSituation&) const = default;
};

struct HeldFeat {
    Shared<Feat> feat;
    Source from;
    bool operator==(const HeldFeat&) const = default;
};

/// All that follows from a character's choices.
struct Sheet {
    Rank rank = Rank::Novice;
    bool wildCard = true;
    /// Attributes, then skills.
    std::vector<TraitLine> traits;
    std::vector<HeldEdge> edges;
    std::vector<HeldHindrance> hindrances;
    std::vector<HeldPower> powers;
    std::vector<Attack> attacks;
    /// One for each of the character's advances.
    std::vector<AdvanceLine> advances;
    Budgets budgets;
    Derived derived;
    Findings findings;
    /// What requirements are tested against: for an edge taken at creation, and for one bought with the next advance.
    Standing atCreation;
    Standing forNextEdge;
    std::vector<HeldSituation> situations;
    std::vector<HeldFeat> feats;

    [[nodiscard]] const Standing& forNextPurchase(const Character& character) const;

    /// Null if there is no such trait.
    [[nodiscard]] const TraitLine* trait(const TraitId& id) const;
    /// Untrained if there is no such trait.
    [[nodiscard]] Die die(const TraitId& id) const;
    [[nodiscard]] bool hasOpenPowerSlot() const { return std::cmp_less(powers.size(), derived.powerSlots.total); }
    bool operator==(const Sheet&) const = default;
};

/// Pure, and needs no setting: a character carries its definitions.
Sheet evaluate(const Character& character);

/// The character as it was before the purchase at `index` of its advance list.
Character beforeAdvance(Character character, std::size_t index);

/// Powers are not dated, so a house rule that lifts rank at creation lifts it for them all.
inline Rank highestPowerRank(const Sheet& sheet) { return std::max(sheet.rank, sheet.atCreation.rank); }

/// What buying off the hindrance costs.
Halves priceOfRelief(const Constants& constants, HindranceLevel level, bool toMinor);

} // namespace heldenhaus
