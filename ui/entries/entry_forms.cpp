#include "ui/entries/entry_forms.h"

#include "core/setting/setting_edit.h"
#include "ui/entries/entry_options.h"
#include "ui/wording/character/rule_words.h"

namespace heldenhaus {
namespace {

void weaponFields(Form& form, Item& item, const Setting& setting) {
    if (item.skill.empty()) {
        item.skill = setting.constants.parrySkill;
    }
    form.entry(term(EntryKind::Skill), item.skill, optionsOf(setting.skills));
    form.presence(Tr::tr("Does damage"), item.damage, {.addsStrength = true, .count = 1, .sides = 6});
    if (item.damage) {
        damageFields(form, *item.damage);
    }
    form.text(Tr::tr("Range"), item.range, {}, Tr::tr("Such as 12/24/48; empty in melee"));
    form.number(Tr::tr("Armor piercing"), item.armorPiercing, 0);
    form.number(Tr::tr("Rate of fire"), item.rateOfFire, 0);
    form.number(Tr::tr("Shots"), item.shots, 0);
    Options ammunition = optionsOf(setting.items);
    std::erase_if(ammunition,
                  [&](const auto& option) { return setting.items.share(option.first)->type != ItemType::Ammunition; });
    form.entry(term(ItemType::Ammunition), item.ammunition, withNone(ammunition, Tr::tr("None")));
    form.number(Tr::tr("Reach"), item.reach, 0);
    form.number(term(Stat::Parry), item.parry);
    form.flag(Tr::tr("Needs two hands"), item.twoHanded);
    if (item.twoHanded) {
        form.flag(Tr::tr("Can be used in one, without its Parry"), item.alsoOneHanded);
    }
    if (item.damage) {
        weaponRuleFields(form, item.rules, item.area, *item.damage);
    } else {
        item.rules.fartherDamage.reset();
    }
}

void backgroundFields(Form& form, Edge& edge, const Setting& setting) {
    form.flag(Tr::tr("It is an arcane background"), edge.isArcaneBackground(), [&edge, &setting](bool on) {
        // A new one starts as the setting's own for innate powers.
        const Edge* model = setting.edges.find(setting.constants.innateBackground);
        const Edge like = on && model != nullptr ? *model : Edge();
        edge.arcaneSkill = on && like.arcaneSkill.empty() ? setting.constants.parrySkill : like.arcaneSkill;
        edge.permittedPowers.clear();
        for (const Stat stat : {Stat::PowerSlots, Stat::PowerPoints}) {
            setBonusIn(edge.effects, stat, bonusIn(like.effects, stat));
        }
    });
    if (!edge.isArcaneBackground()) {
        return;
    }
    form.entry(Tr::tr("Arcane skill"), edge.arcaneSkill, optionsOf(setting.skills));
    for (const Stat stat : {Stat::PowerSlots, Stat::PowerPoints}) {
        form.number(term(stat), bonusIn(edge.effects, stat), {0, 1000},
                    [&edge, stat](int amount) { setBonusIn(edge.effects, stat, amount); });
    }
    form.checklist(Tr::tr("Permitted powers (none for all)"), edge.permittedPowers, optionsOf(setting.powers));
}

void heldPowerFields(Form& form, Item& item, const Setting& setting) {
    if (item.type != ItemType::Potion) {
        form.flag(Tr::tr("Holds powers"), item.powerPoints > 0 || !item.powers.empty(), [&item](bool on) {
            item.powers.clear();
            item.powerPoints = on ? 10 : 0;
        });
        if (item.powerPoints == 0 && item.powers.empty()) {
            return;
        }
        form.number(term(Stat::PowerPoints), item.powerPoints, 0);
    }
    if (item.type != ItemType::Potion && item.type != ItemType::Weapon) {
        form.entry(Tr::tr("Cast with"), item.skill,
                   withNone(optionsOf(setting.skills), Tr::tr("The owner's arcane skill")));
    }
    form.checklist(pluralTerm(EntryKind::Power), item.powers, optionsOf(setting.powers));
}

void vehicleFields(Form& form, Item& item, const Setting& setting) {
    Vehicle& vehicle = item.vehicle;
    form.entry(term(EntryKind::Skill), item.skill, withNone(optionsOf(setting.skills), Tr::tr("None")));
    form.number(term(Stat::Size), vehicle.size, -4, 100);
    form.number(Tr::tr("Handling"), vehicle.handling, -10, 10);
    form.number(Tr::tr("Top speed in km/h"), vehicle.topSpeedKmh, 0, 1'000'000);
    form.number(Tr::tr("Toughness, with armor"), vehicle.toughness, 0);
    form.number(Tr::tr("Armor"), item.armor, 0);
    form.number(Tr::tr("Crew"), vehicle.crew, 0);
    form.number(Tr::tr("Passengers"), vehicle.passengers, 0);
}

void armorFields(Form& form, Item& item) {
    form.number(Tr::tr("Armor"), item.armor, 0);
    for (const BodyPart part : allOf<BodyPart>()) {
        form.member(term(part), item.covers, part);
    }
}

} // namespace

void entryFields(Form& form, Skill& skill, const Setting& setting) {
    form.entry(term(EntryKind::Attribute), skill.attribute, optionsOf(setting.attributes));
    form.flag(Tr::tr("Core skill, which starts trained"), skill.core);
    form.flag(Tr::tr("Learned once for each subject, like languages"), skill.specialised);
}

void entryFields(Form& form, Edge& edge, const Setting& setting) {
    backgroundFields(form, edge, setting);
    form.choice(Tr::tr("Category"), edge.category);
    form.choice(Tr::tr("Rank"), edge.rank);
    requirementsField(form, Tr::tr("Requirements"), edge.requirements, setting);
    effectsField(form, Tr::tr("Effects"), edge.effects, setting);
    form.choice(Tr::tr("The player names"), edge.detail);
    if (edge.detail == DetailKind::Trait) {
        traitsField(form, edge.among, traitOptions(setting), setting);
    }
    form.choice(Tr::tr("Can be taken"), edge.repeat);
    form.checklist(Tr::tr("Generated only with"), edge.forTraits, traitOptions(setting));
}

void entryFields(Form& form, Hindrance& hindrance, const Setting& setting) {
    form.flag(Tr::tr("The player names its subject"), hindrance.asksDetail);
    if (hindrance.asksDetail) {
        form.lines(Tr::tr("Example subjects"), hindrance.examples);
    }
    form.flag(Tr::tr("The generator may give it to any role"), hindrance.suitsAnyone);
    for (const HindranceLevel level : allOf<HindranceLevel>()) {
        std::optional<HindranceForm>& chosen = level == HindranceLevel::Minor ? hindrance.minor : hindrance.major;
        form.presence(term(level), chosen);
        if (chosen) {
            form.text(withDetail(Tr::tr("Summary"), term(level)), chosen->summary);
            effectsField(form, withDetail(Tr::tr("Effects"), term(level)), chosen->effects, setting);
        }
    }
}

void entryFields(Form& form, Item& item, const Setting& setting) {
    form.oneOf(Tr::tr("Kind"), termsOf<ItemType>(), static_cast<int>(item.type),
               [&item](int index) { item = asType(item, static_cast<ItemType>(index)); });

    form.money(Tr::tr("Price"), item.price);
    if (item.type == ItemType::Vehicle) {
        vehicleFields(form, item, setting);
        return;
    }
    form.weight(Tr::tr("Weight"), item.weight);
    if (item.type == ItemType::Weapon) {
        weaponFields(form, item, setting);
    } else if (item.type == ItemType::Armor) {
        armorFields(form, item);
    } else if (item.type == ItemType::Shield) {
        form.number(term(Stat::Parry), item.parry);
        form.number(Tr::tr("Cover"), item.cover, 0);
    }
    form.presence(Tr::tr("Has a minimum Strength"), item.minStrength, {.level = Die::d4Level + 1});
    if (item.minStrength) {
        form.die(Tr::tr("Minimum Strength"), *item.minStrength);
    }
    effectsField(form, Tr::tr("Effects while equipped"), item.effects, setting);
    heldPowerFields(form, item, setting);
}

void traitsField(Form& form, std::vector<TraitId>& traits, const Options& options, const Setting& setting) {
    form.list(
        Tr::tr("Only among"), traits, [&setting](const TraitId& trait) { return RuleWords(setting).name(trait); },
        [options](QWidget* parent, TraitId& trait) {
            return editInDialog(parent, Tr::tr("Trait"),
                                [&](Form& inner) { inner.entry(Tr::tr("Trait"), trait, options); });
        });
}

} // namespace heldenhaus
