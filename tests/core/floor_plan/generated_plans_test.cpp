#include "core/campaign/consistency.h"
#include "core/floor_plan/plan_findings.h"
#include "tests/core/floor_plan/plan_rules.h"
#include "tests/core/household/home.h"

#include <QTest>

#include <set>

namespace heldenhaus::tests {

#define VERIFY_UNBROKEN(lines, seed)                                                                                   \
    QVERIFY2((lines).isEmpty(), qPrintable(QString("seed %1: %2").arg(seed).arg((lines).join("; "))))

class GeneratedPlansTest : public QObject {
    Q_OBJECT

    static PlanId homePlan() { return PlanId("Home"); }
    static const FloorPlan& planIn(const Town& town) { return *homeIn(town).plan; }

    static int countOf(const FloorPlan& plan, const char* type, int floor = 0) {
        return static_cast<int>(std::ranges::count_if(
            plan.spaces, [&](const Space& each) { return each.type.str() == type && each.floor == floor; }));
    }

    /// The ground floor, without land.
    static Footprint bodyOf(const FloorPlan& plan) {
        Footprint body;
        for (const Space& each : plan.spaces) {
            body =
                each.floor == 0 && builtInPlanStock().typeOf(each.type).level != Level::Land ? body + each.shape : body;
        }
        return body;
    }

    static bool looksLike(const std::string& kind, const FloorPlan& plan) {
        const Footprint body = bodyOf(plan);
        const Frame bounds = body.bounds();
        if (kind == "wooden-house") {
            return countOf(plan, "kitchen") + countOf(plan, "bedchamber") == 2 && body.area() <= 24 &&
                   countOf(plan, "corridor") == 0 &&
                   findBy(plan.furniture, &Piece::symbol, SymbolId("hearth")) != nullptr;
        }
        if (kind == "town-house") {
            return bounds.width * 3 <= bounds.height * 2 && floorsOf(plan).back() == 2;
        }
        if (kind == "castle") {
            return countOf(plan, "gatehouse") == 1 && countOf(plan, "tower") == 4 && countOf(plan, "yard") == 1;
        }
        // Wings leave a court between them.
        return (kind != "manor" && kind != "palace") || bounds.area() - body.area() >= 8;
    }

private slots:
    static void everyPlanKeepsTheRules_data() {
        QTest::addColumn<QString>("kind");
        for (const auto& each : builtInPlanStock().blueprints) {
            QTest::newRow(each->id.str().c_str()) << text(each->id.str());
        }
    }

    static void everyPlanKeepsTheRules() {
        QFETCH(const QString, kind);
        const std::string id = kind.toStdString();
        const auto house = household().houseTypes.share(id);
        for (std::uint64_t seed = 0; seed < 200; ++seed) {
            const Town town = Town(seed).take(house ? CampaignStep(houseOf(id, "noble", 2))
                                                    : PutPlace{.name = id, .blueprint = BlueprintId(id)});
            const FloorPlan& plan = house ? planIn(town) : *town.campaign().places.front().plan;
            const QStringList broken = brokenRulesOf(plan);
            VERIFY_UNBROKEN(broken, seed);
            QVERIFY2(looksLike(id, plan) && findingsOf(plan).empty(), qPrintable(QString::number(seed)));
            QCOMPARE(std::ranges::count(plan.spaces, false, &Space::isSpare),
                     std::ssize(builtInPlanStock().blueprints.share(id)->rooms));
        }
    }

    static void theJudgeSeesWhatIsWrong() {
        const auto after = [](const std::function<void(FloorPlan&)>& spoil) {
            FloorPlan plan = planIn(manor());
            spoil(plan);
            return brokenRulesOf(plan).join("; ");
        };
        QVERIFY(after([](FloorPlan& plan) { plan.stairs.clear(); }).contains("bedchamber cannot be reached"));
        QVERIFY(after([](FloorPlan& plan) { plan.furniture.clear(); }).contains("kitchen is empty"));
        QVERIFY(after([](FloorPlan& plan) {
                    std::erase_if(plan.openings, std::not_fn(&Opening::isWay));
                }).contains("few windows"));
        QVERIFY(
            after([](FloorPlan& plan) { plan.find(SpaceId("hall"))->floor = 3; }).contains("hall stands on nothing"));
        QVERIFY(after([](FloorPlan& plan) {
                    plan.find(SpaceId("study"))->isHidden = true;
                }).contains("wrong kind of door"));
        QVERIFY(after([](FloorPlan& plan) {
                    plan.furniture.push_back(
                        {SymbolId("crate"), 0, frameAt(plan.openings.front().place.at).inMetres().corner()});
                }).contains("in front of a door"));
    }

