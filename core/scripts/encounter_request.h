#pragma once

#include "core/base/read_error.h"
#include "core/campaign/party/steps.h"
#include "core/fight/encounter.h"
#include "core/fight/forecast/advice.h"

namespace heldenhaus {

struct EncounterRequest {
    std::vector<RequestedContingent> members;
    int distance = Encounter::usualDistance;
    /// Whose numbers the fight goes by.
    SettingId setting;
};

ReadResult<EncounterRequest> readEncounterRequest(std::string_view bytes);

/// The JSON that `forecast --json` prints. The words come from the caller.
std::string writeForecast(const Lineup& lineup, const FightForecast& forecast, const FightRules& rules,
                          const std::vector<std::string>& warnings, const std::vector<std::string>& notModelled);

} // namespace heldenhaus
