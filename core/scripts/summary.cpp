#include "core/scripts/summary.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/evaluation/casting.h"
#include "core/evaluation/holdings/abilities.h"
#include "core/json/objects.h"

#include <set>

namespace heldenhaus {
namespace {

using json::listOf;
using json::Output;

Output diceOf(const Sheet& sheet, bool attributes) {
    Output dice = Output::object();
    for (const TraitLine& trait : sheet.traits) {
        if (trait.isAttribute() == attributes) {
            dice[trait.id.str()] = toString(trait.die);
        }
    }
    return dice;
}

Output hindrancesOf(const Sheet& sheet) {
    Output levels = Output::object();
    for (const HeldHindrance& held : sheet.hindrances) {
        if (held.level == HindranceLevel::Major || !levels.contains(held.hindrance.str())) {
            levels[held.hindrance.str()] = keyOf(held.level);
        }
    }
    return levels;
}

Output derivedOf(const Derived& derived) {
    return {{"parry", derived.parry.total},
            {"toughness", derived.toughness.total},
            {"armor", derived.armor().total},
            {"size", derived.size.total},
            {"pace", derived.pace.total},
            {"running_die", toString(derived.runningDie)},
            {"running_modifier", derived.runningRoll.total},
            {"bennies", derived.bennies.total},
            {"wounds", derived.wounds.total},
            {"load_limit_kg", json::write(derived.loadLimit.total)},
            {"load_kg", json::write(derived.load.total)},
            {"scale", derived.scale},
            {"reach", derived.reach.total},
            {"flying_pace", derived.flyingPace.total},
            {"swimming_pace", derived.swimmingPace.total},
            {"burrowing_pace", derived.burrowingPace.total},
            {"recovery_modifier", derived.recovery.total},
            {"soak_modifier", derived.soak.total},
            {"ignored_wound_penalty", derived.ignoredWoundPenalty.total}};
}

Output idOrNull(const auto& id) { return id.empty() ? Output() : Output(id.str()); }

Output modifiersOf(const Casting& casting, const Setting& rules) {
    Output modifiers = Output::array();
    const auto add = [&](const PowerModifier& modifier, bool isGeneral) {
        modifiers.push_back({{"name", modifier.id.str()},
                             {"cost", modifier.leastCost()},
                             {"costs", modifier.costs},
                             {"general", isGeneral}});
    };
    for (const PowerModifier& modifier : casting.modifiers) {
        add(modifier, false);
    }
    for (const ModifierId& id : casting.generalModifiers) {
        add(*rules.powerModifiers.find(id), true);
    }
    return modifiers;
}

Output summaryOf(const std::vector<Casting>& castings, const Setting& rules) {
    return listOf(castings, [&](const Casting& casting) {
        return Output{{"name", casting.power.str()},
                      {"skill", idOrNull(casting.skill)},
                      {"cost", casting.cost},
                      {"modifier", casting.modifier},
                      {"range_inches", casting.rangeInches.empty() ? Output() : Output(casting.rangeInches.front())},
                      {"lasts", listOf(casting.lasts,
                                       [](const Duration& duration) {
                                           return Output{{"count", duration.count}, {"unit", keyOf(duration.unit)}};
                                       })},
                      {"damage", json::write(casting.damage)},
                      {"modifiers", modifiersOf(casting, rules)},
                      {"limitations", json::write(casting.limitations)},
                      {"item", idOrNull(casting.holder)}};
    });
}

Output situationOf(const HeldSituation& held, const Character& character) {
    const Ability* own = held.from.origin == Origin::SpecialAbility
                             ? findBy(character.abilities, &Ability::name, held.from.label)
                             : nullptr;
    const std::set traits(held.bonus.traits.begin(), held.bonus.traits.end());
    return {{"name", own != nullptr ? own->id.str() : held.from.entry.id},
            {"traits", listOf(traits, [](const TraitId& trait) { return trait.str(); })},
            {"amount", held.bonus.amount},
            {"reroll", held.bonus.reroll},
            {"when", held.bonus.situation.in(Language::English)}};
}

std::string attackId(const Attack& attack) {
    switch (attack.kind) {
    case AttackKind::Weapon: return attack.item.str();
    case AttackKind::Power: return attack.power.str();
    case AttackKind::Unarmed: return "unarmed";
    case AttackKind::Natural: break;
    }
    return attack.ability.empty() ? slug(attack.name.in(Language::English)) : attack.ability.str();
}

Output attackOf(const Attack& attack) {
    return {{"name", attackId(attack)},
            {"skill", attack.skill.str()},
            {"modifier", attack.modifier.total},
            {"damage", attack.damage ? Output(toString(*attack.damage, Language::English, attack.strength)) : Output()},
            {"ap", attack.armorPiercing},
            {"reach", attack.reach},
            {"range", attack.range.empty() ? Output() : Output(attack.range)},
            {"area", keyOf(attack.area)},
            {"reload", attack.rules.reload},
            {"heavy", attack.rules.isHeavy},
            {"kinds", listOf(attack.rules.kinds, [](DamageKind kind) { return keyOf(kind); })}};
}

} // namespace

std::string writeSummary(const Character& character, const Sheet& sheet, const FindingWords& words) {
    const Budgets& budgets = sheet.budgets;
    return json::print({
        {"name", character.profile[ProfileField::Name]},
        {"setting", character.rules.id.str()},
        {"folk", idOrNull(character.creation.folk)},
        {"creature", character.creature() != nullptr},
        {"creation_finished", character.creation.finished},
        {"free_build", character.freeBuild.on},
        {"wild_card", sheet.wildCard},
        {"house_rules", json::write(rulesInForce(character))},
        {"rank", character.creature() != nullptr ? Output() : Output(keyOf(sheet.rank))},
        {"attributes", diceOf(sheet, true)},
        {"skills", diceOf(sheet, false)},
        {"points",
         {{"attribute", budgets.attribute.total},
          {"skill", budgets.skill.total},
          {"hindrance", budgets.hindrance.total},
          {"advances", json::write(budgets.advances.total)}}},
        {"edges", listOf(sheet.edges, [](const HeldEdge& held) { return held.edge.str(); })},
        {"hindrances", hindrancesOf(sheet)},
        {"powers", listOf(sheet.powers, [](const HeldPower& held) { return held.power.str(); })},
        {"casting", summaryOf(castingsOf(character, sheet), character.rules)},
        {"item_casting", summaryOf(itemCastingsOf(character, sheet), character.rules)},
        {"situational",
         listOf(sheet.situations, [&](const HeldSituation& held) { return situationOf(held, character); })},
        {"abilities",
         listOf(abilitiesOf(character),
                [](const HeldAbility& held) {
                    return (held.ability.pick.ability.empty() ? held.ability.id : held.ability.pick.ability).str();
                })},
        {"templates", json::write(character.templates)},
        {"companions", listOf(character.companions,
                              [](const Companion& each) {
                                  return Output{{"name", each.character->profile[ProfileField::Name]},
                                                {"count", each.count},
                                                {"wild_card", each.character->isWildCard()}};
                              })},
        {"power_slots", sheet.derived.powerSlots.total},
        {"power_points", sheet.derived.powerPoints.total},
        {"cash", json::write(sheet.derived.cash.total)},
        {"wealth_die",
         character.has(HouseRule::Wealth) ? json::write(Die{.level = sheet.derived.wealth.total}) : Output()},
        {"gear", listOf(character.gear,
                        [](const Possession& row) {
                            return Output{{"name", row.item.str()},
                                          {"quantity", row.quantity},
                                          {"placement", keyOf(row.placement)}};
                        })},
        {"attacks", listOf(sheet.attacks, attackOf)},
        {"derived", derivedOf(sheet.derived)},
        {"findings", listOf(sheet.findings,
                            [&](const Finding& finding) {
                                return Output{{"code", keyOf(finding.code)},
                                              {"severity", keyOf(severityOf(finding.code))},
                                              {"text", words(finding)}};
                            })},
    });
}

std::string writeRunReport(const std::vector<StepAnswer>& answers, const std::string& summary) {
    const Output steps = listOf(answers, [](const StepAnswer& answer) {
        return Output{{"result", keyOf(answer.result)}, {"reason", answer.reason}, {"text", answer.text}};
    });
    return json::print({{"steps", steps}, {"summary", json::parseInOrder(summary)}});
}

} // namespace heldenhaus