    static void twentySeedsGiveTwentyManors() {
        std::set<std::vector<std::vector<Square>>> seen;
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            const Town town = manor(seed);
            std::vector<std::vector<Square>> shapes;
            for (const Space& each : planIn(town).spaces) {
                shapes.push_back(each.enclosure == Enclosure::Room && each.type.str() != "stable"
                                     ? each.shape.squares()
                                     : std::vector<Square>());
            }
            seen.insert(shapes);
        }
        QCOMPARE(seen.size(), 20U);
        QVERIFY(planIn(manor(3)) == planIn(manor(3)));
    }

    static void aPlanDrawsNothingFromTheCampaignsDice() {
        const Town town =
            manor().take(LayOutPlan{homePlan()}).take(BuildRoom{.house = homeId(), .type = RoomTypeId("library")});
        QVERIFY(town.campaign().random == Town().campaign().random);
    }

    static void aLaterRoomJoinsAndMovesNothing() {
        for (std::uint64_t seed = 0; seed < 36; ++seed) {
            Random random{seed};
            Town town = Town(seed).take(
                houseOf((*(household().houseTypes.begin() + static_cast<int>(seed % 6)))->id.str(), "noble", 2));
            for (int built = 0; built < 12; ++built) {
                const FloorPlan before = planIn(town);
                const RoomTypeId type = (*(household().rooms.begin() + random.between(0, 36)))->id;
                const std::optional<int> floor =
                    random.chance(0.3) ? std::optional(random.between(-1, 2)) : std::nullopt;
                const QString answer =
                    town.answer(BuildRoom{.house = homeId(), .type = type, .floor = floor, .isFree = true});
                QVERIFY2(answer == "ok" || (answer == "no_space" && seed % 6 < 3), qPrintable(answer));
                const FloorPlan& after = planIn(town);
                const QStringList broken = brokenWaysOf(after);
                VERIFY_UNBROKEN(broken, seed);
                QVERIFY(std::ranges::equal(before.spaces, std::span(after.spaces).first(before.spaces.size())));
                QVERIFY(std::ranges::all_of(before.openings, [&](const Opening& each) {
                    return !each.isWay() || contains(after.openings, each);
                }));
            }
            const auto rooms = *homeIn(town).rooms;
            const QStringList broken = brokenWaysOf(planIn(town.take(LayOutPlan{homePlan()})));
            VERIFY_UNBROKEN(broken, seed);
            QVERIFY(*homeIn(town).rooms == rooms && !findInconsistency(town.campaign(), *town.campaign().rules));
        }
    }

    static void anotherPlanKeepsWhatIsPinnedAndWhatWasWritten() {
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            Random random{seed};
            Town town = Town(seed).take(houseOf(std::array{"manor", "castle", "town-house"}.at(seed % 3), "noble", 2));
            const SpaceId stairwell = findBy(planIn(town).spaces, &Space::type, SpaceTypeId("stairwell"))->id;
            town.take(EditPlan{homePlan(), DescribeSpace{.space = stairwell, .note = "The third step creaks"}});
            town.take(EditRoom{.house = homeId(), .room = RoomId("study"), .name = "Den"});
            for (std::uint64_t pins = 0; pins <= seed % 2; ++pins) {
                town.take(EditPlan{homePlan(),
                                   DescribeSpace{.space = random.pick(*homeIn(town).rooms).id, .isPinned = true}});
            }
            const FloorPlan before = planIn(town);
            const FloorPlan& after = planIn(town.take(LayOutPlan{homePlan()}));
            const QStringList broken = brokenWaysOf(after);
            VERIFY_UNBROKEN(broken, seed);
            QVERIFY(after.spaces != before.spaces);
            QVERIFY(std::ranges::all_of(
                before.spaces, [&](const Space& each) { return !each.isPinned || contains(after.spaces, each); }));
            QCOMPARE(after.find(stairwell)->note, "The third step creaks");
            QCOMPARE(after.find(SpaceId("study"))->label, "Den");
        }
    }

    static void theStockIsComplete() {
        const PlanStock& stock = builtInPlanStock();
        QVERIFY(stock.symbols.size() >= 40);
        for (const auto& room : household().rooms) {
            QVERIFY2(stock.types.share(room->id.str()) != nullptr, room->id.str().c_str());
            QCOMPARE(stock.types.share(room->id.str())->level == Level::Land, room->isLand);
        }
        for (const auto& type : stock.types) {
            const bool isPlain = type->id.str() == "room" || type->id.str() == "path";
            QVERIFY2(!type->name.de.empty() && (isPlain || (type->lines.size() >= 2 && !type->lines[1].de.empty())),
                     type->id.str().c_str());
            for (const UsualPiece& usual : type->furniture) {
                QVERIFY(std::ranges::all_of(usual.symbols,
                                            [&](const SymbolId& each) { return stock.symbols.find(each) != nullptr; }));
            }
        }
    }
};

const bool isGeneratedPlansTestRegistered = registerTest<GeneratedPlansTest>();

} // namespace heldenhaus::tests

#include "generated_plans_test.moc"
