#include "core/fight/forecast/battle.h"
#include "tests/core/fight/duels.h"
#include "tests/core/support/settings.h"
#include "tests/test_registry.h"

#include <QTest>

namespace heldenhaus::tests {
namespace {

/// How some fights end, in which everything that can be used is. With the same dice, only a rule can change it.
std::vector<int> courseOf(const Lineup& lineup, int distance, int fights) {
    const std::vector<Ploy> ploys = ploysOf(lineup, 0);
    Playbook playbook(lineup.size());
    for (const Ploy& ploy : ploys) {
        playbook.front().insert(playbook.front().end(), ploy.isOnce || !ploy.move.feat->isHostile() ? 1 : 0, &ploy);
    }
    Battle battle(lineup, {.distance = distance}, usualFightRules());
    std::vector<int> course;
    for (Random seeds; fights > 0; --fights) {
        course.push_back(battle.fight({seeds.next()}, playbook).rounds);
        std::ranges::transform(battle.actors(), std::back_inserter(course),
                               [](const Actor& actor) { return actor.vitals.wounds; });
    }
    return course;
}

/// Beside a Wild Card and some Extras, against each of several kinds of foe.
bool changesAForecast(const Participant& with, const Participant& without, int count = 1) {
    static const std::vector<std::pair<Participant, int>> foes{
        {swordsman(false), 8},
        {swordsman(true, 3), 3},
        {having({weaponOf({.count = 2, .sides = 6}, "30")}), 6},
        {having({weaponOf({.count = 3, .sides = 6}, {}, AreaOfEffect::Cone), StatBonus{Stat::Size, 3}}, true,
                {ability("fear"), ability("poison")}),
         2}};
    static const Lineup allies{{.who = swordsman(true), .side = Side::Heroes},
                               {.who = having({}, false, {raising("shooting"), AddItem{ItemId("revolver")}}),
                                .count = 2,
                                .side = Side::Heroes},
                               {.who = swordsman(false), .count = 2, .side = Side::Heroes}};
    return std::ranges::any_of(foes, [&](const auto& foe) {
        const auto courseWith = [&](const Participant& who) {
            Lineup lineup = against(who, count, foe.first, foe.second);
            lineup.insert(lineup.end(), allies.begin(), allies.end());
            return courseOf(lineup, 10, 60);
        };
        return courseWith(with) != courseWith(without);
    });
}

/// What only the tracker is told of.
QList<int> tableNumbersOf(const Participant& hero) {
    const TrackedFight fight = facing(
        hero, having({StatBonus{Stat::Toughness, 500}, TraitBonus{TraitChange::DieSteps, TraitId("agility"), 2}}));
    Circumstances awkward;
    awkward.twists[Twist::Improvised] = awkward.twists[Twist::Unsteady] = true;
    const TrackedFight tested =
        given(fight, moveCalled(fight, 0, "Test", {1}, {.trait = TraitId("fighting")}), {{0, {5}}});
    const TrackedFight down = after(fight, {SetCounter{0, Counter::Wounds, 4}});
    int deaths = 0;
    for (TrackedFight dying = down; dying.random.state < down.random.state + 20; ++dying.random.state) {
        deaths += given(dying, RollToSurvive{0}, {{0, {1}}}).at(0).vitals.fate == Fate::Dead ? 1 : 0;
    }
    return {previewOf({.target = 1, .how = awkward}, fight, usualFightRules()).modifier,
            static_cast<int>(std::ranges::count(tested.log, Deed::Move, &FightNote::deed)),
            lastNote(tested, Deed::Resist).dice.front().sides,
            lastNote(after(down, {RollToSurvive{0}}), Deed::Survival).modifier, deaths};
}

template <class Change> Participant changed(const Participant& who, const Change& change) {
    Character character = who.character();
    change(character);
    return Participant(std::move(character));
}

bool edgeActs(const Edge& edge) {
    std::vector<Step> edges{addingEdge(edge.id.str(), edge.detail == DetailKind::Weapon ? "Blade" : ""),
                            addingEdge("command"), addingEdge("fervor")};
    for (const Requirement& requirement : edge.requirements) {
        if (const auto* need = std::get_if<NeedsEdge>(&requirement.what)) {
            edges.emplace_back(addingEdge(need->edge.str(), need->sameDetail ? "Blade" : ""));
        }
    }
    // Each edge only once.
    std::ranges::sort(edges, {}, [](const Step& step) { return std::get<AddEdge>(step).pick.edge; });
    edges.erase(
        std::ranges::unique(edges, {}, [](const Step& step) { return std::get<AddEdge>(step).pick.edge; }).begin(),
        edges.end());
    edges.insert(edges.end(), 5, raising("shooting"));
    edges.insert(edges.end(), 3, raising("battle"));
    const std::vector<std::vector<Step>> kits{{AddItem{ItemId("dagger")}},
                                              {AddItem{ItemId("revolver"), 2}},
                                              {AddItem{ItemId("assault-rifle")}},
                                              {ability("claws")}};
    return std::ranges::any_of(kits, [&](std::vector<Step> steps) {
        steps.insert(steps.end(), edges.begin(), edges.end());
        const Participant with =
            having({StatBonus{Stat::UnarmedDie, 1}, FightKnack{Knack::ActionRelief, 2}}, true, steps);
        const Participant without = changed(with, [&](Character& character) {
            Edge idle = edge;
            idle.effects.clear();
            character.rules.edges.put(idle);
        });
        return tableNumbersOf(with) != tableNumbersOf(without) || changesAForecast(with, without);
    });
}

/// Cast with a raise on someone who fails to resist, and whom everything could help.
bool useActs(const Power& power, int use) {
    TrackedFight fight = facing(mageOf({power.id.str()}), mageOf({"smite"}));
    fight = given(fight, moveCalled(fight, 1, "Smite", {1}), {{1, {4}}});
    fight = after(fight, {SetCounter{1, Counter::Wounds, 1}, SetCounter{1, Counter::Fatigue, 1},
                          SetStatus{1, Status::Shaken, !power.isAttack}});
    const int target = fight.fighter(0).moves.at(static_cast<std::size_t>(use)).feat->aim == Aim::Self ? 0 : 1;
    const TrackedFight done = given(fight, UseMove{0, use, {1}, {.trait = TraitId("vigor")}}, {{0, {12}}, {1, {2, 9}}});
    const auto numbersOf = [&](const TrackedFight& state) {
        const Sheet& sheet = state.participant(target).sheet();
        return std::tuple(state.at(1).vitals, sheet.derived, sheet.traits, sheet.attacks, sheet.feats,
                          std::ranges::count(state.log, Deed::Damage, &FightNote::deed),
                          std::ranges::count(state.log, Deed::Table, &FightNote::deed));
    };
    return numbersOf(done) != numbersOf(fight);
}

} // namespace

/// The counts are those of the manual.
class ActingEntriesTest : public QObject {
    Q_OBJECT

private slots:
    static void eachCombatAndLeadershipEdgeChangesAFightUnlessItNeedsAMap() {
        QStringList idle;
        int acting = 0;
        for (const auto& edge : builtIn("core").edges) {
            if (edge->category == EdgeCategory::Combat || edge->category == EdgeCategory::Leadership) {
                const bool acts = edgeActs(*edge);
                acting += acts ? 1 : 0;
                idle.insert(idle.size(), acts ? 0 : 1, QString::fromStdString(edge->id.str()));
            }
        }
        QCOMPARE(idle.join(u' '), "extraction improved-extraction free-runner command-presence");
        QCOMPARE(acting, 42 + 7);
    }

