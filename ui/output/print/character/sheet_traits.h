#pragma once

#include "ui/output/print/paper_pages.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

void addSkills(Column& column, const Description& description);
/// Each with a box to tick and its effect.
void addConditions(Column& column, const NamedTexts& conditions);
/// Those that only keep the books share one line at the end.
void addEntries(Column& column, const QString& heading, const NamedTexts& entries);

} // namespace heldenhaus
