#pragma once

#include "core/files/layout_file.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

/// A page that needs no other file, with a sheet for each character.
QString htmlPage(const QString& title, const std::vector<Description>& characters,
                 const SheetLayout& layout = layoutOf());

} // namespace heldenhaus
