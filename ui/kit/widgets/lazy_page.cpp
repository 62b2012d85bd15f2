#include "ui/kit/widgets/lazy_page.h"

#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/tab_order.h"

#include <QTabBar>
#include <QTabWidget>

namespace heldenhaus {

LazyPage::LazyPage(QTabWidget& tabs, std::function<QWidget*()> make) : m_tabs(&tabs), m_make(std::move(make)) {
    // What is typed next is meant for the page, unless the arrow keys are going through the tabs.
    connect(&tabs, &QTabWidget::currentChanged, this, [this] {
        if (isVisible() && !m_tabs->tabBar()->hasFocus()) {
            focusFirstControl();
        }
    });
}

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
    focusFirstIn(*this, *m_tabs->tabBar());
}

void LazyPage::setVisible(bool visible) {
    if (visible && m_isActive) {
        content();
    }
    QWidget::setVisible(visible);
}

} // namespace heldenhaus
