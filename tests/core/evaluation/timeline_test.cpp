#include "core/base/algorithms.h"
#include "core/evaluation/timeline.h"
#include "tests/core/support/hero.h"

#include <random>

namespace heldenhaus::tests {

/// Draws rules and choices from so few names that grants, groups, levels and details meet all the time.
class TangleDrawer {
public:
    explicit TangleDrawer(unsigned seed) : m_random(seed), m_grantShare(below(4)) {}

    Character character() {
        Character character = newCharacter(builtIn("core"));
        drawRules(character);
        character.freeBuild.on = below(4) == 0;
        character.abilities.push_back({.name = sameInBoth("Odd"), .effects = effects()});
        if (below(20) == 0) {
            // Leaves room for only a few more effects.
            character.abilities.push_back({.effects = Effects(mostListEntries - below(40), {.what = StatBonus{}})});
        }
        for (std::size_t left = below(4); left > 0; --left) {
            character.creation.edges.push_back({edge(), detail()});
            character.creation.hindrances.push_back({hindrance(), level(), detail()});
        }
        for (std::size_t left = 40; left > 0; --left) {
            character.advances.push_back({.what = advance()});
        }
        return character;
    }

private:
    std::size_t below(std::size_t count) { return m_random() % count; }
    std::string oneOf(std::initializer_list<const char*> words) { return std::data(words)[below(words.size())]; }
    TraitId attribute() { return TraitId(oneOf({"agility", "smarts"})); }
    TraitId skill() { return TraitId(oneOf({"fighting", "notice"})); }
    TraitId trait() { return below(2) == 0 ? attribute() : skill(); }
    EdgeId edge() { return EdgeId("e" + std::to_string(below(9))); }
    HindranceId hindrance() { return HindranceId("h" + std::to_string(below(5))); }
    HindranceLevel level() { return below(2) == 0 ? HindranceLevel::Minor : HindranceLevel::Major; }
    std::string detail() { return oneOf({"", "", "?", "agility", "fighting", "Fighting"}); }

    Effect::What effect() {
        if (below(8) < m_grantShare) {
            return std::array<Effect::What, 3>{GrantEdge{edge()}, GrantHindrance{hindrance(), level(), below(3) == 0},
                                               GrantPower{PowerId("bolt")}}
                .at(below(3));
        }
        switch (below(10)) {
        case 0: return StartsUntrained{skill()};
        case 1: return Relink{skill(), attribute()};
        case 2: return Specialties{TraitId("science"), attribute()};
        case 3: return StatBonus{};
        default:
            return TraitBonus{static_cast<TraitChange>(below(enumCount<TraitChange>)),
                              below(4) == 0 ? TraitId() : trait(), static_cast<int>(below(5)) - 2};
        }
    }

    Effects effects() {
        Effects drawn;
        for (std::size_t left = below(4); left > 0; --left) {
            drawn.push_back({.what = effect(),
                             .when = below(8) == 0 ? Condition::NoArmor : Condition::Always,
                             .group = oneOf({"", "", "group"})});
        }
        return drawn;
    }

    Requirement requirement() {
        switch (below(7)) {
        case 0: return {.what = NeedsTrait{trait(), {.level = 2}}};
        case 1: return {.what = NeedsHindrance{hindrance()}};
        case 2: return {.what = NeedsArcaneBackground{}};
        case 3: return {.what = NeedsArcaneSkill{}};
        case 4: return {.what = NeedsAnyOf{{requirement(), requirement()}}};
        default: return {.what = NeedsEdge{edge(), below(2) == 0}};
        }
    }

    /// The last edge and the last hindrance stay unknown.
    void drawRules(Character& character) {
        Setting& rules = character.rules;
        rules.constants.innateBackground = edge();
        rules.constants.honourFolkMaximum = below(2) == 0;
        Folk folk;
        folk.id = character.creation.folk;
        folk.effects = effects();
        rules.folks.put(folk);
        Skill subject;
        subject.id = TraitId("botany");
        subject.attribute = attribute();
        subject.subjectOf = TraitId("science");
        rules.skills.put(subject);
        for (int number = 0; number < 8; ++number) {
            Edge drawn;
            drawn.id = EdgeId("e" + std::to_string(number));
            drawn.effects = effects();
            drawn.requirements = {requirement(), requirement()};
            drawn.repeat = static_cast<Repeat>(below(enumCount<Repeat>));
            drawn.arcaneSkill = below(5) == 0 ? skill() : TraitId();
            rules.edges.put(drawn);
        }
        for (int number = 0; number < 4; ++number) {
            Hindrance drawn;
            drawn.id = HindranceId("h" + std::to_string(number));
            drawn.minor = HindranceForm{.effects = effects()};
            drawn.major = below(5) == 0 ? std::nullopt : std::optional(HindranceForm{.effects = effects()});
            drawn.asksDetail = below(2) == 0;
            rules.hindrances.put(drawn);
        }
    }

