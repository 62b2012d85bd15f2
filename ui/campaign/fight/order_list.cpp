#include "ui/campaign/fight/order_list.h"

#include "ui/campaign/fight/seat_painting.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/language.h"

#include <QKeyEvent>
#include <QStyledItemDelegate>

namespace heldenhaus {
namespace {

class SeatDelegate : public QStyledItemDelegate {
public:
    explicit SeatDelegate(OrderList* list) : QStyledItemDelegate(list), m_list(list) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        paintSeat(*painter, seatAt(index), option.rect, m_list->font(), m_list->targets());
    }
    [[nodiscard]] QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& index) const override {
        return {1, heightOf(seatAt(index), m_list->viewport()->width(), m_list->fontMetrics())};
    }

private:
    [[nodiscard]] const Seat& seatAt(const QModelIndex& index) const {
        return m_list->seats().at(static_cast<std::size_t>(index.row()));
    }

    OrderList* m_list;
};

} // namespace

OrderList::OrderList(std::function<void(int, Choice)> choose) : m_choose(std::move(choose)) {
    setAccessibleName(Tr::tr("Order of play"));
    setItemDelegate(new SeatDelegate(this));
    setSelectionMode(NoSelection);
    setResizeMode(Adjust);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void OrderList::showSeats(std::vector<Seat> seats, std::vector<int> targets) {
    while (count() > std::ssize(seats)) {
        delete takeItem(count() - 1);
    }
    const std::vector<Seat> before = std::exchange(m_seats, std::move(seats));
    const bool isAimedAnew = std::exchange(m_targets, std::move(targets)) != m_targets;
    int acting = nobody;
    for (std::size_t row = 0; row < m_seats.size(); ++row) {
        QListWidgetItem* line = std::cmp_less(row, count()) ? item(static_cast<int>(row)) : new QListWidgetItem(this);
        if (row >= before.size() || before[row] != m_seats[row]) {
            // For a screen reader.
            line->setText(seatText(m_seats[row]));
        }
        const Figure* figure = findBy(m_seats[row].figures, &Figure::isActing, true);
        acting = figure != nullptr ? figure->who : acting;
    }
    scheduleDelayedItemsLayout();
    if (std::exchange(m_acting, acting) != acting) {
        bringIntoView(acting);
    } else if (isAimedAnew && !m_targets.empty()) {
        bringIntoView(m_targets.back());
    }
}

void OrderList::bringIntoView(int who) {
    if (const Seat* seat =
            findIf(m_seats, [&](const Seat& each) { return findBy(each.figures, &Figure::who, who) != nullptr; })) {
        scrollToItem(item(static_cast<int>(seat - m_seats.data())));
    }
}

int OrderList::figureAt(QPoint point) const {
    const QModelIndex index = indexAt(point);
    if (!index.isValid()) {
        return nobody;
    }
    const Seat& seat = m_seats.at(static_cast<std::size_t>(index.row()));
    for (std::size_t place = 0; seat.figures.size() > 1 && place < seat.figures.size(); ++place) {
        if (tokenRect(place, visualRect(index), fontMetrics()).contains(point)) {
            return seat.figures[place].who;
        }
    }
    const Figure* standing = findBy(seat.figures, &Figure::stands, true);
    return (standing != nullptr ? *standing : seat.figures.front()).who;
}

void OrderList::mousePressEvent(QMouseEvent* event) {
    if (const int who = figureAt(event->pos()); who != nobody && m_choose) {
        const Choice ofLeft = event->modifiers() == Qt::NoModifier ? Choice::Target : Choice::FurtherTarget;
        m_choose(who, event->button() == Qt::RightButton ? Choice::Actor : ofLeft);
    }
}

void OrderList::mouseDoubleClickEvent(QMouseEvent* event) {
    if (const int who = figureAt(event->pos()); who != nobody && m_choose && event->modifiers() == Qt::NoModifier) {
        m_choose(who, Choice::Actor);
    }
}

void OrderList::keyPressEvent(QKeyEvent* event) {
    std::vector<int> all;
    for (const Seat& seat : m_seats) {
        std::ranges::transform(seat.figures, std::back_inserter(all), &Figure::who);
    }
    if (!m_choose || all.empty()) {
        QListWidget::keyPressEvent(event);
        return;
    }
    const auto place = m_targets.empty() ? 0 : std::ranges::find(all, m_targets.front()) - all.begin();
    const auto moved = [&](int by) {
        return all[static_cast<std::size_t>(std::clamp<std::ptrdiff_t>(place + by, 0, std::ssize(all) - 1))];
    };
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Left: m_choose(moved(-1), Choice::Target); break;
    case Qt::Key_Down:
    case Qt::Key_Right: m_choose(moved(1), Choice::Target); break;
    case Qt::Key_Return:
    case Qt::Key_Enter: m_choose(moved(0), Choice::Actor); break;
    default: event->ignore();
    }
}

} // namespace heldenhaus
