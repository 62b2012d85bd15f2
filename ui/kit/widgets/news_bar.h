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

} // namespace heldenhaus
