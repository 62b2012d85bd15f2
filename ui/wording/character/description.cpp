#include "ui/wording/character/description.h"

#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/character/rule_book.h"
#include "core/evaluation/bookkeeping.h"
#include "core/evaluation/holdings/abilities.h"
#include "core/evaluation/play_values.h"
#include "core/fight/fighter.h"
#include "core/files/setting_file.h"
#include "ui/wording/character/gear_description.h"
#include "ui/wording/character/play_description.h"
#include "ui/wording/character/power_description.h"
#include "ui/wording/language.h"
#include "ui/wording/terms.h"

#include <map>

namespace heldenhaus {

namespace {

void describeTraits(Description& description, const Character& character, const Sheet& sheet,
                    const CharacterWords& words) {
    for (const TraitLine& trait : sheet.traits) {
        const TraitWords worded{
            .name = words.name(trait.id),
            .die = trait.die,
            .modifier = joined({modifierText(trait.die.modifier() + trait.roll.total), animalMark(trait)}, " "),
            .roll = joined({traitRollText(trait), animalMark(trait)}, QChar(QChar::Nbsp)),
            .mark = animalMark(trait),
            .remark = remarkOn(trait, sheet, words),
            .dice = diceOf(trait.id, sheet)};
        const Skill* skill = character.rules.skills.find(trait.id);
        if (trait.isAttribute()) {
            description.attributes.push_back(worded);
        } else if (trait.die.isTrained()) {
            description.skills.push_back(worded);
        } else if (trait.die.flat != 0 ||
                   (skill != nullptr && skill->core &&
                    (character.creature() == nullptr || !character.creation.folk.empty())) ||
                   trait.level.parts.size() > 1) {
            description.untrainedSkills.push_back(worded);
        }
    }
    std::ranges::stable_sort(description.skills, sortsBefore, &TraitWords::name);
}

std::vector<ValueWords> describeValues(const Derived& derived, const Constants& constants,
                                       const CharacterWords& words) {
    const auto plain = [&](Stat stat, const Sum<int>& sum, bool isStated) {
        return ValueWords{stat, term(stat), number(sum.total), textIf(isStated, number(sum.total))};
    };
    const QString armor = textIf(!derived.armor().parts.empty(), number(derived.armor().total));
    const bool runsUnusually = derived.runningLevel.parts.size() > 1 || derived.runningDie != constants.runningDie ||
                               !derived.runningRoll.parts.empty();
    const QString running = dieText({.level = derived.runningDie.level, .flat = derived.runningRoll.total});
    const QString points = number(derived.powerPoints.total);
    return {
        plain(Stat::Parry, derived.parry, true),
        {Stat::Toughness, term(Stat::Toughness), words.toughness(), withDetail(number(derived.toughness.total), armor)},
        plain(Stat::Pace, derived.pace, true),
        {Stat::RunningDie, Tr::tr("Running die"), words.runningDie(), textIf(runsUnusually, running)},
        plain(Stat::Size, derived.size, derived.size.parts.size() > 1),
        plain(Stat::Bennies, derived.bennies, derived.bennies.parts.size() > 1),
        plain(Stat::Wounds, derived.wounds, derived.wounds.parts.size() > 1),
        {Stat::PowerPoints, term(Stat::PowerPoints), textIf(derived.powerPoints.total > 0, points),
         textIf(!derived.powerPoints.parts.empty(), points)}};
}

QStringList describeFurtherValues(const Derived& derived) {
    QStringList values;
    const auto add = [&](const QString& label, int value, QString (*word)(std::int64_t)) {
        if (value != 0) {
            values << label + QChar::Nbsp + word(value);
        }
    };
    add(term(Stat::FlyingPace), derived.flyingPace.total, number);
    add(term(Stat::SwimmingPace), derived.swimmingPace.total, number);
    add(term(Stat::BurrowingPace), derived.burrowingPace.total, number);
    add(Tr::tr("Scale"), derived.scale, signedNumber);
    add(term(Stat::Recovery), derived.recovery.total, signedNumber);
    add(term(Stat::Soak), derived.soak.total, signedNumber);
    add(term(Stat::IgnoredWounds), derived.ignoredWoundPenalty.total, number);
    return values;
}

NamedTexts describeArmor(const Derived& derived) {
    NamedTexts armor;
    if (std::ranges::any_of(derived.armorByPart, [](const Sum<int>& sum) { return sum.total != 0; })) {
        for (const BodyPart part : allOf<BodyPart>()) {
            armor.push_back({term(part), number(derived.armor(part).total)});
        }
    }
    return armor;
}

void addDice(AttackWords& words, const Attack& attack, const Sheet& sheet) {
    words.dice = {attack.skillDie.sides(), attack.skillDie.modifier() + attack.modifier.total,
                  diceOf(attack.skill, sheet).wildSides};
    if (const std::optional<Damage>& damage = attack.damage) {
        if (damage->addsStrength || damage->leadSides > 0) {
            words.damageDice.push_back(damage->leadSides > 0 ? damage->leadSides : attack.strength.sides());
        }
        words.damageDice.insert(words.damageDice.end(), static_cast<std::size_t>(damage->count), damage->sides);
        words.damageBonus = damage->bonus + (damage->addsStrength ? attack.strength.modifier() : 0);
    }
}

/// An arcane background's own words give what it began with, which the sheet would contradict.
QString edgeText(const EdgeId& id, const Character& character, const CharacterWords& words) {
    const Edge* edge = character.rules.edges.find(id);
    return edge != nullptr && edge->isArcaneBackground() && !edge->custom
               ? Tr::tr("Uses its powers with %1.").arg(words.name(edge->arcaneSkill))
               : words.summary(refTo(id));
}

/// What was taken where the folk leaves a choice.
NamedTexts describeChoices(const Character& character, const CharacterWords& words) {
    NamedTexts choices;
    const Folk* folk = character.rules.folks.find(character.creation.folk);
    for (const SlotChoice& choice : character.creation.choices) {
        const ChoiceSlot* slot = folk != nullptr ? findBy(folk->choices, &ChoiceSlot::id, choice.slot) : nullptr;
        if (slot != nullptr && (choice.edge || !choice.trait.empty())) {
            choices.push_back(
                {.name = localised(slot->name),
                 .text = choice.edge ? words.edge(choice.edge->edge, choice.edge->detail) : words.name(choice.trait),
                 .isChoice = true});
        }
    }
    return choices;
}

bool setsADie(const Effect& effect) {
    const auto* bonus = std::get_if<TraitBonus>(&effect.what);
    return bonus != nullptr && bonus->change != TraitChange::Roll && bonus->amount > 0 &&
           effect.when == Condition::Always;
}

/// Its words would name a die that the character has long left behind.
bool onlySetsDice(const Ability& ability) {
    return !ability.effects.empty() && std::ranges::all_of(ability.effects, setsADie);
}

void wordForStatBlock(NamedText& words, const Ability& ability) {
    words.nameInStatBlock = words.name;
    const bool namesAStartingDie = !words.isOwn && std::ranges::any_of(ability.effects, setsADie);
    words.textInStatBlock = words.isBookkeeping || namesAStartingDie ? QString() : words.text;

    for (const Effect& effect : ability.effects) {
        const auto* bonus = std::get_if<StatBonus>(&effect.what);
        if (const auto* weapon = std::get_if<NaturalWeapon>(&effect.what);
            weapon != nullptr && !ability.pick.ability.empty()) {
            words.nameInStatBlock = localised(weapon->name);
            const QString piercing = Tr::tr("AP") + u' ' + number(weapon->armorPiercing);
            words.textInStatBlock +=
                textIf(weapon->armorPiercing > 0 && !words.text.contains(piercing), u' ' + piercing + u'.');
        } else if (bonus != nullptr && bonus->stat == Stat::Wounds && words.isInTheNumbers) {
            words.nameInStatBlock = bonus->amount > 1 ? Tr::tr("Very Resilient") : Tr::tr("Resilient");
        }
    }
}

void describeFeatures(Description& description, const Character& character, const Sheet& sheet,
                      const CharacterWords& words) {
    for (const HeldHindrance& held : sheet.hindrances) {
        description.hindrances.push_back({words.hindrance(held.hindrance, held.level, held.detail),
                                          words.hindranceSummary(held.hindrance, held.level)});
    }
    const std::set<EdgeId> bookkeeping = bookkeepingEdges(character, sheet);
    std::map<std::pair<EdgeId, std::string>, std::size_t> places;
    for (const HeldEdge& held : sheet.edges) {
        if (const auto [place, isNew] = places.try_emplace({held.edge, held.detail}, description.edges.size()); isNew) {
            description.edges.push_back({.name = words.edge(held.edge, held.detail),
                                         .text = edgeText(held.edge, character, words),
                                         .isBookkeeping = bookkeeping.contains(held.edge)});
        } else {
            ++description.edges[place->second].times;
        }
    }
    for (const HeldAbility& held : abilitiesOf(character)) {
        if (!held.onlyGrants()) {
            description.abilities.push_back(
                {.name = localised(held.ability.name),
                 .text = words.summary(held.ability),
                 .isOwn = held.isOwn(),
                 .isBookkeeping = held.isOwn() ? isBookkeeping(held.ability) : onlySetsDice(held.ability),
                 .isInTheNumbers = isToldByItsNumbers(held.ability)});
            wordForStatBlock(description.abilities.back(), held.ability);
        }
    }
    std::ranges::move(describeChoices(character, words), std::back_inserter(description.abilities));
    describePowers(description, character, sheet, words);
}

void describeAsCreature(Description& description, const Character& character) {
    description.isCreature = true;
    description.rank.clear();
    description.load.clear();
    if (character.cash.empty()) {
        description.cash.clear();
    }
    description.tactics = toQString(character.profile[ProfileField::Notes]).trimmed();
    if (description.tactics.isEmpty()) {
        return;
    }
    for (const TemplateId& id : character.templates) {
        if (const CreatureTemplate* pattern = character.rules.templates.find(id);
            pattern != nullptr && !pattern->tactics.empty()) {
            description.tactics = localised(pattern->tactics);
        }
    }
    description.story.back() = {Tr::tr("Tactics"), description.tactics};
}

NamedTexts describeAdvances(const Sheet& sheet, const CharacterWords& words) {
    std::map<int, QStringList> byNumber;
    for (std::size_t index = 0; index < sheet.advances.size(); ++index) {
        if (sheet.advances[index].number > 0) {
            byNumber[sheet.advances[index].number] << words.advance(index);
        }
    }
    NamedTexts advances;
    for (const auto& [advanceNumber, purchases] : byNumber) {
        advances.push_back({number(advanceNumber), joined(purchases)});
    }
    return advances;
}

} // namespace

TraitDice diceOf(const TraitId& trait, const Sheet& sheet) {
    const TraitRoll roll = rollOf(sheet, trait);
    return {roll.sides, roll.modifier, sheet.wildCard ? roll.wildSides : 0};
}

QString NamedText::title() const { return times > 1 ? name + " ×" + number(times) : name; }

QString alreadyCountedText(const NamedTexts& entries) {
    const QString titles =
        joinedWords(entries, [](const NamedText& entry) { return entry.isBookkeeping ? entry.title() : QString(); });
    return titles.isEmpty() ? QString() : Tr::tr("Already counted: %1").arg(titles);
}

std::vector<ValueWords> Description::valuesOf(std::initializer_list<Stat> stats) const {
    std::vector<ValueWords> chosen;
    for (const Stat stat : stats) {
        if (const ValueWords* value = findBy(values, &ValueWords::stat, stat);
            value != nullptr && !value->text.isEmpty()) {
            chosen.push_back(*value);
        }
    }
    return chosen;
}

Description describe(const Character& character, const Sheet& sheet, const Setting& setting) {
    const CharacterWords words(character, sheet, setting);
    const Profile& profile = character.profile;
    const Derived& derived = sheet.derived;
    Description description{
        .name = displayName(character),
        .role = toQString(profile[ProfileField::Concept]),
        .folk = words.name(character.creation.folk),
        .rank = term(sheet.rank),
        .rankAndFolk = words.rankAndFolk(),
        .setting = localised(character.rules.name),
        .followsPrintedRules = character.rules.id == builtInSettings().front().own.id,
        .wildCard = sheet.wildCard,
        .age = toQString(profile[ProfileField::Age]),
        .portrait = profile.portrait,
        .values = describeValues(derived, character.rules.constants, words),
        .furtherValues = describeFurtherValues(derived),
        .remarks = describeRemarks(sheet, words),
        .armor = describeArmor(derived),
        .tracks = describeTracks(character, sheet, words),
        .powerPoints = character.has(HouseRule::NoPowerPoints) ? 0 : derived.powerPoints.total,
        .cash = words.purse(),
        .load = Tr::tr("Load %1 of %2").arg(weightText(derived.load.total), weightText(derived.loadLimit.total)),
        .advances = describeAdvances(sheet, words)};
    for (const HouseRule rule : rulesInForce(character)) {
        description.houseRules.push_back({term(rule), explanationOf(rule)});
    }
    describeTraits(description, character, sheet, words);
    describeFeatures(description, character, sheet, words);
    for (const Attack& attack : sheet.attacks) {
        description.attacks.push_back(describeAttack(attack, character, words));
        addDice(description.attacks.back(), attack, sheet);
        description.attacks.back().isLastResort = attack.kind == AttackKind::Unarmed && sheet.attacks.size() > 1 &&
                                                  attack.damage.value_or(Damage()).count == 0;
    }
    for (const Possession& row : character.gear) {
        description.gear.push_back(describeGear(row, character, words));
    }
    for (const ProfileField field : {ProfileField::Looks, ProfileField::Background, ProfileField::Notes}) {
        if (const QString text = toQString(profile[field]).trimmed(); !text.isEmpty()) {
            description.story.push_back({term(field), text});
        }
    }
    if (character.creature() != nullptr) {
        describeAsCreature(description, character);
    }
    for (const Companion& companion : character.companions) {
        description.companions.push_back(describe(*companion.character, setting));
        description.companions.back().count = companion.count;
    }
    return description;
}

Description describe(const Character& character, const Setting& setting) {
    return describe(character, evaluate(character), setting);
}

Description describeBlank(const Setting& setting) {
    const Description usual = describe(newCharacter(setting), setting);
    Description blank{.setting = usual.setting,
                      .houseRules = usual.houseRules,
                      .attributes = usual.attributes,
                      .values = usual.values,
                      .tracks = usual.tracks,
                      .isBlank = true};
    for (TraitWords& attribute : blank.attributes) {
        attribute = {.name = attribute.name};
    }
    for (ValueWords& value : blank.values) {
        value.text = QChar::Nbsp;
    }
    for (const auto& skill : setting.skills) {
        if (belongsTo(*skill, setting.constants.eras)) {
            blank.skills.push_back({.name = localised(skill->name)});
        }
    }
    std::ranges::stable_sort(blank.skills, sortsBefore, &TraitWords::name);
    for (const BodyPart part : allOf<BodyPart>()) {
        blank.armor.push_back({term(part), {}});
    }
    if (!isAmong(setting.constants.settingRules, HouseRule::NoPowerPoints)) {
        blank.powerPoints = 30;
    }
    return blank;
}

QString inOneLine(const Description& description) {
    QStringList parts;
    for (const ValueWords& value : description.valuesOf({Stat::Pace, Stat::Parry, Stat::Toughness})) {
        parts << value.label + QChar::Nbsp + value.text;
    }
    for (const AttackWords& attack : description.attacks) {
        parts << (attack.isLastResort ? QString() : attack.name + u' ' + attack.roll + ", " + attack.damage);
    }
    return dotted(parts);
}

} // namespace heldenhaus
