#pragma once

#include "core/fight/fight_rules.h"
#include "core/formats/layout_file.h"

#include <QString>

namespace heldenhaus {

QString term(Status status);
/// In a few words.
QString effectOf(Status status);
QString term(Design design);
QString term(Section section);
QString layoutName(const SheetLayout& layout);

} // namespace heldenhaus
