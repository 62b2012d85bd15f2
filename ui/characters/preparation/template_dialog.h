#pragma once

#include "ui/documents/character_document.h"

class QWidget;

namespace heldenhaus {

/// Lays templates over those of `documents` that the user ticks, or takes them off, after a preview.
/// `ticked` may be null.
void askForTemplates(const std::vector<CharacterDocument*>& documents, const CharacterDocument* ticked,
                     QWidget* parent);

} // namespace heldenhaus
