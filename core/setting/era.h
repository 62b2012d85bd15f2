#pragma once

#include "core/base/enums.h"

#include <algorithm>
#include <vector>

namespace heldenhaus {

KEYED_ENUM(Era, (Any, "any"), (Medieval, "medieval"), (Modern, "modern"), (Future, "future"), (Frontier, "frontier"));

/// None stands for all.
using Eras = std::vector<Era>;

inline bool shareAnEra(const Eras& left, const Eras& right) {
    const auto isAll = [](const Eras& eras) { return eras.empty() || std::ranges::count(eras, Era::Any) > 0; };
    return isAll(left) || isAll(right) || std::ranges::find_first_of(left, right) != left.end();
}

} // namespace heldenhaus
