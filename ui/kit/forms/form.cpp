#include "ui/kit/forms/form.h"

#include "ui/kit/widgets/number_field.h"
#include "ui/kit/widgets/tab_order.h"
#include "ui/wording/numbers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QCompleter>
#include <QDir>
#include <QDoubleSpinBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>

namespace heldenhaus {
namespace {

QLineEdit* boundLineEdit(std::string& value, const QString& accessibleName, const QString& placeholder) {
    auto* edit = new QLineEdit(toQString(value));
    edit->setAccessibleName(accessibleName);
    edit->setPlaceholderText(placeholder);
    edit->setCursorPosition(0);
    QObject::connect(edit, &QLineEdit::textChanged, edit,
                     [&value](const QString& text) { value = text.trimmed().toStdString(); });
    return edit;
}

QWidget* holderOf(QLayout* layout, QWidget* first) {
    auto* holder = new QWidget;
    holder->setLayout(layout);
    holder->setFocusProxy(first);
    return holder;
}

} // namespace

Options withNone(Options options, const QString& none) {
    options.emplace(options.begin(), std::string(), none);
    return options;
}

Form::Form(Build build, QWidget* parent) : QWidget(parent), m_build(std::move(build)) {
    setLayout(vbox({}));
    rebuild();
}

void Form::rebuild() {
    delete m_fields;
    m_fields = new QWidget;
    m_layout = new QFormLayout(m_fields);
    m_layout->setContentsMargins(0, 0, 4, 0);
    m_layout->setHorizontalSpacing(12);
    m_layout->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    m_build(*this);
    layout()->addWidget(m_fields);
}

void Form::rebuildLater(const QString& focusedLabel) {
    // Several fields may have that label.
    const qsizetype namesake =
        std::max<qsizetype>(0, m_fields->findChildren<QWidget*>(focusedLabel).indexOf(focusWidget()));
    QMetaObject::invokeMethod(
        this,
        [this, focusedLabel, namesake] {
            QWidget* before = m_fields->previousInFocusChain();
            rebuild();
            emit edited();
            // New widgets would come after the dialog's buttons in the tab order.
            for (QWidget* field : m_fields->findChildren<QWidget*>()) {
                if (isTabStop(*field) && field->window() == window()) {
                    setTabOrder(std::exchange(before, field), field);
                }
            }
            if (QWidget* field = m_fields->findChildren<QWidget*>(focusedLabel).value(namesake)) {
                field->setFocus();
            }
        },
        Qt::QueuedConnection);
}

void Form::addField(const QString& label, QWidget* field) {
    field->setObjectName(label);
    field->setAccessibleName(label);
    QLabel* caption = plainLabel(withoutMnemonic(label));
    caption->setWordWrap(false);
    caption->setBuddy(field);
    m_layout->addRow(caption, field);
}

void Form::picture(const QPixmap& shown) {
    auto* label = new QLabel;
    label->setPixmap(shown);
    m_layout->addRow(QString(), label);
}

void Form::heading(const QString& text) {
    QLabel* label = headingLabel(text);
    label->setContentsMargins(0, 10, 0, 0);
    wide(label);
}

void Form::wide(QWidget* widget) { m_layout->addRow(widget); }

void Form::action(const QString& label, const std::function<void()>& change) {
    QPushButton* press = button(label, [=, this] {
        change();
        rebuildLater(label);
    });
    press->setAutoDefault(false);
    m_layout->addRow(QString(), hbox({press, Stretch()}));
}

void Form::remark(const QString& text) { m_layout->addRow(mutedLabel(text)); }

void Form::text(const QString& label, std::string& value, const QStringList& suggestions, const QString& example) {
    QLineEdit* edit = boundLineEdit(value, label, example);
    if (!suggestions.isEmpty()) {
        auto* completer = new QCompleter(suggestions, edit);
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        edit->setCompleter(completer);
    }
    addField(label, edit);
}

void Form::text(const QString& label, Text& value) {
    const bool isGerman = currentLanguage() == Language::German;
    std::string& other = isGerman ? value.en : value.de;
    // An empty second language follows the first.
    if (value.en == value.de) {
        other.clear();
    }
    const QString optional = isGerman ? Tr::tr("English (optional)") : Tr::tr("German (optional)");
    QLineEdit* first = boundLineEdit(isGerman ? value.de : value.en, label, {});
    connect(first, &QLineEdit::textChanged, this, &Form::typed);
    addField(label, holderOf(hbox({growing(first, 3),
                                   growing(boundLineEdit(other, withDetail(label, optional), optional), 2)}),
                             first));
}

void Form::number(const QString& label, int& value, int least, int most) {
    decimal(label, value, {least, most}, 0, [&value](double typed) { value = static_cast<int>(typed); });
}

void Form::number(const QString& label, int value, std::pair<int, int> range, const std::function<void(int)>& set) {
    decimal(label, value, range, 0, [set](double typed) { set(static_cast<int>(typed)); });
}

void Form::fraction(const QString& label, double& value, double least, double most) {
    decimal(label, value, {least, most}, 2, [&value](double typed) { value = typed; });
}

void Form::money(const QString& label, Money& value, Money least) {
    decimal(label, inWholes(value), {inWholes(least), inWholes(largest<Money>)}, 2,
            [&value](double typed) { value.count = std::llround(typed * partsPerWhole<Money>); });
}

void Form::weight(const QString& label, Weight& value) {
    const double unit = gramsPerWeightUnit();
    decimal(withDetail(label, toQString(keyOf(currentWeightUnit()))), static_cast<double>(value.count) / unit,
            {0, inWholes(largest<Weight>)}, 2,
            [&value, unit](double typed) { value.count = std::llround(typed * unit); });
}

void Form::decimal(const QString& label, double value, std::pair<double, double> range, int decimals,
                   const std::function<void(double)>& set) {
    QDoubleSpinBox* box = decimalField(decimals);
    box->setRange(range.first, range.second);
    box->setSingleStep(range.second <= 1 && decimals > 0 ? 0.05 : 1);
    box->setValue(value);
    box->setFixedWidth(150);
    connect(box, &QDoubleSpinBox::valueChanged, box, set);
    connect(box, &QDoubleSpinBox::valueChanged, this, &Form::edited);
    addField(label, box);
}

void Form::flag(const QString& label, bool value, const std::function<void(bool)>& set) {
    auto* box = new QCheckBox(withoutMnemonic(label));
    box->setObjectName(label);
    box->setChecked(value);
    connect(box, &QCheckBox::toggled, this, [this, set, label](bool on) {
        set(on);
        rebuildLater(label);
    });
    m_layout->addRow(QString(), box);
}

void Form::file(const QString& label, std::string& path, const std::function<void(QWidget*)>& choose) {
    QPushButton* link = button(Tr::tr("Choose…"), [this, label, choose] {
        choose(this);
        rebuildLater(label);
    });
    QPushButton* unlink = button(Tr::tr("Unlink"), [this, label, &path] {
        path.clear();
        rebuildLater(label);
    });
    unlink->setEnabled(!path.empty());
    QLabel* name = mutedLabel(path.empty() ? Tr::tr("No file is linked.") : QDir::toNativeSeparators(toQString(path)));
    addField(label, holderOf(hbox({growing(name), link, unlink}), link));
}

void Form::die(const QString& label, Die& value) {
    constexpr int highestOffered = Die::d12Level + 4;
    QStringList names;
    for (int level = Die::untrainedLevel; level <= std::max(highestOffered, value.level); ++level) {
        names << dieText({.level = level});
    }
    oneOf(label, names, value.level, [&value](int level) { value = {.level = level}; });
}

void Form::oneOf(const QString& label, const QStringList& names, int current, const std::function<void(int)>& set) {
    auto* box = new QComboBox;
    box->addItems(names);
    box->setCurrentIndex(current);
    box->setMaxVisibleItems(20);
    connect(box, &QComboBox::currentIndexChanged, this, [this, set, label](int index) {
        set(index);
        rebuildLater(label);
    });
    addField(label, box);
}

void Form::oneOf(const QString& label, const Options& options, const std::string& current,
                 const std::function<void(const std::string&)>& set) {
    Options offered = options;
    if (findBy(offered, &Options::value_type::first, current) == nullptr) {
        offered.emplace_back(current, toQString(current));
    }
    auto* box = new QComboBox;
    for (const auto& [id, name] : offered) {
        box->addItem(name, toQString(id));
    }
    box->setCurrentIndex(box->findData(toQString(current)));
    box->setMaxVisibleItems(20);
    connect(box, &QComboBox::currentIndexChanged, box, [this, box, set] {
        set(box->currentData().toString().toStdString());
        emit edited();
    });
    addField(label, box);
}

void Form::list(const QString& label, const ListAccess& access) {
    auto* view = new QListWidget;
    view->setAccessibleName(label);
    view->setFixedHeight((view->fontMetrics().height() * 4) + 14);
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto show = [view, access](int current) {
        view->clear();
        view->addItems(access.describe());
        view->setCurrentRow(std::min(current, view->count() - 1));
    };
    const auto edit = [this, view, access, show](int index) {
        if (index >= 0 && access.edit(view, static_cast<std::size_t>(index))) {
            show(index);
            emit edited();
        }
    };
    QPushButton* add = button(Tr::tr("Add…"), [view, edit] { edit(view->count()); });
    add->setAccessibleName(Tr::tr("Add to: %1").arg(label));
    QPushButton* change = button(Tr::tr("Edit…"), [view, edit] { edit(view->currentRow()); });
    QPushButton* remove = button(Tr::tr("Remove"), [this, view, access, show] {
        access.remove(static_cast<std::size_t>(view->currentRow()));
        show(view->currentRow());
        emit edited();
    });
    const auto enable = [change, remove](int current) { enableAll({change, remove}, current >= 0); };
    connect(view, &QListWidget::currentRowChanged, remove, enable);
    connect(view, &QListWidget::doubleClicked, change, &QPushButton::click, Qt::QueuedConnection);
    enable(-1);
    show(0);
    addField(label, holderOf(hbox({growing(view), vbox({add, change, remove}, 2)}), view));
}

} // namespace heldenhaus
