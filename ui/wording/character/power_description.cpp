#include "ui/wording/character/power_description.h"

#include "core/bundled/bundled.h"
#include "ui/wording/character/power_words.h"

#include <set>

namespace heldenhaus {
namespace {

/// A file from before modifiers had such words gets them from the built-in rules, as long as the two say the same.
NamedText describeModifier(PowerModifier modifier, const PowerId& power, bool usesPoints) {
    for (const SettingSource& source : builtInSettings()) {
        const Power* known = source.own.powers.find(power);
        const PowerModifier* same = known != nullptr ? findBy(known->modifiers, &PowerModifier::id, modifier.id)
                                                     : source.own.powerModifiers.find(modifier.id);
        if (modifier.reads.empty() && same != nullptr && same->summary == modifier.summary) {
            modifier.reads = same->reads;
        }
    }
    return {costsText(modifier, usesPoints), modifierEffect(modifier)};
}

QString favouritesText(const Casting& casting, const Character& character) {
    const PowerPick* pick = findBy(character.powers, &PowerPick::power, casting.power);
    return joinedWords(
        pick != nullptr ? pick->favourites : std::vector<Combination>(),
        [&](const Combination& each) { return combinationText(each, casting, character.rules); }, "\n");
}

PowerWords describeCasting(const Casting& casting, const QString& trapping, const Sheet& sheet,
                           const CharacterWords& words) {
    const TraitLine* skill = casting.isPotion ? nullptr : sheet.trait(casting.skill);
    NamedTexts own;
    for (const PowerModifier& modifier : casting.modifiers) {
        own.push_back(describeModifier(modifier, casting.power, casting.usesPoints));
    }
    return {.name = words.name(casting.power),
            .trapping = trapping,
            .cost = costText(casting),
            .range = rangeText(casting),
            .duration = durationText(casting),
            .effect = words.summary(refTo(casting.power)),
            .modifiers = joinedWords(
                own, [](const NamedText& each) { return each.name + ": " + each.text; }, " · "),
            .limitations = joinedWords(casting.limitations, [&](const ModifierId& id) { return words.name(id); }),
            .roll = skill != nullptr ? words.name(skill->id) + QChar::Nbsp + traitRollText(*skill) : QString(),
            .ownModifiers = own,
            .dice = skill != nullptr ? std::optional(diceOf(skill->id, sheet)) : std::nullopt};
}

} // namespace

void describePowers(Description& description, const Character& character, const Sheet& sheet,
                    const CharacterWords& words) {
    std::set<ModifierId> general;
    auto held = sheet.powers.begin();
    for (const Casting& casting : castingsOf(character, sheet)) {
        description.powers.push_back(describeCasting(casting, toQString(held++->trapping), sheet, words));
        description.powers.back().favourites = favouritesText(casting, character);
        general.insert(casting.generalModifiers.begin(), casting.generalModifiers.end());
    }
    for (const Casting& casting : itemCastingsOf(character, sheet)) {
        PowerWords& power =
            description.itemPowers.emplace_back(describeCasting(casting, words.name(casting.holder), sheet, words));
        std::swap(power.name, power.trapping);
        power.trapping = textIf(!power.name.contains(power.trapping, Qt::CaseInsensitive), power.trapping);
        if (const QString own = words.summary(refTo(casting.holder)); casting.isPotion && !own.isEmpty()) {
            // It says which of the power's uses it has.
            power.effect = own;
            power.duration.clear();
        }
        general.insert(casting.generalModifiers.begin(), casting.generalModifiers.end());
    }
    const bool usesPoints = !character.has(HouseRule::NoPowerPoints);
    if (!description.powers.empty()) {
        description.howCastingWorks = usesPoints
                                          ? Tr::tr("Roll 4 or more, and pay the cost with its modifiers. A failure "
                                                   "costs 1 PP; a critical one brings Backlash.")
                                          : Tr::tr("Roll 4 or more, at −1 for every two points of cost or part of "
                                                   "them. A failure leaves you Shaken, and ends your powers.");
    }
    for (const auto& modifier : character.rules.powerModifiers) {
        if (general.contains(modifier->id)) {
            description.generalModifiers.push_back(describeModifier(*modifier, {}, usesPoints));
        }
    }
}

} // namespace heldenhaus
