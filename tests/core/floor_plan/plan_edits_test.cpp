#include "core/campaign/state/players_view.h"
#include "core/files/campaign/campaign_file.h"
#include "core/floor_plan/plan_findings.h"
#include "core/floor_plan/plan_key.h"
#include "core/scripts/campaign_script.h"
#include "tests/core/household/home.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTest>

namespace heldenhaus::tests {

class PlanEditsTest : public QObject {
    Q_OBJECT

    static const FloorPlan& innOf(const Town& town) { return *town.campaign().places.front().plan; }
    static Frame boundsIn(const Town& town, const char* space) {
        return innOf(town).find(SpaceId(space))->shape.bounds();
    }

    /// "changed" if a refused step has left a trace.
    static QString tried(Town& town, const std::string& step) {
        const Campaign before = town.campaign();
        const QString answer = town.answer(R"({"plan": "Inn", "do": )" + step + '}');
        return answer == "ok" || town.campaign() == before ? answer : "changed";
    }

    /// A taproom of 4 × 3 at 0, 0 with a front door, a table and a window, and a kitchen of 2 × 3 to its east.
    static Town inn() {
        Town town = Town().take(PutPlace{.name = "Inn"});
        for (const char* step : {R"("draw_space", "type": "taproom", "squares": [[0, 0, 4, 3]])",
                                 R"("draw_space", "type": "kitchen", "squares": [[4, 0, 2, 3]])",
                                 R"("add_opening", "between": [[1, 2], [1, 3]])",
                                 R"("add_opening", "between": [[4, 1], [3, 1]], "locked": true)",
                                 R"("add_opening", "kind": "window", "between": [[2, 0], [2, -1]])",
                                 R"("add_furniture", "symbol": "table", "at": [3, 2.5])"}) {
            if (tried(town, step) != "ok") {
                throw std::logic_error(step);
            }
        }
        return town;
    }

    static QStringList flawsOf(const Town& town) {
        QStringList flaws;
        for (const PlanFinding& each : findingsOf(innOf(town))) {
            flaws << text(keyOf(each.flaw)) + u' ' + text(each.space.str());
        }
        return flaws;
    }

private slots:
    static void whatCannotBeIsRefusedWithItsCause_data() {
        QTest::addColumn<QString>("step");
        const auto row = [](const char* reason, const char* step) { QTest::newRow(reason) << step; };
        row("rooms_overlap", R"("draw_space", "squares": [[3, 2, 3, 3]])");
        row("rooms_overlap by paint", R"("paint_space", "space": "kitchen", "squares": [[3, 0]])");
        row("rooms_overlap by moving", R"("move_things", "spaces": ["kitchen"], "by": [-1, 0])");
        row("in_two_parts", R"("draw_space", "squares": [[9, 9], [10, 10]])");
        row("in_two_parts by erasing",
            R"("paint_space", "space": "taproom", "erase": true, "squares": [[1, 0, 1, 3]])");
        row("nothing_left", R"("move_wall", "between": [[3, 0], [4, 0]], "by": 2)");
        row("no_wall", R"("add_opening", "between": [[1, 1], [2, 1]])");
        row("window_inside", R"("add_opening", "kind": "window", "between": [[3, 0], [4, 0]])");
        row("no_floor_there", R"("add_stairs", "at": [9, 9])");
        row("no_floor_there for furniture", R"("add_furniture", "floor": 1, "symbol": "bed", "at": [1, 1])");
        row("through_wall", R"("add_furniture", "symbol": "bed", "at": [3.5, 0])");
        row("between_squares", R"("move_things", "spaces": ["kitchen"], "by": [0.5, 0])");
        row("nothing_there", R"("remove_things", "floor": 1, "spaces": ["kitchen"])");
        row("off_the_grid", R"("move_things", "spaces": ["kitchen"], "by": [140, 0])");
        row("unknown_name", R"("add_furniture", "symbol": "jukebox", "at": [1, 1])");
        row("unknown_name of a type", R"("draw_space", "type": "disco", "squares": [[9, 9]])");
    }

    static void whatCannotBeIsRefusedWithItsCause() {
        QFETCH(const QString, step);
        Town town = inn();
        QCOMPARE(tried(town, step.toStdString()), QString(QTest::currentDataTag()).section(u' ', 0, 0));
    }

