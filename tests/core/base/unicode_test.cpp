#include "core/base/unicode.h"
#include "core/files/archetype_file.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {

class UnicodeTest : public QObject {
    Q_OBJECT

private slots:
    static void idsAreSpeltAsInVersion1() {
        QCOMPARE(text(slug("ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖ×ØÙÚÛÜÝÞß")), text("aaaaaeaaceeeeiiiidnoooooe×ouuuueytss"));
        QCOMPARE(text(slug("àáâãäåæçèéêëìíîïðñòóôõö÷øùúûüýþÿ")), "aaaaaeaaceeeeiiiidnoooooe-ouuuueyty");
        QCOMPARE(text(slug("Z\u030Cofie Zoe\u0308 O'Neil ’s")), "zofie-zoee-oneil-s");
        // Beyond Latin-1, an id keeps capitals, accents and ligatures.
        QString others;
        for (char32_t code = 0x100; code < 0x20000; ++code) {
            if ((code < 0x300 || code > 0x33F) && code != U'’' && !QChar::isSurrogate(code)) {
                others += QString::fromUcs4(&code, 1);
            }
        }
        QVERIFY(slug(others.toStdString()) == others.toStdString());
    }

    static void anIdWithCapitalsSurvivesItsFile() {
        Hero hero(homeSetting(R"("edges": [{"name": "Огненный Шар"}])"));
        hero.freeBuild().edge("ОГНЕННЫЙ ШАР");
        const Hero reopened(readArchetype(writeArchetype(hero.character())).value());
        QCOMPARE(reopened.edges(), text("Огненный-Шар"));
        QVERIFY(!reopened.has(FindingCode::UnknownEntry));
    }

    static void namesMatchInAnyCaseAndForm() {
        const auto matches = [](const char* name, const char* typed) {
            return isNamedBy({.name = sameInBoth(name)}, "id", typed);
        };
        QVERIFY(matches("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"));
        QVERIFY(matches("Ёж", "е\u0308ж"));
        QVERIFY(matches("Žofie", "z\u030COFIE"));
        QVERIFY(matches("Zoë", "ZOE\u0308"));
        QVERIFY(matches("Größe", "GRO\u0308ẞE"));
        QVERIFY(!matches("мой", "мои"));
    }

    static void searchIgnoresCaseAndAccents() {
        const SearchText words("Δύναμη Огонь Z\u030Cofie किताब");
        for (const char* typed : {"ΔΥΝΑΜΗ", "δυ\u0301ναμη", "оГОНЬ", "žofie", "zofie", "किताब"}) {
            QVERIFY2(words.matches(searchQuery(typed)), typed);
        }
        QVERIFY(!words.matches(searchQuery("कताब")));
    }

    static void lowerCaseKeepsEveryPlace() {
        QCOMPARE(text(lowerCase("İẞ ÄЖΣ X")), text("İẞ äжσ x"));
        QVERIFY(lowerCase("A\xC3") == "a\xC3");
        QVERIFY(foldedCase("Ä\xFFЖ") == "ä\xFFж");
    }
};

const bool isUnicodeTestRegistered = registerTest<UnicodeTest>();

} // namespace heldenhaus::tests

#include "unicode_test.moc"
