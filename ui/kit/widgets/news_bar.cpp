#include "ui/kit/widgets/news_bar.h"

#include "ui/kit/widgets/controls.h"

#include <QAccessible>

namespace heldenhaus {

NewsBar::NewsBar(QWidget* parent)
    : QFrame(parent), m_text(plainLabel()),
      m_offer(primaryButton({}, [this] { // A copy, as accepting may bring other news.
          const std::function<void()> accept = m_onAccept;
          accept();
      })) {
    setProperty("news", true);
    QBoxLayout* layout =
        hbox({growing(m_text), m_offer, iconButton(Icon::Close, Tr::tr("Dismiss"), [this] { hide(); })});
    layout->setContentsMargins(12, 4, 4, 4);
    setLayout(layout);
    hide();
}

void NewsBar::tell(const QString& text, const QString& offer, std::function<void()> onAccept) {
    m_text->setText(text);
    m_offer->setText(offer);
    m_offer->setVisible(!offer.isEmpty());
    m_onAccept = std::move(onAccept);
    setVisible(!text.isEmpty());
    if (!text.isEmpty()) {
        QAccessibleEvent alert(m_text, QAccessible::Alert);
        QAccessible::updateAccessibility(&alert);
    }
}

QString NewsBar::text() const { return isHidden() ? QString() : m_text->text(); }

void tellInWindow(const QWidget* widget, const QString& text) {
    while (widget != nullptr && widget->parentWidget() != nullptr) {
        widget = widget->parentWidget();
    }
    if (auto* bar = dynamic_cast<NewsBar*>(widget != nullptr ? widget->findChild<QFrame*>("windowNews") : nullptr)) {
        bar->tell(text);
    }
}

} // namespace heldenhaus
