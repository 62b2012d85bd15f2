#pragma once

#include "ui/kit/style/theme.h"

#include <QIcon>

namespace heldenhaus {

enum class Icon : std::uint8_t {
    App,
    New,
    Open,
    Save,
    Undo,
    Redo,
    Print,
    Pdf,
    Plus,
    Minus,
    Up,
    Down,
    Close,
    Search,
    Error,
    Warning,
    Info,
    Check,
    Person,
    More,
    Pointer,
    Space,
    Brush,
    Door,
    Window,
    Stairs,
    Chair
};

/// Drawn at the size needed, in the colour that the theme has at that moment.
QIcon icon(Icon name, Tone tone = Tone::Normal);
Icon iconOf(Severity severity);

} // namespace heldenhaus
