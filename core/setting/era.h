#pragma once

#include "core/base/enums.h"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace heldenhaus {

enum class Era : std::uint8_t { Any, Medieval, Modern, Future, Frontier };
constexpr auto keysOf(Era /*tag*/) { return keys("any", "medieval", "modern", "future", "frontier"); }

/// None stands for all.
using Eras = std::vector<Era>;

inline bool shareAnEra(const Eras& left, const Eras& right) {
    const auto isAll = [](const Eras& eras) { return eras.empty() || std::ranges::count(eras, Era::Any) > 0; };
    return isAll(left) || isAll(right) || std::ranges::find_first_of(left, right) != left.end();
}

} // namespace heldenhaus
