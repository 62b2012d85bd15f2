#pragma once

#include "core/files/campaign/real_day.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QCommandLineParser>

namespace heldenhaus {

inline QCommandLineOption valueOption(const QString& name) { return QCommandLineOption(name, {}, "value"); }
inline QCommandLineOption flagOption(const QString& name) { return QCommandLineOption(name); }
inline QCommandLineOption outputOption() { return QCommandLineOption(QStringList{"o", "output"}, {}, "value"); }

/// Reads the values that a command's parser has found. One that is absent or faulty is empty, and a fault is noted.
class Options {
public:
    explicit Options(const QCommandLineParser& parser) : m_parser(&parser) {}

    [[nodiscard]] bool has(const QString& name) const { return m_parser->isSet(name); }
    [[nodiscard]] QString text(const QString& name) const { return m_parser->value(name); }
    template <class Id> [[nodiscard]] Id id(const QString& name) const { return Id(text(name).toStdString()); }

    template <KeyedEnum E> std::optional<E> choice(const QString& name) {
        const std::optional<E> given = enumFromKey<E>(text(name).toLower().toStdString());
        if (!given && has(name)) {
            refuseChoice(name, joinedWords(keysOf(E{}), toQString));
        }
        return given;
    }
    /// Of an option that may be given several times.
    std::vector<int> numbers(const QString& name, int least, int most);
    std::optional<int> number(const QString& name, int least, int most);
    /// 0 unless it is given.
    std::uint64_t seed();
    /// The computer's unless it is given.
    RealDay today();

    void refuseChoice(const QString& name, const QString& allowed);
    /// One on each line.
    [[nodiscard]] QString faults() const { return m_faults.join(u'\n'); }

private:
    std::optional<qulonglong> within(const QString& name, const QString& given, qulonglong least, qulonglong most);

    const QCommandLineParser* m_parser;
    QStringList m_faults;
};

} // namespace heldenhaus
