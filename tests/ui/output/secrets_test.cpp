#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/campaign/state/players_view.h"
#include "core/files/campaign/campaign_file.h"
#include "core/files/campaign/town_rules_file.h"
#include "tests/test_registry.h"
#include "tests/ui/support/fixtures.h"
#include "tests/ui/support/printed.h"
#include "ui/output/export_formats.h"
#include "ui/storage/bundled.h"
#include "ui/storage/setting_store.h"
#include "ui/wording/campaign/estate_words.h"

#include <QTemporaryDir>
#include <QTest>

namespace heldenhaus::tests {

class SecretsTest : public QObject {
    Q_OBJECT

    static bool tryStep(Campaign& campaign, const CampaignStep& step) {
        static const SettingStore store;
        CampaignOutcome outcome = heldenhaus::apply(campaign, step, store.library(), Confirmed::Yes);
        if (outcome) {
            campaign = *outcome;
        }
        return outcome.has_value();
    }

    /// The hidden rooms, and each result that makes a secret or follows from one without exposing it, say "Hush".
    static SharedTownRules markedRules() {
        TownRules rules = builtInTownRules();
        HouseholdRules& household = rules.household;
        for (const auto& shipped : builtInTownRules().household.rooms) {
            RoomType type = *shipped;
            type.name = type.isHidden ? sameInBoth("Hushroom") : type.name;
            household.rooms.put(type);
        }
        for (const auto& shipped : builtInTownRules().household.events) {
            HouseEvent event = *shipped;
            const RoomType* room = household.rooms.find(event.needsRoom);
            const bool isSecret = contains(event.needs, Need::Secret) || event.needsPost == Post::Spy ||
                                  (room != nullptr && room->isHidden);
            for (EventChoice& choice : event.choices) {
                for (Consequence* result : {&choice.success, &choice.failure}) {
                    const bool isHushed = isSecret || result->isPrivate || !result->newSecret.empty();
                    result->text = isHushed ? sameInBoth("Hushresult") : result->text;
                    result->newSecret = result->newSecret.empty() ? Text() : sameInBoth("Hush " + event.id.str());
                    std::erase(result->acts, Act::ExposesSecret);
                }
            }
            household.events.put(event);
        }
        rules.household.smallEvents = {};
        return SharedTownRules(std::move(rules));
    }

