#include "ui/kit/style/theme.h"

#include "ui/kit/style/flat_style.h"

#include <QApplication>
#include <QFile>
#include <QPalette>
#include <QStyleHints>
#include <QToolTip>

namespace heldenhaus {
namespace {

Colours coloursOf(Theme theme) {
    if (theme == Theme::Dark) {
        return {.window = QColor(0x1D2024),
                .surface = QColor(0x272B31),
                .border = QColor(0x414750),
                .selection = QColor(0x28484E),
                .text = QColor(0xEAE7E1),
                .muted = QColor(0xA3A8B0),
                .accent = QColor(0x63C2C9),
                .onAccent = QColor(0x0E2326),
                .good = QColor(0x86CB8E),
                .warning = QColor(0xE8B45E),
                .error = QColor(0xF48C84)};
    }
    return {.window = QColor(0xF3F0EA),
            .surface = QColor(0xFFFFFF),
            .border = QColor(0xD6D0C5),
            .selection = QColor(0xD8ECEC),
            .text = QColor(0x25231F),
            .muted = QColor(0x6B665D),
            .accent = QColor(0x17656E),
            .onAccent = QColor(0xFFFFFF),
            .good = QColor(0x2B7337),
            .warning = QColor(0x975A00),
            .error = QColor(0xB3261E)};
}

Colours& coloursInUse() {
    static Colours inUse = coloursOf(Theme::Light);
    return inUse;
}

Theme systemTheme() {
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    if (const Qt::ColorScheme scheme = QGuiApplication::styleHints()->colorScheme();
        scheme != Qt::ColorScheme::Unknown) {
        return scheme == Qt::ColorScheme::Dark ? Theme::Dark : Theme::Light;
    }
#endif
    // Read once, before a theme of ours replaces the system's palette.
    static const bool isDark = QGuiApplication::palette().window().color().lightnessF() < 0.5F;
    return isDark ? Theme::Dark : Theme::Light;
}

QPalette paletteOf(const Colours& colours) {
    QPalette palette(colours.surface, colours.window);
    for (const QPalette::ColorRole role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText,
                                           QPalette::ToolTipText, QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.muted);
    }
    palette.setColor(QPalette::Base, colours.surface);
    palette.setColor(QPalette::AlternateBase, colours.window);
    palette.setColor(QPalette::ToolTipBase, colours.surface);
    palette.setColor(QPalette::PlaceholderText, colours.muted);
    palette.setColor(QPalette::Highlight, colours.accent);
    palette.setColor(QPalette::HighlightedText, colours.onAccent);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Colours& colours) {
    QFile file(":/style.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    for (const auto& [name, colour] :
         {std::pair("@window", colours.window), std::pair("@surface", colours.surface),
          std::pair("@border", colours.border), std::pair("@selection", colours.selection),
          std::pair("@text", colours.text), std::pair("@muted", colours.muted), std::pair("@accent", colours.accent),
          std::pair("@onAccent", colours.onAccent), std::pair("@error", colours.error)}) {
        sheet.replace(name, colour.name());
    }
    return sheet;
}

} // namespace

const Colours& colours() { return coloursInUse(); }

Tone toneOf(Severity severity) {
    return std::array{Tone::Error, Tone::Warning, Tone::Accent}.at(static_cast<std::size_t>(severity));
}

void applyTheme(std::optional<Theme> theme) {
    coloursInUse() = coloursOf(theme.value_or(systemTheme()));
    [[maybe_unused]] static const QStyle* const style = [] {
        QStyle* made = makeFlatStyle();
        QApplication::setStyle(made);
        return made;
    }();
    QApplication::setPalette(paletteOf(colours()));
    QToolTip::setPalette(paletteOf(colours()));
}

void applyStyleSheet() {
    qobject_cast<QApplication*>(QApplication::instance())->setStyleSheet(styleSheetOf(colours()));
}

QFont uiFont(double scale, QFont::Weight weight) {
    QFont font = QApplication::font();
    if (font.pointSizeF() > 0) {
        font.setPointSizeF(font.pointSizeF() * scale);
    } else {
        font.setPixelSize(qRound(font.pixelSize() * scale));
    }
    font.setWeight(weight);
    return font;
}

QFont headingFont(double scale) {
    QFont font = uiFont(scale, QFont::Bold);
    font.setFamilies({"Noto Serif", "Georgia", "DejaVu Serif"});
    font.setStyleHint(QFont::Serif);
    return font;
}

} // namespace heldenhaus
