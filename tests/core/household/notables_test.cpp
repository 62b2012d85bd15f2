#include "core/files/campaign/campaign_file.h"
#include "tests/core/household/home.h"

namespace heldenhaus::tests {

class NotablesTest : public QObject {
    Q_OBJECT

    static QStringList notablesIn(const Campaign& campaign) {
        QStringList all;
        for (const House& house : campaign.houses) {
            for (const Notable& each : house.notables) {
                all << text(each.id.str() + ' ' + each.name + ' ' + each.role).trimmed();
            }
        }
        return all;
    }

private slots:
    static void version1ServantsGetIdsThatShiftNoOthers() {
        const Campaign campaign = busyCampaign();
        QCOMPARE(notablesIn(campaign), QStringList({"notable-1 Grete", "notable-2 Jost", "notable-3 Grete"}));
        QCOMPARE(campaign.lastNumber, 10);
    }

    static void theyAreAddedEditedAndRemovedByNameOrId() {
        Town town(busyCampaign());
        QCOMPARE(town.answer(R"({"do": "remove_notable", "house": "Oak", "notable": "grete"})"), "ok");
        QCOMPARE(town.answer(R"({"do": "add_notable", "house": "Elm", "name": " Jost ", "role": "Groom"})"), "ok");
        QCOMPARE(town.answer(R"({"do": "edit_notable", "house": "Elm", "notable": "Jost", "name": "Jo"})"),
                 "ambiguous_name");
        QCOMPARE(town.answer(R"({"do": "edit_notable", "house": "Elm", "notable": "notable-4", "name": "Jo"})"), "ok");
        QCOMPARE(town.answer(R"({"do": "edit_notable", "house": "Elm", "notable": "Jo", "name": " "})"), "name_needed");
        QCOMPARE(town.answer(R"({"do": "remove_notable", "house": "Oak", "notable": "Jo"})"), "unknown_name");
        QCOMPARE(notablesIn(readCampaign(writeCampaign(town.campaign())).value()),
                 QStringList({"notable-1 Grete", "notable-2 Jost", "notable-4 Jo Groom"}));
    }

    static void aThirteenthIsRefused() {
        Town town = Town().take(houseOf("manor", "noble", 6));
        const PutNotable step{.house = HouseId("Home"), .name = "Jost"};
        for (int count = 0; count < House::mostNotables; ++count) {
            town.take(step);
        }
        QCOMPARE(town.answer(step), "list_full");
    }

    static void replacingTheListKeepsIdsAndNeverRepeatsOne() {
        Town town(busyCampaign());
        QCOMPARE(town.answer(R"({"do": "edit_house", "house": "Elm", "notables": [{"name": "Jost"}, {"name": "Jost"},)"
                             R"({"id": "notable-1", "name": "Greta"}, {"id": "notable-3", "name": "Una"}]})"),
                 "ok");
        QCOMPARE(notablesIn(town.campaign()), QStringList({"notable-2 Jost", "notable-4 Jost", "notable-1 Greta",
                                                           "notable-5 Una", "notable-3 Grete"}));
    }
};

const bool isNotablesTestRegistered = registerTest<NotablesTest>();

} // namespace heldenhaus::tests

#include "notables_test.moc"
