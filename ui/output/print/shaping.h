#pragma once

#include <QFont>
#include <QStringView>

namespace heldenhaus {

/// The font, set to join, mirror and place marks if the text needs that. It forms no optional ligatures either way, as
/// they keep a PDF's text from being found.
QFont shapedFor(QFont font, QStringView text);

/// A paragraph runs from the right only if none of its letters runs from the left.
Qt::LayoutDirection directionOf(const QString& text);

} // namespace heldenhaus
