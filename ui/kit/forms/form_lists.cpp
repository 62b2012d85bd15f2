#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QRegularExpressionValidator>

namespace heldenhaus {
namespace {

/// Lets every key through, as dropping the comma would make 23 of "2,3".
class PatientValidator : public QRegularExpressionValidator {
public:
    using QRegularExpressionValidator::QRegularExpressionValidator;

    State validate(QString& text, int& /*position*/) const override {
        int end = 0;
        return std::max(QRegularExpressionValidator::validate(text, end), Intermediate);
    }
};

} // namespace

void Form::textArea(const QString& label, const QStringList& lines, const QString& hint,
                    const std::function<void(const QStringList&)>& set) {
    auto* area = new QPlainTextEdit(lines.join(u'\n'));
    area->setPlaceholderText(hint);
    area->setToolTip(hint);
    area->setTabChangesFocus(true);
    area->setFixedHeight((area->fontMetrics().height() * 4) + 14);
    connect(area, &QPlainTextEdit::textChanged, area, [area, set] {
        QStringList typed;
        for (const QString& line : area->toPlainText().split(u'\n')) {
            typed << line.trimmed();
        }
        typed.removeAll(QString());
        set(typed);
    });
    addField(label, area);
}

void Form::paragraphs(const QString& label, std::string& value) {
    auto* area = new QPlainTextEdit(toQString(value));
    area->setTabChangesFocus(true);
    area->setFixedHeight((area->fontMetrics().height() * 5) + 14);
    connect(area, &QPlainTextEdit::textChanged, area, [area, &value] { value = area->toPlainText().toStdString(); });
    addField(label, area);
}

void Form::paragraphs(const QString& label, Text& value, int height) {
    auto* area = new QPlainTextEdit(localised(value));
    area->setTabChangesFocus(true);
    area->setFixedHeight((area->fontMetrics().height() * height) + 14);
    const bool isGerman = currentLanguage() == Language::German;
    std::string& own = isGerman ? value.de : value.en;
    std::string& other = isGerman ? value.en : value.de;
    connect(area, &QPlainTextEdit::textChanged, area,
            [this, area, &own, &other, follows = own.empty() || other.empty() || own == other] {
                own = area->toPlainText().trimmed().toStdString();
                other = follows ? own : other;
                emit typed();
            });
    addField(label, area);
}

void Form::lines(const QString& label, std::vector<std::string>& values) {
    QStringList shown;
    std::ranges::transform(values, std::back_inserter(shown), toQString);
    textArea(label, shown, Tr::tr("One on each line"), [&values](const QStringList& typed) {
        values.clear();
        std::ranges::transform(typed, std::back_inserter(values), &QString::toStdString);
    });
}

void Form::lines(const QString& label, std::vector<Text>& values) {
    QStringList shown;
    for (const Text& text : values) {
        shown << joined({toQString(text.en), text.de == text.en ? QString() : toQString(text.de)}, " | ");
    }
    textArea(label, shown, Tr::tr("One on each line. For two languages: English | German"),
             [&values](const QStringList& typed) {
                 values.clear();
                 for (const QString& line : typed) {
                     const QString english = line.section(u'|', 0, 0).trimmed();
                     const QString german = line.section(u'|', 1).trimmed();
                     values.push_back(
                         {.en = english.toStdString(), .de = (german.isEmpty() ? english : german).toStdString()});
                 }
             });
}

void Form::numbers(const QString& label, std::vector<int>& values) {
    auto* edit = new QLineEdit(joinedWords(values, [](int value) { return QString::number(value); }, "/"));
    edit->setValidator(new PatientValidator(QRegularExpression(R"(([-+]?\d{1,3}/)*([-+]?\d{1,3})?)"), edit));
    edit->setPlaceholderText(Tr::tr("Such as 2, or 2/3 for several"));
    edit->setAccessibleDescription(edit->placeholderText());
    connect(edit, &QLineEdit::textChanged, edit, [&values](const QString& typed) {
        values.clear();
        for (const QString& part : typed.split(u'/', Qt::SkipEmptyParts)) {
            values.push_back(part.toInt());
        }
    });
    addField(label, edit);
}

void Form::checklist(const QString& label, const Options& options,
                     const std::function<bool(const std::string&)>& isTicked,
                     const std::function<void(const std::string&, bool)>& set) {
    constexpr int mostLines = 8;
    auto* view = new QListWidget;
    view->setAccessibleName(label);
    for (const auto& [id, name] : options) {
        auto* item = new QListWidgetItem(name, view);
        item->setData(Qt::UserRole, toQString(id));
        item->setCheckState(isTicked(id) ? Qt::Checked : Qt::Unchecked);
    }
    connect(view, &QListWidget::itemChanged, this, [this, set](const QListWidgetItem* item) {
        set(item->data(Qt::UserRole).toString().toStdString(), item->checkState() == Qt::Checked);
        emit edited();
    });
    // A few stand side by side.
    constexpr int mostInARow = 4;
    const bool isShort = view->count() <= mostInARow;
    view->setFlow(isShort ? QListView::LeftToRight : QListView::TopToBottom);
    view->setSpacing(isShort ? 2 : 0);
    view->setFixedHeight((view->sizeHintForRow(0) * (isShort ? 1 : std::min(view->count(), mostLines))) + 10);
    addField(label, view);
}

} // namespace heldenhaus
