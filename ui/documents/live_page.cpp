#include "ui/documents/live_page.h"

#include "ui/kit/widgets/tab_order.h"

namespace heldenhaus {

LivePage::LivePage(const Document& document) { connect(&document, &Document::changed, this, &LivePage::invalidate); }

void LivePage::invalidate() {
    m_isStale = !isVisible();
    if (m_isStale) {
        return;
    }
    // Qt passes the focus of a control that is disabled or hidden to the next one, which may lie outside the page.
    const bool hadFocus = isAncestorOf(window()->focusWidget());
    refresh();
    if (hadFocus && !isAncestorOf(window()->focusWidget())) {
        focusFirstIn(*this, *this);
    }
}

void LivePage::showEvent(QShowEvent* event) {
    if (std::exchange(m_isStale, false)) {
        refresh();
    }
    QWidget::showEvent(event);
}

} // namespace heldenhaus
