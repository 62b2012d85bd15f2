#include "core/bundled/bundled.h"
#include "core/campaign/consistency.h"
#include "core/campaign/state/chronicle.h"
#include "core/files/campaign/campaign_file.h"
#include "tests/core/campaign/town.h"

namespace heldenhaus::tests {
namespace {

template <class E> typename E::Key anyOf(const Catalogue<E>& entries, Random& random) {
    return (*(entries.begin() + random.between(0, static_cast<int>(entries.size()) - 1)))->id;
}

template <class T> auto anyOf(const T& things, Random& random) {
    return things.empty() ? decltype(T::value_type::id)("nothing") : random.pick(things).id;
}

Bounty anyBounty(Random& random) {
    return {.name = "Task",
            .kind = static_cast<BountyKind>(random.between(0, 2)),
            .reward = whole<Money>(random.between(0, 600)),
            .fame = random.between(0, 10) / 10.0,
            .danger = random.between(0, 10) / 10.0,
            .distance = 1.0 * random.between(0, 30),
            .repeats = random.chance(0.7)};
}

Town anyTown(std::uint64_t seed, bool allowsDeath) {
    const TownRules& rules = builtInTownRules();
    Random random{seed};
    Town town(seed);
    town.take(SetCampaignOptions{.events = true, .allowsDeath = allowsDeath});
    for (int left = random.between(0, 6); left > 0; --left) {
        town.build("House", anyOf(rules.buildingTypes, random).str());
    }
    for (int left = random.between(2, 8); left > 0; --left) {
        town.take(Recruit{.vocation = anyOf(rules.classes, random), .count = random.between(1, 4)});
        town.take(PutBounty{anyBounty(random)});
    }
    return town;
}

/// It may well be refused.
CampaignStep anyCampaignStep(const Campaign& campaign, Random& random) {
    const TownRules& rules = builtInTownRules();
    const AdventurerId who = anyOf(campaign.adventurers, random);
    const BuildingId building = anyOf(campaign.buildings, random);
    Bounty changed = anyBounty(random);
    changed.id = anyOf(campaign.bounties, random);
    const std::vector<CampaignStep> steps{
        AddBuilding{"House", anyOf(rules.buildingTypes, random)},
        EditBuilding{.building = building, .condition = 25 * random.between(0, 4)},
        RemoveBuilding{building},
        Recruit{.vocation = anyOf(rules.classes, random)},
        EditAdventurer{.who = who, .hp = random.between(0, 40)},
        EditAdventurer{.who = who, .level = random.between(1, 20)},
        AwardXp{who, random.between(0, 5000)},
        DismissAdventurer{who},
        Lodge{who, building},
        AssignPost{who, building},
        PutBounty{anyBounty(random)},
        PutBounty{changed},
        RemoveBounty{changed.id},
    };
    return random.pick(steps);
}

QString brokenRuleOf(const Adventurer& old, const Campaign& now) {
    const Adventurer* each = findBy(now.adventurers, &Adventurer::id, old.id);
    const bool isBuilder = old.vocation == ClassId("builder");
    const bool isSafe = isBuilder || old.errand.state == Activity::Lodging;
    if (each == nullptr) {
        return now.allowsDeath && !isBuilder ? "" : "died";
    }
    // Who leaves the bed whole may meet a raider on the same day.
    const bool left = !isBuilder && each->errand.state != Activity::Lodging;
    if (isSafe && !left && each->hp < old.hp) {
        return "a lodger or builder lost HP";
    }
    if (isBuilder && (each->isAway() || each->xp != old.xp)) {
        return "a builder fought";
    }
    const Building* post = findBy(now.buildings, &Building::id, old.post);
    const bool strays =
        post != nullptr && post->stands() &&
        (each->post != old.post || (!each->errand.building.empty() && each->errand.building != old.post));
    return old.vocation == ClassId("guard") && (each->isAway() || strays) ? "a guard left" : "";
}

/// Empty if the day that led from `old` to `now` kept the rules.
QString brokenRuleOf(const Campaign& old, const Campaign& now) {
    for (const Building& building : now.buildings) {
        if (lodgersOf(now, building.id).size() > (building.stands() ? 3U : 0U)) {
            return "too many lodgers";
        }
    }
    for (const Adventurer& each : old.adventurers) {
        if (const QString rule = brokenRuleOf(each, now); !rule.isEmpty()) {
            return text(each.id.str()) + ": " + rule;
        }
    }
    return text(findInconsistency(now, builtInTownRules()).value_or(Inconsistency()).place);
}

} // namespace

/// Properties of random towns. Set PROPERTY_CASES for a longer search.
class DowntimeTest : public QObject {
    Q_OBJECT

