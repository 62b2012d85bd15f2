#include "ui/wording/language.h"
#include "ui/wording/terms.h"

#include <map>

namespace heldenhaus {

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
        {"range_attribute", QT_TRANSLATE_NOOP("Heldenhaus", "Trait behind a power's range")},
        {"least_power_cost", QT_TRANSLATE_NOOP("Heldenhaus", "Lowest cost of a limited power")},
        {"size_per_scale", QT_TRANSLATE_NOOP("Heldenhaus", "Size for each step of Scale")},
        {"smallest_normal_size", QT_TRANSLATE_NOOP("Heldenhaus", "Smallest Size of normal Scale")},
        {"scale_step", QT_TRANSLATE_NOOP("Heldenhaus", "Modifier for each step of Scale")},
        {"most_scale_steps", QT_TRANSLATE_NOOP("Heldenhaus", "Most steps of Scale")},
        {"folk_points", QT_TRANSLATE_NOOP("Heldenhaus", "Points for a folk's abilities")},
        {"eras", QT_TRANSLATE_NOOP("Heldenhaus", "Eras")},
        {"setting_rules", QT_TRANSLATE_NOOP("Heldenhaus", "Setting rules")},
        {"unarmored_soak", QT_TRANSLATE_NOOP("Heldenhaus", "Soak bonus of an Unarmored Hero")},
        {"wealth_die", QT_TRANSLATE_NOOP("Heldenhaus", "Wealth die")},
        {"languages_edge", QT_TRANSLATE_NOOP("Heldenhaus", "Edge that Multiple Languages gives")},

    };
    const auto found = labels.find(field.key);
    return found != labels.end() ? Tr::tr(found->second) : QString();
}

} // namespace heldenhaus
