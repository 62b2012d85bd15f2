#pragma once

#include "core/base/die.h"
#include "core/base/units.h"
#include "core/setting/era.h"
#include "core/setting/house_rule.h"
#include "core/setting/ids.h"

#include <algorithm>
#include <span>
#include <variant>
#include <vector>

namespace heldenhaus {

/// No setting, campaign or file can lower an age limit below it, which is why it is not data.
constexpr int adultAge = 18;
constexpr int highestAgeLimit = 1000;

/// The numbers of the rules. Their values are in `settings/core/setting.json`.
struct Constants {
    int attributePoints{};
    int skillPoints{};
    int houseRuleSkillPoints{};
    int hindranceCap{};
    int minorHindrancePoints{};
    int majorHindrancePoints{};
    int skillStepPrice{};
    int highSkillStepPrice{};
    int hindrancePriceAttribute{};
    int hindrancePriceSkillPoint{};
    int hindrancePriceEdge{};
    int hindrancePriceFunds{};
    int fundsPercent{};
    Money startingMoney;
    int resalePercent{};
    std::string currency;

    int halvesAttribute{};
    int halvesEdge{};
    int halvesSkill{};
    int halvesHighSkill{};
    int halvesHindranceLevel{};
    int seasonedFrom{};
    int veteranFrom{};
    int heroicFrom{};
    int legendaryFrom{};
    int legendaryAttributeInterval{};

    Die maximumDie;
    Die highestUsualDie;
    bool honourFolkMaximum{};

    int baseParry{};
    int baseToughness{};
    int basePace{};
    int minimumPace{};
    Die runningDie;
    int baseBennies{};
    int wildCardWounds{};
    int extraWounds{};
    int sizePerWound{};
    int mostSizeWounds{};
    int fatigueLevels{};
    int worstPenalty{};
    int loadKgPerLevel{};
    int overloadPenalty{};
    int minStrengthPenalty{};

    int courtshipAge{};
    int weddingAge{};
    int childrenAge{};

    FolkId defaultFolk;
    TraitId parrySkill;
    TraitId toughnessAttribute;
    TraitId strengthAttribute;
    TraitId encumberedAttribute;
    EdgeId innateBackground;
    TraitId throwingSkill;
    TraitId evasionTrait;
    TraitId soakTrait;
    TraitId recoveryTrait;
    TraitId rangeAttribute;
    int leastPowerCost{};
    int sizePerScale{};
    int smallestNormalSize{};
    int scaleStep{};
    int mostScaleSteps{};
    int folkPoints{};
    Eras eras;
    std::vector<HouseRule> settingRules;
    int unarmoredSoak{};
    Die wealthDie;
    EdgeId languagesEdge;
    int gameMasterBennies{};
    TraitId animalAttribute;
    UnknownKeys unknown;

    /// The spent advances with which a rank begins.
    [[nodiscard]] int advancesFor(Rank rank) const;
    [[nodiscard]] Rank rankAt(Halves spent) const;
    [[nodiscard]] int pointsFor(HindranceLevel level) const;
    /// The modifier to rolls with so many Wounds, or levels of Fatigue.
    [[nodiscard]] int penaltyAt(int level) const { return -std::min(level, worstPenalty); }
    /// The steps of Scale above or below the normal one.
    [[nodiscard]] int scaleStepsAt(int size) const;
    bool operator==(const Constants&) const = default;
};

/// The money that one purchase of extra funds gives.
inline Money fundsAmount(const Constants& constants) {
    return percentOf(constants.startingMoney, constants.fundsPercent);
}

/// Lets files, inheritance, comparisons and the setting editor walk all constants alike.
struct ConstantField {
    std::string_view key;
    std::variant<int Constants::*, bool Constants::*, Money Constants::*, Die Constants::*, std::string Constants::*,
                 FolkId Constants::*, TraitId Constants::*, EdgeId Constants::*, Eras Constants::*,
                 std::vector<HouseRule> Constants::*>
        member;
    int least = 0;
    int most = 1000;
    /// The first version of the setting format that has it.
    int sinceVersion = 1;

    [[nodiscard]] bool differs(const Constants& left, const Constants& right) const;
    void copy(const Constants& from, Constants& to) const;
};

std::span<const ConstantField> constantFields();

} // namespace heldenhaus
