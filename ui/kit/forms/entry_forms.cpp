#include "ui/kit/forms/entry_forms.h"

#include "core/setting/setting_edit.h"
#include "ui/wording/rule_words.h"

namespace heldenhaus {
namespace {

void traitsField(Form& form, std::vector<TraitId>& traits, const Options& options, const Setting& setting) {
    form.list(
        Tr::tr("Only among"), traits, [&setting](const TraitId& trait) { return RuleWords(setting).name(trait); },
        [options](QWidget* parent, TraitId& trait) {
            return editInDialog(parent, Tr::tr("Trait"),
                                [&](Form& inner) { inner.entry(Tr::tr("Trait"), trait, options); });
        });
}

template <class Named> void giveId(Named& named, const std::vector<Named>& siblings) {
    using Key = decltype(named.id);
    if (named.id.empty()) {
        named.id = Key(freshId(named.name.in(Language::English), [&](const std::string& id) {
            return findBy(siblings, &Named::id, Key(id)) != nullptr;
        }));
    }
}

bool editOption(QWidget* parent, SlotOption& option, const ChoiceSlot& slot, const Setting& setting) {
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), option.name);
        form.choice(Tr::tr("The player picks"), option.pick);
        if (option.pick == Pick::Attribute || option.pick == Pick::Skill) {
            form.number(term(TraitChange::DieSteps), option.steps, 1, Die::d12Level);
            traitsField(form, option.among,
                        option.pick == Pick::Skill ? optionsOf(setting.skills) : optionsOf(setting.attributes),
                        setting);
        }
        effectsField(form, Tr::tr("Effects"), option.effects, setting);
    };
    const bool isKept = editInDialog(parent, Tr::tr("Option"), build, [&] { return problemIfUnnamed(option.name); });
    giveId(option, slot.options);
    return isKept;
}

bool editSlot(QWidget* parent, ChoiceSlot& slot, const Folk& folk, const Setting& setting) {
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), slot.name);
        form.list(
            Tr::tr("Options"), slot.options,
            [&](const SlotOption& option) { return RuleWords(setting).describe(option); },
            [&](QWidget* inner, SlotOption& option) { return editOption(inner, option, slot, setting); });
        form.remark(Tr::tr("A character takes one of the options."));
    };
    const bool isKept = editInDialog(parent, Tr::tr("Choice"), build, [&] {
        return slot.options.empty() ? Tr::tr("Add an option.") : problemIfUnnamed(slot.name);
    });
    giveId(slot, folk.choices);
    return isKept;
}

template <class T> void presenceFlag(Form& form, const QString& label, std::optional<T>& value, const T& initial = {}) {
    form.flag(label, value.has_value(),
              [&value, initial](bool on) { value = on ? std::optional(initial) : std::nullopt; });
}

void weaponFields(Form& form, Item& item, const Setting& setting) {
    if (item.skill.empty()) {
        item.skill = setting.constants.parrySkill;
    }
    form.entry(term(EntryKind::Skill), item.skill, optionsOf(setting.skills));
    presenceFlag(form, Tr::tr("Does damage"), item.damage, {.addsStrength = true, .count = 1, .sides = 6});
    if (item.damage) {
        damageFields(form, *item.damage);
    }
    form.text(Tr::tr("Range"), item.range, {}, Tr::tr("Such as 12/24/48; empty in melee"));
    form.number(Tr::tr("Armour piercing"), item.armorPiercing, 0);
    form.number(Tr::tr("Rate of fire"), item.rateOfFire, 0);
    form.number(Tr::tr("Shots"), item.shots, 0);
    form.number(Tr::tr("Reach"), item.reach, 0);
    form.number(term(Stat::Parry), item.parry);
    form.flag(Tr::tr("Needs two hands"), item.twoHanded);
    if (item.twoHanded) {
        form.flag(Tr::tr("Can be used in one, without its Parry"), item.alsoOneHanded);
    }
}

