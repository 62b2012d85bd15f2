#include "ui/output/print/shaping.h"

#include <QList>

#include <algorithm>

namespace heldenhaus {
namespace {

bool needsShaping(QChar letter) {
    constexpr char16_t firstCombiningMark = 0x300;
    if (letter.unicode() < firstCombiningMark) {
        return false;
    }
    const QChar::Script script = letter.script();
    return letter.isMark() || !letter.isPrint() || (script != QChar::Script_Common && script != QChar::Script_Latin);
}

} // namespace

QFont shapedFor(QFont font, QStringView text) {
    if (std::ranges::any_of(text, needsShaping)) {
        font.setStyleStrategy(QFont::PreferDefault);
        // Qt leaves out optional ligatures once any spacing is set, and this one moves nothing.
        font.setLetterSpacing(QFont::PercentageSpacing, 100);
    }
    return font;
}

Qt::LayoutDirection directionOf(const QString& text) {
    const auto runsFromLeft = [](char32_t letter) { return QChar::direction(letter) == QChar::DirL; };
    return text.isRightToLeft() && std::ranges::none_of(text.toUcs4(), runsFromLeft) ? Qt::RightToLeft
                                                                                     : Qt::LeftToRight;
}

} // namespace heldenhaus
