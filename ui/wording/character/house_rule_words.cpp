#include "ui/wording/language.h"
#include "ui/wording/terms.h"

namespace heldenhaus {
namespace {

struct HouseRuleWords {
    QString name;
    QString explanation;
};

HouseRuleWords wordsOf(HouseRule rule) {
    switch (rule) {
    case HouseRule::MoreSkillPoints:
        return {Tr::tr("More Skill Points"), Tr::tr("Characters begin with further skill points.")};
    case HouseRule::IgnoreRankAtCreation:
    case HouseRule::BornAHero: return {Tr::tr("Born a Hero"), Tr::tr("Rank is no requirement at creation.")};
    case HouseRule::NoPowerPoints:
        return {Tr::tr("No Power Points"),
                Tr::tr("Powers cost nothing, and are cast at minus half their cost, rounded up.")};
    case HouseRule::Conviction:
        return {Tr::tr("Conviction"),
                Tr::tr("A great triumph or loss earns a token. Spent, it adds an acing d6 to trait and damage rolls.")};
    case HouseRule::CreativeCombat:
        return {Tr::tr("Creative Combat"), Tr::tr("A raise on a Test brings a further effect from a table.")};
    case HouseRule::DumbLuck: return {Tr::tr("Dumb Luck"), Tr::tr("A Benny can reroll even a critical failure.")};
    case HouseRule::DynamicBacklash:
        return {Tr::tr("Dynamic Backlash"), Tr::tr("A critical failure in casting is rolled on a table.")};
    case HouseRule::Fanatics:
        return {Tr::tr("Fanatics"), Tr::tr("Henchmen nearby take the hits meant for their master.")};
    case HouseRule::FastHealing: return {Tr::tr("Fast Healing"), Tr::tr("Natural healing is rolled every day.")};
    case HouseRule::GrittyDamage:
        return {Tr::tr("Gritty Damage"), Tr::tr("A Wild Card who is wounded rolls an injury at once.")};
    case HouseRule::HardChoices:
        return {Tr::tr("Hard Choices"), Tr::tr("The game master has only the Bennies that players spend.")};
    case HouseRule::HeroesNeverDie:
        return {Tr::tr("Heroes Never Die"), Tr::tr("Heroes who go down nearly always survive.")};
    case HouseRule::HighAdventure:
        return {Tr::tr("High Adventure"), Tr::tr("A Benny lends a combat edge until the next turn.")};
    case HouseRule::MultipleLanguages:
        return {Tr::tr("Multiple Languages"), Tr::tr("Half the Smarts die in languages start at d6.")};
    case HouseRule::SkillSpecialization:
        return {Tr::tr("Skill Specialization"), Tr::tr("A skill has a speciality, and is at −2 outside it.")};
    case HouseRule::UnarmoredHero:
        return {Tr::tr("Unarmored Hero"), Tr::tr("Soak rolls have a bonus while no armor is worn.")};
    case HouseRule::WoundCap:
        return {Tr::tr("Wound Cap"), Tr::tr("One hit does at most 4 Wounds, counted before the Soak.")};
    case HouseRule::Wealth: return {Tr::tr("Wealth"), Tr::tr("After creation, a Wealth die stands in for cash.")};
    }
    return {};
}

} // namespace

QString term(HouseRule rule) { return wordsOf(rule).name; }

QString explanationOf(HouseRule rule) { return wordsOf(rule).explanation; }

std::vector<HouseRule> offeredHouseRules() {
    std::vector<HouseRule> rules;
    std::ranges::copy_if(allOf<HouseRule>(), std::back_inserter(rules),
                         [](HouseRule rule) { return usualName(rule) == rule; });
    std::ranges::sort(rules, sortsBefore, [](HouseRule rule) { return term(rule); });
    return rules;
}

} // namespace heldenhaus
