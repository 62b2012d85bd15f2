#include "ui/settings/calendar_table.h"

#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpression>
#include <QTableWidget>

namespace heldenhaus {
namespace {

constexpr int mostMonths = 100;
constexpr int longestMonth = 1000;

QStringList partsOf(const QString& typed) {
    QStringList parts = typed.split(u',');
    std::ranges::transform(parts, parts.begin(), [](const QString& part) { return part.trimmed(); });
    parts.removeAll(QString());
    return parts;
}

} // namespace

CalendarTable::CalendarTable(const Calendar& calendar)
    : m_before(calendar), m_known(calendar.weekdays), m_months(new QTableWidget(0, 3)),
      m_weekdays(new QLineEdit(joinedWords(calendar.weekdays, [](const Text& day) { return localised(day); }))),
      m_yearName(new QLineEdit(localised(calendar.yearName))) {
    m_known.push_back(calendar.yearName);
    m_months->setAccessibleName(Tr::tr("Months"));
    m_months->setHorizontalHeaderLabels(
        {Tr::tr("Month"), Tr::tr("Days"), Tr::tr("Feast days, such as: 3 Lantern Night, 20 Founding Day")});
    m_months->horizontalHeader()->setStretchLastSection(true);
    m_months->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_months->setColumnWidth(0, 160);
    m_months->setColumnWidth(1, 60);
    m_months->setTabKeyNavigation(false);
    m_months->setMinimumSize(640, 300);
    m_weekdays->setAccessibleName(Tr::tr("Weekdays, with commas"));
    m_weekdays->setCursorPosition(0);
    m_yearName->setAccessibleName(Tr::tr("After the year's number"));
    for (int month = 1; month <= calendar.monthCount(); ++month) {
        addMonth(calendar.hasNamedMonths() ? calendar.months.at(static_cast<std::size_t>(month - 1))
                                           : Month{sameInBoth(std::to_string(month)), calendar.daysIn(month)});
    }
    setPaddedLayout(
        this,
        vbox({growing(m_months),
              hbox({button(Tr::tr("Add a month"),
                           [this] {
                               addMonth({});
                               m_months->setCurrentCell(m_months->rowCount() - 1, 0);
                               m_months->setFocus();
                           }),
                    button(Tr::tr("Remove the month"), [this] { m_months->removeRow(m_months->currentRow()); }),
                    Stretch()},
                   6),
              hbox({fieldLabel(m_weekdays), growing(m_weekdays)}),
              hbox({fieldLabel(m_yearName), growing(m_yearName)})}),
        0);
    m_atFirst = this->calendar().value_or(Calendar());
}

void CalendarTable::addMonth(const Month& month) {
    const int row = m_months->rowCount();
    if (row == mostMonths) {
        return;
    }
    m_known.push_back(month.name);
    std::ranges::transform(month.feasts, std::back_inserter(m_known), &FeastDay::name);
    m_months->insertRow(row);
    m_months->setItem(row, 0, new QTableWidgetItem(localised(month.name)));
    m_months->setItem(row, 1, new QTableWidgetItem(QString::number(month.days)));
    m_months->setItem(row, 2, new QTableWidgetItem(joinedWords(month.feasts, [](const FeastDay& feast) {
                          return QString::number(feast.day) + u' ' + localised(feast.name);
                      })));
}

Text CalendarTable::named(const QString& typed) const {
    const Text* known = findIf(m_known, [&](const Text& each) { return localised(each) == typed.trimmed(); });
    return known != nullptr ? *known : sameInBoth(typed.trimmed().toStdString());
}

std::expected<Calendar, QString> CalendarTable::calendar() const {
    Calendar calendar{.yearName = named(m_yearName->text())};
    for (const QString& day : partsOf(m_weekdays->text())) {
        calendar.weekdays.push_back(named(day));
    }
    for (int row = 0; row < m_months->rowCount(); ++row) {
        Month& month =
            calendar.months.emplace_back(named(m_months->item(row, 0)->text()), m_months->item(row, 1)->text().toInt());
        if (month.name.empty() || month.days < 1 || month.days > longestMonth) {
            return std::unexpected(
                Tr::tr("Month %1 needs a name, and 1 to %2 days.").arg(number(row + 1), number(longestMonth)));
        }
        static const QRegularExpression dayAndName(R"(^(\d{1,4})[.:]?\s+(\S.*)$)");
        for (const QString& feast : partsOf(m_months->item(row, 2)->text())) {
            const QRegularExpressionMatch parts = dayAndName.match(feast);
            const int day = parts.captured(1).toInt();
            if (day < 1 || day > month.days) {
                return std::unexpected(Tr::tr("“%1” must begin with a day of %2, followed by the feast's name.")
                                           .arg(feast, localised(month.name)));
            }
            month.feasts.push_back({day, named(parts.captured(2))});
        }
    }
    if (calendar.months.empty()) {
        return std::unexpected(Tr::tr("A calendar needs at least one month."));
    }
    // Numbered months that were left alone stay numbered.
    return !m_before.hasNamedMonths() && calendar == m_atFirst ? m_before : calendar;
}

std::optional<Calendar> askForCalendar(QWidget* parent, const QString& title, const Calendar& calendar, QWidget* more,
                                       const std::function<QString(const Calendar&)>& problem) {
    CalendarTable* table = nullptr;
    std::optional<Calendar> result;
    const auto build = [&](Form& form) {
        form.wide(table = new CalendarTable(calendar));
        if (more != nullptr) {
            form.wide(more);
        }
    };
    const bool isKept = editInDialog(parent, title, build, [&] {
        const auto typed = table->calendar();
        result = typed ? std::optional(*typed) : std::nullopt;
        return typed ? problem(*typed) : typed.error();
    });
    return isKept ? result : std::nullopt;
}

} // namespace heldenhaus
