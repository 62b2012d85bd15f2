#include "core/files/archetype_file.h"
#include "tests/core/support/hero.h"
#include "tests/random_steps.h"

#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>

namespace heldenhaus::tests {
namespace {

/// RapidCheck takes an exception as a failed case.
void require(bool holds, const char* what) {
    if (!holds) {
        throw std::logic_error(what);
    }
}

/// Building takes most of the time, so the properties share their characters.
const Hero& randomHero(unsigned seed, int stepCount) {
    static std::map<std::pair<unsigned, int>, Hero> built;
    const Setting& setting = builtIn(seed % 2 == 0 ? "core" : "heldenhaus");
    const auto [entry, isNew] = built.try_emplace({seed, stepCount}, setting);
    Hero& hero = entry->second;
    std::mt19937 random(seed);
    for (int step = 0; isNew && step < stepCount; ++step) {
        hero.answer(randomStep(random, hero.character(), setting), Confirmed::Yes);
    }
    return hero;
}

/// Checks a property of characters that random steps have built; a failing one shrinks to fewer steps.
void forAnyHero(void (*property)(Hero&, std::mt19937&)) {
    const auto check = [&] {
        const unsigned seed = *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<unsigned>()));
        Hero hero = randomHero(seed, *rc::gen::inRange(0, 200));
        std::mt19937 random(seed);
        property(hero, random);
    };
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    // Set PROPERTY_CASES for a longer search.
    parameters.maxSuccess =
        qEnvironmentVariableIsSet("PROPERTY_CASES") ? qEnvironmentVariableIntValue("PROPERTY_CASES") : 40;
    rc::detail::TestListenerAdapter silent;
    const auto result = rc::detail::checkProperty(rc::detail::toProperty(check), {}, parameters, silent, {});
    std::ostringstream message;
    rc::detail::printResultMessage(result, message);
    QVERIFY2(result.is<rc::detail::SuccessResult>(), message.str().c_str());
}

std::vector<Die> diceOf(const Hero& hero) {
    std::vector<Die> dice;
    std::ranges::transform(hero.sheet().traits, std::back_inserter(dice), &TraitLine::die);
    return dice;
}

/// All that are not at their starting die, and a few others.
std::vector<TraitLine> someTraits(const Hero& hero, std::mt19937& random) {
    std::vector<TraitLine> traits = hero.sheet().traits;
    std::erase_if(traits, [&](const TraitLine& trait) { return trait.level.parts.size() == 1 && random() % 8 != 0; });
    return traits;
}

std::vector<Step> creationPurchases(const Creation& creation) {
    std::vector<Step> steps{SetFolk{creation.folk}};
    for (const auto& [trait, count] : creation.steps) {
        steps.insert(steps.end(), static_cast<std::size_t>(count), RaiseTrait{trait});
    }
    for (const HindrancePick& pick : creation.hindrances) {
        steps.emplace_back(AddHindrance{pick.hindrance, pick.level, pick.detail});
    }
    for (const EdgePick& pick : creation.edges) {
        steps.emplace_back(AddEdge{pick});
    }
    steps.insert(steps.end(), static_cast<std::size_t>(creation.funds), BuyFunds{});
    return steps;
}

template <class T> bool addsUp(const Sum<T>& sum) {
    T total{};
    for (const auto& part : sum.parts) {
        total += part.counts ? part.amount : T{};
    }
    return total == sum.total;
}

void requireAddingUp(const auto&... sums) { require((addsUp(sums) && ...), "the parts add up"); }

} // namespace

class InvariantsTest : public QObject {
    Q_OBJECT

private slots:
    static void savingAndLoadingLosesNothing() {
        forAnyHero([](Hero& hero, std::mt19937&) {
            const std::string bytes = writeArchetype(hero.character());
            const Character read = readArchetype(bytes).value();
            require(read == hero.character(), "same character");
            require(writeArchetype(read) == bytes, "same bytes");
        });
    }

