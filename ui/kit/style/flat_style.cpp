#include "ui/kit/style/flat_style.h"

#include "ui/kit/style/icons.h"

#include <QAbstractSpinBox>
#include <QComboBox>
#include <QEvent>
#include <QPainter>
#include <QProxyStyle>
#include <QSlider>
#include <QStyleOption>

namespace heldenhaus {
namespace {

/// Scrolling a page must not change a field that passes under the pointer.
class WheelGuard : public QObject {
protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel || qobject_cast<QWidget*>(watched)->hasFocus()) {
            return false;
        }
        event->ignore();
        return true;
    }
};

class FlatStyle : public QProxyStyle {
public:
    FlatStyle() : QProxyStyle("Fusion") {}

    using QProxyStyle::polish;
    void polish(QWidget* widget) override {
        QProxyStyle::polish(widget);
        if (qobject_cast<QAbstractSpinBox*>(widget) != nullptr || qobject_cast<QComboBox*>(widget) != nullptr ||
            qobject_cast<QSlider*>(widget) != nullptr) {
            widget->setFocusPolicy(Qt::StrongFocus);
            widget->installEventFilter(&m_wheelGuard);
        }
    }

    /// Qt's own icons for these would load every image plugin at the start.
    [[nodiscard]] QIcon standardIcon(StandardPixmap which, const QStyleOption* option,
                                     const QWidget* widget) const override {
        switch (which) {
        case SP_LineEditClearButton: return icon(Icon::Close, Tone::Muted);
        case SP_ToolBarHorizontalExtensionButton: return icon(Icon::More);
        default: return QProxyStyle::standardIcon(which, option, widget);
        }
    }

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override {
        const bool isCheckBox = element == PE_IndicatorCheckBox;
        if (!isCheckBox && element != PE_PanelButtonCommand) {
            QProxyStyle::drawPrimitive(element, option, painter, widget);
            return;
        }
        const bool isEnabled = option->state.testFlag(State_Enabled);
        const QColor& outline = isCheckBox && isEnabled ? colours().muted : colours().border;
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(option->state.testFlag(State_HasFocus) ? colours().accent : outline);
        painter->setBrush(isEnabled ? colours().surface : colours().window);
        const qreal radius = isCheckBox ? 3 : 5;
        painter->drawRoundedRect(QRectF(option->rect).adjusted(0.5, 0.5, -0.5, -0.5), radius, radius);
        if (isCheckBox && option->state.testFlag(State_On)) {
            icon(Icon::Check, isEnabled ? Tone::Normal : Tone::Muted).paint(painter, option->rect);
        }
        painter->restore();
    }

private:
    WheelGuard m_wheelGuard;
};

} // namespace

QStyle* makeFlatStyle() { return new FlatStyle; }

} // namespace heldenhaus
