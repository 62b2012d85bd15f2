#pragma once

#include <QPainter>

#include <functional>

namespace heldenhaus {

// For the screen only. Shaping text and smoothing outlines cost most of a repaint, and mostly repeat.

/// One line of plain text, shortened to fit.
void drawElided(QPainter& painter, const QRect& box, const QString& text, const QFont& font, const QColor& colour,
                Qt::Alignment alignment = Qt::AlignLeft);

/// Of plain text that wraps at words.
int wrappedHeight(const QString& text, const QFont& font, int width);

/// `measure` runs only if nothing is known for that text, font and width.
QSize rememberedSize(const QString& text, const QFont& font, int width, const std::function<QSize()>& measure);

/// `paint` fills a rectangle of the box's size, and runs only if no picture of that size is known under `key`.
void drawCached(QPainter& painter, const QRect& box, const QString& key,
                const std::function<void(QPainter&, const QRect&)>& paint);

} // namespace heldenhaus