    static void theLimitsHold() {
        Town town = inn();
        QCOMPARE(tried(town, R"("add_stairs", "at": [0, 0])"), "ok");
        QCOMPARE(tried(town, R"("add_stairs", "at": [0, 0])"), "stairs_there");
        QCOMPARE(tried(town, R"("draw_space", "floor": 1, "squares": [[0, 0, 128, 128]])"), "ok");
        QCOMPARE(tried(town, R"("draw_space", "floor": 2, "squares": [[0, 0, 128, 128]])"), "plan_full");
        QCOMPARE(manor().answer(
                     EditPlan{PlanId("Home"), DescribeSpace{.space = SpaceId("hall"), .type = SpaceTypeId("chapel")}}),
                 "room_keeps_type");
    }

    static void aWallTakesItsDoorAlongAndTheNeighbourFollows() {
        Town town = inn();
        QCOMPARE(tried(town, R"("move_wall", "between": [[3, 0], [4, 0]], "by": -1)"), "ok");
        QVERIFY(boundsIn(town, "taproom") == (Frame{0, 0, 3, 3}) && boundsIn(town, "kitchen") == (Frame{3, 0, 3, 3}));
        QVERIFY(contains(innOf(town).openings, Opening{OpeningKind::Door, 0, {{3, 1}, Direction::West}, true}));
        QVERIFY(innOf(town).furniture.at(0).at == (Square{4, 5}));
        QCOMPARE(tried(town, R"("move_wall", "between": [[1, 0], [1, -1]], "by": 2)"), "ok");
        QVERIFY(innOf(town).openingAt(0, {{2, -2}, Direction::North}) != nullptr);
        QCOMPARE(flawsOf(town), QStringList());
    }

    static void fourTurnsChangeNothingAndOneTurnsAll() {
        Town town = inn();
        const FloorPlan before = innOf(town);
        const std::string turn = R"("turn_things", "spaces": ["taproom", "kitchen"])";
        QCOMPARE(tried(town, turn), "ok");
        QVERIFY(boundsIn(town, "taproom") == (Frame{1, -1, 3, 4}) && boundsIn(town, "kitchen") == (Frame{1, 3, 3, 2}));
        QVERIFY(innOf(town).furniture.at(0) == (Piece{SymbolId("table"), 0, {2, 4}, Direction::East}));
        QVERIFY(innOf(town).openingAt(0, {{1, 0}, Direction::West}) != nullptr);
        QCOMPARE(tried(town, turn) + tried(town, turn) + tried(town, turn), "okokok");
        QVERIFY(innOf(town) == before);
    }

    static void aCopyHasItsOwnIdAndAllThatWasInIt() {
        Town town = inn();
        QCOMPARE(tried(town, R"("copy_things", "spaces": ["taproom"], "floors": 1)"), "ok");
        QCOMPARE(innOf(town).find(SpaceId("taproom-2"))->floor, 1);
        QCOMPARE(innOf(town).furniture.size(), 2U);
        QCOMPARE(flawsOf(town), (QStringList{"unreachable taproom-2", "door_to_nowhere taproom-2"}));
        QCOMPARE(tried(town, R"("remove_things", "floor": 1, "openings": [[[1, 3], [1, 2]]])"), "ok");
        QCOMPARE(tried(town, R"("add_stairs", "at": [5, 0])"), "ok");
        QCOMPARE(flawsOf(town), (QStringList{"unreachable taproom-2", "stairs_to_nowhere kitchen"}));
        QCOMPARE(tried(town, R"("move_things", "stairs": [[5, 0]], "by": [-5, 0])"), "ok");
        QCOMPARE(flawsOf(town), QStringList());
    }

    static void aSpaceTakesItsDoorsAndFurnitureAlong() {
        Town town = inn();
        QCOMPARE(tried(town, R"("remove_things", "spaces": ["taproom"])"), "ok");
        QVERIFY(innOf(town).openings.empty() && innOf(town).furniture.empty());
        QCOMPARE(flawsOf(town), QStringList{"no_entrance kitchen"});
    }

    static void aRoomIsTornDownWithItsSpaceAndAnEncounterForgetsIt() {
        Town town = manor();
        QCOMPARE(town.answer(R"({"do": "add_encounter", "name": "Rats", "house": "Home", "space": "attic-9"})"),
                 "unknown_name");
        QCOMPARE(town.answer(R"({"do": "add_encounter", "name": "Rats", "house": "Home", "space": "pantry"})"), "ok");
        QCOMPARE(town.take(LayOutPlan{PlanId("Home")}).campaign().encounters.front().space.str(), "pantry");
        QCOMPARE(town.answer(R"({"do": "remove_things", "house": "Home", "spaces": ["pantry"]})"), "ok");
        QVERIFY(findBy(*homeIn(town).rooms, &Room::id, RoomId("pantry")) == nullptr);
        QVERIFY(town.campaign().encounters.front().plan.empty());
    }

