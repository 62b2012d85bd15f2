#include "ui/wording/terms.h"

namespace heldenhaus {

QString term(Rank rank) {
    return termFrom(rank, Tr::tr("Novice"), Tr::tr("Seasoned"), Tr::tr("Veteran"), Tr::tr("Heroic"),
                    Tr::tr("Legendary"));
}

QString term(HindranceLevel level) { return termFrom(level, Tr::tr("Minor"), Tr::tr("Major")); }

QString term(EntryKind kind) {
    return termFrom(kind, Tr::tr("Attribute"), Tr::tr("Skill"), Tr::tr("Folk"), Tr::tr("Edge"), Tr::tr("Hindrance"),
                    Tr::tr("Power"), Tr::tr("Item"), Tr::tr("Combat item"), Tr::tr("Party trait"), Tr::tr("Role"));
}

QString pluralTerm(EntryKind kind) {
    return termFrom(kind, Tr::tr("Attributes"), Tr::tr("Skills"), Tr::tr("Folks"), Tr::tr("Edges"),
                    Tr::tr("Hindrances"), Tr::tr("Powers"), Tr::tr("Items"), Tr::tr("Combat items"),
                    Tr::tr("Party traits"), Tr::tr("Roles"));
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
                    Tr::tr("Ammunition"), Tr::tr("Cyberware"));
}

QString term(Era era) {
    return termFrom(era, Tr::tr("Any era"), Tr::tr("Medieval"), Tr::tr("Modern"), Tr::tr("Future"));
}

QString term(BodyPart part) { return termFrom(part, Tr::tr("Head"), Tr::tr("Torso"), Tr::tr("Arms"), Tr::tr("Legs")); }

QString term(Stat stat) {
    return termFrom(stat, Tr::tr("Parry"), Tr::tr("Toughness"), Tr::tr("Natural armour"), Tr::tr("Size"),
                    Tr::tr("Pace"), Tr::tr("Running die steps"), Tr::tr("Running rolls"), Tr::tr("Bennies"),
                    Tr::tr("Wounds"), Tr::tr("Strength steps for load"), Tr::tr("Strength steps for minimum Strength"),
                    Tr::tr("Load limit in kg"), Tr::tr("Powers"), Tr::tr("Power points"), Tr::tr("Attribute points"),
                    Tr::tr("Skill points"), Tr::tr("Unarmed damage die steps"), Tr::tr("Unarmed attacks"),
                    Tr::tr("Attacks with the chosen weapon"), Tr::tr("Strength steps for worn gear"),
                    Tr::tr("Damage that adds Strength"), Tr::tr("Further weapons that add Parry"));
}

QString term(TraitChange change) {
    return termFrom(change, Tr::tr("Die steps"), Tr::tr("Flat modifier"), Tr::tr("Maximum die"),
                    Tr::tr("Roll modifier"));
}

QString term(Condition condition) {
    return termFrom(condition, Tr::tr("Always"), Tr::tr("With no armour worn"), Tr::tr("With the weapon in hand"),
                    Tr::tr("If taken before Legendary"), Tr::tr("If taken at Legendary"));
}

