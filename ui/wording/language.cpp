#include "ui/wording/language.h"

#include <QCollator>
#include <QLibraryInfo>
#include <QThreadStorage>
#include <QTranslator>

#include <atomic>
#include <utility>

namespace heldenhaus {
namespace {

std::atomic<Language>& programLanguage() {
    static std::atomic<Language> language = Language::English;
    return language;
}

std::optional<Language>& threadLanguage() {
    static thread_local std::optional<Language> language;
    return language;
}

/// Installed once, and answers each call in the language of the calling thread.
class BothLanguages : public QTranslator {
public:
    explicit BothLanguages(QObject* parent) : QTranslator(parent) {
        // The English file holds only plurals. Without Qt's own file, its dialogs stay English.
        std::ignore = m_english.load("heldenhaus_en", ":/translations");
        std::ignore = m_german.load("heldenhaus_de", ":/translations");
        std::ignore = m_qtInGerman.load("qtbase_de", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
    }

    [[nodiscard]] bool isEmpty() const override { return false; }

    [[nodiscard]] QString translate(const char* context, const char* source, const char* hint,
                                    int count) const override {
        if (currentLanguage() == Language::English) {
            return count < 0 ? QString() : m_english.translate(context, source, hint, count);
        }
        const QString own = m_german.translate(context, source, hint, count);
        return own.isNull() ? m_qtInGerman.translate(context, source, hint, count) : own;
    }

private:
    QTranslator m_english;
    QTranslator m_german;
    QTranslator m_qtInGerman;
};

} // namespace

void setLanguage(Language language) {
    [[maybe_unused]] static const bool isInstalled =
        QCoreApplication::installTranslator(new BothLanguages(QCoreApplication::instance()));
    programLanguage() = language;
    QLocale::setDefault(currentLocale());
}

Language currentLanguage() { return threadLanguage().value_or(programLanguage()); }

QLocale currentLocale() {
    static const QLocale english(QLocale::English);
    static const QLocale german(QLocale::German);
    return currentLanguage() == Language::German ? german : english;
}

InLanguage::InLanguage(Language language) : m_outer(std::exchange(threadLanguage(), language)) {}

InLanguage::~InLanguage() { threadLanguage() = m_outer; }

Language systemLanguage() {
    for (const QString& tag : QLocale::system().uiLanguages()) {
        if (const auto language = enumFromKey<Language>(tag.left(2).toStdString())) {
            return *language;
        }
    }
    return Language::English;
}

bool sortsBefore(const QString& left, const QString& right) {
    // MinGW frees a `thread_local` before it runs its destructor.
    static QThreadStorage<QCollator> collators;
    if (!collators.hasLocalData()) {
        collators.setLocalData(QCollator(QLocale(QLocale::German)));
    }
    return collators.localData().compare(left, right) < 0;
}

} // namespace heldenhaus
