#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/generator/generator.h"
#include "tests/core/support/hero.h"

namespace heldenhaus::tests {
namespace {

template <class E> typename E::Key drawnInEra(const Catalogue<E>& entries, const Setting& setting, Random& random) {
    std::vector<typename E::Key> ids;
    for (const auto& entry : entries) {
        if (belongsTo(*entry, setting.constants.eras)) {
            ids.push_back(entry->id);
        }
    }
    return random.pick(ids);
}

/// Warnings, untrained weapons, weapons without their ammunition and the reverse, idle edges, and other eras' gear.
QString blemishesOf(const Character& character, const Setting& setting) {
    const Sheet sheet = evaluate(character);
    QStringList found;
    const auto check = [&](bool isFine, const std::string& what) { found << (isFine ? QString() : text(what)); };
    for (const Finding& finding : sheet.findings) {
        check(severityOf(finding.code) == Severity::Info, std::string(keyOf(finding.code)));
    }
    for (const Attack& attack : sheet.attacks) {
        check(attack.kind == AttackKind::Natural || attack.kind == AttackKind::Unarmed || attack.skillDie.isTrained(),
              "untrained " + attack.skill.str());
    }
    for (const auto& item : character.rules.items) {
        check(belongsTo(*item, setting.constants.eras), "era of " + item->id.str());
        check(item->ammunition.empty() || character.rules.items.find(item->ammunition) != nullptr,
              "empty " + item->id.str());
        check(item->type != ItemType::Ammunition ||
                  findBy(character.rules.items, &Item::ammunition, item->id) != nullptr,
              "spare " + item->id.str());
    }
    for (const HeldEdge& held : sheet.edges) {
        const Edge& edge = *character.rules.edges.find(held.edge);
        const bool isUsed = edge.forTraits.empty() || std::ranges::any_of(edge.forTraits, [&](const TraitId& trait) {
                                return sheet.die(trait).sides() >= 6;
                            });
        check(!isBought(held.from) || (isUsed && belongsTo(edge, setting.constants.eras)), "idle " + edge.id.str());
    }
    found.removeAll(QString());
    return found.join(", ");
}

} // namespace

class GeneratorQualityTest : public QObject {
    Q_OBJECT

private slots:
    static void aPartySharesNoStoryAndNoHindrance() {
        const Setting& setting = builtIn("heldenhaus");
        for (std::uint64_t seed = 0; seed < 20; ++seed) {
            std::vector<Character> party;
            QStringList all;
            for (const RoleId& role : rolesForParty(setting, 4, seed)) {
                Character hero =
                    generate({.role = role, .seed = seed, .others = party}, setting, builtInNames()).value();
                all << text(hero.profile[ProfileField::Looks]).split(". ")
                    << text(hero.profile[ProfileField::Background]).split(". ");
                for (const HindrancePick& pick : hero.creation.hindrances) {
                    all << text(pick.hindrance.str());
                }
                party.push_back(std::move(hero));
            }
            QCOMPARE(all.removeDuplicates(), 0);
        }
    }

    static void anArcherIsAgileAndAHorseIsACompanion() {
        int riders = 0;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            const Order order{.role = RoleId("archer"), .rank = Rank::Seasoned, .seed = seed};
            const Sheet archer = evaluate(generate(order, builtIn("heldenhaus"), builtInNames()).value());
            QVERIFY(archer.die(TraitId("agility")).sides() + 2 >= archer.die(TraitId("shooting")).sides());
            const Character drover = generate({.role = RoleId("drover"), .rank = Rank::Heroic, .seed = seed},
                                              builtIn("frontier"), builtInNames())
                                         .value();
            QVERIFY(findBy(drover.gear, &Possession::item, ItemId("horse")) == nullptr);
            riders += drover.companions.empty() ? 0 : 1;
        }
        QVERIFY(riders > 0);
    }

