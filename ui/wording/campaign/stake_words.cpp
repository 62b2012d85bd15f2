#include "ui/wording/campaign/stake_words.h"

#include "core/bundled/bundled.h"
#include "core/household/scores.h"
#include "core/household/troubles.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/rule_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

QString term(Trouble value) {
    return termFrom(value, is<Trouble::Creditors>(Tr::tr("Creditors")),
                    is<Trouble::Strike>(Tr::tr("Strike", "of servants")), is<Trouble::Disgrace>(Tr::tr("Disgrace")));
}

QString term(FightIssue value) {
    return termFrom(value, is<FightIssue::Won>(Tr::tr("Won")), is<FightIssue::Lost>(Tr::tr("Lost")),
                    is<FightIssue::Ignored>(Tr::tr("Ignored")));
}

QString term(KeepsakeKind value) {
    using enum KeepsakeKind;
    return termFrom(value, is<Item>(Tr::tr("Item")), is<Contact>(Tr::tr("Contact")), is<Injury>(Tr::tr("Injury")),
                    is<Hindrance>(Tr::tr("Hindrance")), is<Cash>(Tr::tr("Cash")));
}

QString troubleText(Trouble trouble, const House& house, const Campaign& campaign) {
    const StakeRules* stakes = stakesOf(campaign);
    if (stakes == nullptr) {
        return withDetail(term(trouble), Tr::tr("ends with this month"));
    }
    const HouseholdRules& rules = campaign.rules->household;
    const TroubleRules& own = stakes->troubles[trouble];
    HouseChanges monthly;
    monthly[HouseValue::Reputation] = own.reputation;
    monthly[HouseValue::Condition] = own.condition;
    const QString changes = changesText({}, monthly, campaign);
    const QString costs = joined({Tr::tr("%1 % of the income").arg(own.costsPercent),
                                  textIf(!changes.isEmpty(), Tr::tr("%1 a month").arg(changes))});
    if (trouble == Trouble::Creditors) {
        return Tr::tr("Creditors are in the house (%1). They leave once the debt of %2 is down to %3.")
            .arg(costs, goldText(house.debt, campaign),
                 goldText(percentOf(rules.houseTypes.find(house.type)->credit, own.endsAt), campaign));
    }
    return (trouble == Trouble::Strike
                ? Tr::tr("The servants are on strike (%1). They go back to work at loyalty %2; better pay helps.")
                : Tr::tr(
                      "The house has lost its standing (%1). It comes back at reputation %2; order and feasts help."))
        .arg(costs, number(own.endsAt));
}

QStringList homeLines(const House& house, const Campaign& campaign, const Setting* setting) {
    const RuleWords words(setting != nullptr ? *setting : builtInSettings().front().own);
    QStringList lines;
    for (const Effect& effect : homeEffectsOf(house, campaign.rules->household, stakesOf(campaign))) {
        lines << (std::holds_alternative<StatBonus>(effect.what)
                      ? Tr::tr("One more Benny each session, for the comfort")
                      : words.describe(effect));
    }
    return lines;
}

QString keepsakeTitle(const Keepsake& keepsake, const Campaign& campaign) {
    return term(keepsake.kind) + ": " +
           (keepsake.kind == KeepsakeKind::Cash ? goldText(keepsake.cash, campaign) : localised(keepsake.name));
}

QString outcomesText(const HouseFight& fight, const House& house, const Campaign& campaign) {
    const StakeRules* stakes = stakesOf(campaign);
    QStringList lines;
    for (const FightIssue issue : allOf<FightIssue>()) {
        if (stakes != nullptr) {
            Consequence outcome;
            static_cast<Fallout&>(outcome) = fight.foes.outcomes[issue].value_or(stakes->fightOutcomes[issue]);
            const QString name = issue == FightIssue::Ignored
                                     ? Tr::tr("Not fought by %1").arg(dateInSentence(fight.dueOn, *campaign.rules))
                                     : term(issue);
            lines << name + ": " + stakesText(outcome, fight.about, house, campaign);
        }
    }
    return lines.join(u'\n');
}

QString deadlineText(const Bounty& bounty, const Campaign& campaign) {
    if (!bounty.deadline || stakesOf(campaign) == nullptr || !bounty.house.empty()) {
        return {};
    }
    return (bounty.isThreat ? Tr::tr("If it is lost, or left until %1, it strikes the town.")
                            : Tr::tr("If it is lost, or left until %1, it grows into a threat."))
        .arg(dateInSentence(*bounty.deadline, *campaign.rules));
}

QString noticeFacts(const Bounty& bounty, const Campaign& campaign) {
    return dotted(
        {term(AttractionTerm::Reward) + u' ' + goldText(bounty.reward, campaign),
         bounty.deadline ? Tr::tr("until %1").arg(dateInSentence(*bounty.deadline, *campaign.rules)) : QString(),
         textIf(!bounty.patron.empty(), Tr::tr("Patron") + ": " + toQString(bounty.patron))});
}

QString dayText(int day, const TownRules& rules) {
    return withDetail(dateText(day, rules),
                      joinedWords(rules.calendar.namesOf(day), [](const Text& name) { return localised(name); }));
}

QString personalityText(const Personality& personality) {
    constexpr double marked = 0.6;
    constexpr double faint = 0.3;
    std::array drives = allOf<Drive>();
    std::ranges::stable_sort(drives, std::greater(), [&](Drive drive) { return personality[drive]; });
    QStringList sentences;
    for (const Drive drive : drives) {
        if (personality[drive] >= marked) {
            sentences << termFrom(drive, is<Drive::Greed>(Tr::tr("Does a lot for money.")),
                                  is<Drive::Safety>(Tr::tr("Keeps out of danger.")),
                                  is<Drive::Glory>(Tr::tr("Wants to be sung of.")),
                                  is<Drive::Curiosity>(Tr::tr("Has to look behind every door.")));
        } else if (personality[drive] <= faint) {
            sentences << termFrom(drive, is<Drive::Greed>(Tr::tr("Cares little for money.")),
                                  is<Drive::Safety>(Tr::tr("Fears next to nothing.")),
                                  is<Drive::Glory>(Tr::tr("Has no use for fame.")),
                                  is<Drive::Curiosity>(Tr::tr("Asks no questions.")));
        }
    }
    return sentences.isEmpty() ? Tr::tr("Moderate in all things.") : sentences.join(u' ');
}

QString attractionText(const Attraction& attraction) {
    using enum AttractionTerm;
    const auto [worst, best] =
        std::ranges::minmax(allOf<AttractionTerm>(), {}, [&](AttractionTerm part) { return attraction.terms[part]; });
    const auto sentenceFor = [](AttractionTerm part) {
        return termFrom(part, is<Reward>(Tr::tr("Tempted by the reward.")), is<Fame>(Tr::tr("Tempted by the fame.")),
                        is<Danger>(Tr::tr("Minds the danger.")), is<Curiosity>(Tr::tr("Curious about it.")),
                        is<Distance>(Tr::tr("Minds the long way.")),
                        is<Wounds>(Tr::tr("Still feels the last wounds.")));
    };
    return joined({textIf(attraction.terms[best] > 0, sentenceFor(best)),
                   textIf(attraction.terms[worst] < 0, sentenceFor(worst))},
                  " ");
}

} // namespace heldenhaus