QString term(EffectType type) {
    return termFrom(type, Tr::tr("Changes a value"), Tr::tr("Changes a trait"), Tr::tr("A core skill starts untrained"),
                    Tr::tr("Links a skill to another attribute"), Tr::tr("Skill points for one attribute"),
                    Tr::tr("Free subjects of a skill"), Tr::tr("Scales the starting money"), Tr::tr("Brings an edge"),
                    Tr::tr("Brings a hindrance"), Tr::tr("Brings a power"), Tr::tr("Natural weapon"));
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

QString term(HouseRule rule) {
    return termFrom(rule, Tr::tr("More skill points"), Tr::tr("Ignore rank at creation"), Tr::tr("No power points"));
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
    return termFrom(placement, Tr::tr("Carried"), equipped, Tr::tr("Stored"));
}

QString term(const ConstantField& field) {
    static const std::map<std::string_view, const char*> labels{
        {"attribute_points", QT_TRANSLATE_NOOP("Heldenhaus", "Attribute points")},
        {"skill_points", QT_TRANSLATE_NOOP("Heldenhaus", "Skill points")},
        {"house_rule_skill_points", QT_TRANSLATE_NOOP("Heldenhaus", "Extra skill points by house rule")},
        {"hindrance_cap", QT_TRANSLATE_NOOP("Heldenhaus", "Most hindrance points that count")},
        {"minor_hindrance_points", QT_TRANSLATE_NOOP("Heldenhaus", "Points for a minor hindrance")},
        {"major_hindrance_points", QT_TRANSLATE_NOOP("Heldenhaus", "Points for a major hindrance")},
        {"skill_step_price", QT_TRANSLATE_NOOP("Heldenhaus", "Skill points for a step up to the attribute")},
        {"high_skill_step_price", QT_TRANSLATE_NOOP("Heldenhaus", "Skill points for a step above the attribute")},
        {"hindrance_price_attribute", QT_TRANSLATE_NOOP("Heldenhaus", "Hindrance points for an attribute step")},
        {"hindrance_price_skill_point", QT_TRANSLATE_NOOP("Heldenhaus", "Hindrance points for a skill point")},
        {"hindrance_price_edge", QT_TRANSLATE_NOOP("Heldenhaus", "Hindrance points for an edge")},
        {"hindrance_price_funds", QT_TRANSLATE_NOOP("Heldenhaus", "Hindrance points for extra funds")},
        {"funds_percent", QT_TRANSLATE_NOOP("Heldenhaus", "Extra funds, in % of the starting money")},
        {"starting_money", QT_TRANSLATE_NOOP("Heldenhaus", "Starting money")},
        {"resale_percent", QT_TRANSLATE_NOOP("Heldenhaus", "Selling price, in % of the list price")},
        {"currency", QT_TRANSLATE_NOOP("Heldenhaus", "Currency")},
        {"half_advances_attribute", QT_TRANSLATE_NOOP("Heldenhaus", "Half advances for an attribute step")},
        {"half_advances_edge", QT_TRANSLATE_NOOP("Heldenhaus", "Half advances for an edge")},
        {"half_advances_skill", QT_TRANSLATE_NOOP("Heldenhaus", "Half advances for a skill step up to the attribute")},
        {"half_advances_high_skill",
         QT_TRANSLATE_NOOP("Heldenhaus", "Half advances for a skill step above the attribute")},
        {"half_advances_hindrance_level",
         QT_TRANSLATE_NOOP("Heldenhaus", "Half advances for each level of a hindrance")},
        {"seasoned_from", QT_TRANSLATE_NOOP("Heldenhaus", "Advances to be Seasoned")},
        {"veteran_from", QT_TRANSLATE_NOOP("Heldenhaus", "Advances to be Veteran")},
        {"heroic_from", QT_TRANSLATE_NOOP("Heldenhaus", "Advances to be Heroic")},
        {"legendary_from", QT_TRANSLATE_NOOP("Heldenhaus", "Advances to be Legendary")},
        {"legendary_attribute_interval", QT_TRANSLATE_NOOP("Heldenhaus", "Advances for each Legendary attribute step")},
        {"maximum_die", QT_TRANSLATE_NOOP("Heldenhaus", "Highest die that can be bought")},
        {"highest_usual_die", QT_TRANSLATE_NOOP("Heldenhaus", "Highest die without a warning")},
        {"honour_folk_maximum", QT_TRANSLATE_NOOP("Heldenhaus", "A folk can raise the highest die")},
        {"base_parry", QT_TRANSLATE_NOOP("Heldenhaus", "Base Parry")},
        {"base_toughness", QT_TRANSLATE_NOOP("Heldenhaus", "Base Toughness")},
        {"base_pace", QT_TRANSLATE_NOOP("Heldenhaus", "Base Pace")},
        {"minimum_pace", QT_TRANSLATE_NOOP("Heldenhaus", "Lowest Pace")},
        {"running_die", QT_TRANSLATE_NOOP("Heldenhaus", "Running die")},
        {"base_bennies", QT_TRANSLATE_NOOP("Heldenhaus", "Bennies")},
        {"wild_card_wounds", QT_TRANSLATE_NOOP("Heldenhaus", "Wounds of a Wild Card")},
        {"extra_wounds", QT_TRANSLATE_NOOP("Heldenhaus", "Wounds of an Extra")},
        {"size_per_wound", QT_TRANSLATE_NOOP("Heldenhaus", "Size for each further wound")},
        {"most_size_wounds", QT_TRANSLATE_NOOP("Heldenhaus", "Most wounds from Size")},
        {"courtship_age", QT_TRANSLATE_NOOP("Heldenhaus", "Least age for courtship")},
        {"wedding_age", QT_TRANSLATE_NOOP("Heldenhaus", "Least age for a wedding")},
        {"children_age", QT_TRANSLATE_NOOP("Heldenhaus", "Least age for having children")},
        {"fatigue_levels", QT_TRANSLATE_NOOP("Heldenhaus", "Levels of fatigue")},
        {"worst_penalty", QT_TRANSLATE_NOOP("Heldenhaus", "Largest penalty from wounds or fatigue")},
        {"load_kg_per_level", QT_TRANSLATE_NOOP("Heldenhaus", "Load limit in kg for each Strength step")},
        {"overload_penalty", QT_TRANSLATE_NOOP("Heldenhaus", "Penalty when overloaded")},
        {"min_strength_penalty", QT_TRANSLATE_NOOP("Heldenhaus", "Penalty for each step below minimum Strength")},
        {"default_folk", QT_TRANSLATE_NOOP("Heldenhaus", "Folk of a new character")},
        {"parry_skill", QT_TRANSLATE_NOOP("Heldenhaus", "Trait behind Parry")},
        {"throwing_skill", QT_TRANSLATE_NOOP("Heldenhaus", "Skill for throwing")},
        {"toughness_attribute", QT_TRANSLATE_NOOP("Heldenhaus", "Trait behind Toughness")},
        {"strength_attribute", QT_TRANSLATE_NOOP("Heldenhaus", "Trait behind load and damage")},
        {"encumbered_attribute", QT_TRANSLATE_NOOP("Heldenhaus", "Trait that a load hinders")},
        {"innate_background", QT_TRANSLATE_NOOP("Heldenhaus", "Arcane background for a folk's powers")},
    };
    const auto found = labels.find(field.key);
    return found != labels.end() ? Tr::tr(found->second) : QString();
}

} // namespace heldenhaus
