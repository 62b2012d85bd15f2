#include "ui/characters/pages/dice_bar.h"

#include "ui/kit/style/theme.h"
#include "ui/output/print/shapes.h"
#include "ui/wording/numbers.h"

#include <QKeyEvent>
#include <QMenu>
#include <QPainter>

namespace heldenhaus {

namespace {

constexpr int diceBarPlace = 27;
constexpr int beyondLevel = Die::d12Level + 1;

} // namespace

DiceBar::DiceBar(const QString& name, Die lowest) : m_lowest(lowest) {
    setAccessibleName(name);
    setFocusPolicy(Qt::StrongFocus);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void DiceBar::setDie(Die die, const QString& mark) {
    if (die != m_die || mark != m_mark) {
        m_die = die;
        m_mark = mark;
        setAccessibleDescription(dieText(die));
        update();
    }
}

QSize DiceBar::sizeHint() const { return {((beyondLevel + 1) * diceBarPlace) + 96, diceBarPlace + 1}; }

QRect DiceBar::placeOf(int level) const {
    return {width() - 4 - ((beyondLevel + 1 - std::min(level, beyondLevel)) * diceBarPlace), 0, diceBarPlace, height()};
}

void DiceBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Colours& theme = colours();
    if (hasFocus()) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.selection);
        painter.drawRoundedRect(rect(), 5, 5);
    }
    painter.setFont(uiFont(1, m_die.isTrained() ? QFont::DemiBold : QFont::Normal));
    painter.setPen(m_die.isTrained() ? theme.text : theme.muted);
    const QRect title(6, 0, placeOf(m_lowest.level).left() - 6, height());
    painter.drawText(
        title, Qt::AlignVCenter,
        painter.fontMetrics().elidedText(joined({accessibleName(), m_mark}, " "), Qt::ElideRight, title.width()));
    for (int level = m_lowest.level; level <= beyondLevel; ++level) {
        const bool isSet =
            level == std::min(m_die.level, Die::d12Level) || (level == beyondLevel && m_die.level >= level);
        if (level >= Die::d4Level && level <= Die::d12Level) {
            paintDie(painter, QRectF(placeOf(level).center() - QPointF(10.5, 10.5), QSizeF(23, 23)), {.level = level},
                     isSet ? DieColours{theme.accent, theme.accent, theme.onAccent}
                           : DieColours{theme.border, theme.surface, theme.muted},
                     font());
            continue;
        }
        const QString beyond = m_die.isTrained() && m_die.modifier() != 0 ? modifierText(m_die.modifier()) : "+";
        painter.setFont(uiFont(1, isSet ? QFont::Bold : QFont::Normal));
        painter.setPen(isSet && level == beyondLevel ? theme.accent : theme.muted);
        painter.drawText(placeOf(level), Qt::AlignCenter, level == beyondLevel ? beyond : "–");
    }
}

void DiceBar::pick(int level) {
    if (level >= m_lowest.level && level <= Die::topLevel) {
        emit picked({.level = level});
    }
}

void DiceBar::offerHigherDice() {
    constexpr int mostOffered = 14;
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (int level = beyondLevel; level < beyondLevel + mostOffered; ++level) {
        connect(menu->addAction(dieText({.level = level})), &QAction::triggered, this, [this, level] { pick(level); });
    }
    menu->popup(mapToGlobal(placeOf(beyondLevel).bottomLeft()));
}

void DiceBar::mousePressEvent(QMouseEvent* event) {
    if (placeOf(beyondLevel).contains(event->pos())) {
        offerHigherDice();
    }
    for (int level = m_lowest.level; level < beyondLevel; ++level) {
        if (placeOf(level).contains(event->pos())) {
            pick(level);
        }
    }
}

void DiceBar::keyPressEvent(QKeyEvent* event) {
    // A die goes by the last digit of its sides, so typing "10" or "12" works too.
    if (const qsizetype place = QStringLiteral("46802").indexOf(event->text());
        event->text().size() == 1 && place >= 0) {
        pick(Die::d4Level + static_cast<int>(place));
        return;
    }
    switch (event->key()) {
    case Qt::Key_Plus:
    case Qt::Key_Right: pick(m_die.level + 1); break;
    case Qt::Key_Minus:
    case Qt::Key_Left: pick(m_die.level - 1); break;
    case Qt::Key_Delete:
    case Qt::Key_Backspace: pick(m_lowest.level); break;
    case Qt::Key_Up:
    case Qt::Key_Down: focusNextPrevChild(event->key() == Qt::Key_Down); break;
    default: QWidget::keyPressEvent(event);
    }
}

} // namespace heldenhaus
