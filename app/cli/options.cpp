#include "app/cli/options.h"

#include "ui/storage/bundled.h"

namespace heldenhaus {

std::optional<qulonglong> Options::within(const QString& name, const QString& given, qulonglong least,
                                          qulonglong most) {
    bool isNumber = false;
    const qulonglong value = given.toULongLong(&isNumber);
    if (isNumber && value >= least && value <= most) {
        return value;
    }
    m_faults << Tr::tr("“%1” must be from %2 to %3.").arg("--" + name).arg(least).arg(most);
    return std::nullopt;
}

std::vector<int> Options::numbers(const QString& name, int least, int most) {
    std::vector<int> all;
    for (const QString& given : m_parser->values(name)) {
        if (const auto value = within(name, given, static_cast<qulonglong>(least), static_cast<qulonglong>(most))) {
            all.push_back(static_cast<int>(*value));
        }
    }
    return all;
}

std::optional<int> Options::number(const QString& name, int least, int most) {
    const std::vector<int> all = numbers(name, least, most);
    return all.empty() ? std::nullopt : std::optional(all.back());
}

std::uint64_t Options::seed() {
    return has("seed") ? within("seed", text("seed"), 0, std::numeric_limits<qulonglong>::max()).value_or(0) : 0;
}

RealDay Options::today() {
    const std::optional<RealDay> given = parseRealDay(text("today").toStdString());
    if (!given && has("today")) {
        m_faults << "--today: " + Tr::tr("%1 is no date of the form YYYY-MM-DD.").arg(text("today"));
    }
    return given.value_or(realToday());
}

void Options::refuseChoice(const QString& name, const QString& allowed) {
    m_faults << "--" + name + ": " + Tr::tr("%1 is none of: %2.").arg(text(name), allowed);
}

} // namespace heldenhaus
