#include "ui/entries/ability_forms.h"

#include "core/setting/ability_catalogue.h"
#include "ui/entries/entry_forms.h"
#include "ui/entries/entry_options.h"
#include "ui/entries/rule_forms.h"
#include "ui/wording/character/rule_words.h"

namespace heldenhaus {
namespace {

bool editPick(QWidget* parent, Ability& ability, const AbilityEntry& entry, const Setting& setting) {
    AbilityPick pick = abilityFrom(entry, ability.pick, setting).pick;
    const bool isKept = editInDialog(parent, localised(entry.name), [&](Form& form) {
        if (entry.rating && pick.rating) {
            form.number(Tr::tr("Rating"), *pick.rating, entry.rating->least, entry.rating->most);
        }
        if (pick.damage) {
            damageFields(form, *pick.damage);
        }
        abilityDetailField(form, pick, entry, setting);
        form.remark(localised(ability.summary));
    });
    const AbilityId id = ability.id;
    ability = abilityFrom(entry, pick, setting);
    ability.id = id;
    return isKept;
}

void valuesField(Form& form, AbilityEntry& ability, const Setting& setting) {
    const auto describe = [&](const FolkValue& value) {
        const QString name = localised(abilityFrom(ability, {.rating = value.rating}, setting).name);
        return joined({signedNumber(value.points) + ':', name, value.damage ? damageText(*value.damage) : QString()},
                      " ");
    };
    form.list(Tr::tr("Points for a folk"), ability.values, describe, [&](QWidget* parent, FolkValue& value) {
        const AbilityPick usual = abilityFrom(ability, {.rating = value.rating, .damage = value.damage}, setting).pick;
        value.rating = usual.rating;
        value.damage = usual.damage;
        return editInDialog(parent, Tr::tr("Points for a folk"), [&](Form& inner) {
            inner.number(Tr::tr("Points"), value.points);
            if (value.rating && ability.rating) {
                inner.number(Tr::tr("Rating"), *value.rating, ability.rating->least, ability.rating->most);
            }
            if (value.damage) {
                damageFields(inner, *value.damage);
            }
        });
    });
}

} // namespace

void abilityDetailField(Form& form, AbilityPick& pick, const AbilityEntry& entry, const Setting& setting) {
    if (entry.detail == AbilityDetail::Text) {
        form.text(Tr::tr("Subject"), pick.detail);
    }
    Options options;
    for (const std::string& id : detailsFor(entry, setting)) {
        options.emplace_back(id, RuleWords(setting).name(entryNamedBy(entry.detail, id).value_or(EntryRef())));
    }
    if (options.empty()) {
        return;
    }
    std::ranges::sort(options, sortsBefore, &Options::value_type::second);
    if (pick.detail.empty()) {
        pick.detail = sameInBoth(options.front().first);
    }
    form.oneOf(term(entry.detail), options, pick.named(),
               [&pick](const std::string& id) { pick.detail = sameInBoth(id); });
}

bool editAbility(QWidget* parent, Ability& ability, const Setting& setting, Valued valued) {
    if (const AbilityEntry* entry = setting.abilities.find(ability.pick.ability)) {
        return editPick(parent, ability, *entry, setting);
    }
    ability.pick = {};
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), ability.name);
        form.text(Tr::tr("Summary"), ability.summary);
        effectsField(form, Tr::tr("Effects"), ability.effects, setting);
        if (valued == Valued::Yes) {
            form.number(Tr::tr("Points"), ability.points.value_or(0), {-1000, 1000},
                        [&ability](int points) { ability.points = points; });
        }
    };
    return editInDialog(parent, Tr::tr("Special ability"), build, [&] { return problemIfUnnamed(ability.name); });
}

void entryFields(Form& form, AbilityEntry& ability, const Setting& setting) {
    form.presence(Tr::tr("Takes a rating"), ability.rating);
    if (ability.rating) {
        form.number(Tr::tr("Lowest rating"), ability.rating->least);
        form.number(Tr::tr("Highest rating"), ability.rating->most);
        form.number(Tr::tr("Usual rating"), ability.rating->usual);
        form.text(Tr::tr("Name with its rating"), ability.title);
    }
    form.presence(Tr::tr("Takes a damage roll, for its natural weapon"), ability.damage,
                  {.addsStrength = true, .count = 1, .sides = 6});
    if (ability.damage) {
        damageFields(form, *ability.damage);
    }
    if (ability.rating || ability.damage) {
        form.remark(Tr::tr("In the name and the summary, {rating}, {+rating} and {damage} are filled in."));
    }
    form.choice(Tr::tr("The player names"), ability.detail);
    effectsField(form, Tr::tr("Effects"), ability.effects, setting, ability.rating ? Rated::Yes : Rated::No);
    valuesField(form, ability, setting);
    form.flag(Tr::tr("Only for folks"), ability.onlyFolks);
}

void entryFields(Form& form, CreatureTemplate& laid, const Setting& setting) {
    effectsField(form, Tr::tr("Effects"), laid.effects, setting);
    Options offered = optionsOf(setting.abilities);
    std::erase_if(offered, [&](const auto& option) { return setting.abilities.share(option.first)->onlyFolks; });
    form.list(
        Tr::tr("Special abilities"), laid.abilities, [](const Ability& ability) { return localised(ability.name); },
        [&setting, offered](QWidget* parent, Ability& ability) {
            const auto choose = [&](Form& inner) {
                inner.entry(Tr::tr("Special ability"), ability.pick.ability,
                            withNone(offered, Tr::tr("One of your own")));
            };
            return (!ability.name.empty() || editInDialog(parent, Tr::tr("Special ability"), choose)) &&
                   editAbility(parent, ability, setting);
        });
}

} // namespace heldenhaus
