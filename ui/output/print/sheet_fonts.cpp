#include "ui/output/print/sheet_fonts.h"

#include <QDir>
#include <QFontDatabase>

#include <array>

namespace heldenhaus {

void loadBundledFonts() {
    [[maybe_unused]] static const bool areLoaded = [] {
        for (const QFileInfo& file : QDir(":/fonts").entryInfoList()) {
            QFontDatabase::addApplicationFont(file.filePath());
        }
        return true;
    }();
}

QFont sheetFont(Face face) {
    static const auto fonts = [] {
        loadBundledFonts();

        const auto make = [](bool serif, int pixels, bool bold, bool italic = false) {
            // The second has the signs that the first lacks, such as the minus.
            QFont font(QStringList{serif ? "Noto Serif" : "Noto Sans", "DejaVu Sans"});
            font.setPixelSize(pixels);
            font.setBold(bold);
            font.setItalic(italic);
            font.setHintingPreference(QFont::PreferNoHinting);
            // Ligatures would keep a PDF's text from being found. See `shapedFor`.
            font.setStyleStrategy(QFont::PreferNoShaping);
            return font;
        };
        return std::array{make(true, 30, true),   make(true, 14, false, true), make(true, 14, true),
                          make(false, 20, true),  make(false, 11, true),       make(false, 11, false),
                          make(false, 10, false), make(false, 10, false),      make(false, 10, true)};
    }();
    return fonts.at(static_cast<std::size_t>(face));
}

QFont displayFont(Face face, const QString& family, int pixels, QFont::Weight weight) {
    QFont font = sheetFont(face);
    font.setFamilies(QStringList(family) + font.families());
    font.setPixelSize(pixels);
    font.setWeight(weight);
    return font;
}

} // namespace heldenhaus
