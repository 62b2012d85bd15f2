#pragma once

#include "core/base/die.h"
#include "core/setting/effect.h"

#include <optional>
#include <string_view>
#include <vector>

namespace heldenhaus {

struct StatedPace {
    /// Pace, or one of the other ways of moving.
    Stat stat = Stat::Pace;
    int amount = 0;
};

/// As in "Ground 2; Flight 16" or "Swims at Pace 9". The title is the header or the name of the ability.
std::vector<StatedPace> pacesIn(std::string_view title, std::string_view text);
/// As in "Rolls a d10 instead of a d6 when running".
std::optional<Die> runningDieIn(std::string_view title, std::string_view text);
/// Such an ability is there to state the running die.
bool isAboutSpeed(std::string_view name);

} // namespace heldenhaus
