#include "ui/kit/widgets/guide_page.h"

#include <QVariant>
#include <QWidget>

namespace heldenhaus {

constexpr const char* guideProperty = "guidePage";

void explainIn(GuidePage page, QWidget& widget) { widget.setProperty(guideProperty, static_cast<int>(page)); }

GuidePage guidePageOf(const QWidget& window) {
    for (const QWidget* asked = &window; asked != nullptr;
         asked = asked->parentWidget() != nullptr ? asked->parentWidget()->window() : nullptr) {
        QVariant page = asked->property(guideProperty);
        for (const QWidget* each : asked->findChildren<QWidget*>()) {
            if (each->isVisible() && each->window() == asked && each->property(guideProperty).isValid()) {
                page = each->property(guideProperty);
            }
        }
        if (page.isValid()) {
            return static_cast<GuidePage>(page.toInt());
        }
    }
    return GuidePage::Character;
}

} // namespace heldenhaus
