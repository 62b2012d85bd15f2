#pragma once

#include "core/campaign/plans/steps.h"
#include "core/floor_plan/plan_findings.h"

#include <QString>

namespace heldenhaus {

QString term(Direction value);
QString term(OpeningKind value);
QString term(Ground value);
QString term(Enclosure value);
QString term(SymbolGroup value);
QString floorName(int floor);

/// `space` is the name of the one that it is about, if any.
QString planFindingText(const PlanFinding& finding, const QString& space);
QString planRefusalText(PlanReason reason, const QString& space);
QString editText(const PlanEdit& edit);

} // namespace heldenhaus
