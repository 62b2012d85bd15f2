#include "ui/wording/terms.h"

namespace heldenhaus {

QString term(Rank rank) {
    using enum Rank;
    return termFrom(rank, is<Novice>(Tr::tr("Novice")), is<Seasoned>(Tr::tr("Seasoned")),
                    is<Veteran>(Tr::tr("Veteran")), is<Heroic>(Tr::tr("Heroic")), is<Legendary>(Tr::tr("Legendary")));
}

QString term(HindranceLevel level) {
    return termFrom(level, is<HindranceLevel::Minor>(Tr::tr("Minor")), is<HindranceLevel::Major>(Tr::tr("Major")));
}

QString term(EntryKind kind) {
    using enum EntryKind;
    return termFrom(kind, is<Attribute>(Tr::tr("Attribute")), is<Skill>(Tr::tr("Skill")), is<Folk>(Tr::tr("Folk")),
                    is<Edge>(Tr::tr("Edge")), is<Hindrance>(Tr::tr("Hindrance")), is<Power>(Tr::tr("Power")),
                    is<Item>(Tr::tr("Item")), is<CombatItem>(Tr::tr("Combat item")),
                    is<BandTrait>(Tr::tr("Party trait")), is<Role>(Tr::tr("Role")), is<Ability>(Tr::tr("Ability")),
                    is<PowerModifier>(Tr::tr("Power modifier")), is<NameList>(Tr::tr("Name list")),
                    is<Template>(Tr::tr("Template")));
}

QString pluralTerm(EntryKind kind) {
    using enum EntryKind;
    return termFrom(kind, is<Attribute>(Tr::tr("Attributes")), is<Skill>(Tr::tr("Skills")), is<Folk>(Tr::tr("Folks")),
                    is<Edge>(Tr::tr("Edges")), is<Hindrance>(Tr::tr("Hindrances")), is<Power>(Tr::tr("Powers")),
                    is<Item>(Tr::tr("Items")), is<CombatItem>(Tr::tr("Combat items")),
                    is<BandTrait>(Tr::tr("Party traits")), is<Role>(Tr::tr("Roles")), is<Ability>(Tr::tr("Abilities")),
                    is<PowerModifier>(Tr::tr("Power modifiers")), is<NameList>(Tr::tr("Name lists")),
                    is<Template>(Tr::tr("Templates")));
}

QString term(EdgeCategory category) {
    using enum EdgeCategory;
    return termFrom(category, is<Background>(Tr::tr("Background")), is<Combat>(Tr::tr("Combat")),
                    is<Leadership>(Tr::tr("Leadership")), is<Power>(Tr::tr("Power")),
                    is<Professional>(Tr::tr("Professional")), is<Social>(Tr::tr("Social")), is<Weird>(Tr::tr("Weird")),
                    is<Legendary>(Tr::tr("Legendary")));
}

QString term(DetailKind kind) {
    return termFrom(kind, is<DetailKind::None>(Tr::tr("Nothing")), is<DetailKind::Text>(Tr::tr("A subject")),
                    is<DetailKind::Weapon>(Tr::tr("A weapon")), is<DetailKind::Trait>(Tr::tr("A trait")));
}

QString term(Repeat repeat) {
    return termFrom(repeat, is<Repeat::Never>(Tr::tr("Once")), is<Repeat::Freely>(Tr::tr("Any number of times")),
                    is<Repeat::PerDetail>(Tr::tr("Once for each detail")),
                    is<Repeat::OncePerRank>(Tr::tr("Once a rank, and freely at Legendary")));
}

QString term(Pick pick) {
    return termFrom(pick, is<Pick::Nothing>(Tr::tr("Nothing")), is<Pick::Edge>(Tr::tr("An edge")),
                    is<Pick::Attribute>(Tr::tr("An attribute")), is<Pick::Skill>(Tr::tr("A skill")));
}

QString term(ItemType type) {
    using enum ItemType;
    return termFrom(type, is<Gear>(Tr::tr("Gear")), is<Weapon>(Tr::tr("Weapon")),
                    is<Armor>(Tr::tr("Armor", "kind of item")), is<Shield>(Tr::tr("Shield")),
                    is<Ammunition>(Tr::tr("Ammunition")), is<Cyberware>(Tr::tr("Cyberware")),
                    is<Potion>(Tr::tr("Potion")), is<Vehicle>(Tr::tr("Vehicle")));
}

QString term(Era era) {
    using enum Era;
    return termFrom(era, is<Any>(Tr::tr("Any era")), is<Medieval>(Tr::tr("Medieval")), is<Modern>(Tr::tr("Modern")),
                    is<Future>(Tr::tr("Future")), is<Frontier>(Tr::tr("Frontier")));
}

QString term(BodyPart part) {
    return termFrom(part, is<BodyPart::Head>(Tr::tr("Head")), is<BodyPart::Torso>(Tr::tr("Torso")),
                    is<BodyPart::Arms>(Tr::tr("Arms")), is<BodyPart::Legs>(Tr::tr("Legs")));
}

QString term(Stat stat) {
    using enum Stat;
    return termFrom(
        stat, is<Parry>(Tr::tr("Parry")), is<Toughness>(Tr::tr("Toughness")), is<Armor>(Tr::tr("Natural armor")),
        is<Size>(Tr::tr("Size")), is<Pace>(Tr::tr("Pace")), is<RunningDie>(Tr::tr("Running die steps")),
        is<RunningRoll>(Tr::tr("Running rolls")), is<Bennies>(Tr::tr("Bennies")), is<Wounds>(Tr::tr("Wounds")),
        is<LoadSteps>(Tr::tr("Strength steps for load")),
        is<MinStrengthSteps>(Tr::tr("Strength steps for minimum Strength")), is<LoadKg>(Tr::tr("Load limit in kg")),
        is<PowerSlots>(Tr::tr("Powers")), is<PowerPoints>(Tr::tr("Power points")),
        is<AttributePoints>(Tr::tr("Attribute points")), is<SkillPoints>(Tr::tr("Skill points")),
        is<UnarmedDie>(Tr::tr("Unarmed damage die steps")), is<UnarmedAttack>(Tr::tr("Unarmed attacks")),
        is<WeaponAttack>(Tr::tr("Attacks with the chosen weapon")),
        is<WornStrengthSteps>(Tr::tr("Strength steps for worn gear")),
        is<StrengthDamage>(Tr::tr("Damage that adds Strength")),
        is<ParryWeapons>(Tr::tr("Further weapons that add Parry")), is<Recovery>(Tr::tr("Against Shaken")),
        is<Soak>(Tr::tr("Soak")), is<IgnoredWounds>(Tr::tr("Wound penalty ignored")),
        is<FlyingPace>(Tr::tr("Flying Pace")), is<SwimmingPace>(Tr::tr("Swimming Pace")),
        is<BurrowingPace>(Tr::tr("Burrowing Pace")), is<Reach>(Tr::tr("Reach")),
        is<PowerDuration>(Tr::tr("Further durations of powers")), is<WealthDie>(Tr::tr("Wealth die steps")),
        is<Attacks>(Tr::tr("All attacks")), is<WeaponDamage>(Tr::tr("Damage, but not of powers")),
        is<PacePercent>(Tr::tr("Pace in percent")));
}

QString term(TraitChange change) {
    return termFrom(change, is<TraitChange::DieSteps>(Tr::tr("Die steps")),
                    is<TraitChange::Flat>(Tr::tr("Flat modifier")), is<TraitChange::Maximum>(Tr::tr("Maximum die")),
                    is<TraitChange::Roll>(Tr::tr("Roll modifier")),
                    is<TraitChange::WildDie>(Tr::tr("Steps of the Wild Die")));
}

QString term(Condition condition) {
    using enum Condition;
    return termFrom(condition, is<Always>(Tr::tr("Always")), is<NoArmor>(Tr::tr("With no armor worn")),
                    is<WeaponInHand>(Tr::tr("With the weapon in hand")),
                    is<TakenBeforeLegendary>(Tr::tr("If taken before Legendary")),
                    is<TakenAtLegendary>(Tr::tr("If taken at Legendary")), is<Extra>(Tr::tr("For an Extra")));
}

QString term(EffectType type) {
    using enum EffectType;
    return termFrom(type, is<Stat>(Tr::tr("Changes a value")), is<Trait>(Tr::tr("Changes a trait")),
                    is<Untrained>(Tr::tr("A core skill starts untrained")),
                    is<Relink>(Tr::tr("Links a skill to another attribute")),
                    is<LinkedSkillPoints>(Tr::tr("Skill points for one attribute")),
                    is<Specialties>(Tr::tr("Free subjects of a skill")),
                    is<StartingMoney>(Tr::tr("Scales the starting money")), is<GrantEdge>(Tr::tr("Brings an edge")),
                    is<GrantHindrance>(Tr::tr("Brings a hindrance")), is<GrantPower>(Tr::tr("Brings a power")),
                    is<NaturalWeapon>(Tr::tr("Natural weapon")), is<Situational>(Tr::tr("Situational bonus")),
                    is<Fight>(Tr::tr("Works in a fight")), is<Ward>(Tr::tr("Defence or weakness")),
                    is<Feat>(Tr::tr("Does something in a fight")));
}

QString term(DamageKind kind) {
    using enum DamageKind;
    return termFrom(kind, is<Blunt>(Tr::tr("blunt")), is<Piercing>(Tr::tr("piercing")),
                    is<Slashing>(Tr::tr("slashing")), is<Fire>(Tr::tr("fire")), is<Cold>(Tr::tr("cold")),
                    is<Electricity>(Tr::tr("electricity")), is<Acid>(Tr::tr("acid")),
                    is<Radiation>(Tr::tr("radiation")), is<Magic>(Tr::tr("magic")), is<Silver>(Tr::tr("silver")),
                    is<ColdIron>(Tr::tr("cold iron")), is<Holy>(Tr::tr("holy")), is<Poison>(Tr::tr("poison")),
                    is<Fear>(Tr::tr("fear")), is<Bane>(Tr::tr("the target’s weakness")));
}

QString term(WardType type) {
    return termFrom(type, is<WardType::HarmedOnlyBy>(Tr::tr("Harmed only by")),
                    is<WardType::WoundedOnlyBy>(Tr::tr("Wounded only by")), is<WardType::Immunity>(Tr::tr("Immune to")),
                    is<WardType::Weakness>(Tr::tr("Has no defence against")),
                    is<WardType::Damage>(Tr::tr("More or less damage from")),
                    is<WardType::HeavyArmor>(Tr::tr("Heavy Armor")));
}

QString term(RequirementType type) {
    using enum RequirementType;
    return termFrom(type, is<Trait>(Tr::tr("Trait")), is<Edge>(Tr::tr("Edge")), is<Hindrance>(Tr::tr("Hindrance")),
                    is<Folk>(Tr::tr("Folk")), is<Rank>(Tr::tr("Rank")),
                    is<ArcaneBackground>(Tr::tr("Arcane background")), is<ArcaneSkill>(Tr::tr("Arcane skill")),
                    is<WildCard>(Tr::tr("Wild Card")), is<AnyOf>(Tr::tr("One of several")),
                    is<NoHindrance>(Tr::tr("Not with a hindrance")));
}

QString term(ProfileField field) {
    using enum ProfileField;
    return termFrom(field, is<Name>(Tr::tr("Name")), is<Concept>(Tr::tr("Concept")), is<Age>(Tr::tr("Age")),
                    is<Looks>(Tr::tr("Looks")), is<Background>(Tr::tr("Background")), is<Notes>(Tr::tr("Notes")));
}

QString term(AreaOfEffect area) {
    using enum AreaOfEffect;
    return termFrom(area, is<None>(Tr::tr("No template")), is<Cone>(Tr::tr("Cone")), is<Stream>(Tr::tr("Stream")),
                    is<Small>(Tr::tr("Small blast")), is<Medium>(Tr::tr("Medium blast")),
                    is<Large>(Tr::tr("Large blast")));
}

QString term(CreatureKind kind) {
    using enum CreatureKind;
    return termFrom(kind, is<Other>(Tr::tr("Creature")), is<Animal>(Tr::tr("Animal")), is<Mount>(Tr::tr("Mount")),
                    is<Person>(Tr::tr("Person")), is<Undead>(Tr::tr("Undead")), is<Construct>(Tr::tr("Construct")),
                    is<Folklore>(Tr::tr("Folklore")), is<GreatMonster>(Tr::tr("Great monster")));
}

QString term(TimeUnit unit) {
    using enum TimeUnit;
    return termFrom(unit, is<Instant>(Tr::tr("Instant")), is<Round>(Tr::tr("Rounds")), is<Minute>(Tr::tr("Minutes")),
                    is<Hour>(Tr::tr("Hours")), is<Day>(Tr::tr("Days")));
}

QString term(ModifierScope scope) {
    using enum ModifierScope;
    return termFrom(scope, is<Always>(Tr::tr("Any power")), is<Damage>(Tr::tr("Powers that do damage")),
                    is<Distance>(Tr::tr("Powers with a distance")), is<Others>(Tr::tr("Powers that can help others")),
                    is<TwoAspects>(Tr::tr("Powers with two aspects")));
}

QString term(AbilityDetail detail) {
    using enum AbilityDetail;
    return termFrom(detail, is<None>(Tr::tr("Nothing")), is<Text>(Tr::tr("A subject")),
                    is<Attribute>(Tr::tr("An attribute")), is<Skill>(Tr::tr("A skill")),
                    is<CoreSkill>(Tr::tr("A core skill")), is<OtherSkill>(Tr::tr("A skill that is no core skill")),
                    is<Edge>(Tr::tr("An edge")), is<Hindrance>(Tr::tr("A hindrance")), is<Power>(Tr::tr("A power")));
}

QString term(Severity severity) {
    return termFrom(severity, is<Severity::Error>(Tr::tr("Error")), is<Severity::Warning>(Tr::tr("Warning")),
                    is<Severity::Info>(Tr::tr("Note")));
}

QString term(Pool pool) {
    return termFrom(pool, is<Pool::Attribute>(Tr::tr("Attribute points")), is<Pool::Skill>(Tr::tr("Skill points")),
                    is<Pool::Hindrance>(Tr::tr("Hindrance points")), is<Pool::Advances>(Tr::tr("Advances")));
}

QString term(Placement placement, ItemType type) {
    QString equipped = type == ItemType::Weapon || type == ItemType::Shield ? Tr::tr("In hand") : Tr::tr("Worn");
    if (type == ItemType::Cyberware) {
        equipped = Tr::tr("Installed");
    }
    return termFrom(placement,
                    is<Placement::Carried>(type == ItemType::Vehicle ? Tr::tr("At hand") : Tr::tr("Carried")),
                    is<Placement::Equipped>(equipped), is<Placement::Stored>(Tr::tr("Stored")));
}

} // namespace heldenhaus
