#include "ui/campaign/household/tree_view.h"

#include "ui/kit/style/theme.h"
#include "ui/wording/language.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollArea>

namespace heldenhaus {

TreeView::TreeView(std::function<void(const PersonId&)> onChoice) : m_onChoice(std::move(onChoice)) {
    setAccessibleName(Tr::tr("Family tree"));
}

void TreeView::setTree(TreeDrawing tree) {
    constexpr qreal smallestScale = 0.8;
    m_tree = std::move(tree);
    setMinimumSize((m_tree.size() * smallestScale).toSize().boundedTo({QWIDGETSIZE_MAX, QWIDGETSIZE_MAX}));
    update();
}

void TreeView::mark(const PersonId& person) {
    if (std::exchange(m_marked, person) != person) {
        scrollToMarked();
    }
    update();
}

void TreeView::resizeEvent(QResizeEvent* /*event*/) {
    QMetaObject::invokeMethod(this, &TreeView::scrollToMarked, Qt::QueuedConnection);
}

void TreeView::scrollToMarked() {
    if (auto* area = parentWidget() != nullptr ? qobject_cast<QScrollArea*>(parentWidget()->parentWidget()) : nullptr) {
        const QPoint place = toWidget().map(m_tree.placeOf(m_marked)).toPoint();
        area->ensureVisible(place.x(), place.y(), area->width() / 3, area->height() / 3);
    }
}

QTransform TreeView::toWidget() const {
    const QSizeF tree = m_tree.size().expandedTo({1, 1});
    const qreal scale = std::min({1.0, width() / tree.width(), height() / tree.height()});
    return QTransform::fromTranslate(std::round((width() - (tree.width() * scale)) / 2),
                                     std::round((height() - (tree.height() * scale)) / 2))
        .scale(scale, scale);
}

void TreeView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setWorldTransform(toWidget());
    m_tree.paint(painter,
                 {.name = uiFont(0.93, QFont::DemiBold),
                  .detail = uiFont(0.82),
                  .text = colours().text,
                  .faint = colours().muted,
                  .line = colours().muted,
                  .fill = colours().surface,
                  .accent = colours().accent},
                 m_marked);
}

void TreeView::mousePressEvent(QMouseEvent* event) {
    if (const PersonId person = m_tree.personAt(toWidget().inverted().map(event->position())); !person.empty()) {
        m_onChoice(person);
    }
}

} // namespace heldenhaus
