#pragma once

#include "core/bundled/bundled.h"
#include "core/campaign/apply.h"
#include "core/files/campaign/town_rules_file.h"
#include "tests/ui/support/fixtures.h"
#include "ui/storage/file_io.h"

namespace heldenhaus::tests {

/// Without chance happenings: an inn, the warrior Ulf (100 HP), the mage Ida (40 HP) and the guard Gus (90 HP).
inline Campaign millbrook(const std::vector<CampaignStep>& more = {}) {
    const auto recruit = [](const char* vocation, const char* name, int hp) {
        return Recruit{ClassId(vocation), name, {{hp, 10, 5, 3, 4}}, {{0.5, 0.4, 0.8, 0.2}}};
    };
    std::vector<CampaignStep> steps{AddBuilding{"The Jug", BuildingTypeId("inn")}, recruit("warrior", "Ulf", 100),
                                    recruit("mage", "Ida", 40), recruit("guard", "Gus", 90)};
    steps.insert(steps.end(), more.begin(), more.end());
    Campaign campaign{.name = "Millbrook",
                      .setting = usualSetting().id,
                      .events = false,
                      .random = {1},
                      .rules = builtInLibrary().rulesOf({}).town};
    for (const CampaignStep& step : steps) {
        campaign = heldenhaus::apply(campaign, step, builtInLibrary(), Confirmed::Yes).value();
    }
    return campaign;
}

/// Returns `path`.
inline QString writtenCampaign(const QString& path, const Campaign& campaign = millbrook()) {
    if (const auto saved = saveCampaign(path, campaign); !saved) {
        giveUp(saved.error());
    }
    return path;
}

} // namespace heldenhaus::tests
