#include "core/bundled/bundled.h"
#include "core/files/setting_file.h"
#include "core/import/programs/importer.h"
#include "tests/random_steps.h"
#include "tests/test_registry.h"
#include "tests/ui/output/exported.h"
#include "tests/ui/support/fixtures.h"
#include "ui/output/export_formats.h"
#include "ui/storage/bundled.h"
#include "ui/wording/language.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextBlock>
#include <QTextDocument>

namespace heldenhaus::tests {

class ExportTest : public QObject {
    Q_OBJECT

    /// Each block's kind and text, with a mark for any style but bold.
    static QStringList structureOf(const QString& markdown) {
        QTextDocument page;
        page.setMarkdown(markdown);
        QStringList lines;
        for (QTextBlock block = page.begin(); block.isValid(); block = block.next()) {
            QString line = QString(block.blockFormat().headingLevel(), u'#') +
                           (block.textList() != nullptr ? "• " : "") + block.text();
            for (const QTextLayout::FormatRange& range : block.textFormats()) {
                const QTextCharFormat& style = range.format;
                if (style.isAnchor() || style.fontItalic() || style.fontUnderline() || style.fontStrikeOut() ||
                    style.fontFixedPitch()) {
                    line += " (styled)";
                }
            }
            lines << line;
        }
        return lines;
    }

private slots:
    static void cleanup() { setLanguage(Language::English); }

    static void randomCharactersComeBackTheSame() {
        const Library& library = builtInLibrary();
        const Importer importer(library);
        const int cases =
            qEnvironmentVariableIsSet("PROPERTY_CASES") ? qEnvironmentVariableIntValue("PROPERTY_CASES") : 40;
        for (int seed = 0; seed < cases; ++seed) {
            std::mt19937 random(static_cast<unsigned>(seed));
            const Setting& setting = *library.settings().at(random() % 2);
            Character character = newCharacter(setting);
            for (auto steps = random() % 200; steps > 0; --steps) {
                character =
                    heldenhaus::apply(character, randomStep(random, character, setting), setting, Confirmed::Yes)
                        .value_or(character);
            }
            setLanguage(seed % 2 == 0 ? Language::English : Language::German);
            for (const char* format : {"text", "markdown", "foundry"}) {
                const QString exported = exportOf(format, character);
                const QString back = essenceOf(importer.read(exported.toStdString()).value().characters.at(0).character,
                                               character.creature() == nullptr);
                QVERIFY2(
                    back == essenceOf(character, character.creature() == nullptr),
                    qPrintable(
                        QString("Seed %1\n%2\n%3\n%4").arg(seed).arg(essenceOf(character), back, exported.left(1500))));
            }
        }
    }

    static void everythingBundledComesBackTheSame() {
        const Importer importer{builtInLibrary()};
        QStringList differences;
        for (int count = 0; const QString& path : bundledArchetypes() + bestiaryPaths(builtInLibrary())) {
            setLanguage(++count % 2 == 0 ? Language::English : Language::German);
            const Character character = loadAnyArchetype(path, builtInLibrary()).value();
            for (const char* format : {"text", "foundry"}) {
                const Character back =
                    importer.read(exportOf(format, character).toStdString()).value().characters.at(0).character;
                if (essenceOf(back) + movesOf(back) != essenceOf(character) + movesOf(character)) {
                    differences << path + ' ' + format + ": " +
                                       (essenceOf(back) != essenceOf(character)
                                            ? essenceOf(character) + " became " + essenceOf(back)
                                            : movesOf(character) + " became " + movesOf(back));
                }
            }
        }
        for (const QString& difference : differences) {
            qWarning().noquote() << difference;
        }
        QCOMPARE(differences.size(), 0);
    }

    static void foundryGetsWhatItRollsWith() {
        const Character character =
            built({SetFreeBuild{.on = true, .earlierAdvances = 8}, AddEdge{{.edge = EdgeId("alertness")}},
                   AddHindrance{HindranceId("clueless"), HindranceLevel::Major},
                   AddEdge{{.edge = EdgeId("arcane-background-magic")}}, AddPower{.power = PowerId("bolt")}});
        const QJsonValue actor = QJsonDocument::fromJson(exportOf("foundry", character).toUtf8()).object();
        QCOMPARE(actor["system"]["advances"]["rank"].toString(), "Veteran");
        QCOMPARE(actor["effects"].toArray().size(), 2);
        const QJsonArray items = actor["items"].toArray();
        QJsonValue values;
        for (const auto& item : items) {
            values = item.toObject().value("name") == "Bolt" ? item.toObject().value("system") : values;
        }
        QCOMPARE(values["actions"]["trait"].toString() + ' ' + values["damage"].toString(), "Spellcasting 2d6");
    }