    Advance::What advance() {
        switch (below(6)) {
        case 0: return TraitStep{trait()};
        case 1: return HindrancePick{hindrance(), level(), detail()};
        case 2: return HindranceRelief{hindrance(), detail(), below(2) == 0};
        default: return EdgePick{edge(), detail()};
        }
    }

    std::mt19937 m_random;
    std::size_t m_grantShare;
};

/// Says what an advance must give by gathering all holdings from scratch, and keeps its own picks.
class FromScratch {
public:
    explicit FromScratch(const Character& character)
        : m_character(&character), m_picks(creationPicks(character)), m_traits(character) {}

    [[nodiscard]] const Picks& picks() const { return m_picks; }

    bool hasDiceOf(Timeline& timeline) {
        auto ours = m_traits.begin();
        for (const TraitState& trait : timeline.netTraits()) {
            ours->bought = trait.bought;
            (ours++)->advanced = trait.advanced;
        }
        m_holdings = gatherHoldings(*m_character, m_picks, GearUse::Ignored);
        m_traits.applyEffects(m_holdings);
        return std::ranges::equal(m_traits, timeline.netTraits(), [](const TraitState& left, const TraitState& right) {
            return left.start.total == right.start.total && left.die() == right.die() &&
                   left.maximum == right.maximum && (left.linked == nullptr || *left.linked->id == *right.linked->id);
        });
    }

    static bool agrees(const TraitStep& /*step*/, const AdvanceLine& /*line*/) { return true; }

    bool agrees(const EdgePick& pick, const AdvanceLine& line) {
        const Edge* edge = m_character->rules.edges.find(pick.edge);
        if (edge != nullptr && isAlreadyHeld(m_holdings.edges, *edge, pick.detail)) {
            return line.idle;
        }
        m_picks.edges.push_back({pick.edge, pick.detail, {.origin = Origin::Advances}, line.rank});
        const Standing standing = m_traits.standing(m_holdings, line.rank);
        return !line.idle && (edge == nullptr || line.unmet == unmetRequirements(*edge, standing, pick.detail));
    }

    bool agrees(const HindrancePick& pick, const AdvanceLine& line) {
        m_picks.hindrances.push_back({pick.hindrance, pick.level, pick.detail, {.origin = Origin::Advances}});
        return !line.idle;
    }

    bool agrees(const HindranceRelief& relief, const AdvanceLine& line) {
        const auto isMeant = [&](const HeldHindrance& held) {
            return hindranceKey(m_character->rules, held.hindrance, held.detail) ==
                   hindranceKey(m_character->rules, relief.hindrance, relief.detail);
        };
        const HeldHindrance* held = findIf(m_holdings.hindrances, isMeant);
        if (held == nullptr || !isBought(held->from) || (relief.toMinor && held->level == HindranceLevel::Minor)) {
            return line.idle;
        }
        for (HeldHindrance& pick : m_picks.hindrances) {
            if (isMeant(pick)) {
                pick.level = HindranceLevel::Minor;
            }
        }
        if (!relief.toMinor) {
            std::erase_if(m_picks.hindrances, isMeant);
        }
        return !line.idle && line.price == priceOfRelief(m_character->rules.constants, held->level, relief.toMinor);
    }

private:
    const Character* m_character;
    Picks m_picks;
    Holdings m_holdings;
    TraitTable m_traits;
};

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    static void agreesWithGatheringFromScratchAtEachAdvance() {
        const int cases =
            qEnvironmentVariableIsSet("PROPERTY_CASES") ? qEnvironmentVariableIntValue("PROPERTY_CASES") : 40;
        for (int seed = 0; seed < cases; ++seed) {
            const Character character = TangleDrawer(static_cast<unsigned>(seed)).character();
            Timeline timeline(character);
            FromScratch expected(character);
            QVERIFY(expected.hasDiceOf(timeline));
            int count = 0;
            for (const Advance& advance : character.advances) {
                const QByteArray place = QString("seed %1, advance %2").arg(seed).arg(++count).toUtf8();
                const AdvanceLine line = timeline.spend(advance);
                QVERIFY2(std::visit([&](const auto& what) { return expected.agrees(what, line); }, advance.what),
                         place);
                QVERIFY2(expected.hasDiceOf(timeline), place);
            }
            QVERIFY(timeline.picks().edges == expected.picks().edges);
            QVERIFY(timeline.picks().hindrances == expected.picks().hindrances);
        }
    }

    static void namesTheSourcesOfDiceAfterAnAdvance() {
        Hero hero;
        hero.folk("dwarf").play(1).edge("alertness");
        Timeline timeline(hero.character());
        timeline.spend(hero.character().advances.front());
        QVERIFY(timeline.traits().find(TraitId("vigor"))->start.parts.back().source == entrySource(FolkId("dwarf")));
        QCOMPARE(timeline.traits().find(TraitId("notice"))->roll.total, 2);
    }
};

const bool isTimelineTestRegistered = registerTest<TimelineTest>();

} // namespace heldenhaus::tests

#include "timeline_test.moc"
