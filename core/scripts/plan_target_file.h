#pragma once

#include "core/base/read_error.h"
#include "core/planning/planner.h"

namespace heldenhaus {

struct PlanRequest {
    /// Empty for the default.
    SettingId setting;
    PlanTarget target;
};

/// Shaped like a character's summary, whose other keys are passed over.
ReadResult<PlanRequest> readPlanRequest(std::string_view bytes);

} // namespace heldenhaus