    static void pinnedSpacesKeepTheDoorBetweenThem() {
        Town town = inn();
        for (const char* step : {R"("edit_space", "space": "taproom", "pinned": true)",
                                 R"("edit_space", "space": "kitchen", "pinned": true)", R"("lay_out_plan")"}) {
            QCOMPARE(tried(town, step), "ok");
        }
        QVERIFY(contains(innOf(town).openings, Opening{OpeningKind::Door, 0, {{4, 1}, Direction::West}, true}));
        QCOMPARE(flawsOf(town), QStringList());
    }

    static void aRoomSurvivesAnotherPlanWhateverItsType() {
        Campaign campaign = manor().campaign();
        campaign.rules = changedRules([](TownRules& rules) {
            rules.household.rooms.put(RoomType{.id = RoomTypeId("tower"), .name = sameInBoth("Tower")});
            rules.household.rooms.put(RoomType{.id = RoomTypeId("arena"), .name = sameInBoth("Arena"), .size = {9, 9}});
        });
        campaign.houses.edit(0).plan.edit().find(SpaceId("hall"))->isSpare = true;
        Town town(campaign);
        town.take(BuildRoom{.house = homeId(), .type = RoomTypeId("tower")})
            .take(BuildRoom{.house = homeId(), .type = RoomTypeId("arena")});
        const House& house = homeIn(town.take(LayOutPlan{PlanId("Home")}));
        QVERIFY(
            std::ranges::all_of(*house.rooms, [&](const Room& each) { return house.plan->find(each.id) != nullptr; }));
        QCOMPARE(house.plan->find(SpaceId("arena"))->shape.area(), 81);
    }

    static void aRoomChangesFloorsInAFullHouse() {
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            Town town = manor(seed);
            QCOMPARE(town.answer(EditRoom{.house = homeId(), .room = RoomId("kitchen"), .floor = 7}), "no_space");
            QCOMPARE(homeIn(town.take(EditRoom{.house = homeId(), .room = RoomId("kitchen"), .floor = 1}))
                         .plan->find(SpaceId("kitchen"))
                         ->floor,
                     1);
            QVERIFY(findingsOf(*homeIn(town).plan).empty());
        }
    }

    static void playersGetNothingOfWhatIsHidden() {
        Town town = inn();
        const FloorPlan plain = knownToPlayers(innOf(town));
        for (const char* step :
             {R"("draw_space", "type": "tomb", "label": "Hush", "squares": [[6, 0, 2, 2]])",
              R"("add_opening", "between": [[6, 0], [5, 0]])", R"("add_stairs", "at": [7, 1])",
              R"("furnish", "spaces": ["tomb"])", R"("edit_space", "space": "tomb", "hidden": true)",
              R"("edit_space", "space": "kitchen", "note": "Hush", "read_aloud": "Hush", "pinned": true)",
              R"("add_opening", "kind": "secret_door", "between": [[3, 0], [4, 0]])",
              R"("draw_space", "type": "privy", "squares": [[0, -2, 1, 2]])"}) {
            QCOMPARE(tried(town, step), "ok");
        }
        QVERIFY(innOf(town).openingAt(0, {{6, 0}, Direction::West})->kind == OpeningKind::SecretDoor);
        QCOMPARE(planKeyOf(innOf(town)).back().space->id.str(), "tomb");
        QCOMPARE(planKeyOf(knownToPlayers(innOf(town))).back().number, 3);
        QCOMPARE(tried(town, R"("remove_things", "spaces": ["privy"])"), "ok");
        QVERIFY(*PlayersView(town.campaign()).known().places.front().plan == plain);
        QVERIFY(std::ranges::none_of(plain.openings, &Opening::isLocked));
    }

    static void whatOnlyASecretDoorLeadsToBecomesHidden() {
        Town town = inn();
        QCOMPARE(tried(town, R"("add_opening", "kind": "secret_door", "between": [[0, 0], [-1, 0]])"), "ok");
        QCOMPARE(knownToPlayers(innOf(town)).spaces.size(), 2U);
        for (const char* step :
             {R"("add_opening", "kind": "secret_door", "between": [[4, 1], [3, 1]])",
              R"("draw_space", "squares": [[6, 0]])", R"("add_opening", "between": [[6, 0], [5, 0]])"}) {
            QCOMPARE(tried(town, step), "ok");
        }
        QCOMPARE(knownToPlayers(innOf(town)).spaces.size(), 1U);
        QCOMPARE(tried(town, R"("draw_space", "floor": 1, "squares": [[0, 0, 6, 3]])"), "ok");
        QVERIFY(knownToPlayers(innOf(town)).spaceAt(0, {5, 1})->enclosure == Enclosure::Solid);
    }

