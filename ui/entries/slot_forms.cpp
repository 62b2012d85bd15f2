#include "ui/entries/slot_forms.h"

#include "ui/entries/entry_forms.h"
#include "ui/entries/entry_options.h"
#include "ui/wording/character/rule_words.h"

namespace heldenhaus {
namespace {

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

} // namespace

bool editSlot(QWidget* parent, ChoiceSlot& slot, const Folk& folk, const Setting& setting) {
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), slot.name);
        form.list(
            Tr::tr("Options"), slot.options,
            [&](const SlotOption& option) { return RuleWords(setting).describe(option); },
            [&](QWidget* inner, SlotOption& option) { return editOption(inner, option, slot, setting); });
        form.remark(Tr::tr("A character takes one of the options."));
        form.number(Tr::tr("Points"), slot.points.value_or(0), {-1000, 1000},
                    [&slot](int points) { slot.points = points; });
    };
    const bool isKept = editInDialog(parent, Tr::tr("Choice"), build, [&] {
        return slot.options.empty() ? Tr::tr("Add an option.") : problemIfUnnamed(slot.name);
    });
    giveId(slot, folk.choices);
    return isKept;
}

} // namespace heldenhaus
