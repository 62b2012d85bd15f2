#pragma once

#include "core/setting/entry.h"

class QWidget;

namespace heldenhaus {

/// Opens the user's PDF of the book in the system's viewer. The first time, it asks for the file.
void openBookPage(QWidget* parent, const BookPage& place);

void editBookLinks(QWidget* parent);

} // namespace heldenhaus
