#include "core/base/die.h"
#include "core/base/text.h"
#include "tests/core/support/settings.h"
#include "tests/test_registry.h"

namespace heldenhaus::tests {

class NotationTest : public QObject {
    Q_OBJECT

private slots:
    static void theLadder() {
        QStringList ladder;
        for (int level = 0; level < 8; ++level) {
            ladder.append(text(toString(Die{level})));
            QVERIFY(parseDie(toString(Die{level}, Language::German)) == Die{level});
        }
        QCOMPARE(ladder.join(' '), "d4-2 d4 d6 d8 d10 d12 d12+1 d12+2");
    }

    static void effectiveAndTotalValues() {
        QCOMPARE(Die{}.effectiveValue(), 2);
        const Die weakened{.level = 2, .flat = -1};
        QCOMPARE(weakened.effectiveValue(), 5);
        QCOMPARE(weakened.totalValue(), 6);
        QCOMPARE(Die{7}.totalValue(), 14);
        QVERIFY(parseDie(" w6 − 1") == weakened);
    }

    static void whatIsNoDie() {
        for (const char* words :
             {"", "d", "8", "d0", "d2", "d7", "d20", "2d6", "d6+", "d6x", "d12+999", "d4294967302"}) {
            QVERIFY2(!parseDie(words), words);
        }
    }

    static void damage() {
        const auto reread = [](const char* words) {
            const auto parsed = parseDamage(words);
            return parsed ? text(toString(*parsed)) : "none";
        };
        QCOMPARE(reread("Str"), "Str");
        QCOMPARE(reread("strength + 2"), "Str+2");
        QCOMPARE(reread("Stä+W6+1"), "Str+d6+1");
        QCOMPARE(reread("Stärke+W4"), "Str+d4");
        QCOMPARE(reread("2D8-1"), "2d8-1");
        for (const char* words : {"", "5", "0d6", "2d", "Str+", "2d6+1+1", "99999999999d6"}) {
            QCOMPARE(reread(words), "none");
        }
        const Damage sword{.addsStrength = true, .count = 1, .sides = 8, .bonus = 1};
        QCOMPARE(text(toString(sword, Language::German)), text("Stä+W8+1"));
        QCOMPARE(text(toString(sword, Language::English, Die{6})), "d12+d8+2");
    }

    static void slugs() {
        QCOMPARE(text(slug("Mr. Fix It")), "mr-fix-it");
        QCOMPARE(text(slug("Fe\u0301e Sta\u0308rke")), "fee-staerke");
        QCOMPARE(text(slug(" Arcane Background (Magic) ")), "arcane-background-magic");
        QCOMPARE(text(slug("Can’t Swim")), "cant-swim");
        QCOMPARE(text(slug("ÜBERGRÖßE")), "uebergroesse");
        QCOMPARE(text(slug("Sta\u0308rke")), "staerke");
        QCOMPARE(text(slug("Épée")), "epee");
        QCOMPARE(text(slug("?!")), "");
    }

    static void search() {
        const SearchText strength("Große Stärke");
        for (const char* typed : {"", "stärke", "STAERKE", "starke", " stär  gross "}) {
            QVERIFY2(strength.matches(searchQuery(typed)), typed);
        }
        QVERIFY(!strength.matches(searchQuery("kleine stärke")));
    }
};

const bool isNotationRegistered = registerTest<NotationTest>();

} // namespace heldenhaus::tests

#include "notation_test.moc"
