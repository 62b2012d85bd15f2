#include "ui/kit/widgets/number_field.h"

#include "ui/kit/style/theme.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/language.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QSpinBox>
#include <QToolTip>

namespace heldenhaus {
namespace {

/// Thousands must be set off in threes, so that the other language's decimal mark is never taken for their separator.
std::optional<double> numberIn(QString text, const QLocale& locale, int decimals) {
    const QString fraction = QString("(?:[%1][0-9]{0,%2})?").arg(locale.decimalPoint()).arg(decimals);
    const QRegularExpression shape(QString("^[-+]?(?:[0-9]*|[1-9][0-9]{0,2}(?:[%1][0-9]{3})+)%2$")
                                       .arg(locale.groupSeparator(), decimals > 0 ? fraction : QString()));
    text = text.trimmed().replace(u'−', u'-');
    bool isNumber = shape.match(text).hasMatch();
    const double value = isNumber ? locale.toDouble(text, &isNumber) : 0;
    return isNumber ? std::optional(value) : std::nullopt;
}

void sayWhatFits(QLineEdit& edit) {
    QToolTip::showText(edit.mapToGlobal(edit.rect().bottomLeft()), plainToolTip(edit.accessibleDescription()), &edit);
}

template <class Box, class Value> class StrictBox : public Box {
public:
    StrictBox() {
        this->lineEdit()->installEventFilter(this);
        QObject::connect(this->lineEdit(), &QLineEdit::textChanged, this, [this] {
            this->lineEdit()->setAccessibleDescription(whatFits());
            this->update();
        });
    }

    QValidator::State validate(QString& text, int& /*position*/) const override {
        return read(text) ? QValidator::Acceptable : QValidator::Intermediate;
    }
    void fixup(QString& /*text*/) const override {}
    [[nodiscard]] Value valueFromText(const QString& text) const override { return read(text).value_or(this->value()); }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::MouseButtonRelease && !this->lineEdit()->isModified() &&
            !this->lineEdit()->hasSelectedText()) {
            this->selectAll();
        }
        return Box::eventFilter(watched, event);
    }

protected:
    void focusInEvent(QFocusEvent* event) override {
        Box::focusInEvent(event);
        m_before = this->value();
        if (event->reason() != Qt::PopupFocusReason) {
            this->lineEdit()->setModified(false);
            this->selectAll();
        }
    }

    void focusOutEvent(QFocusEvent* event) override {
        const QString typed = this->text();
        Box::focusOutEvent(event);
        if (!read(typed)) {
            // The first digits may have counted already.
            if (this->keyboardTracking()) {
                this->setValue(m_before);
            }
            this->lineEdit()->setText(typed);
            sayWhatFits(*this->lineEdit());
        }
    }

    void keyPressEvent(QKeyEvent* event) override {
        if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && !read(this->text())) {
            this->selectAll();
            sayWhatFits(*this->lineEdit());
        } else {
            Box::keyPressEvent(event);
        }
    }

    void paintEvent(QPaintEvent* event) override {
        Box::paintEvent(event);
        if (!read(this->text())) {
            QPainter painter(this);
            painter.setPen(QPen(colours().error, 2));
            painter.drawRect(this->rect().adjusted(1, 1, -1, -1));
        }
    }

private:
    [[nodiscard]] int places() const { return this->property("decimals").toInt(); }

    [[nodiscard]] std::optional<Value> read(const QString& text) const {
        if (!text.isEmpty() && text == this->specialValueText()) {
            return this->minimum();
        }
        const std::optional<double> typed = text.isEmpty() ? 0.0 : numberIn(text, this->locale(), places());
        const bool fits = typed && *typed >= this->minimum() && *typed <= this->maximum();
        return fits ? std::optional(static_cast<Value>(*typed)) : std::nullopt;
    }

    [[nodiscard]] QString whatFits() const {
        const QString least = this->textFromValue(this->minimum());
        const QString most = this->textFromValue(this->maximum());
        return places() == 0 ? Tr::tr("Enter a whole number from %1 to %2.").arg(least, most)
                             : Tr::tr("Enter a number from %1 to %2, with “%3” before at most %4 decimals.")
                                   .arg(least, most, this->locale().decimalPoint(), QString::number(places()));
    }

    Value m_before = 0;
};

} // namespace

QSpinBox* numberField(const QString& accessibleName, int least, int most) {
    auto* field = new StrictBox<QSpinBox, int>;
    field->setAccessibleName(accessibleName);
    field->setRange(least, most);
    return field;
}

QDoubleSpinBox* decimalField(int decimals) {
    auto* field = new StrictBox<QDoubleSpinBox, double>;
    field->setDecimals(decimals);
    return field;
}

bool checkFieldsIn(const QWidget& parent) {
    for (QLineEdit* edit : parent.findChildren<QLineEdit*>()) {
        if (edit->isVisible() && edit->isEnabled() && !edit->hasAcceptableInput()) {
            edit->setFocus();
            sayWhatFits(*edit);
            return false;
        }
    }
    return true;
}

} // namespace heldenhaus
