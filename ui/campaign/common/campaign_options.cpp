#include "ui/campaign/common/campaign_page.h"
#include "ui/campaign/common/campaign_tab.h"
#include "ui/storage/bundled.h"
#include "ui/wording/household_words.h"

namespace heldenhaus {

void askForOptions(CampaignController& controller, QWidget* parent) {
    const Campaign& now = controller.campaign();
    Campaign draft{.name = now.name, .setting = now.setting, .events = now.events, .allowsDeath = now.allowsDeath};
    bool isClockLive = now.liveClock.has_value();
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), draft.name);
        form.entry(Tr::tr("Setting"), draft.setting, settingOptions(controller.document().settings().library()));
        form.flag(Tr::tr("Chance happenings: raids, roaming, household events and births"), draft.events);
        form.flag(Tr::tr("Adventurers can die"), draft.allowsDeath);
        form.flag(Tr::tr("Live clock: each real day is a year in the game"), isClockLive);
    };
    if (editInDialog(parent, Tr::tr("Campaign"), build)) {
        const std::array<CampaignStep, 2> steps{
            SetCampaignOptions{draft.name, draft.setting, draft.events, draft.allowsDeath},
            SetLiveClock{isClockLive, realToday()}};
        controller.performAsOne(steps, Tr::tr("Campaign"));
    }
}

} // namespace heldenhaus
