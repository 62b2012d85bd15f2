#include "core/formats/summary.h"

#include "core/evaluation/abilities.h"
#include "core/evaluation/casting.h"
#include "core/formats/json_objects.h"

namespace heldenhaus {
namespace {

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

template <class List, class Convert> Output listOf(const List& list, const Convert& convert) {
    Output array = Output::array();
    for (const auto& element : list) {
        array.push_back(convert(element));
    }
    return array;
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
            {"load_kg", json::write(derived.load.total)}};
}

Output summaryOf(const Casting& casting) {
    return {{"name", casting.power.str()},
            {"skill", casting.skill.empty() ? Output() : Output(casting.skill.str())},
            {"cost", casting.cost},
            {"modifier", casting.modifier}};
}

Output attackOf(const Attack& attack) {
    const std::string natural =
        attack.kind == AttackKind::Unarmed ? "unarmed" : slug(attack.name.in(Language::English));
    return {
        {"name", attack.kind == AttackKind::Weapon ? attack.item.str() : natural},
        {"skill", attack.skill.str()},
        {"modifier", attack.modifier.total},
        {"damage", attack.damage ? Output(toString(*attack.damage, Language::English, attack.strength)) : Output()}};
}

} // namespace

std::string writeSummary(const Character& character, const Sheet& sheet, const FindingWords& words) {
    const Budgets& budgets = sheet.budgets;
    return json::print({
        {"name", character.profile[ProfileField::Name]},
        {"setting", character.rules.id.str()},
        {"folk", character.creation.folk.str()},
        {"creation_finished", character.creation.finished},
        {"free_build", character.freeBuild.on},
        {"wild_card", sheet.wildCard},
        {"house_rules", json::write(character.houseRules)},
        {"rank", keyOf(sheet.rank)},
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
        {"casting", listOf(castingsOf(character, sheet), summaryOf)},
        {"abilities", listOf(abilitiesOf(character), [](const HeldAbility& held) { return held.ability.id.str(); })},
        {"power_slots", sheet.derived.powerSlots.total},
        {"power_points", sheet.derived.powerPoints.total},
        {"cash", json::write(sheet.derived.cash.total)},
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
    return json::print({{"steps", steps}, {"summary", Output::parse(summary)}});
}

} // namespace heldenhaus
