#pragma once

#include "core/evaluation/sheet.h"

#include <functional>

namespace heldenhaus {

KEYED_ENUM(StepResult, (Ok, "ok"), (NeedsConfirmation, "needs_confirmation"), (Refused, "refused"));

struct StepAnswer {
    StepResult result = StepResult::Ok;
    std::string_view reason;
    std::string text;
};

using FindingWords = std::function<std::string(const Finding&)>;

/// The JSON that `show --json` prints.
std::string writeSummary(const Character& character, const Sheet& sheet, const FindingWords& words);

/// The JSON that `run` prints, around a summary.
std::string writeRunReport(const std::vector<StepAnswer>& answers, const std::string& summary);

} // namespace heldenhaus
