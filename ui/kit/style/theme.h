#pragma once

#include "ui/storage/preferences.h"

#include <QColor>
#include <QFont>

namespace heldenhaus {

/// What a colour says.
enum class Tone : std::uint8_t { Normal, Muted, Accent, Good, Warning, Error };

struct Colours {
    QColor window;
    QColor surface;
    QColor border;
    QColor selection;
    QColor text;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor good;
    QColor warning;
    QColor error;

    [[nodiscard]] QColor of(Tone tone) const {
        return std::array{text, muted, accent, good, warning, error}.at(static_cast<std::size_t>(tone));
    }
};

const Colours& colours();
Tone toneOf(Severity severity);

/// Without a theme, follows the system.
void applyTheme(std::optional<Theme> theme);
/// The theme's second half. Widgets are built much faster before it, since under a style sheet each move into a layout
/// restyles all that moves.
void applyStyleSheet();

/// The application's font, scaled.
QFont uiFont(double scale = 1, QFont::Weight weight = QFont::Normal);
QFont headingFont(double scale);

} // namespace heldenhaus
