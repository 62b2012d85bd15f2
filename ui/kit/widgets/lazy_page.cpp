#include "ui/kit/widgets/lazy_page.h"

#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/tab_order.h"

#include <QTabBar>
#include <QTabWidget>

namespace heldenhaus {

QWidget& LazyPage::content() {
    if (m_content != nullptr) {
        return *m_content;
    }
    m_content = m_make();
    // Inner tabs stay behind in the order, from where their proxy would send the focus back to their bar.
    for (QTabWidget* inner : m_content->findChildren<QTabWidget*>()) {
        inner->setFocusProxy(nullptr);
        inner->setFocusPolicy(Qt::NoFocus);
    }
    QWidgetList stops;
    for (QWidget* each = m_content->nextInFocusChain(); each != m_content; each = each->nextInFocusChain()) {
        if (isTabStop(*each)) {
            stops << each;
        }
    }
    setLayout(vbox({m_content}, 0));
    // A widget that comes late would otherwise be the last in the whole window that the Tab key reaches.
    QWidget* previous = m_tabs->tabBar();
    for (QWidget* stop : stops) {
        setTabOrder(std::exchange(previous, stop), stop);
    }
    return *m_content;
}

void LazyPage::focusFirstControl() {
    content();
    for (QWidget* each = m_tabs->tabBar()->nextInFocusChain(); each != m_tabs->tabBar();
         each = each->nextInFocusChain()) {
        if (isAncestorOf(each) && isTabStop(*each) && each->isEnabled() && each->isVisibleTo(this)) {
            each->setFocus();
            return;
        }
    }
}

void LazyPage::setVisible(bool visible) {
    if (visible) {
        content();
    }
    QWidget::setVisible(visible);
}

} // namespace heldenhaus
