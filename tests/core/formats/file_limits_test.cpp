#include "core/bundled/bundled.h"
#include "core/files/archetype_file.h"
#include "core/files/campaign/campaign_file.h"
#include "core/files/file_limits.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {

class FileLimitsTest : public QObject {
    Q_OBJECT

    static Campaign after(const Campaign& campaign, const CampaignStep& step) {
        return apply(campaign, step, builtInLibrary()).value();
    }

    /// With all the records that a house keeps.
    static Campaign oldManor() {
        const Campaign campaign =
            after(newCampaign(builtInLibrary(), SettingId("core")), PutHouse{.name = "Elm Court",
                                                                             .type = HouseTypeId("manor"),
                                                                             .standing = OwnerStandingId("noble"),
                                                                             .servants = 10,
                                                                             .income = whole<Money>(2000)});
        return after(campaign, PassDays{16 * campaign.rules->calendar.daysPerYear()});
    }

private slots:
    static void theExtentIsNeverBelowTheFile() {
        for (const char* name : {"version-1.campaign", "version-1-busy.campaign", "version-1-households.campaign"}) {
            Campaign campaign = readCampaign(sample(name)).value();
            QVERIFY(extentOf(campaign).bytes >= writeCampaign(campaign).size());
            campaign.name = std::string(100'000, '\1') + std::string(100'000, '\xff') + std::string(100'000, '"');
            campaign.unknown.json.edit() = R"({"mine": [[1.5, {"ledger": [{"a": null}]}], "\n"]})";
            QVERIFY(extentOf(campaign).bytes >= writeCampaign(campaign).size());
        }
        Character character = readArchetype(sample("version-1.hero")).value();
        QVERIFY(extentOf(character).bytes >= writeArchetype(character).size());
        character.rules.summary.en = std::string(100'000, 'x');
        character.profile.portrait.base64 = std::make_shared<const std::string>(100'000, 'x');
        character.gear.resize(1000, {.item = ItemId("rope"), .quantity = 2});
        QVERIFY(extentOf(character).bytes >= writeArchetype(character).size());
    }

    static void sixHundredOldHousesFitWithoutBeingWritten() {
        Campaign campaign = oldManor();
        QVERIFY(readCampaign(writeCampaign(campaign)).value() == campaign);
        const std::size_t boundOfOne = extentOf(campaign).bytes;
        const std::size_t sizeOfOne = writeCampaign(campaign).size();
        campaign.houses.add(campaign.houses.front());
        const std::size_t boundForEach = extentOf(campaign).bytes - boundOfOne;
        QVERIFY(boundForEach >= writeCampaign(campaign).size() - sizeOfOne);
        QVERIFY(boundOfOne + (600 * boundForEach) < mostFileBytes);
    }

    static void aCampaignMayShrinkButNotGrowPastTheSize() {
        const Campaign small{.setting = SettingId("core")};
        // Each takes six bytes in the file.
        const Campaign large{.name = std::string(mostFileBytes / 6, '\1'), .setting = small.setting};
        QCOMPARE(text(keyOf(keptSavable(small, large).error().reason)), "list_full");
        Campaign smaller = large;
        smaller.name.pop_back();
        QVERIFY(keptSavable(large, smaller).has_value());
    }

    static void aTextCountsAsItIsWritten() {
        const Character before = readArchetype(sample("version-1.hero")).value();
        Character character = before;
        std::string& notes = character.profile[ProfileField::Notes];
        for (notes = "ä"; notes.size() < mostFileBytes / 2;) {
            notes += notes;
        }

        QVERIFY(keptSavable(before, character).has_value());
        notes.assign(mostFileBytes / 6, '\1');
        QCOMPARE(keptSavable(before, character).error().reason, Reason::ListFull);
    }

    static void listsAndNestingEndWhereTheReaderRefuses() {
        const Campaign before =
            after(newCampaign(builtInLibrary(), SettingId("core")),
                  PutHouse{.name = "Elm Court", .type = HouseTypeId("manor"), .standing = OwnerStandingId("noble")});
        for (const std::size_t beyond : {0U, 1U}) {
            Campaign secretive = before;
            secretive.houses.edit(0).secrets.resize(mostListEntries + beyond, {.text = "x"});
            Campaign nested = before;
            const std::size_t lists = mostNesting - 1 + beyond;
            nested.unknown.json.edit() = R"({"mine":)" + std::string(lists, '[') + std::string(lists, ']') + '}';
            for (const Campaign& campaign : {secretive, nested}) {
                QCOMPARE(keptSavable(before, campaign).has_value(), beyond == 0);
                QCOMPARE(readCampaign(writeCampaign(campaign)).has_value(), beyond == 0);
            }
        }
    }
};

const bool isFileLimitsTestRegistered = registerTest<FileLimitsTest>();

} // namespace heldenhaus::tests

#include "file_limits_test.moc"
