#include "ui/campaign/common/campaign_page.h"
#include "ui/campaign/common/campaign_tab.h"
#include "ui/entries/entry_options.h"
#include "ui/storage/bundled.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/town_words.h"

namespace heldenhaus {

void askForOptions(CampaignController& controller, QWidget* parent) {
    const Campaign& now = controller.campaign();
    Campaign draft{.name = now.name,
                   .setting = now.setting,
                   .events = now.events,
                   .allowsDeath = now.allowsDeath,
                   .hasEconomy = now.hasEconomy,
                   .treasury = now.treasury,
                   .diesOfAge = now.diesOfAge,
                   .stopsAtEvents = now.stopsAtEvents};
    bool isClockLive = now.liveClock.has_value();
    const SettingStore& settings = controller.document().settings();
    // A campaign with nothing in it yet takes its setting's rules without a question.
    const bool isEmpty =
        now.adventurers.empty() && now.houses.empty() && now.buildings.empty() && now.family.people.empty();
    const auto rulesThen = [&] { return isEmpty ? settings.library().rulesOf(draft.setting).town : now.rules; };
    Date date = controller.rules().calendar.dateOf(now.day);
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), draft.name);
        form.entry(Tr::tr("Setting"), draft.setting, settingOptions(settings.library()));
        const SharedTownRules rules = rulesThen();
        QStringList months;
        for (int month = 1; month <= rules->calendar.monthCount(); ++month) {
            months << monthText(rules->calendar.daysBefore(month), *rules).section(", ", 0, -2);
        }
        date.month = std::min(date.month, rules->calendar.monthCount());
        form.number(Tr::tr("Day"), date.day, 1, Calendar::longestYear);
        form.oneOf(Tr::tr("Month"), months, date.month - 1, [&](int index) { date.month = index + 1; });
        form.number(Tr::tr("Year"), date.year, 1, 20'000);
        form.flag(Tr::tr("Chance happenings and what comes of them: events, births, raids, ruin"), draft.events);
        form.flag(Tr::tr("Time stops for decisions, births, exposed secrets and threats"), draft.stopsAtEvents);
        form.flag(Tr::tr("Adventurers can die"), draft.allowsDeath);
        form.flag(Tr::tr("Family members die of old age"), draft.diesOfAge);
        form.flag(Tr::tr("Economy: the town pays, earns and posts bounties"), draft.hasEconomy);
        if (draft.hasEconomy) {
            form.money(Tr::tr("Town treasury"), draft.treasury);
        }
        form.flag(Tr::tr("Live clock: each real day is a year in the game"), isClockLive);
    };
    if (!editInDialog(parent, Tr::tr("Campaign"), build)) {
        return;
    }
    std::vector<CampaignStep> steps{
        SetCampaignOptions{draft.name,
                           draft.setting,
                           draft.events,
                           draft.allowsDeath,
                           draft.hasEconomy,
                           draft.diesOfAge,
                           draft.stopsAtEvents,
                           {},
                           draft.treasury != now.treasury ? std::optional(draft.treasury) : std::nullopt},
        SetLiveClock{isClockLive, realToday()}, AdoptTownRules{rulesThen()}};
    if (date != controller.rules().calendar.dateOf(now.day)) {
        steps.emplace_back(SetDate{date});
    }
    controller.performAsOne(steps, Tr::tr("Campaign"));
}

} // namespace heldenhaus
