#pragma once

#include "core/base/algorithms.h"
#include "core/campaign/state/broken_rule.h"

#include <variant>

namespace heldenhaus {

using CampaignFault = std::optional<Inconsistency>;

struct RuleCheck {
    std::string_view key;
    bool holds = true;
    BrokenRule otherwise = BrokenRule::IdMissing;
    std::variant<std::string_view, int> detail;
};

inline CampaignFault firstFailed(std::initializer_list<RuleCheck> checks) {
    const RuleCheck* failed = findBy(checks, &RuleCheck::holds, false);
    if (failed == nullptr) {
        return std::nullopt;
    }
    return Inconsistency{.place = std::string(failed->key),
                         .rule = failed->otherwise,
                         .detail = std::visit(Overloaded{[](std::string_view id) { return std::string(id); },
                                                         [](int limit) { return std::to_string(limit); }},
                                              failed->detail)};
}

} // namespace heldenhaus
