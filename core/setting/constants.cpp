#include "core/setting/constants.h"

namespace heldenhaus {

int Constants::advancesFor(Rank rank) const {
    return std::array{0, seasonedFrom, veteranFrom, heroicFrom, legendaryFrom}.at(static_cast<std::size_t>(rank));
}

Rank Constants::rankAt(Halves spent) const {
    Rank reached = Rank::Novice;
    for (const Rank rank : allOf<Rank>()) {
        if (spent >= whole<Halves>(advancesFor(rank))) {
            reached = rank;
        }
    }
    return reached;
}

int Constants::pointsFor(HindranceLevel level) const {
    return level == HindranceLevel::Minor ? minorHindrancePoints : majorHindrancePoints;
}

int Constants::scaleStepsAt(int size) const {
    const int steps = size > 0 ? size / sizePerScale : std::min(0, size - smallestNormalSize);
    return std::clamp(steps, -mostScaleSteps, mostScaleSteps);
}

bool ConstantField::differs(const Constants& left, const Constants& right) const {
    return std::visit([&](auto field) { return left.*field != right.*field; }, member);
}

void ConstantField::copy(const Constants& from, Constants& to) const {
    std::visit([&](auto field) { to.*field = from.*field; }, member);
}

std::span<const ConstantField> constantFields() {
    using C = Constants;
    static constexpr auto fields = std::to_array<ConstantField>({
        {"attribute_points", &C::attributePoints},
        {"skill_points", &C::skillPoints},
        {"house_rule_skill_points", &C::houseRuleSkillPoints},
        {"hindrance_cap", &C::hindranceCap},
        {"minor_hindrance_points", &C::minorHindrancePoints},
        {"major_hindrance_points", &C::majorHindrancePoints},
        {"skill_step_price", &C::skillStepPrice},
        {"high_skill_step_price", &C::highSkillStepPrice},
        {"hindrance_price_attribute", &C::hindrancePriceAttribute, 1, 100},
        {"hindrance_price_skill_point", &C::hindrancePriceSkillPoint, 1, 100},
        {"hindrance_price_edge", &C::hindrancePriceEdge},
        {"hindrance_price_funds", &C::hindrancePriceFunds},
        {"funds_percent", &C::fundsPercent},
        {"starting_money", &C::startingMoney},
        {"resale_percent", &C::resalePercent, 0, 100},
        {"currency", &C::currency},
        {"half_advances_attribute", &C::halvesAttribute, 1, 20},
        {"half_advances_edge", &C::halvesEdge, 1, 20},
        {"half_advances_skill", &C::halvesSkill, 1, 20},
        {"half_advances_high_skill", &C::halvesHighSkill, 1, 20},
        {"half_advances_hindrance_level", &C::halvesHindranceLevel, 1, 20},
        {"seasoned_from", &C::seasonedFrom, 1},
        {"veteran_from", &C::veteranFrom, 1},
        {"heroic_from", &C::heroicFrom, 1},
        {"legendary_from", &C::legendaryFrom, 1},
        {"legendary_attribute_interval", &C::legendaryAttributeInterval, 1},
        {"maximum_die", &C::maximumDie},
        {"highest_usual_die", &C::highestUsualDie},
        {"honour_folk_maximum", &C::honourFolkMaximum},
        {"base_parry", &C::baseParry},
        {"base_toughness", &C::baseToughness},
        {"base_pace", &C::basePace},
        {"minimum_pace", &C::minimumPace},
        {"running_die", &C::runningDie},
        {"base_bennies", &C::baseBennies},
        {"wild_card_wounds", &C::wildCardWounds},
        {"extra_wounds", &C::extraWounds},
        {"size_per_wound", &C::sizePerWound, 1},
        {"most_size_wounds", &C::mostSizeWounds},
        {"fatigue_levels", &C::fatigueLevels},
        {.key = "worst_penalty", .member = &C::worstPenalty, .sinceVersion = 2},
        {"load_kg_per_level", &C::loadKgPerLevel},
        {"overload_penalty", &C::overloadPenalty},
        {"min_strength_penalty", &C::minStrengthPenalty},
        {"courtship_age", &C::courtshipAge, adultAge, highestAgeLimit},
        {"wedding_age", &C::weddingAge, adultAge, highestAgeLimit},
        {"children_age", &C::childrenAge, adultAge, highestAgeLimit},
        {"default_folk", &C::defaultFolk},
        {"parry_skill", &C::parrySkill},
        {.key = "throwing_skill", .member = &C::throwingSkill, .sinceVersion = 2},
        {"toughness_attribute", &C::toughnessAttribute},
        {"strength_attribute", &C::strengthAttribute},
        {"encumbered_attribute", &C::encumberedAttribute},
        {"innate_background", &C::innateBackground},
        {.key = "range_attribute", .member = &C::rangeAttribute, .sinceVersion = 2},
        {.key = "least_power_cost", .member = &C::leastPowerCost, .sinceVersion = 2},
        {.key = "size_per_scale", .member = &C::sizePerScale, .least = 1, .sinceVersion = 2},
        {.key = "smallest_normal_size", .member = &C::smallestNormalSize, .least = -20, .most = 0, .sinceVersion = 2},
        {.key = "scale_step", .member = &C::scaleStep, .sinceVersion = 2},
        {.key = "most_scale_steps", .member = &C::mostScaleSteps, .sinceVersion = 2},
        {.key = "folk_points", .member = &C::folkPoints, .sinceVersion = 2},
        {.key = "eras", .member = &C::eras, .sinceVersion = 2},
        {.key = "setting_rules", .member = &C::settingRules, .sinceVersion = 2},
        {.key = "unarmored_soak", .member = &C::unarmoredSoak, .sinceVersion = 2},
        {.key = "wealth_die", .member = &C::wealthDie, .sinceVersion = 2},
        {.key = "languages_edge", .member = &C::languagesEdge, .sinceVersion = 2},
        {.key = "game_master_bennies", .member = &C::gameMasterBennies, .sinceVersion = 2},
        {.key = "recovery_trait", .member = &C::recoveryTrait, .sinceVersion = 3},
        {.key = "soak_trait", .member = &C::soakTrait, .sinceVersion = 3},
        {.key = "evasion_trait", .member = &C::evasionTrait, .sinceVersion = 3},
        {.key = "animal_attribute", .member = &C::animalAttribute, .sinceVersion = 2},

    });
    return fields;
}

} // namespace heldenhaus
