#include "core/town/as_archetype.h"

#include "core/character/rule_book.h"
#include "core/steps/apply.h"

namespace heldenhaus {

Character asArchetype(const Adventurer& adventurer, const TownRules& rules, const Setting& setting, Language language) {
    const AdventurerClass& ownClass = classOf(adventurer, rules);
    Character character = newCharacter(setting);
    const auto take = [&](const Step& step) { character = apply(character, step, setting).value_or(character); };
    take(SetProfile{{{ProfileField::Name, adventurer.name}, {ProfileField::Concept, ownClass.name.in(language)}}});
    take(SetFreeBuild{.on = true, .earlierAdvances = (adventurer.level - 1) * rules.advancesPerLevel});
    for (const AttributeMapping& mapping : rules.attributeMappings) {
        for (const int threshold : mapping.stepsAt) {
            if (adventurer.aptitudes[mapping.from] >= threshold) {
                take(RaiseTrait{mapping.attribute});
            }
        }
    }
    const auto forEachGift = [&](auto member, const auto& give) {
        for (const ArchetypeGift& gift : ownClass.archetype) {
            if (gift.level <= adventurer.level) {
                std::ranges::for_each(gift.*member, give);
            }
        }
    };
    forEachGift(&ArchetypeGift::traits, [&](const TraitId& trait) { take(RaiseTrait{trait}); });
    forEachGift(&ArchetypeGift::edges, [&](const EdgeId& edge) { take(AddEdge{{.edge = edge}}); });
    forEachGift(&ArchetypeGift::powers, [&](const PowerId& power) { take(AddPower{.power = power}); });
    forEachGift(&ArchetypeGift::items, [&](const ItemId& id) {
        const Item* item = setting.items.find(id);
        const Die strength = evaluate(character).die(setting.constants.strengthAttribute);
        if (item != nullptr && item->minStrength.value_or(strength).level <= strength.level) {
            take(AddItem{.item = id, .placement = usualPlacement(character, *item)});
        }
    });
    if (adventurer.gold > Money{}) {
        take(ChangeCash{.amount = adventurer.gold, .reason = ownClass.name.in(language)});
    }
    return character;
}

} // namespace heldenhaus
