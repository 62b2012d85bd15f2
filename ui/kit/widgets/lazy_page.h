#pragma once

#include <QWidget>

#include <functional>

class QTabWidget;

namespace heldenhaus {

/// A tab whose content is made when it is first shown, but not while the signals of its tabs are blocked.
class LazyPage : public QWidget {
public:
    LazyPage(QTabWidget& tabs, std::function<QWidget*()> make);

    QWidget& content();
    void focusFirstControl();
    void setVisible(bool visible) override;

private:
    QTabWidget* m_tabs;
    std::function<QWidget*()> m_make;
    QWidget* m_content = nullptr;
};

} // namespace heldenhaus
