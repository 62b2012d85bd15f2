#pragma once

#include "core/fight/tracker/seats.h"

#include <QFontMetrics>
#include <QPainter>

namespace heldenhaus {

// All sizes follow from the font, so that the players' window can be as large as its screen.

int heightOf(const Seat& seat, int width, const QFontMetrics& metrics);
/// Of one of a group's figures.
QRect tokenRect(std::size_t place, const QRect& row, const QFontMetrics& metrics);
void paintSeat(QPainter& painter, const Seat& seat, const QRect& row, const QFont& font,
               const std::vector<int>& targets);

} // namespace heldenhaus
