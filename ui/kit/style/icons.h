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
    More
};
constexpr auto keysOf(Icon /*tag*/) {
    return keys("heldenhaus", "new", "open", "save", "undo", "redo", "print", "pdf", "plus", "minus", "up", "down",
                "close", "search", "error", "warning", "info", "check", "person", "more");
}

/// Drawn from its SVG at the size needed, in the colour that the theme has at that moment.
QIcon icon(Icon name, Tone tone = Tone::Normal);
Icon iconOf(Severity severity);

} // namespace heldenhaus