    static void aWeaponOfOnesOwnKeepsItsAreaThroughFoundry() {
        Item bomb = *builtInLibrary().find(SettingId("core"))->items.find(ItemId("bow"));
        bomb.id = ItemId("thunder-pot");
        bomb.name = sameInBoth("Thunder Pot");
        bomb.aliases.clear();
        bomb.custom = true;
        bomb.area = AreaOfEffect::Medium;
        const std::string actor = exportOf("foundry", built({AddItem{bomb}})).toStdString();
        const Sheet sheet = evaluate(Importer(builtInLibrary()).read(actor).value().characters.at(0).character);
        QCOMPARE(std::ranges::count(sheet.attacks, AreaOfEffect::Medium, &Attack::area), 1);
    }

    static void userTextStaysText() {
        const QString nasty = "<img src=x> *a* [b](c) `d` & \"e\" @UUID[x]{y}";
        const std::string words = nasty.toStdString();
        const Character character = built({SetProfile{{{ProfileField::Name, words}, {ProfileField::Notes, words}}},
                                           PutAbility{{.name = sameInBoth("Gift"), .summary = sameInBoth(words)}}});
        QTextDocument page;
        page.setHtml(exportOf("html", character));
        QCOMPARE(page.toPlainText().count(nasty), 3);
        QVERIFY(!exportOf("html", character).contains("<img"));
        page.setMarkdown(exportOf("markdown", character));
        QCOMPARE(page.toPlainText().count(nasty), 2);
        const QJsonValue actor = QJsonDocument::fromJson(exportOf("foundry", character).toUtf8()).object();
        QCOMPARE(actor["name"].toString(), nasty);
        page.setHtml(actor["system"]["details"]["notes"].toString());
        QCOMPARE(page.toPlainText(), nasty);
        QVERIFY(!actor["system"]["details"]["notes"].toString().contains("@UUID["));
    }

    static void noUserTextBecomesMarkdownStructure() {
        QStringList pieces = QString("1920 7 123456789 a Word --- === ``` ~~ ** <b> &amp; [x] (y) http://example.org "
                                     "www.example.org me@example.org")
                                 .split(u' ');
        for (const QChar sign : QString("!\"#$%&'()*+,-./:;<=>?@[\\]^_`{|}~")) {
            pieces << sign;
        }
        const QStringList gaps{"", "", " ", "\n", "\n\n    ", ". ", ") "};
        for (unsigned seed = 0; seed < 150; ++seed) {
            std::mt19937 random(seed);
            const auto anyOf = [&](const QStringList& list) {
                return list.at(std::uniform_int_distribution<qsizetype>(0, list.size() - 1)(random));
            };
            const auto words = [&] {
                QString text;
                for (auto count = 1 + (random() % 4); count > 0; --count) {
                    text += anyOf(pieces);
                    text += anyOf(gaps);
                }
                return text.toStdString();
            };
            Item item;
            item.name = sameInBoth(words());
            const Character character =
                built({SetProfile{{{ProfileField::Name, words()}, {ProfileField::Concept, words()}}}, AddItem{item},
                       PutAbility{{.name = sameInBoth("Gift " + words()), .summary = sameInBoth(words())}}});
            const QString markdown = exportOf("markdown", character);
            QCOMPARE(structureOf(markdown), ("##" + exportOf("text", character)).split(u'\n', Qt::SkipEmptyParts));
        }
    }

    static void escapedTextIsImportedWithoutItsBackslashes() {
        const Library& library = builtInLibrary();
        for (const std::string words :
             {"1920", "1920) Spy", "Agent of www.example.org", "Owes $5 @ http://example.org"}) {
            const Character character =
                built({SetProfile{{{ProfileField::Name, "Ada"}, {ProfileField::Concept, words}}}, raising("strength")});
            const auto readBack = [&](const char* format) {
                return Importer(library)
                    .read(exportOf(format, character).toStdString())
                    .value()
                    .characters.at(0)
                    .character;
            };
            const Character back = readBack("markdown");
            QCOMPARE(essenceOf(back), essenceOf(character));
            QVERIFY(back.profile == readBack("text").profile);
            VERIFY_CONTAINS(toQString(back.profile[ProfileField::Concept] + back.profile[ProfileField::Background]),
                            toQString(words));
        }
    }

    static void aChosenOptionComesBackAsAChoice() {
        const Library& library = builtInLibrary();
        const Character earthen = built({SetFolk{FolkId("elementkin")}, FillSlot{{.option = OptionId("earth")}}});
        for (const char* format : {"text", "foundry"}) {
            const Character back =
                Importer(library).read(exportOf(format, earthen).toStdString()).value().characters.at(0).character;
            QVERIFY(back.creation.choices == earthen.creation.choices);
            QVERIFY(back.abilities.empty());
        }
    }
};

const bool isExportTestRegistered = registerTest<ExportTest>();

} // namespace heldenhaus::tests

#include "export_test.moc"