void armorFields(Form& form, Item& item) {
    form.number(Tr::tr("Armour"), item.armor, 0);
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

void entryFields(Form& form, Folk& folk, const Setting& setting) {
    effectsField(form, Tr::tr("Effects"), folk.effects, setting);
    form.list(
        Tr::tr("Special abilities"), folk.abilities,
        [&setting](const Ability& ability) {
            return withDetail(localised(ability.name), RuleWords(setting).describe(ability.effects));
        },
        [&setting](QWidget* parent, Ability& ability) { return editAbility(parent, ability, setting); });
    form.list(
        Tr::tr("Choices"), folk.choices,
        [&setting](const ChoiceSlot& slot) {
            return localised(slot.name) + ": " + RuleWords(setting).describe(slot.options);
        },
        [&folk, &setting](QWidget* parent, ChoiceSlot& slot) { return editSlot(parent, slot, folk, setting); });
}

void entryFields(Form& form, Edge& edge, const Setting& setting) {
    form.choice(Tr::tr("Category"), edge.category);
    form.choice(Tr::tr("Rank"), edge.rank);
    requirementsField(form, Tr::tr("Requirements"), edge.requirements, setting);
    effectsField(form, Tr::tr("Effects"), edge.effects, setting);
    form.choice(Tr::tr("The player names"), edge.detail);
    if (edge.detail == DetailKind::Trait) {
        traitsField(form, edge.among, traitOptions(setting), setting);
    }
    form.choice(Tr::tr("Can be taken"), edge.repeat);
    form.entry(Tr::tr("Arcane skill"), edge.arcaneSkill,
               withNone(optionsOf(setting.skills), Tr::tr("None: this is no arcane background")));
}

void entryFields(Form& form, Hindrance& hindrance, const Setting& setting) {
    form.flag(Tr::tr("The player names its subject"), hindrance.asksDetail);
    for (const HindranceLevel level : allOf<HindranceLevel>()) {
        std::optional<HindranceForm>& chosen = level == HindranceLevel::Minor ? hindrance.minor : hindrance.major;
        presenceFlag(form, term(level), chosen);
        if (chosen) {
            form.text(withDetail(Tr::tr("Summary"), term(level)), chosen->summary);
            effectsField(form, withDetail(Tr::tr("Effects"), term(level)), chosen->effects, setting);
        }
    }
}

void entryFields(Form& form, Power& power, const Setting& /*setting*/) {
    form.choice(Tr::tr("Rank"), power.rank);
    form.number(term(Stat::PowerPoints), power.cost, 0);
    form.flag(Tr::tr("The cost is a minimum"), power.costVaries);
    form.text(Tr::tr("Range"), power.range);
    form.text(Tr::tr("Duration"), power.duration);
}

void entryFields(Form& form, Item& item, const Setting& setting) {
    QStringList types;
    std::ranges::transform(allOf<ItemType>(), std::back_inserter(types), [](ItemType type) { return term(type); });
    form.oneOf(Tr::tr("Kind"), types, static_cast<int>(item.type),
               [&item](int index) { item = asType(item, static_cast<ItemType>(index)); });
    form.choice(Tr::tr("Era"), item.era);
    form.money(Tr::tr("Price"), item.price);
    form.weight(Tr::tr("Weight"), item.weight);
    if (item.type == ItemType::Weapon) {
        weaponFields(form, item, setting);
    } else if (item.type == ItemType::Armor) {
        armorFields(form, item);
    } else if (item.type == ItemType::Shield) {
        form.number(term(Stat::Parry), item.parry);
        form.number(Tr::tr("Cover"), item.cover, 0);
    }
    presenceFlag(form, Tr::tr("Has a minimum Strength"), item.minStrength, {.level = Die::d4Level + 1});
    if (item.minStrength) {
        form.die(Tr::tr("Minimum Strength"), *item.minStrength);
    }
    effectsField(form, Tr::tr("Effects while equipped"), item.effects, setting);
}

} // namespace heldenhaus