    static void theOrderOfCreationPurchasesDoesNotMatter() {
        forAnyHero([](Hero& drawn, std::mt19937& random) {
            std::vector<Step> steps = creationPurchases(drawn.character().creation);
            const auto numbers = [&] {
                // With points to spare, no order is refused on the way.
                Hero hero(builtIn(drawn.character().rules.id.str()));
                hero.freeBuild();
                for (const Step& step : steps) {
                    hero.answer(step, Confirmed::Yes);
                }
                hero.freeBuild(false);
                return std::tuple(diceOf(hero), hero.attributePoints(), hero.skillPoints(), hero.hindrancePoints(),
                                  hero.cash(), hero.derived().parry.total, hero.derived().toughness.total,
                                  hero.derived().pace.total, hero.derived().bennies.total);
            };
            const auto inOrder = numbers();
            std::ranges::shuffle(steps, random);
            require(numbers() == inOrder, "same numbers");
        });
    }

    static void theCountingPartsOfEachSumAddUp() {
        forAnyHero([](Hero& hero, std::mt19937&) {
            const Derived& derived = hero.derived();
            const Budgets& budgets = hero.sheet().budgets;
            requireAddingUp(derived.parry, derived.toughness, derived.armor(), derived.size, derived.pace,
                            derived.runningLevel, derived.runningRoll, derived.bennies, derived.wounds,
                            derived.loadLimit, derived.load, derived.cash, derived.powerSlots, derived.powerPoints);
            requireAddingUp(budgets.attribute, budgets.skill, budgets.hindrance, budgets.advances);
            for (const TraitLine& trait : hero.sheet().traits) {
                requireAddingUp(trait.level, trait.flat, trait.roll);
                require(trait.level.total == trait.die.level, "the parts make the die");
            }
            for (const Attack& attack : hero.sheet().attacks) {
                requireAddingUp(attack.modifier);
            }
        });
    }

    static void thePredictedPriceIsTheOneThatIsPaid() {
        forAnyHero([](Hero& hero, std::mt19937& random) {
            for (const TraitLine& trait : someTraits(hero, random)) {
                const NextStep& next = trait.next;
                Hero raised = hero;
                const bool isTaken = raised.answer(RaiseTrait{trait.id}, Confirmed::Yes) == "ok";
                require(isTaken == (!next.atMaximum && next.price.affordable), "affordable");
                if (!isTaken) {
                    continue;
                }
                require(hero.attributePoints() - raised.attributePoints() == next.price.attributePoints,
                        "attribute points");
                // A skill point and a hindrance point are worth the same, and a refund may come as either.
                require(hero.skillPoints() + hero.hindrancePoints() - raised.skillPoints() - raised.hindrancePoints() ==
                            next.price.skillPoints + next.price.hindrancePoints - next.returnedSkillPoints,
                        "other points");
                require(!hero.character().isInPlay() ||
                            hero.advancesLeft() - raised.advancesLeft() == inWholes(next.price.advances),
                        "advances");
            }
            Hero withEdge = hero;
            const bool isTaken = withEdge.answer(addingEdge("followers"), Confirmed::Yes) == "ok";
            require(isTaken == hero.sheet().budgets.nextEdge.affordable, "an edge is affordable");
        });
    }

    static void raisingAndLoweringRestores() {
        forAnyHero([](Hero& hero, std::mt19937& random) {
            for (const TraitLine& trait : someTraits(hero, random)) {
                Hero changed = hero;
                if (changed.answer(RaiseTrait{trait.id}, Confirmed::Yes) == "ok") {
                    require(changed.trait(trait.id.str()).canLower, "can be lowered");
                    require(changed.lower(trait.id.str()).sheet() == hero.sheet(), "same sheet");
                }
            }
        });
    }

    static void switchingFreeBuildChangesNoDie() {
        forAnyHero([](Hero& hero, std::mt19937&) {
            // A creature that stops being a free build becomes a hero, with core skills and a folk.
            if (hero.character().creature() != nullptr) {
                hero.freeBuild(false);
            }
            const auto before = diceOf(hero);
            for (int switches = 0; switches < 2; ++switches) {
                require(diceOf(hero.freeBuild(!hero.character().freeBuild.on)) == before, "same dice");
            }
        });
    }
};

const bool isInvariantsRegistered = registerTest<InvariantsTest>();

} // namespace heldenhaus::tests

#include "invariants_test.moc"