    static std::uint64_t townCount() {
        return static_cast<std::uint64_t>(std::max(16, qEnvironmentVariableIntValue("PROPERTY_CASES")));
    }

private slots:
    static void everyDayKeepsTheRules_data() {
        QTest::addColumn<bool>("allowsDeath");
        QTest::addColumn<bool>("meddles");
        QTest::newRow("left alone") << false << false;
        QTest::newRow("with deaths") << true << false;
        QTest::newRow("with steps") << false << true;
        QTest::newRow("with deaths and steps") << true << true;
    }

    static void everyDayKeepsTheRules() {
        QFETCH(const bool, allowsDeath);
        QFETCH(const bool, meddles);
        std::set<Activity> states;
        std::size_t fallen = 0;
        for (std::uint64_t seed = 1; seed <= townCount(); ++seed) {
            Town town = anyTown(seed, allowsDeath);
            Random random{~seed};
            for (int day = 1; day <= 120; ++day) {
                if (meddles) {
                    town.answer(anyCampaignStep(town.campaign(), random), Confirmed::Yes);
                }
                const Campaign old = town.campaign();
                const QString rule = text(findInconsistency(old, builtInTownRules()).value_or(Inconsistency()).place) +
                                     brokenRuleOf(old, town.take(PassDays{1}).campaign());
                QVERIFY2(rule.isEmpty(), qPrintable(QString("Seed %1, day %2: ").arg(seed).arg(day) + rule));
                for (const Adventurer& each : town.campaign().adventurers) {
                    states.insert(each.errand.state);
                }
            }
            QVERIFY(readCampaign(writeCampaign(town.campaign())).value() == town.campaign());
            fallen += town.campaign().fallen.size();
        }
        QCOMPARE(std::ssize(states), 8);
        QCOMPARE(fallen > 0, allowsDeath);
    }

    static void twoSpansEqualTheirSumAcrossASave() {
        for (std::uint64_t seed = 1; seed <= townCount(); ++seed) {
            const bool allowsDeath = seed % 2 == 0;
            const Campaign atOnce = anyTown(seed, allowsDeath).take(PassDays{60}).campaign();
            Town halfway = anyTown(seed, allowsDeath).take(PassDays{30});
            Town reopened(readCampaign(writeCampaign(halfway.campaign())).value());
            QVERIFY2(halfway.take(PassDays{30}).campaign() == atOnce, qPrintable(QString::number(seed)));
            QVERIFY2(reopened.take(PassDays{30}).campaign() == atOnce, qPrintable(QString::number(seed)));
        }
    }

    static void anotherSeedGivesAnotherHistory() {
        Campaign other = anyTown(1, false).campaign();
        ++other.random.state;
        QVERIFY(Town(other).take(PassDays{60}).campaign().chronicle !=
                anyTown(1, false).take(PassDays{60}).campaign().chronicle);
    }

    static void theChronicleKeepsOnlyTheLatestRoutine() {
        Town town;
        town.take(Recruit{.vocation = ClassId("ranger"), .count = 40});
        Bounty walk = bountyFor("Walk", 500, BountyKind::Explore);
        walk.danger = 0;
        walk.repeats = true;
        for (int count = 0; count < 40; ++count) {
            town.take(PutBounty{walk});
        }
        const Campaign atOnce = Town(town).take(PassDays{360}).campaign();
        const auto routineOf = [](const Campaign& campaign) {
            return std::ranges::count_if(
                campaign.chronicle, [](const ChronicleEntry& entry) { return !isKept(entry, builtInTownRules()); });
        };
        for (int month = 0; month < 12; ++month) {
            QVERIFY(routineOf(town.take(PassDays{30}).campaign()) <= builtInTownRules().chronicleLength);
        }
        QCOMPARE(routineOf(atOnce), builtInTownRules().chronicleLength);
        QVERIFY(atOnce.digests.front().day == 0 && atOnce.chronicle.back().day > 350);
        QVERIFY(town.campaign() == atOnce);
    }
};

const bool isDowntimeTestRegistered = registerTest<DowntimeTest>();

} // namespace heldenhaus::tests

#include "downtime_test.moc"
