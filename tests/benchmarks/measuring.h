#pragma once

#include "core/bundled/bundled.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/files/setting_file.h"
#include "ui/storage/file_io.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <functional>

namespace heldenhaus::tests {

/// In milliseconds, at 60 Hz.
constexpr double oneFrame = 1000.0 / 60;

inline double millisecondsOf(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return static_cast<double>(timer.nsecsElapsed()) / 1e6;
}

inline double percentile(std::vector<double> values, std::size_t percent) {
    std::ranges::sort(values);
    return values.at(std::min(values.size() - 1, values.size() * percent / 100));
}

/// The median times of both, which take turns so that the machine's moods hit them alike.
inline std::pair<double, double> timesOf(const std::function<void()>& ours, const std::function<void()>& baseline,
                                         int runs = 5) {
    std::vector<double> first;
    std::vector<double> second;
    for (int run = 0; run < runs; ++run) {
        first.push_back(millisecondsOf(ours));
        second.push_back(millisecondsOf(baseline));
    }
    return {percentile(first, 50), percentile(second, 50)};
}

/// One line of the table in the manual. A missed target is shown, and fails nothing.
inline void report(const QString& measure, std::pair<double, double> oursAndBaseline, const char* unit,
                   double mostRatio) {
    const auto [ours, baseline] = oursAndBaseline;
    qInfo("%s: %.1f %s against %.1f %s = %.2f x (target %g x) %s", qPrintable(measure), ours, unit, baseline, unit,
          ours / baseline, mostRatio, ours <= mostRatio * baseline ? "met" : "MISSED");
}

inline const Setting& benchmarkSetting() {
    const Library& library = builtInLibrary();
    return *library.find(defaultSettingId());
}

/// The twelve roles for Wild Cards take turns, and so do the ranks unless one is given.
inline Character generatedHero(int number, std::optional<Rank> rank = {}) {
    const Role& role = **std::next(benchmarkSetting().roles.begin(), number % 12);
    const Order order{.role = role.id,
                      .rank = rank.value_or(static_cast<Rank>(number % 5)),
                      .seed = static_cast<std::uint64_t>(number)};
    return generate(order, benchmarkSetting(), builtInNames()).value();
}

/// A folder with 1,000 generated archetypes.
inline QString thousandArchetypes() {
    static const QTemporaryDir folder;
    for (int number = 0; number < 1000 && !QFile::exists(folder.filePath("999.hero")); ++number) {
        std::ignore = saveArchetype(folder.filePath(QString::number(number) + ".hero"), generatedHero(number));
    }
    return folder.path();
}

} // namespace heldenhaus::tests
