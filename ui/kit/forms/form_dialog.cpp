#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/number_field.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QEvent>
#include <QScreen>

namespace heldenhaus {
namespace {

/// Grows with its form as far as the screen allows, and scrolls from there.
class FormDialog : public QDialog {
public:
    FormDialog(QWidget* parent, const Form::Build& build, const std::function<QString()>& problem)
        : QDialog(parent), m_form(new Form(build)),
          m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
        QLabel* message = errorLabel();
        connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(m_buttons, &QDialogButtonBox::accepted, this, [this, message, problem] {
            if (!checkFieldsIn(*m_form)) {
                return;
            }
            message->setText(problem ? problem() : QString());
            if (message->text().isEmpty()) {
                accept();
            }
        });
        setPaddedLayout(this, vbox({growing(scrolling(m_form)), hbox({growing(message), m_buttons})}), 14);
        m_form->installEventFilter(this);
        m_form->ensurePolished();
        resize(m_form->findChildren<QLabel*>().size() > 3 ? 720 : 520, 0);
        fitForm();
    }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (watched == m_form && event->type() == QEvent::LayoutRequest) {
            fitForm();
        }
        return QDialog::eventFilter(watched, event);
    }

private:
    void fitForm() {
        const int formHeight =
            m_form->hasHeightForWidth() ? m_form->heightForWidth(width() - 32) : m_form->sizeHint().height();
        const int wanted = formHeight + m_buttons->sizeHint().height() + 48;
        resize(std::max(width(), m_form->minimumSizeHint().width() + 44),
               std::max(height(), std::min(wanted, screen()->availableSize().height() - 70)));
    }

    Form* m_form;
    QDialogButtonBox* m_buttons;
};

} // namespace

void showInDialog(QWidget* parent, const QString& title, const Form::Build& build) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    setPaddedLayout(&dialog,
                    vbox({new Form(build), hbox({Stretch(), button(Tr::tr("Close"), [&] { dialog.accept(); })})}));
    dialog.setMinimumWidth(520);
    dialog.exec();
}

bool editInDialog(QWidget* parent, const QString& title, const Form::Build& build,
                  const std::function<QString()>& problem) {
    FormDialog dialog(parent, build, problem);
    dialog.setWindowTitle(title);
    return dialog.exec() == QDialog::Accepted;
}

} // namespace heldenhaus
