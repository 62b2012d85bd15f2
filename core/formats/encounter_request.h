#pragma once

#include "core/base/read_error.h"
#include "core/fight/encounter.h"
#include "core/fight/forecast/advice.h"

namespace heldenhaus {

/// One line of a side, as a file for `forecast` names it: a path or a creature of the bestiary.
struct RequestedContingent {
    Side side = Side::Foes;
    std::string archetype;
    std::string creature;
    int count = 1;
    std::vector<TemplateId> templates;
};

struct EncounterRequest {
    std::vector<RequestedContingent> members;
    int distance = Encounter::usualDistance;
};

ReadResult<EncounterRequest> readEncounterRequest(std::string_view bytes);

/// The JSON that `forecast --json` prints. The words come from the caller.
std::string writeForecast(const Lineup& lineup, const FightForecast& forecast, const std::vector<std::string>& warnings,
                          const std::vector<std::string>& notModelled);

} // namespace heldenhaus
