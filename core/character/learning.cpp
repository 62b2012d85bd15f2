#include "core/character/learning.h"

#include "core/base/algorithms.h"
#include "core/setting/ability_catalogue.h"

namespace heldenhaus {
namespace {

bool countsOnlyInFights(const Effect& effect) {
    if (const auto* change = std::get_if<TraitBonus>(&effect.what)) {
        return change->change == TraitChange::WildDie;
    }
    const auto* bonus = std::get_if<StatBonus>(&effect.what);
    return bonus != nullptr
               ? contains(std::array{Stat::Recovery, Stat::Soak, Stat::IgnoredWounds}, bonus->stat)
               : std::holds_alternative<FightKnack>(effect.what) || std::holds_alternative<Ward>(effect.what) ||
                     std::holds_alternative<GrantFeat>(effect.what);
}

Effect withoutWeaponRules(Effect effect) {
    if (auto* weapon = std::get_if<NaturalWeapon>(&effect.what)) {
        weapon->rules = {};
    }
    return effect;
}

/// Only if all that is stored is among the current ones.
void learn(Effects& stored, const Effects& current) {
    Effects learned;
    for (const Effect& effect : stored) {
        const Effect* same =
            findIf(current, [&](const Effect& each) { return each == effect || withoutWeaponRules(each) == effect; });
        if (same == nullptr || contains(learned, *same)) {
            return;
        }
        learned.push_back(*same);
    }
    const auto isKnown = [&](const Effect& effect) { return contains(learned, effect) || countsOnlyInFights(effect); };
    stored.clear();
    std::ranges::copy_if(current, std::back_inserter(stored), isKnown);
}

void learn(std::vector<Ability>& abilities, const Setting& setting) {
    for (Ability& ability : abilities) {
        if (const AbilityEntry* entry = setting.abilities.find(ability.pick.ability)) {
            if (const Ability current = abilityFrom(*entry, ability.pick, setting);
                current.summary == ability.summary) {
                learn(ability.effects, current.effects);
            }
        }
    }
}

void learn(Item& item, const Item& current) {
    const auto numbersOf = [](const Item& each) {
        return std::tie(each.name.en, each.minStrength, each.parry, each.effects, each.type, each.price, each.weight,
                        each.skill, each.damage, each.range, each.armorPiercing, each.rateOfFire, each.reach,
                        each.twoHanded);
    };
    if (item.type == ItemType::Weapon && numbersOf(item) == numbersOf(current) && item.shots == current.shots) {
        item.rules = current.rules;
        item.area = current.area;
    }
}

void learn(PowerModifier& modifier, const PowerModifier& current) {
    if (modifier.costs == current.costs && modifier.summary == current.summary) {
        modifier.tunings = current.tunings;
    }
}

void learnUses(Power& power, const Power& current) {
    const bool isOfVersion1 = power.lasts.empty() && power.duration == current.duration;
    if (power.cost != current.cost || power.range != current.range || (power.lasts != current.lasts && !isOfVersion1)) {
        return;
    }
    power.uses = current.uses;
    if (!current.uses.empty() && isOfVersion1) {
        power.lasts = current.lasts;
        power.rangeFactors = current.rangeFactors;
    }
    for (PowerModifier& modifier : power.modifiers) {
        if (const PowerModifier* same = findBy(current.modifiers, &PowerModifier::id, modifier.id)) {
            learn(modifier, *same);
        }
    }
}

void learn(Power& power, const Power& current) {
    // Whatever has a duration in numbers is from a release that knew the rest too.
    const bool isAsShipped =
        power.cost == current.cost && power.range == current.range && power.lasts.empty() && !power.damage;
    if (isAsShipped && (current.isAttack || current.healsWounds)) {
        power.rangeFactors = current.rangeFactors;
        power.damage = current.damage;
        power.isAttack = current.isAttack;
        power.area = current.area;
        power.healsWounds = current.healsWounds;
    }
    learnUses(power, current);
}

void learn(Edge& edge, const Edge& current) { learn(edge.effects, current.effects); }
void learn(AbilityEntry& entry, const AbilityEntry& current) { learn(entry.effects, current.effects); }

void learn(Hindrance& hindrance, const Hindrance& current) {
    if (hindrance.minor && current.minor) {
        learn(hindrance.minor->effects, current.minor->effects);
    }
    if (hindrance.major && current.major) {
        learn(hindrance.major->effects, current.major->effects);
    }
}

/// In a built-in setting, only a release can have changed the words.
template <class E> void learnEntries(Setting& rules, const Setting& setting) {
    for (const auto& stored : Catalogue(rules.of<E>())) {
        const E* current = setting.of<E>().find(stored->id);
        if (current != nullptr && !stored->custom && (rules.id == setting.id || stored->summary == current->summary)) {
            E entry = *stored;
            learn(entry, *current);
            rules.of<E>().put(std::move(entry));
        }
    }
}

template <class Holder> void learnAbilities(Catalogue<Holder>& holders, const Setting& setting) {
    for (const auto& stored : Catalogue(holders)) {
        Holder holder = *stored;
        learn(holder.abilities, setting);
        holders.put(std::move(holder));
    }
}

void learnFrom(Character& character, const Setting& setting) {
    learnEntries<Item>(character.rules, setting);
    learnEntries<Power>(character.rules, setting);
    learnEntries<PowerModifier>(character.rules, setting);
    learnEntries<Edge>(character.rules, setting);
    learnEntries<Hindrance>(character.rules, setting);
    learnEntries<AbilityEntry>(character.rules, setting);
    learnAbilities(character.rules.folks, setting);
    learnAbilities(character.rules.templates, setting);
    learn(character.abilities, setting);
}

void learnAlone(Character& character, const SettingLibrary& builtIn, std::span<const Ability> ofCreatures) {
    for (Ability& ability : character.abilities) {
        const auto isSame = [&](const Ability& each) {
            return each.name == ability.name && each.summary == ability.summary;
        };
        if (const Ability* current = ability.pick.ability.empty() ? findIf(ofCreatures, isSame) : nullptr) {
            learn(ability.effects, current->effects);
        }
    }
    // A user's setting may have the entries of any of them.
    for (const auto& setting : builtIn.settings()) {
        if (setting->id == character.rules.id || builtIn.find(character.rules.id) == nullptr) {
            learnFrom(character, *setting);
        }
    }
}

} // namespace

void learnFightRules(Character& character, const SettingLibrary& builtIn, std::span<const Ability> ofCreatures) {
    learnAlone(character, builtIn, ofCreatures);
    for (Companion& companion : character.companions) {
        Character taught = *companion.character;
        learnAlone(taught, builtIn, ofCreatures);
        companion.character = std::make_shared<const Character>(std::move(taught));
    }
}

} // namespace heldenhaus
