#include "ui/entries/entry_options.h"
#include "ui/entries/rule_forms.h"
#include "ui/settings/town_forms.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {

namespace {

template <KeyedEnum E> std::vector<E> everyOne() {
    constexpr auto all = allOf<E>();
    return {all.begin(), all.end()};
}

bool editConsequence(QWidget* parent, Consequence& result, const TownContext& context) {
    return editInDialog(parent, Tr::tr("Result"), [&](Form& form) {
        form.text(Tr::tr("What happened"), result.text);
        form.money(Tr::tr("Money"), result.money, whole<Money>(-1'000'000));
        for (const HouseValue value : allOf<HouseValue>()) {
            form.number(term(value), result.changes[value], -topScore, topScore);
        }
        form.checklist(Tr::tr("Also"), result.acts, everyOne<Act>());
        form.text(Tr::tr("A new secret"), result.newSecret);
        form.number(Tr::tr("Gravity"), result.gravity, 1, Consequence::highestGravity);
        form.flag(Tr::tr("It is an affair of the owner"), result.isAffair);
        form.entry(Tr::tr("Followed by"), result.next,
                   withNone(optionsOf(context.rules->household.events), Tr::tr("None")));
        if (!result.next.empty()) {
            form.number(Tr::tr("Days"), result.inDays, 1, 100'000);
        }
        form.presence(Tr::tr("Foes"), result.foes);
        if (result.foes) {
            form.text(Tr::tr("Encounter"), result.foes->name);
            creatureField(form, result.foes->creature, context);
            form.number(Tr::tr("How many"), result.foes->count, 1, 100);
            form.money(Tr::tr("Reward, which makes it a bounty"), result.foes->reward);
        }
    });
}

/// As a list of one, so that it gets a dialog of its own.
void consequenceField(Form& form, const QString& label, Consequence& result, const TownContext& context) {
    form.list(
        label,
        {.describe = [&result] { return QStringList{result.text.empty() ? QString("…") : localised(result.text)}; },
         .edit =
             [&result, context](QWidget* parent, std::size_t /*index*/) {
                 Consequence draft = result;
                 const bool isKept = editConsequence(parent, draft, context);
                 result = isKept ? draft : result;
                 return isKept;
             },
         .remove = [&result](std::size_t /*index*/) { result = {}; }});
}

bool editChoice(QWidget* parent, EventChoice& choice, const TownContext& context) {
    return editInDialog(
        parent, Tr::tr("Choice"),
        [&](Form& form) {
            form.text(Tr::tr("Label"), choice.label);
            form.money(Tr::tr("Cost"), choice.cost);
            form.presence(Tr::tr("The owner rolls"), choice.roll);
            if (choice.roll) {
                form.entry(Tr::tr("Trait"), choice.roll->trait, traitOptions(*context.setting));
                form.number(Tr::tr("Modifier"), choice.roll->modifier, -10, 10);
                optionalChoice(form, Tr::tr("Goes by"), choice.roll->by);
                optionalChoice(form, Tr::tr("Helped by"), choice.roll->helpedBy);
            }
            consequenceField(form, Tr::tr("Result"), choice.success, context);
            if (choice.roll) {
                consequenceField(form, Tr::tr("On a failure"), choice.failure, context);
            }
        },
        [&] { return problemIfUnnamed(choice.label); });
}

} // namespace

void townFields(Form& form, HouseEvent& event, const TownContext& context) {
    form.text(Tr::tr("What happened"), event.text);
    form.remark(Tr::tr("Texts can hold {house}, {owner}, {servant}, {secret} and {room}. The last choice is taken if "
                       "nobody decides. With weight 0, the event only follows another."));
    form.list(
        Tr::tr("Choices"), event.choices, [](const EventChoice& choice) { return localised(choice.label); },
        [context](QWidget* parent, EventChoice& choice) { return editChoice(parent, choice, context); });
    form.number(Tr::tr("Weight", "of a chance"), event.weight, 0);
    optionalChoice(form, Tr::tr("Likelier with little"), event.whenLow);
    optionalChoice(form, Tr::tr("Likelier with much"), event.whenHigh);
    optionalChoice(form, Tr::tr("Rarer with"), event.lessenedBy);
    form.checklist(Tr::tr("Needs"), event.needs, everyOne<Need>());
    form.entry(Tr::tr("Room"), event.needsRoom, withNone(optionsOf(context.rules->household.rooms), Tr::tr("None")));
    optionalChoice(form, Tr::tr("Role"), event.needsRole);
    form.choice(Tr::tr("Post"), event.needsPost);
}

} // namespace heldenhaus
