#include "core/bundled/bundled.h"
#include "core/campaign/apply.h"
#include "tests/ui/support/campaign_fixtures.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"

#include <QRegularExpression>

namespace heldenhaus::tests {

class ChronicleWordsTest : public QObject {
    Q_OBJECT

    static ChronicleEntry entryFor(Occasion event, int variant = 0) {
        return {.occasion = event,
                .who = "Ulf",
                .subject = "Mill",
                .other = "Ida",
                .enemy = EnemyId("grey-wolf"),
                .vocation = ClassId("warrior"),
                .reward = whole<Money>(200),
                .amount = 6,
                .hits = 4,
                .hpLost = 17,
                .xp = 25,
                .telling = variant};
    }

private slots:
    static void cleanup() { setLanguage(Language::English); }

    static void everyLineIsFilledInBothLanguages() {
        const QRegularExpression leftover("[{}]|%\\d|  ");
        for (const Occasion event : allOf<Occasion>()) {
            const auto lines = std::ssize(phrasingOf(entryFor(event), builtInTownRules()).lines);
            QVERIFY(lines > 0);
            QSet<QString> told;
            for (const Language language : {Language::English, Language::German}) {
                setLanguage(language);
                for (int variant = 0; variant < lines; ++variant) {
                    const QString line = chronicleText(entryFor(event, variant), newCampaign(builtInLibrary(), {}));
                    QVERIFY2(!line.isEmpty() && !line.contains(leftover), qPrintable(line));
                    told.insert(line);
                }
            }
            QCOMPARE(told.size(), 2 * lines);
        }
    }

    /// A misspelt placeholder would show as it is.
    static void linesUseOnlyKnownPlaceholders() {
        const QRegularExpression known("\\{(who|other|house|child|secret|bounty|building|enemy|enemy_object|hits|lost|"
                                       "xp|reward|ability|days|level|amount)\\}");
        for (const auto& phrasing : builtInTownRules().phrasings) {
            for (const Text& line : phrasing->lines) {
                const QString rest = toQString(line.en + line.de).remove(known);
                QVERIFY2(!rest.contains(u'{'), qPrintable(rest));
            }
        }
    }

    static void aNameIsNotTakenForAPlaceholder() {
        ChronicleEntry entry = entryFor(Occasion::Lodged);
        entry.who = "{building} %1";
        VERIFY_CONTAINS(chronicleText(entry, newCampaign(builtInLibrary(), {})), "{building} %1");
    }

    static void aCustomEventIsToldInItsOwnWordsAndAnUnknownPlaceholderStays() {
        TownRules rules = builtInTownRules();
        rules.phrasings.put(
            Phrasing{.id = EventId("poachers"), .lines = {sameInBoth("Poachers at {house}, {hosue}.")}});
        ChronicleEntry entry = entryFor(Occasion::Theft);
        entry.phrasing = EventId("poachers");
        QCOMPARE(chronicleText(entry, {.rules = SharedTownRules(rules)}), "Poachers at Mill, {hosue}.");
        QCOMPARE(chronicleText(entry, newCampaign(builtInLibrary(), {})),
                 chronicleText(entryFor(Occasion::Theft), {.rules = SharedTownRules(rules)}));
    }

    static void anAbilityIsNamedInTheReadersLanguage() {
        setLanguage(Language::German);
        VERIFY_CONTAINS(chronicleText(entryFor(Occasion::Learned), newCampaign(builtInLibrary(), {})), "Schildwall");
    }
};

const bool isChronicleWordsTestRegistered = registerTest<ChronicleWordsTest>();

} // namespace heldenhaus::tests

#include "chronicle_words_test.moc"
