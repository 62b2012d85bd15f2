#pragma once

#include "core/campaign/state/broken_rule.h"

#include <QString>

namespace heldenhaus {

/// Names the rule that a value in a campaign's file breaks.
QString brokenRuleText(BrokenRule rule, const QString& detail);

} // namespace heldenhaus