    static void eachUseOfEachPowerChangesAFight() {
        QStringList idle;
        int acting = 0;
        for (const auto& power : builtIn("core").powers) {
            bool acts = true;
            for (int use = 0; use < std::max(1, static_cast<int>(power->uses.size())); ++use) {
                acts = acts && useActs(*power, use);
            }
            acting += acts ? 1 : 0;
            idle.insert(idle.size(), acts ? 0 : 1, QString::fromStdString(power->id.str()));
        }
        QCOMPARE(idle.join(u' '), "barrier beast-friend burrow detect-conceal-arcana disguise divination "
                                  "elemental-manipulation illusion light-darkness "
                                  "mind-link mind-reading mind-wipe object-reading puppet resurrection shape-change "
                                  "sound-silence speak-language "
                                  "summon-ally telekinesis teleport wall-walker zombie");
        QCOMPARE(acting, 31);
    }

    static void eachFeatAndKnackOfTheBestiaryChangesAFight() {
        const auto isOfFights = [](const Effect& effect) {
            return std::holds_alternative<GrantFeat>(effect.what) || std::holds_alternative<FightKnack>(effect.what);
        };
        QStringList idle;
        int acting = 0;
        for (const BestiaryEntry& entry : builtInLibrary().creatures()) {
            const Participant creature(creatureFrom(entry, Language::English));
            for (std::size_t place = 0; place < creature.character().abilities.size(); ++place) {
                const Ability& own = creature.character().abilities[place];
                if (own.pick.ability.empty() && std::ranges::any_of(own.effects, isOfFights)) {
                    ++acting;
                    const Participant without =
                        changed(creature, [&](Character& character) { character.abilities[place].effects.clear(); });
                    idle.insert(idle.size(), changesAForecast(creature, without, 3) ? 0 : 1,
                                QString::fromStdString(own.id.str()));
                }
            }
        }
        QCOMPARE(idle.join(u' '), "");
        QCOMPARE(acting, 35);
    }
};

const bool isActingEntriesTestRegistered = registerTest<ActingEntriesTest>();

} // namespace heldenhaus::tests

#include "acting_entries_test.moc"
