#include "ui/output/token_picture.h"

#include "ui/output/print/sheet_style.h"
#include "ui/storage/portrait_file.h"
#include "ui/wording/language.h"

#include <QBuffer>
#include <QPainter>
#include <QTextBoundaryFinder>

namespace heldenhaus {
namespace {

constexpr int tokenSide = 400;
constexpr qreal ringWidth = 18;

QString initialsOf(const QString& name) {
    QString initials;
    for (const QString& word : name.split(u' ', Qt::SkipEmptyParts).mid(0, 2)) {
        initials += word.left(QTextBoundaryFinder(QTextBoundaryFinder::Grapheme, word).toNextBoundary());
    }
    return initials.isEmpty() ? "?" : initials.toUpper();
}

/// Of a tall picture the upper part, where the face is.
QImage squareOf(const QImage& portrait) {
    const int side = std::min(portrait.width(), portrait.height());
    return portrait.copy((portrait.width() - side) / 2, (portrait.height() - side) / 5, side, side)
        .scaled(tokenSide, tokenSide, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

} // namespace

QImage tokenPicture(const Character& character) {
    QImage token(tokenSide, tokenSide, QImage::Format_ARGB32_Premultiplied);
    token.fill(Qt::transparent);
    const QImage portrait = portraitImage(character.profile.portrait);
    const qreal inset = (ringWidth / 2) + 2;
    const QRectF disc = QRectF(token.rect()).adjusted(inset, inset, -inset, -inset);
    QPainter painter(&token);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(portrait.isNull() ? QBrush(QColor(0x33, 0x3B, 0x47)) : QBrush(squareOf(portrait)));
    painter.setPen(QPen(character.isWildCard() ? QColor(0xC9, 0x9A, 0x2E) : QColor(0x7C, 0x84, 0x8E), ringWidth));
    painter.drawEllipse(disc);
    if (portrait.isNull()) {
        QFont font = sheetFont(Face::Body);
        font.setBold(true);
        font.setPixelSize(tokenSide * 3 / 8);
        painter.setFont(font);
        painter.setPen(Qt::white);
        painter.drawText(disc, Qt::AlignCenter, initialsOf(toQString(character.profile[ProfileField::Name])));
    }
    return token;
}

QByteArray asPng(const QImage& picture) {
    QBuffer buffer;
    picture.save(&buffer, "PNG");
    return buffer.data();
}

} // namespace heldenhaus
