#include "ui/wording/character/power_description.h"

#include "ui/wording/character/power_words.h"

#include <set>

namespace heldenhaus {
namespace {

NamedText describeModifier(const PowerModifier& modifier) {
    return {nameWithCosts(modifier), localised(modifier.summary)};
}

PowerWords describeCasting(const Casting& casting, const QString& trapping, const Sheet& sheet,
                           const CharacterWords& words) {
    const TraitLine* skill = casting.isPotion ? nullptr : sheet.trait(casting.skill);
    NamedTexts own;
    std::ranges::transform(casting.modifiers, std::back_inserter(own), describeModifier);
    return {.name = words.name(casting.power),
            .trapping = trapping,
            .cost = costText(casting),
            .range = rangeText(casting),
            .duration = durationText(casting),
            .effect = words.summary(refTo(casting.power)),
            .modifiers = joinedWords(casting.modifiers, modifierWithCost),
            .limitations = joinedWords(casting.limitations, [&](const ModifierId& id) { return words.name(id); }),
            .roll = skill != nullptr ? words.name(skill->id) + QChar::Nbsp + traitRollText(*skill) : QString(),
            .ownModifiers = own};
}

} // namespace

void describePowers(Description& description, const Character& character, const Sheet& sheet,
                    const CharacterWords& words) {
    std::set<ModifierId> general;
    auto held = sheet.powers.begin();
    for (const Casting& casting : castingsOf(character, sheet)) {
        description.powers.push_back(describeCasting(casting, toQString(held++->trapping), sheet, words));
        general.insert(casting.generalModifiers.begin(), casting.generalModifiers.end());
    }
    for (const Casting& casting : itemCastingsOf(character, sheet)) {
        PowerWords& power =
            description.itemPowers.emplace_back(describeCasting(casting, words.name(casting.holder), sheet, words));
        if (const QString own = words.summary(refTo(casting.holder)); casting.isPotion && !own.isEmpty()) {
            // It says which of the power's uses it has.
            power.effect = own;
            power.duration.clear();
        }
        general.insert(casting.generalModifiers.begin(), casting.generalModifiers.end());
    }
    for (const auto& modifier : character.rules.powerModifiers) {
        if (general.contains(modifier->id)) {
            description.generalModifiers.push_back(describeModifier(*modifier));
        }
    }
}

} // namespace heldenhaus
