#pragma once

#include "core/base/calendar.h"

#include <QWidget>

#include <expected>
#include <functional>
#include <optional>

class QLabel;
class QLineEdit;
class QTableWidget;

namespace heldenhaus {

/// A calendar's months in one table, with its weekdays. It edits the names in the window's language.
class CalendarTable : public QWidget {
public:
    explicit CalendarTable(const Calendar& calendar);

    /// Or why it cannot be read.
    [[nodiscard]] std::expected<Calendar, QString> calendar() const;

private:
    void addMonth(const Month& month);
    [[nodiscard]] Text named(const QString& typed) const;

    /// What was there at first, so that a name that stays keeps its other language.
    Calendar m_before;
    Calendar m_atFirst;
    std::vector<Text> m_known;
    QTableWidget* m_months;
    QLineEdit* m_weekdays;
    QLineEdit* m_yearName;
};

/// With `more` below the table, which may be null. While `problem` returns a text, the dialog stays open.
std::optional<Calendar> askForCalendar(QWidget* parent, const QString& title, const Calendar& calendar, QWidget* more,
                                       const std::function<QString(const Calendar&)>& problem);

} // namespace heldenhaus
