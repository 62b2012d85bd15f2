#include "core/files/campaign/real_day.h"

#include <iomanip>
#include <sstream>

namespace heldenhaus {

std::optional<RealDay> parseRealDay(std::string_view text) {
    std::istringstream stream{std::string(text)};
    stream.imbue(std::locale::classic());
    int year = 0;
    unsigned month = 0;
    unsigned day = 0;
    char dash = 0;
    stream >> year >> dash >> month >> dash >> day;
    const std::chrono::year_month_day date{std::chrono::year(year), std::chrono::month(month), std::chrono::day(day)};
    return date.ok() && toString(RealDay(date)) == text ? std::optional(RealDay(date)) : std::nullopt;
}

std::string toString(RealDay day) {
    const std::chrono::year_month_day date(day);
    std::ostringstream stream;
    stream.imbue(std::locale::classic());
    stream << std::setfill('0') << std::setw(4) << static_cast<int>(date.year()) << '-' << std::setw(2)
           << static_cast<unsigned>(date.month()) << '-' << std::setw(2) << static_cast<unsigned>(date.day());
    return stream.str();
}

} // namespace heldenhaus
