#pragma once

#include "core/fight/fight_rules.h"
#include "core/files/layout_file.h"

#include <QString>

namespace heldenhaus {

QString term(Status status);
/// In a few words.
QString effectOf(Status status, const FightRules& rules);
QString term(Design design);
QString term(Section section);
QString layoutName(const SheetLayout& layout);

} // namespace heldenhaus
