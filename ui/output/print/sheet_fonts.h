#pragma once

#include <QFont>

namespace heldenhaus {

enum class Face : std::uint8_t { Title, Subtitle, Heading, Value, Strong, Body, Small, Caption, SmallStrong };

void loadBundledFonts();
QFont sheetFont(Face face);
/// A design's own for that face. The usual one stands in for the letters that it lacks.
QFont displayFont(Face face, const QString& family, int pixels, QFont::Weight weight = QFont::Bold);

} // namespace heldenhaus
