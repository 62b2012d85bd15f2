#include "core/base/algorithms.h"
#include "core/steps/offers.h"
#include "tests/core/support/hero.h"
#include "tests/core/support/settings.h"
#include "tests/random_steps.h"
#include "tests/test_registry.h"

#include <set>

namespace heldenhaus::tests {

class OffersTest : public QObject {
    Q_OBJECT

    static Hero randomHero(unsigned seed) {
        std::mt19937 random(seed);
        Hero hero;
        for (int step = 0; step < 60; ++step) {
            hero.answer(randomStep(random, hero.character(), builtIn("heldenhaus")), Confirmed::Yes);
        }
        return hero;
    }

private slots:
    static void anOfferedEdgeGetsTheAnswerThatItPromises() {
        std::set<QString> answers;
        for (unsigned seed = 0; seed < 6; ++seed) {
            const Hero hero = randomHero(seed);
            for (const Offer<EdgePick>& offer : edgeOffers(hero.character(), hero.sheet(), builtIn("heldenhaus"))) {
                const Edge& edge = *builtIn("heldenhaus").edges.find(offer.choice.edge);
                if (edge.detail != DetailKind::None || !offer.price.affordable ||
                    offer.availability == Availability::Taken) {
                    continue;
                }
                const QString answer = Hero(hero).answer(stepTaking(offer.choice, hero.character()));
                QVERIFY2(answer == (offer.isAvailable() ? "ok" : "requirement_unmet"),
                         qPrintable(QString("%1 %2 %3").arg(seed).arg(edge.id.str().c_str(), answer)));
                answers.insert(answer);
            }
        }
        QCOMPARE(answers.size(), 2U);
    }

    static void theFolksFreeEdgeComesFirst() {
        Hero hero;
        const auto luck = [&] {
            const Offers<EdgePick> offers = edgeOffers(hero.character(), hero.sheet(), builtIn("heldenhaus"));
            return *findBy(offers, &Offer<EdgePick>::choice, EdgePick{EdgeId("luck")});
        };
        QVERIFY(luck().price == Price());
        hero.take(stepTaking({EdgeId("alertness")}, hero.character()));
        QCOMPARE(luck().price.hindrancePoints, 2);
        QVERIFY(!luck().price.affordable);
        hero.major("heroic").edge("luck");
        QVERIFY(luck().availability == Availability::Taken);
    }

    static void anOfferedAdvanceCostsItsPrice() {
        Hero hero;
        hero.major("slow").play(4);
        int reliefs = 0;
        for (const auto& offer : advanceOffers(hero.character(), 0, builtIn("heldenhaus")).offers) {
            if (!std::holds_alternative<EdgePick>(offer.choice)) {
                QCOMPARE(Hero(hero).take(stepSpending(offer.choice)).advancesLeft(),
                         4 - inWholes(offer.price.advances));
                reliefs += std::holds_alternative<HindranceRelief>(offer.choice) ? 1 : 0;
            }
        }
        QCOMPARE(reliefs, 2);
    }

    static void aPowerAboveTheRankSaysSo() {
        Hero hero;
        hero.freeEdge("arcane-background-magic");
        const Offers<PowerId> offers = powerOffers(hero.character(), hero.sheet(), builtIn("heldenhaus"));
        QVERIFY(findBy(offers, &Offer<PowerId>::choice, PowerId("bolt"))->isAvailable());
        QVERIFY(findBy(offers, &Offer<PowerId>::choice, PowerId("blast"))->unmet ==
                Requirements{{NeedsRank{Rank::Seasoned}}});
    }

    static void anAdvanceRaisesAFreeBuildsRank() {
        Hero hero;
        QCOMPARE(hero.take(stepGrantingAdvance(hero.character())).advancesLeft(), 1.0);
        hero.freeBuild();
        QCOMPARE(hero.take(stepGrantingAdvance(hero.character())).character().freeBuild.earlierAdvances, 1);
    }

    static void randomStepsAreOfEveryKind() {
        std::mt19937 random(1); // NOLINT(bugprone-random-generator-seed): every run is to be alike
        Hero hero;
        std::set<std::size_t> kinds;
        for (int draw = 0; draw < 4000; ++draw) {
            kinds.insert(randomStep(random, hero.character(), builtIn("heldenhaus")).index());
            if (draw == 2000) {
                hero.play(1);
            }
        }
        QCOMPARE(kinds.size(), std::variant_size_v<Step>);
    }

    static void theFreeAttributeStepFollowsThePoints() {
        Hero hero;
        const TraitId vigor("vigor");
        QVERIFY(!freeStepFor(vigor, hero.character(), hero.sheet()));
        hero.raise("agility", 3).raise("smarts", 2);
        hero.take(stepRaising(vigor, hero.character(), hero.sheet()));
        QCOMPARE(hero.die("vigor"), "d6");
        QCOMPARE(hero.hindrancePoints(), 0);
        QCOMPARE(hero.answer(stepRaising(vigor, hero.character(), hero.sheet())), "not_enough_points");
        QCOMPARE(hero.take(stepLowering(vigor, hero.character())).die("vigor"), "d4");
    }

    static void gearWithEffectsIsEquippedWhenBought() {
        Item charm;
        QCOMPARE(usualPlacement(Hero().character(), charm), Placement::Carried);
        charm.id = ItemId("charm");
        charm.effects = {{StatBonus{Stat::Parry, 1}}};
        QCOMPARE(usualPlacement(Hero().character(), charm), Placement::Equipped);
    }
};

const bool isOffersTestRegistered = registerTest<OffersTest>();

} // namespace heldenhaus::tests

#include "offers_test.moc"
