#include "ui/entries/entry_forms.h"
#include "ui/entries/entry_options.h"
#include "ui/wording/character/rule_words.h"

namespace heldenhaus {

namespace {

template <class Key>
void idList(Form& form, const QString& label, std::vector<Key>& ids, const Options& options, const Setting& setting) {
    form.list(
        label, ids, [&setting](const Key& id) { return RuleWords(setting).name(id); },
        [label, options](QWidget* parent, Key& id) {
            return !options.empty() &&
                   editInDialog(parent, label, [&](Form& inner) { inner.entry(label, id, options); });
        });
}

} // namespace

void entryFields(Form& form, Role& role, const Setting& setting) {
    constexpr int topWeight = 5;
    form.flag(Tr::tr("It makes Extras"), role.extra);
    const auto describeTrait = [&](const RoleTrait& each) {
        return RuleWords(setting).name(each.trait) + u' ' +
               (role.extra ? dieText({.level = each.weight})
                           : Tr::tr("(importance %1 of %2)").arg(each.weight).arg(topWeight));
    };
    form.list(Tr::tr("Traits"), role.traits, describeTrait, [&](QWidget* parent, RoleTrait& each) {
        return editInDialog(parent, Tr::tr("Trait"), [&](Form& inner) {
            inner.entry(Tr::tr("Trait"), each.trait, traitOptions(setting));
            inner.number(role.extra ? Tr::tr("Die, from 1 for d4 to 5 for d12") : Tr::tr("Importance"), each.weight, 1,
                         topWeight);
        });
    });
    Options backgrounds = optionsOf(setting.edges);
    std::erase_if(backgrounds,
                  [&](const auto& option) { return !setting.edges.find(EdgeId(option.first))->isArcaneBackground(); });
    idList(form, pluralTerm(EntryKind::Edge), role.edges, optionsOf(setting.edges), setting);
    idList(form, Tr::tr("Arcane backgrounds"), role.backgrounds, backgrounds, setting);
    idList(form, pluralTerm(EntryKind::Power), role.powers, optionsOf(setting.powers), setting);
    idList(form, pluralTerm(EntryKind::Hindrance), role.hindrances, optionsOf(setting.hindrances), setting);
    const auto describeChoices = [&](const std::vector<ItemId>& choices) {
        return joinedWords(choices, [&](const ItemId& id) { return RuleWords(setting).name(id); }, " / ");
    };
    form.list(Tr::tr("Gear"), role.kit, describeChoices, [&](QWidget* parent, std::vector<ItemId>& choices) {
        return editInDialog(parent, Tr::tr("Gear"), [&](Form& inner) {
            idList(inner, Tr::tr("One of these, best first"), choices, optionsOf(setting.items), setting);
        });
    });
    form.money(Tr::tr("Earnings for each advance"), role.earnings);
}

void entryFields(Form& form, NameList& list, const Setting& /*setting*/) {
    form.lines(Tr::tr("Given names"), list.given);
    form.lines(Tr::tr("Second names"), list.bynames);
    form.lines(term(ProfileField::Looks), list.looks);
    form.lines(Tr::tr("Telling details"), list.marks);
    form.lines(Tr::tr("Motives"), list.motives);
}

} // namespace heldenhaus
