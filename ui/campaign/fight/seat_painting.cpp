#include "ui/campaign/fight/seat_painting.h"

#include "ui/kit/widgets/chip_bar.h"
#include "ui/wording/fight/feat_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {
namespace {

int textLeft(const QFontMetrics& metrics) { return (metrics.height() * 3 / 2) + 14; }
int tokensAcross(int width, const QFontMetrics& metrics) {
    return std::max(1, (width - textLeft(metrics) - 4) / (metrics.height() + 2));
}

void paintActionCard(QPainter& painter, const Seat& seat, const QRect& rect, bool isDown) {
    const bool holds = seat.figures.front().vitals.stage == TurnStage::OnHold;
    const bool isFaceUp = seat.card && !holds && !isDown;
    painter.setPen(QPen(isFaceUp ? QColor(0x80, 0x7A, 0x72) : colours().border, 1,
                        isFaceUp || holds ? Qt::SolidLine : Qt::DashLine));
    // A card is white in either theme.
    const QBrush back = holds ? QBrush(colours().accent) : QBrush();
    painter.setBrush(isFaceUp ? QBrush(seat.card->isJoker() ? QColor(0xFF, 0xE9, 0xA8) : Qt::white) : back);
    painter.drawRoundedRect(QRectF(rect).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    if (holds) {
        const int bar = rect.width() / 6;
        for (const int left : {rect.center().x() - bar, rect.center().x() + 2 + (bar / 2)}) {
            painter.fillRect(left, rect.top() + (rect.height() / 3), bar, rect.height() / 3, colours().onAccent);
        }
    }
    if (!isFaceUp) {
        return;
    }
    const ActionCard card = *seat.card;
    const bool isRed = card.isJoker() || card.suit() == Suit::Diamonds || card.suit() == Suit::Hearts;
    const QString text = card.isJoker() ? QStringLiteral("J★") : cardText(card);
    painter.setPen(isRed ? QColor(0xB3, 0x26, 0x1E) : QColor(0x1C, 0x1B, 0x1A));
    const int half = rect.height() / 2;
    painter.drawText(rect.adjusted(0, 1, 0, 1 - half), Qt::AlignCenter | Qt::TextDontClip,
                     card.isJoker() ? QStringLiteral("Jo") : text.chopped(1));
    painter.drawText(rect.adjusted(0, half - 1, 0, -2), Qt::AlignCenter | Qt::TextDontClip, text.right(1));
}

/// From the right. Returns where they begin.
int paintPips(QPainter& painter, const Seat& seat, const QRect& line) {
    const Vitals& vitals = seat.figures.front().vitals;
    const int side = line.height() * 3 / 4;
    int left = line.right();
    const auto pips = [&](int filled, int count, Tone tone) {
        constexpr int mostPips = 6;
        if (count > mostPips) {
            const QString text = number(filled) + u'×';
            left -= painter.fontMetrics().horizontalAdvance(text) + side;
            painter.setPen(colours().of(tone));
            painter.drawText(QRect(left, line.top(), line.width(), line.height()), Qt::AlignVCenter, text);
            paintPip(painter,
                     QRectF(left + painter.fontMetrics().horizontalAdvance(text), line.center().y() - (side / 2.0) + 1,
                            side, side),
                     true, colours().of(tone));
        }
        for (int pip = count > mostPips ? 0 : count; pip > 0; --pip) {
            left -= side;
            paintPip(painter, QRectF(left, line.center().y() - (side / 2.0) + 1, side, side), pip <= filled,
                     colours().of(tone));
        }
        left -= count > 0 ? side / 2 : 0;
    };
    pips(vitals.wounds, seat.mostWounds, Tone::Error);
    pips(vitals.bennies, vitals.bennies, Tone::Good);
    return left;
}

void paintTags(QPainter& painter, const std::vector<std::pair<QString, Tone>>& tags, QRect line) {
    for (const auto& [text, tone] : tags) {
        const int width = std::min(line.width(), painter.fontMetrics().horizontalAdvance(text) + 10);
        if (width < line.height()) {
            return;
        }
        const QRect rect(line.topLeft(), QSize(width, line.height() - 1));
        painter.setPen(Qt::NoPen);
        painter.setBrush(tintOf(colours().of(tone)));
        painter.drawRoundedRect(rect, rect.height() / 2.0, rect.height() / 2.0);
        painter.setPen(colours().of(tone));
        painter.drawText(rect, Qt::AlignCenter, painter.fontMetrics().elidedText(text, Qt::ElideRight, width - 8));
        line.setLeft(rect.right() + 4);
    }
}

void paintToken(QPainter& painter, const Figure& figure, const QRectF& rect, bool isTarget) {
    const Colours& theme = colours();
    const bool isShaken = figure.stands && (figure.vitals.is(Status::Shaken) || figure.vitals.is(Status::Stunned));
    const bool isTroubled = figure.stands && (figure.vitals.statuses != Vitals().statuses || figure.vitals.wounds > 0);
    const QColor plain = figure.stands ? theme.muted : theme.border;
    const QColor rim = isTroubled ? theme.warning : plain;
    const QBrush resting = isShaken ? QBrush(theme.warning) : QBrush();
    painter.setPen(isTarget ? QPen(theme.error, 2) : QPen(rim, 1));
    painter.setBrush(figure.isActing && figure.stands ? QBrush(theme.accent) : resting);
    painter.drawEllipse(rect.adjusted(1, 1, -1, -1));
    const QColor ink = figure.stands ? theme.text : theme.muted;
    painter.setPen(isShaken || (figure.isActing && figure.stands) ? theme.onAccent : ink);
    painter.drawText(rect, Qt::AlignCenter, figure.stands ? number(figure.number) : QStringLiteral("×"));
}

std::vector<std::pair<QString, Tone>> tagsOf(const Seat& seat) {
    std::vector<std::pair<QString, Tone>> tags;
    const Figure& first = seat.figures.front();
    if (seat.figures.size() == 1) {
        for (const QString& word : conditionWords(first.vitals, first.stands)) {
            tags.emplace_back(word, first.stands ? Tone::Warning : Tone::Error);
        }
    }
    for (const Text& marker : seat.markers) {
        tags.emplace_back(localised(marker), Tone::Accent);
    }
    if (seat.figures.size() == 1 && seat.mostPoints > 0 && first.stands) {
        tags.emplace_back(Tr::tr("%1 PP").arg(first.vitals.powerPoints), Tone::Muted);
    }
    return tags;
}

} // namespace

int heightOf(const Seat& seat, int width, const QFontMetrics& metrics) {
    const int lines = ((static_cast<int>(seat.figures.size()) - 1) / tokensAcross(width, metrics)) + 1;
    return ((lines + 1) * metrics.height()) + 4;
}

QRect tokenRect(std::size_t place, const QRect& row, const QFontMetrics& metrics) {
    const auto [line, column] = std::div(static_cast<int>(place), tokensAcross(row.width(), metrics));
    const int side = metrics.height();
    return {row.left() + textLeft(metrics) + (column * (side + 2)), row.top() + 2 + ((line + 1) * side), side, side};
}

void paintSeat(QPainter& painter, const Seat& seat, const QRect& row, const QFont& font,
               const std::vector<int>& targets) {
    const QFontMetrics metrics(font);
    const bool isGroup = seat.figures.size() > 1;
    const auto standing = std::ranges::count(seat.figures, true, &Figure::stands);
    const Figure& first = seat.figures.front();
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    if (std::ranges::any_of(seat.figures, &Figure::isActing)) {
        painter.fillRect(row, colours().selection);
    }
    painter.fillRect(row.left(), row.top() + 2, 3, row.height() - 4,
                     colours().of(seat.side == Side::Heroes ? Tone::Good : Tone::Error));
    if (std::ranges::any_of(seat.figures, [&](const Figure& each) { return contains(targets, each.who); })) {
        painter.setPen(QPen(colours().error, 1.5));
        painter.setBrush({});
        painter.drawRoundedRect(QRectF(row).adjusted(1, 1, -1, -1), 3, 3);
    }
    QFont bold = font;
    bold.setWeight(QFont::DemiBold);
    painter.setFont(bold);
    paintActionCard(painter, seat,
                    {row.left() + 7, row.top() + 3, metrics.height() * 3 / 2, (2 * metrics.height()) - 2},
                    standing == 0 && first.vitals.fate != Fate::Bleeding);
    QRect line(row.left() + textLeft(metrics), row.top() + 2, row.width() - textLeft(metrics) - 4, metrics.height());
    const QRect below = line.translated(0, metrics.height());
    line.setRight(isGroup ? line.right() : paintPips(painter, seat, line));
    const QString name = painter.fontMetrics().elidedText(seatName(seat), Qt::ElideRight, line.width());
    painter.setPen(standing > 0 ? colours().text : colours().muted);
    painter.drawText(line, Qt::AlignVCenter, name);
    line.setLeft(line.left() + painter.fontMetrics().horizontalAdvance(name) + 6);
    QFont small = font;
    small.setPixelSize(metrics.height() * 2 / 3);
    painter.setFont(small);
    paintTags(painter, tagsOf(seat), isGroup ? line : below);
    for (std::size_t place = 0; isGroup && place < seat.figures.size(); ++place) {
        paintToken(painter, seat.figures[place], tokenRect(place, row, metrics),
                   contains(targets, seat.figures[place].who));
    }
    painter.restore();
}

} // namespace heldenhaus
