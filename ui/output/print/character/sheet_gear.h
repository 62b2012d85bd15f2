#pragma once

#include "ui/output/print/paper_pages.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

// The sheet's tables. Each but the attacks and the gear is left out when it would be empty.
void addArmor(Column& column, const NamedTexts& armor);
void addAttacks(Column& column, const std::vector<AttackWords>& attacks);
void addPowers(Column& column, const Description& description);
void addGear(PageFlow& flow, const Description& description);

} // namespace heldenhaus
