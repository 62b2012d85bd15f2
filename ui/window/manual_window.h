#pragma once

class QWidget;

namespace heldenhaus {

/// Opens the manual that is built into the program, or brings its window to the front.
void showManual(QWidget* parent);

} // namespace heldenhaus
