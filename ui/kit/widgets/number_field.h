#pragma once

class QDoubleSpinBox;
class QSpinBox;
class QString;
class QWidget;

namespace heldenhaus {

// Qt's own spin boxes drop the keys that do not fit, which makes 15 of "1,5" and 25 of 250. These keep what was typed.
// What is no number in their range and language stays in sight, marked, and leaves the value as it was.
// Typing replaces the number, however the field got the focus.

QSpinBox* numberField(const QString& accessibleName, int least, int most);
QDoubleSpinBox* decimalField(int decimals);

/// For whatever is about to use the fields in `parent`. If one cannot be read, it gets the focus and says why.
bool checkFieldsIn(const QWidget& parent);

} // namespace heldenhaus
