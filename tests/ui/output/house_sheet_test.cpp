#include "core/household/scores.h"
#include "tests/test_registry.h"
#include "tests/ui/support/fixtures.h"
#include "tests/ui/support/printed.h"
#include "ui/output/print/campaign/house_sheet.h"
#include "ui/storage/bundled.h"
#include "ui/storage/setting_store.h"
#include "ui/wording/campaign/town_words.h"

#include <QTest>

namespace heldenhaus::tests {

class HouseSheetTest : public QObject {
    Q_OBJECT

private slots:
    static void theMonthlyCostIsThatOfTheServantsAlone() {
        const Campaign campaign = sampleCampaign(SettingStore().library());
        House house = campaign.houses.front();
        house.debt = whole<Money>(1000);
        const QString letters = lettersIn(printed(layOutHouse(campaign, house, pageSizeOf(Paper::A4)), Paper::A4));
        VERIFY_CONTAINS(letters, "Monthlycost" + goldText(monthlyCost(house, campaign.rules->household), campaign));
        VERIFY_CONTAINS(letters, "Interest$");
    }

    static void aLargeFamilyKeepsSevenPoints() {
        Campaign campaign = sampleCampaign(SettingStore().library());
        const House& house = campaign.houses.front();
        SharedList<Person>& people = campaign.family.people;
        campaign.family.matches.clear();
        people = {};
        for (int number = 0; number < 40; ++number) {
            people.add({.id = PersonId(std::to_string(number)),
                        .name = "Kin" + std::to_string(number) + 'x',
                        .born = -30'000 + (number * 500),
                        .house = house.id});
            if (number > 0) {
                people.edit(people.size() - 1).parents = {PersonId(std::to_string((number - 1) / 6))};
            }
        }
        const std::vector<PrintedPage> pages = printed(layOutHouse(campaign, house, pageSizeOf(Paper::A4)), Paper::A4);
        QCOMPARE(faultsIn(pages), QStringList());
        for (const Person& person : people) {
            QCOMPARE(lettersIn(pages).count(QString::fromStdString(person.name)), 1);
        }
        // A word's box is as high as the font's line, which is 1.36 times its size.
        for (const PrintedPage& page : pages) {
            for (const PrintedWord& word : page.words) {
                QVERIFY2(!word.text.front().isLetter() || word.box.height() / 1.36 >= 6.95, qPrintable(word.text));
            }
        }
    }
};

const bool isHouseSheetTestRegistered = registerTest<HouseSheetTest>();

} // namespace heldenhaus::tests

#include "house_sheet_test.moc"
