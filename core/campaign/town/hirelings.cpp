#include "core/campaign/town/hirelings.h"

#include "core/base/algorithms.h"
#include "core/evaluation/sheet.h"
#include "core/steps/apply.h"
#include "core/town/as_archetype.h"

namespace heldenhaus {

namespace {

void takeIfPossible(Character& character, const Step& step, const Setting& setting) {
    character = apply(character, step, setting).value_or(character);
}

void addLoadout(Character& character, const Adventurer& adventurer, const Campaign& campaign, const Setting& setting) {
    for (const CombatItemId& id : adventurer.loadout.items) {
        const CombatItem* carried = campaign.keptItems.find(id);
        if (carried != nullptr && findBy(character.rules.items, &Item::name, carried->name) == nullptr) {
            Item item;
            item.name = carried->name;
            item.summary = carried->summary;
            takeIfPossible(character, AddItem{item}, setting);
        }
    }
}

Adventurer atLevel(Adventurer adventurer, int level, const TownRules& rules) {
    const AdventurerClass& ownClass = classOf(adventurer, rules);
    const int levels = std::max(0, adventurer.level - level);
    adventurer.level -= levels;
    adventurer.aptitudes[ownClass.primary] -= levels * rules.primaryPerLevel;
    adventurer.aptitudes[ownClass.secondary] -= levels * rules.secondaryPerLevel;
    adventurer.aptitudes[Aptitude::Hp] -= levels * rules.hpPerLevel;
    return adventurer;
}

} // namespace

Character characterOf(const Adventurer& adventurer, const Campaign& campaign, const Setting& setting,
                      const HirelingOrder& order) {
    Character character = asArchetype(adventurer, *campaign.rules, setting, order.language);
    takeIfPossible(character, SetFreeBuild{.wildCard = order.wildCard, .gameMasters = true}, setting);
    if (!order.folk.empty()) {
        character = apply(character, SetFolk{order.folk}, setting, Confirmed::Yes).value_or(character);
    }
    for (const DriveHindrance& each : campaign.rules->driveHindrances) {
        if (const double drive = adventurer.personality[each.drive];
            drive >= each.range.least && drive <= each.range.most) {
            takeIfPossible(character, AddHindrance{each.hindrance}, setting);
        }
    }
    addLoadout(character, adventurer, campaign, setting);
    return character;
}

Character updatedFrom(const Adventurer& adventurer, Character character, const Campaign& campaign,
                      const Setting& setting, Language language) {
    const TownRules& rules = *campaign.rules;
    const int shownLevel = 1 + (character.freeBuild.earlierAdvances / std::max(1, rules.advancesPerLevel));
    const Character before = asArchetype(atLevel(adventurer, shownLevel, rules), rules, setting, language);
    const Character now = asArchetype(adventurer, rules, setting, language);
    const auto take = [&](const Step& step) { takeIfPossible(character, step, setting); };
    for (const auto& [trait, steps] : now.creation.steps) {
        const auto earlier = before.creation.steps.find(trait);
        for (int step = earlier != before.creation.steps.end() ? earlier->second : 0; step < steps; ++step) {
            take(RaiseTrait{trait});
        }
    }
    for (const EdgePick& pick : now.creation.edges) {
        if (!contains(before.creation.edges, pick)) {
            take(AddEdge{pick});
        }
    }
    for (const PowerPick& pick : now.powers) {
        if (!contains(before.powers, pick)) {
            take(AddPower{.power = pick.power});
        }
    }
    for (const Possession& row : now.gear) {
        if (findBy(before.gear, &Possession::item, row.item) == nullptr) {
            take(AddItem{.item = row.item, .placement = row.placement});
        }
    }
    take(SetFreeBuild{.earlierAdvances = std::max(character.freeBuild.earlierAdvances, now.freeBuild.earlierAdvances)});
    addLoadout(character, adventurer, campaign, setting);
    return character;
}

Recruit recruitFrom(const Character& character, const ClassId& vocation, const TownRules& rules) {
    const Sheet sheet = evaluate(character);
    const int advances = character.freeBuild.on ? character.freeBuild.earlierAdvances
                                                : static_cast<int>(inWholes(sheet.budgets.advancesSpent));
    Recruit step{.vocation = vocation,
                 .name = character.profile[ProfileField::Name],
                 .level = std::min(rules.topLevel, 1 + (advances / std::max(1, rules.advancesPerLevel)))};
    for (const AttributeMapping& mapping : rules.attributeMappings) {
        const int steps =
            std::min(sheet.die(mapping.attribute).level - Die::d4Level, static_cast<int>(mapping.stepsAt.size()));
        if (!mapping.stepsAt.empty()) {
            step.aptitudes[mapping.from] = steps > 0 ? mapping.stepsAt[static_cast<std::size_t>(steps - 1)]
                                                     : std::max(1, mapping.stepsAt.front() * 3 / 4);
        }
    }
    for (const DriveHindrance& each : rules.driveHindrances) {
        if (findBy(sheet.hindrances, &HeldHindrance::hindrance, each.hindrance) != nullptr) {
            step.personality[each.drive] = (each.range.least + each.range.most) / 2;
        }
    }
    return step;
}

} // namespace heldenhaus