    static void aHiddenSpaceWithinTheHouseBecomesMasonry() {
        Town town = inn();
        for (const char* step :
             {R"("paint_space", "space": "taproom", "erase": true, "squares": [[1, 1]])",
              R"("draw_space", "squares": [[1, 1]])", R"("edit_space", "space": "room", "hidden": true)"}) {
            QCOMPARE(tried(town, step), "ok");
        }
        QVERIFY(knownToPlayers(innOf(town)).spaceAt(0, {1, 1})->enclosure == Enclosure::Solid);
    }

    static void aScriptStillPlacesRoomsByTheirSquares() {
        Town town = manor();
        QCOMPARE(town.answer(R"({"do": "build_room", "house": "Home", "type": "library", "x": 8, "y": 5})"), "ok");
        QCOMPARE(town.answer(
                     R"({"do": "edit_room", "house": "Home", "room": "library", "x": 9, "doors": ["west", "north"]})"),
                 "ok");
        QCOMPARE(
            town.answer(R"({"do": "build_room", "house": "Home", "type": "orchard", "floor": -1, "x": 9, "y": 6})"),
            "rooms_overlap");
        const QJsonObject house = QJsonDocument::fromJson(QByteArray::fromStdString(
            writeCampaignSummary(town.campaign(), nullptr)))["houses"][0]
                                      .toObject();
        const QJsonObject library = house["rooms"].toArray().last().toObject();
        QCOMPARE((library["x"].toInt() * 10) + library["y"].toInt(), 95);
        QCOMPARE(library["doors"].toArray(), (QJsonArray{"west", "north"}));
        const QJsonArray spaces = house["plan"]["spaces"].toArray();
        QCOMPARE(spaces.last()["squares"][8].toArray(), (QJsonArray{11, 7}));
        QVERIFY(std::ranges::none_of(spaces, [](const QJsonValue& each) { return each["type"] == "stable"; }));
    }

    static void anyEditLeavesAPlanThatCanBeSavedAndOpened() {
        Random random{5};
        Town town = manor(2);
        int taken = 0;
        for (int step = 0; step < 400; ++step) {
            const FloorPlan plan = *homeIn(town).plan;
            const Space& space = random.pick(plan.spaces);
            const WallPlace wall = random.pick(random.pick(space.shape.sides()));
            const Selection things{.floor = space.floor, .spaces = {space.id}};
            const Square by{random.between(-4, 4) * 2, random.between(-4, 4) * 2};
            const std::array<PlanEdit, 8> edits{
                MoveWall{space.floor, wall, random.between(-2, 2)},
                PaintSquares{space.id, Frame::between(wall.at, wall.beyond()), random.chance(0.5)},
                MoveThings{things, {by, random.between(-1, 1)}, random.chance(0.5)},
                TurnThings{things},
                FurnishSpaces{{space.id}},
                AddToPlan{{.openings = {{random.pick(allOf<OpeningKind>()), space.floor, wall}}}},
                AddToPlan{{.stairs = {{space.floor, wall.at}}}},
                DescribeSpace{.space = space.id,
                              .enclosure = random.pick(allOf<Enclosure>()),
                              .isHidden = random.chance(0.2),
                              .isRound = random.chance(0.3)}};
            taken += town.answer(EditPlan{PlanId("Home"), random.pick(edits)}) == "ok" ? 1 : 0;
            if (step % 40 == 39) {
                QVERIFY(readCampaign(writeCampaign(town.campaign())).value() == town.campaign());
                QCOMPARE(Town(town).answer(LayOutPlan{PlanId("Home")}), "ok");
            }
        }
        QVERIFY(taken > 200);
    }

    static void aPlanThatWasSpoiltByHandIsRefusedByName() {
        const auto script =
            readCampaignScript(R"({"steps": [{"do": "add_opening", "plan": "Inn", "between": [[0, 0], [1, 1]]}]})", {});
        QVERIFY(!script && script.error().expected == "no_neighbours");
        const std::string whole = writeCampaign(inn().campaign());
        for (const auto& [from, to, rule] : {std::tuple("[4,0,2,3]", "[3,0,2,3]", "room_misplaced"),
                                             {"[4,0,2,3]", "[4,0,2]", "wrong_length"},
                                             {R"(1,2,"south")", R"(1,1,"south")", "opening_misplaced"},
                                             {R"("id":"kitchen")", R"("id":"taproom")", "id_twice"}}) {
            const auto read = readCampaign(replaced(whole, from, to));
            QVERIFY2(!read && read.error().expected == rule && read.error().place.starts_with("plans["), rule);
        }
    }
};

const bool isPlanEditsTestRegistered = registerTest<PlanEditsTest>();

} // namespace heldenhaus::tests

#include "plan_edits_test.moc"
