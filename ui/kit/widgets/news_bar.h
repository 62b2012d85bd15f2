#pragma once

#include <QFrame>

#include <functional>

class QLabel;
class QPushButton;

namespace heldenhaus {

/// News that needs no answer, with an optional offer. Hidden while there is none.
class NewsBar : public QFrame {
public:
    explicit NewsBar(QWidget* parent = nullptr);

    void tell(const QString& text, const QString& offer = {}, std::function<void()> onAccept = {});
    /// Empty while hidden.
    [[nodiscard]] QString text() const;

private:
    QLabel* m_text;
    QPushButton* m_offer;
    std::function<void()> m_onAccept;
};

/// In the bar called "windowNews" of the main window that the widget belongs to.
void tellInWindow(const QWidget* widget, const QString& text);

} // namespace heldenhaus
