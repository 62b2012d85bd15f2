#pragma once

#include <QWidget>

#include <functional>

class QTabWidget;

namespace heldenhaus {

/// A tab whose content is made when it is first shown.
class LazyPage : public QWidget {
public:
    LazyPage(QTabWidget& tabs, std::function<QWidget*()> make);

    /// Until this is called, being shown makes nothing: while tabs are set up, each may be current for a moment.
    void activate() { m_isActive = true; }
    QWidget& content();
    void focusFirstControl();
    void setVisible(bool visible) override;

private:
    QTabWidget* m_tabs;
    std::function<QWidget*()> m_make;
    QWidget* m_content = nullptr;
    bool m_isActive = false;
};

} // namespace heldenhaus