    static Campaign hushed(std::uint64_t seed, const QString& ownerFile) {
        const HouseId oak("Oak");
        Campaign campaign{.setting = usualSetting().id, .random = {seed}, .rules = markedRules()};
        for (const CampaignStep& step : std::vector<CampaignStep>{
                 PutHouse{.name = "Oak",
                          .type = HouseTypeId("manor"),
                          .standing = OwnerStandingId("noble"),
                          .servants = 8,
                          .treasury = whole<Money>(500'000),
                          .secrets = {{{.text = "Hushsecret", .knownBy = {"Hushknower"}}}},
                          .notes = "Hushnote"},
                 PutPerson{.name = "Edda", .age = 30, .house = oak, .archetype = ownerFile.toStdString()},
                 PutPerson{.name = "Rolf", .age = 31},
                 SetOwner{oak, PersonId("Edda")},
                 MatchStep{MatchAction::AddMarriage, PersonId("Edda"), PersonId("Rolf")},
                 PutNotable{.house = oak, .name = "Piet", .secret = "Hushservant", .post = Post::Spy},
                 BuildRoom{.house = oak, .type = RoomTypeId("hidden-passage"), .isFree = true},
                 BuildRoom{.house = oak, .type = RoomTypeId("hidden-room")},
                 BuildRoom{.house = oak, .type = RoomTypeId("library")},
                 EditRoom{.house = oak, .room = RoomId("library"), .name = "Hushlibrary"},
                 BookEntry{oak, whole<Money>(-1), 0, "Hushreason"},
                 PutEncounter{{.name = "Hushfight", .notes = "Hush"}},
                 PutEntry{.text = "Hushentry", .house = oak},
                 PutEntry{.text = "Hushtown"},
                 PutEntry{.text = "Heardentry", .isPublic = true},
                 Pry{.house = oak, .who = "Hushasker", .roll = {.total = 1}},
                 Pry{.house = oak, .who = "Hushfinder", .roll = {.total = 5}},
                 Pry{.house = oak, .bribed = NotableId("Piet"), .who = "Hushbriber", .roll = {.total = 1}},
                 Pry{.house = oak, .bribed = NotableId("Piet"), .who = "Hushbuyer", .roll = {.total = 5}},
                 PassDays{120},
                 EditRoom{.house = oak, .room = RoomId("library"), .isHidden = true}}) {
            if (!tryStep(campaign, step)) {
                giveUp("A step was refused: " + QString::number(step.index()));
            }
        }
        Random random{seed};
        for (const auto& event : builtInTownRules().household.events) {
            tryStep(campaign, OpenMatter{oak, event->id});
            tryStep(campaign, Decide{.house = oak, .choice = random.between(0, 3)});
            tryStep(campaign, PassDays{random.between(0, 20)});
        }
        return campaign;
    }

    static QString printedAs(const QString& format, const ExportJob& job) {
        return lettersIn(printed(exportFormat(format).pages(job), Paper::A4));
    }

private slots:
    static void noOutputForPlayersHoldsAMarker() {
        const QTemporaryDir folder;
        const QString owner = written(folder.filePath("edda.hero"), built());
        for (std::uint64_t seed = 1; seed <= 6; ++seed) {
            const Campaign campaign = hushed(seed, owner);
            const QString whole = QString::fromStdString(writeCampaign(campaign));
            QVERIFY(std::ranges::count_if(campaign.chronicle, [](const ChronicleEntry& entry) {
                        return entry.text.en.contains("Hushresult");
                    }) > 5);

            // All that the view holds, whether an output prints it today or not.
            const PlayersView view(campaign);
            Campaign known = view.known();
            known.rules = SharedTownRules(builtInTownRules());
            QVERIFY(whole.contains("Hushnote") && !writeCampaign(known).contains("Hush") &&
                    !writeCampaign(known).contains("\"post\": \"spy\""));

            const ExportJob sheet{
                .subjects = {ExportedCharacter{.character = built(), .home = describeHome(view, owner)}}};
            const QString heard = printedAs("recap", {.subjects = {campaign}}) +
                                  printedAs("houses", {.subjects = {campaign}}) + printedAs("pdf", sheet);
            QVERIFY2(!heard.contains("Hush"), qPrintable(heard.mid(heard.indexOf("Hush") - 20, 80)));
            QVERIFY(heard.contains("Heardentry") && printedAs("pdf", sheet).contains("Oak"));
        }
        // The events may have driven Piet away.
        Campaign all = hushed(1, owner);
        QVERIFY(tryStep(all, PutHouse{.house = HouseId("Oak"), .servants = 8}));
        QVERIFY(tryStep(all, PutNotable{.house = HouseId("Oak"), .name = "Jan", .secret = "Hushservant"}));
        const ExportJob job{.subjects = {all}};
        QVERIFY(printedAs("plans", job).contains("Hushroom"));
        for (const QString marker : {"Hushsecret", "Hushservant", "Hushnote", "Hushentry"}) {
            VERIFY_CONTAINS(printedAs("pdf", job), marker);
        }
    }

    static void aSecretIsToldOnlyWhileItIsOut() {
        Campaign campaign = hushed(1, {});
        QVERIFY(tryStep(campaign, Pry{.house = HouseId("Oak"), .who = "Spy", .roll = {.total = 12}}));
        for (const QString format : {"recap", "houses"}) {
            VERIFY_CONTAINS(printedAs(format, {.subjects = {campaign}}), "Hushsecret");
        }
        QVERIFY(tryStep(campaign, PutHouse{.house = HouseId("Oak"), .secrets = {{{.text = "Hushsecret"}}}}));
        QVERIFY(!printedAs("recap", {.subjects = {campaign}}).contains("Hush"));
    }

    static void theRecapTellsThingsInTheirOrder() {
        Campaign campaign = newCampaign(builtInLibrary(), usualSetting().id);
        QString expected;
        for (int count = 10; count < 30; ++count) {
            QVERIFY(tryStep(campaign, PutEntry{.text = "Deed" + std::to_string(count), .isPublic = true}));
            expected += "Deed" + QString::number(count) + ".*";
        }
        // Editing a shared entry moves it in memory.
        const Campaign before = campaign;
        campaign.chronicle.edit(3).isPinned = true;
        QVERIFY(campaign != before);
        QVERIFY(printedAs("recap", {.subjects = {campaign}}).contains(QRegularExpression(expected)));
    }

    static void theGazetteLeadsWithGreatNewsAndGathersTheRestByHouseOnOnePage() {
        Campaign campaign = sampleCampaign(builtInLibrary());
        campaign.chronicle = {};
        campaign.chronicle.add({.day = campaign.day, .occasion = Occasion::SecretOut, .text = sameInBoth("Scandal")});
        for (int count = 100; count < 400; ++count) {
            campaign.chronicle.add({.day = campaign.day,
                                    .occasion = Occasion::Decided,
                                    .house = campaign.houses[static_cast<std::size_t>(count % 2)].id,
                                    .text = sameInBoth("Deed" + std::to_string(count))});
        }
        const ExportJob job{.subjects = {campaign}};
        QCOMPARE(exportFormat("recap").pages(job).size(), 1U);
        QVERIFY(
            printedAs("recap", job).contains(QRegularExpression("Scandal.*Deed397Deed399.*Deed396Deed398.*morelines")));
    }

    static void theGazetteTellsOfEachPetitionOnce() {
        Campaign campaign = sampleCampaign(builtInLibrary());
        campaign.chronicle = {};
        campaign.bounties = {};
        for (const char* name : {"Wolves", "Rats", "Bats", "Toads"}) {
            campaign.bounties.add({.id = BountyId(name), .name = name, .isForPlayers = true});
            campaign.chronicle.add({.day = campaign.day, .occasion = Occasion::Petition, .subject = name});
        }
        const QString page = printedAs("recap", {.subjects = {campaign}});
        QCOMPARE(page.count("Wolves", Qt::CaseInsensitive), 1);
        QVERIFY(page.contains("Toads"));
    }

    static void aServantWhoIsBoughtStaysOutOfTheGazette() {
        Campaign campaign = sampleCampaign(builtInLibrary());
        const HouseId house = campaign.houses.front().id;
        const EventId event("the-man-in-grey");
        campaign = apply(campaign, OpenMatter{house, event}, builtInLibrary()).value();
        const auto open = std::ranges::count_if(campaign.houses.front().matters,
                                                [&](const Matter& each) { return each.day <= campaign.day; });
        campaign = apply(campaign, Decide{house, static_cast<int>(open) - 1, 2}, builtInLibrary()).value();
        VERIFY_CONTAINS(toQString(campaign.chronicle.back().text.en), "long walk");
        QVERIFY(!isKnownToPlayers(campaign.chronicle.back(), campaign));
    }

    static void anOldChronicleGivesNothingAway() {
        const Campaign old =
            readCampaign(bytesOf(SOURCE_FOLDER "/tests/samples/version-2.campaign").toStdString()).value();
        const auto hasText = [](const ChronicleEntry& entry) { return !entry.text.empty(); };
        QVERIFY(std::ranges::any_of(old.chronicle, hasText));
        QVERIFY(std::ranges::none_of(PlayersView(old).known().chronicle, hasText));
    }
};

const bool isSecretsTestRegistered = registerTest<SecretsTest>();

} // namespace heldenhaus::tests

#include "secrets_test.moc"
