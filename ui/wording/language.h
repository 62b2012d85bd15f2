#pragma once

#include "core/base/text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QString>

#include <optional>

namespace heldenhaus {

/// One context for all strings, so each is translated once.
struct Tr {
    Q_DECLARE_TR_FUNCTIONS(Heldenhaus)
};

/// Switches the translations and the number format. Widgets that exist keep their texts.
void setLanguage(Language language);
/// That of the innermost `InLanguage` of this thread, or else the one that was set.
Language currentLanguage();
/// For numbers in the current language.
QLocale currentLocale();
Language systemLanguage();

/// While it lives, this thread words everything in one language. Other threads are not affected.
class InLanguage {
public:
    explicit InLanguage(Language language);
    InLanguage(const InLanguage&) = delete;
    InLanguage(InLanguage&&) = delete;
    InLanguage& operator=(const InLanguage&) = delete;
    InLanguage& operator=(InLanguage&&) = delete;
    ~InLanguage();

private:
    std::optional<Language> m_outer;
};

inline QString toQString(std::string_view utf8) {
    return QString::fromUtf8(utf8.data(), static_cast<qsizetype>(utf8.size()));
}
inline QString localised(const Text& text) { return toQString(text.in(currentLanguage())); }

/// Alphabetical order as a reader expects it, with umlauts beside their vowels.
bool sortsBefore(const QString& left, const QString& right);

} // namespace heldenhaus