    static void aThousandAcrossAllSettingsCouldBeHandedOut() {
        const auto& settings = builtInLibrary().settings();
        std::map<HindranceId, int> hindrances;
        Random random{13};
        for (std::uint64_t seed = 0; seed < 1000; ++seed) {
            const Setting& setting = *settings.at(seed % settings.size());
            const Order order{.role = drawnInEra(setting.roles, setting, random),
                              .rank = random.pick(allOf<Rank>()),
                              .folk = drawnInEra(setting.folks, setting, random),
                              .seed = seed};
            const Character character = generate(order, setting, builtInNames()).value();
            const QString which = text(setting.id.str() + ' ' + order.role.str() + ' ' + order.folk.str() + ' ' +
                                       std::to_string(seed) + ": ");
            QCOMPARE(which + blemishesOf(character, setting), which);
            QVERIFY(!character.profile[ProfileField::Looks].empty() &&
                    !character.profile[ProfileField::Background].empty());
            for (const HindrancePick& pick : character.creation.hindrances) {
                ++hindrances[pick.hindrance];
            }
        }
        QVERIFY(hindrances.size() >= 30);
        QVERIFY(std::ranges::all_of(hindrances, [](const auto& each) { return each.second < 200; }));
    }

    static void aFantasyRoleInThePresentGetsModernGear() {
        const Character warrior = generate({.role = RoleId("warrior")}, builtIn("modern"), builtInNames()).value();
        QCOMPARE(blemishesOf(warrior, builtIn("modern")), "");
        QCOMPARE(evaluate(warrior).attacks.front().kind, AttackKind::Weapon);
    }

    static void theOwnerOfARifleLearnsToShoot() {
        const Setting& setting = builtIn("heldenhaus");
        const Character owner =
            Hero()
                .take(AddItem{.item = ItemId("hunting-rifle"), .placement = Placement::Equipped, .price = Money{}})
                .character();
        for (std::uint64_t seed = 0; seed < 10; ++seed) {
            const Character done = complete(owner, {.role = RoleId("warrior"), .rank = Rank::Seasoned, .seed = seed},
                                            setting, builtInNames())
                                       .value();
            const Sheet sheet = evaluate(done);
            QVERIFY(sheet.die(TraitId("shooting")).sides() >= 8);
            QVERIFY(sheet.die(TraitId("shooting")).level > sheet.die(TraitId("fighting")).level);
            QCOMPARE(blemishesOf(done, builtIn("modern")), "");
        }
    }

    static void oneAspectIsDrawnAgainAndTheRestStays() {
        const Setting& setting = builtIn("heldenhaus");
        const Order order{.role = RoleId("mage"), .rank = Rank::Seasoned, .seed = 3};
        const Character mage = generate(order, setting, builtInNames()).value();
        for (const Aspect aspect : allOf<Aspect>()) {
            const Character other = redraw(mage, aspect, order, setting, builtInNames()).value();
            const auto differs = [&](ProfileField field) { return other.profile[field] != mage.profile[field]; };
            QCOMPARE(differs(ProfileField::Name), aspect == Aspect::Name);
            QCOMPARE(differs(ProfileField::Looks), aspect == Aspect::Looks);
            QCOMPARE(differs(ProfileField::Background), aspect == Aspect::Motive);
            QCOMPARE(other.creation.hindrances != mage.creation.hindrances, aspect == Aspect::Hindrances);
            QCOMPARE(other.advances != mage.advances, aspect == Aspect::TraitsAndEdges);
            QCOMPARE(other.gear != mage.gear, aspect == Aspect::Gear);
            // New edges draw the powers anew, which may come out the same.
            QVERIFY(aspect == Aspect::TraitsAndEdges || (other.powers != mage.powers) == (aspect == Aspect::Powers));
            QCOMPARE(blemishesOf(other, setting), "");
        }
        const Order warrior{.role = RoleId("warrior")};
        QCOMPARE(
            redraw(generate(warrior, setting, builtInNames()).value(), Aspect::Powers, warrior, setting, builtInNames())
                .error(),
            GeneratorRefusal::NoOtherDraw);
    }
};

const bool isGeneratorQualityRegistered = registerTest<GeneratorQualityTest>();

} // namespace heldenhaus::tests

#include "generator_quality_test.moc"
