#include "core/generator/bestiary.h"

#include "core/character/rule_book.h"
#include "core/evaluation/sheet.h"
#include "core/setting/ability_catalogue.h"

namespace heldenhaus {

Character creatureFrom(const BestiaryEntry& entry, Language language) {
    const Setting& setting = *entry.setting;
    Character character = newCreature(setting, entry.wildCard);
    character.profile[ProfileField::Name] = entry.name.in(language);
    character.profile[ProfileField::Concept] = entry.summary.in(language);
    character.profile[ProfileField::Notes] = entry.tactics.in(language);
    character.freeBuild.creature = entry.creature;
    character.abilities = entry.abilities;
    character.creation.edges = entry.edges;
    character.creation.hindrances = entry.hindrances;
    character.powers = entry.powers;
    character.gear = entry.gear;
    followCatalogue(character.abilities, setting);
    embedDefinitions(character, setting);

    const Sheet given = evaluate(character);
    for (const auto& [trait, die] : entry.dice) {
        setSteps(character.creation.steps, trait, die.level - given.die(trait).level);
    }
    return character;
}

} // namespace heldenhaus
