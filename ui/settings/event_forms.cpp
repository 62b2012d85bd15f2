#include "ui/entries/entry_options.h"
#include "ui/entries/rule_forms.h"
#include "ui/settings/town_forms.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/numbers.h"

#include <ranges>

namespace heldenhaus {

namespace {

template <KeyedEnum E> std::vector<E> everyOne() {
    constexpr auto all = allOf<E>();
    return {all.begin(), all.end()};
}

void keepsakeFields(Form& form, Keepsake& keepsake, const TownContext& context) {
    form.choice(Tr::tr("A hero gets"), keepsake.kind);
    if (keepsake.kind == KeepsakeKind::Cash) {
        form.money(Tr::tr("Cash"), keepsake.cash);
        return;
    }
    if (keepsake.kind == KeepsakeKind::Hindrance) {
        form.oneOf(Tr::tr("Hindrance"), withNone(optionsOf(context.setting->hindrances), Tr::tr("None")), keepsake.id,
                   [&keepsake, context](const std::string& id) {
                       const auto entry = context.setting->hindrances.share(id);
                       keepsake.id = id;
                       keepsake.name = entry ? entry->name : Text();
                   });
    } else {
        form.text(Tr::tr("Name"), keepsake.name);
    }
    form.paragraphs(Tr::tr("On the sheet"), keepsake.text, 2);
}

/// A result shows only what it has. All else is one choice away.
using Additions = std::vector<std::pair<QString, std::function<void()>>>;

void falloutFields(Form& form, const QString& label, Fallout& result, const TownContext& context, Additions& more) {
    form.paragraphs(label, result.text, 2);
    if (result.money != Money{}) {
        form.money(Tr::tr("Money"), result.money, whole<Money>(-1'000'000));
    } else {
        more.emplace_back(Tr::tr("Money"), [&result] { result.money = whole<Money>(-50); });
    }
    for (const HouseValue value : allOf<HouseValue>()) {
        if (result.changes[value] != 0) {
            form.number(term(value), result.changes[value], -topScore, topScore);
        } else {
            more.emplace_back(term(value), [&result, value] { result.changes[value] = 1; });
        }
    }
    for (const Act act : allOf<Act>()) {
        if (contains(result.acts, act)) {
            form.member(term(act), result.acts, act);
        } else {
            more.emplace_back(term(act), [&result, act] { result.acts.push_back(act); });
        }
    }
    if (result.keepsake) {
        form.presence(Tr::tr("Something for a hero's sheet"), result.keepsake);
        keepsakeFields(form, *result.keepsake, context);
    } else {
        more.emplace_back(Tr::tr("Something for a hero's sheet"), [&result] { result.keepsake.emplace(); });
    }
}

void offer(Form& form, const Additions& more) {
    QStringList names{Tr::tr("Add an effect…")};
    std::ranges::copy(std::views::keys(more), std::back_inserter(names));
    form.oneOf(Tr::tr("Also"), names, 0, [more](int index) {
        if (index > 0) {
            more.at(static_cast<std::size_t>(index - 1)).second();
        }
    });
}

void foeFields(Form& form, EventFoes& foes, const TownContext& context) {
    form.text(Tr::tr("Encounter"), foes.name);
    creatureField(form, foes.creature, context);
    form.number(Tr::tr("How many"), foes.count, 1, 100);
    form.money(Tr::tr("Reward, which makes it a bounty"), foes.reward);
    for (const FightIssue issue : allOf<FightIssue>()) {
        std::optional<Fallout>& outcome = foes.outcomes[issue];
        form.presence(Tr::tr("An outcome of its own: %1").arg(term(issue)), outcome);
        if (outcome) {
            Additions more;
            falloutFields(form, term(issue), *outcome, context, more);
            offer(form, more);
        }
    }
}

void resultFields(Form& form, const QString& label, Consequence& result, const TownContext& context) {
    Additions more;
    falloutFields(form, label, result, context, more);
    if (result.isPrivate) {
        form.flag(Tr::tr("The players do not hear of it"), result.isPrivate);
    } else {
        more.emplace_back(Tr::tr("The players do not hear of it"), [&result] { result.isPrivate = true; });
    }
    if (!result.newSecret.empty() || result.isAffair) {
        form.paragraphs(Tr::tr("A new secret"), result.newSecret, 2);
        form.number(Tr::tr("Gravity"), result.gravity, 1, Consequence::highestGravity);
        form.flag(Tr::tr("It is an affair of the owner"), result.isAffair);
    } else {
        more.emplace_back(Tr::tr("A new secret"), [&result] { result.newSecret = sameInBoth("…"); });
    }
    if (const Options events = optionsOf(context.rules->household.events); !result.next.empty()) {
        form.entry(Tr::tr("Followed by"), result.next, withNone(events, Tr::tr("None")));
        form.number(Tr::tr("Days"), result.inDays, 1, 100'000);
    } else if (!events.empty()) {
        more.emplace_back(Tr::tr("Followed by"),
                          [&result, first = EventId(events.front().first)] { result.next = first; });
    }
    if (!result.foes) {
        more.emplace_back(Tr::tr("Foes"),
                          [&result] { result.foes = EventFoes{.name = sameInBoth(Tr::tr("Foes").toStdString())}; });
    }
    offer(form, more);
    if (result.foes) {
        form.presence(Tr::tr("Foes"), result.foes);
        foeFields(form, *result.foes, context);
    }
}

void choiceFields(Form& form, EventChoice& choice, const TownContext& context) {
    form.text(Tr::tr("Label"), choice.label);
    form.money(Tr::tr("Cost"), choice.cost);
    form.presence(Tr::tr("It takes a roll"), choice.roll);
    if (choice.roll) {
        form.entry(Tr::tr("Trait"), choice.roll->trait, traitOptions(*context.setting));
        form.number(Tr::tr("Modifier"), choice.roll->modifier, -10, 10);
        optionalChoice(form, Tr::tr("Goes by"), choice.roll->by);
        optionalChoice(form, Tr::tr("Helped by"), choice.roll->helpedBy);
    }
    resultFields(form, Tr::tr("Result"), choice.success, context);
    if (choice.roll) {
        resultFields(form, Tr::tr("On a failure"), choice.failure, context);
    }
}

} // namespace

void eventFields(Form& form, HouseEvent& event, const TownContext& context) {
    form.text(Tr::tr("Name"), event.name);
    form.paragraphs(Tr::tr("What happened"), event.text, 4);
    form.remark(Tr::tr("Texts can hold {house}, {owner}, {servant}, {secret} and {room}. The last choice is taken if "
                       "nobody decides. With weight 0, the event only follows another."));
    for (std::ptrdiff_t index = 0; EventChoice & choice : event.choices) {
        form.heading(Tr::tr("Choice %1").arg(index + 1));
        choiceFields(form, choice, context);
        if (event.choices.size() > 1) {
            form.action(Tr::tr("Remove this choice"),
                        [&event, index] { event.choices.erase(event.choices.begin() + index); });
        }
        ++index;
    }
    if (event.choices.size() < HouseEvent::mostChoices) {
        form.action(Tr::tr("Add a choice"), [&event] { event.choices.emplace_back(); });
    }
    form.heading(Tr::tr("When it comes"));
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
