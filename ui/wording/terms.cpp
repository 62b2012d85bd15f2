#include "ui/wording/terms.h"

namespace heldenhaus {

QString term(Rank rank) {
    return termFrom(rank, Tr::tr("Novice"), Tr::tr("Seasoned"), Tr::tr("Veteran"), Tr::tr("Heroic"),
                    Tr::tr("Legendary"));
}

QString term(HindranceLevel level) { return termFrom(level, Tr::tr("Minor"), Tr::tr("Major")); }

QString term(EntryKind kind) {
    return termFrom(kind, Tr::tr("Attribute"), Tr::tr("Skill"), Tr::tr("Folk"), Tr::tr("Edge"), Tr::tr("Hindrance"),
                    Tr::tr("Power"), Tr::tr("Item"), Tr::tr("Combat item"), Tr::tr("Party trait"), Tr::tr("Role"),
                    Tr::tr("Ability"), Tr::tr("Power modifier"), Tr::tr("Name list"), Tr::tr("Template"));
}

QString pluralTerm(EntryKind kind) {
    return termFrom(kind, Tr::tr("Attributes"), Tr::tr("Skills"), Tr::tr("Folks"), Tr::tr("Edges"),
                    Tr::tr("Hindrances"), Tr::tr("Powers"), Tr::tr("Items"), Tr::tr("Combat items"),
                    Tr::tr("Party traits"), Tr::tr("Roles"), Tr::tr("Abilities"), Tr::tr("Power modifiers"),
                    Tr::tr("Name lists"), Tr::tr("Templates"));
}

QString term(EdgeCategory category) {
    return termFrom(category, Tr::tr("Background"), Tr::tr("Combat"), Tr::tr("Leadership"), Tr::tr("Power"),
                    Tr::tr("Professional"), Tr::tr("Social"), Tr::tr("Weird"), Tr::tr("Legendary"));
}

QString term(DetailKind kind) {
    return termFrom(kind, Tr::tr("Nothing"), Tr::tr("A subject"), Tr::tr("A weapon"), Tr::tr("A trait"));
}

QString term(Repeat repeat) {
    return termFrom(repeat, Tr::tr("Once"), Tr::tr("Any number of times"), Tr::tr("Once for each detail"),
                    Tr::tr("Once a rank, and freely at Legendary"));
}

QString term(Pick pick) {
    return termFrom(pick, Tr::tr("Nothing"), Tr::tr("An edge"), Tr::tr("An attribute"), Tr::tr("A skill"));
}

QString term(ItemType type) {
    return termFrom(type, Tr::tr("Gear"), Tr::tr("Weapon"), Tr::tr("Armour", "kind of item"), Tr::tr("Shield"),
                    Tr::tr("Ammunition"), Tr::tr("Cyberware"), Tr::tr("Potion"), Tr::tr("Vehicle"));
}

QString term(Era era) {
    return termFrom(era, Tr::tr("Any era"), Tr::tr("Medieval"), Tr::tr("Modern"), Tr::tr("Future"), Tr::tr("Frontier"));
}

QString term(BodyPart part) { return termFrom(part, Tr::tr("Head"), Tr::tr("Torso"), Tr::tr("Arms"), Tr::tr("Legs")); }

QString term(Stat stat) {
    return termFrom(stat, Tr::tr("Parry"), Tr::tr("Toughness"), Tr::tr("Natural armour"), Tr::tr("Size"),
                    Tr::tr("Pace"), Tr::tr("Running die steps"), Tr::tr("Running rolls"), Tr::tr("Bennies"),
                    Tr::tr("Wounds"), Tr::tr("Strength steps for load"), Tr::tr("Strength steps for minimum Strength"),
                    Tr::tr("Load limit in kg"), Tr::tr("Powers"), Tr::tr("Power points"), Tr::tr("Attribute points"),
                    Tr::tr("Skill points"), Tr::tr("Unarmed damage die steps"), Tr::tr("Unarmed attacks"),
                    Tr::tr("Attacks with the chosen weapon"), Tr::tr("Strength steps for worn gear"),
                    Tr::tr("Damage that adds Strength"), Tr::tr("Further weapons that add Parry"),
                    Tr::tr("Against Shaken"), Tr::tr("Soak"), Tr::tr("Wound penalty ignored"), Tr::tr("Flying Pace"),
                    Tr::tr("Swimming Pace"), Tr::tr("Burrowing Pace"), Tr::tr("Reach"),
                    Tr::tr("Further durations of powers"), Tr::tr("Wealth die steps"));
}

QString term(TraitChange change) {
    return termFrom(change, Tr::tr("Die steps"), Tr::tr("Flat modifier"), Tr::tr("Maximum die"),
                    Tr::tr("Roll modifier"));
}

QString term(Condition condition) {
    return termFrom(condition, Tr::tr("Always"), Tr::tr("With no armour worn"), Tr::tr("With the weapon in hand"),
                    Tr::tr("If taken before Legendary"), Tr::tr("If taken at Legendary"), Tr::tr("For an Extra"));
}

QString term(EffectType type) {
    return termFrom(type, Tr::tr("Changes a value"), Tr::tr("Changes a trait"), Tr::tr("A core skill starts untrained"),
                    Tr::tr("Links a skill to another attribute"), Tr::tr("Skill points for one attribute"),
                    Tr::tr("Free subjects of a skill"), Tr::tr("Scales the starting money"), Tr::tr("Brings an edge"),
                    Tr::tr("Brings a hindrance"), Tr::tr("Brings a power"), Tr::tr("Natural weapon"),
                    Tr::tr("Situational bonus"), Tr::tr("Works in a fight"));
}

QString term(Knack knack) {
    return termFrom(knack, Tr::tr("More Action Cards to pick from"), Tr::tr("Swaps Action Cards up to"),
                    Tr::tr("More Action Cards, of which the worst counts"), Tr::tr("No Wound from being Shaken twice"),
                    Tr::tr("More Fighting dice on one attack"), Tr::tr("Further attacks with those dice"),
                    Tr::tr("Less Gang Up for foes"), Tr::tr("Penalty to ranged attacks on it"),
                    Tr::tr("Penalty to all attacks on it"), Tr::tr("Double melee damage with a Joker"),
                    Tr::tr("Double ranged damage with a Joker"), Tr::tr("Steps of the melee bonus die"),
                    Tr::tr("No recoil"), Tr::tr("More Rate of Fire"), Tr::tr("Less penalty for several actions"),
                    Tr::tr("Rolls Vigor each round to heal"), Tr::tr("Penalty to hostile powers and their damage"),
                    Tr::tr("A die more damage on far larger foes"), Tr::tr("Less penalty for Scale"),
                    Tr::tr("Free attacks after a foe’s miss"));
}

QString term(RequirementType type) {
    return termFrom(type, Tr::tr("Trait"), Tr::tr("Edge"), Tr::tr("Hindrance"), Tr::tr("Folk"), Tr::tr("Rank"),
                    Tr::tr("Arcane background"), Tr::tr("Arcane skill"), Tr::tr("Wild Card"), Tr::tr("One of several"),
                    Tr::tr("Not with a hindrance"));
}

QString term(ProfileField field) {
    return termFrom(field, Tr::tr("Name"), Tr::tr("Concept"), Tr::tr("Age"), Tr::tr("Looks"), Tr::tr("Background"),
                    Tr::tr("Notes"));
}

QString term(AreaOfEffect area) {
    return termFrom(area, Tr::tr("No template"), Tr::tr("Cone"), Tr::tr("Stream"), Tr::tr("Small blast"),
                    Tr::tr("Medium blast"), Tr::tr("Large blast"));
}

QString term(CreatureKind kind) {
    return termFrom(kind, Tr::tr("Creature"), Tr::tr("Animal"), Tr::tr("Mount"), Tr::tr("Person"), Tr::tr("Undead"),
                    Tr::tr("Construct"), Tr::tr("Folklore"), Tr::tr("Great monster"));
}

QString term(TimeUnit unit) {
    return termFrom(unit, Tr::tr("Instant"), Tr::tr("Rounds"), Tr::tr("Minutes"), Tr::tr("Hours"), Tr::tr("Days"));
}

QString term(ModifierScope scope) {
    return termFrom(scope, Tr::tr("Any power"), Tr::tr("Powers that do damage"), Tr::tr("Powers with a distance"),
                    Tr::tr("Powers that can help others"), Tr::tr("Powers with two aspects"));
}

QString term(AbilityDetail detail) {
    return termFrom(detail, Tr::tr("Nothing"), Tr::tr("A subject"), Tr::tr("An attribute"), Tr::tr("A skill"),
                    Tr::tr("A core skill"), Tr::tr("A skill that is no core skill"), Tr::tr("An edge"),
                    Tr::tr("A hindrance"), Tr::tr("A power"));
}

QString term(Severity severity) { return termFrom(severity, Tr::tr("Error"), Tr::tr("Warning"), Tr::tr("Note")); }

QString term(Pool pool) {
    return termFrom(pool, Tr::tr("Attribute points"), Tr::tr("Skill points"), Tr::tr("Hindrance points"),
                    Tr::tr("Advances"));
}

QString term(Placement placement, ItemType type) {
    QString equipped = type == ItemType::Weapon || type == ItemType::Shield ? Tr::tr("In hand") : Tr::tr("Worn");
    if (type == ItemType::Cyberware) {
        equipped = Tr::tr("Installed");
    }
    return termFrom(placement, type == ItemType::Vehicle ? Tr::tr("At hand") : Tr::tr("Carried"), equipped,
                    Tr::tr("Stored"));
}

} // namespace heldenhaus
