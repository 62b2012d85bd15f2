#pragma once

#include "core/generator/generator.h"
#include "core/planning/planner.h"
#include "ui/wording/character/rule_words.h"

namespace heldenhaus {

QString obstacleText(const PlanObstacle& obstacle, const RuleWords& words);
/// How many advances, and whether fewer are ruled out.
QString planHeadline(const Plan& plan);
/// A line for each kind of purchase at creation, and one for each advance.
QStringList planLines(const Plan& plan, const Setting& setting);
QString wayText(const std::vector<Waypoint>& way, const RuleWords& words);
QString refusalText(GeneratorRefusal refusal, const Order& order, const Setting& setting);

QString term(Aspect aspect);

} // namespace heldenhaus
