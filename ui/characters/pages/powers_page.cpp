#include "ui/characters/pages/powers_page.h"

#include "ui/characters/pages/edge_choice.h"
#include "ui/kit/forms/form.h"
#include "ui/wording/explanation.h"

namespace heldenhaus {

PowersPage::PowersPage(CharacterController& controller)
    : CataloguePage(controller, EntryKind::Power),
      m_learn(primaryButton(Tr::tr("Learn"), [this] { perform(AddPower{.power = selectedEntry<Power>()->id}); })),
      m_trapping(button(Tr::tr("Trapping…"), [this] { editTrapping(); })),
      m_remove(button(Tr::tr("Remove"), [this] { perform(RemovePower{PowerId(selectedTakenEntry())}); })) {
    taken().setPlaceholder(Tr::tr("No powers yet."));
    connect(&taken(), &RowList::removalAsked, m_remove, &QPushButton::click);
    connect(&taken(), &RowList::chosen, m_trapping, &QPushButton::click);
    arrange({.take = {m_learn},
             .right = takenPanel(pluralTerm(EntryKind::Power), hbox({m_trapping, m_remove, Stretch()}))});
}

QString PowersPage::statusText() const {
    QStringList skills;
    for (const TraitId& id : sheet().forNextEdge.arcaneSkills) {
        const TraitLine* skill = sheet().trait(id);
        skills << (skill != nullptr ? words().trait(*skill) : QString());
    }
    if (skills.isEmpty() && sheet().derived.powerSlots.total == 0) {
        return Tr::tr("Powers need an arcane background, which is an edge.");
    }
    skills.removeDuplicates();
    const QString known = Tr::tr("%1 of %2 powers").arg(sheet().powers.size()).arg(sheet().derived.powerSlots.total);
    const QString points = character().has(HouseRule::NoPowerPoints)
                               ? term(HouseRule::NoPowerPoints)
                               : Tr::tr("%n power point(s)", nullptr, std::max(0, sheet().derived.powerPoints.total));
    return dotted({known, points, joined(skills)});
}

void PowersPage::refresh() {
    Rows offered;
    for (const Offer<PowerId>& offer : powerOffers(character(), sheet(), controller().document().setting())) {
        const auto power = controller().book().byId<Power>(offer.choice.str());
        Row row{.id = toQString(power->id.str()),
                .title = localised(power->name),
                .tag = dotted({costText(castingOf(*power, character(), sheet())), term(power->rank)}),
                .detail = localised(power->summary),
                .toolTip = plainToolTip(localised(power->summary)),
                .search = searchTextOf(*power, term(power->rank))};
        showAvailability(row, offer.availability, offer.unmet, words());
        offered.push_back(std::move(row));
    }
    sortByTitle(offered);
    catalogue().setRows(std::move(offered));

    Rows held;
    for (const HeldPower& each : sheet().powers) {
        const Power* power = character().rules.powers.find(each.power);
        held.push_back({.id = takenId(each.power.str()),
                        .title = withDetail(words().name(each.power), toQString(each.trapping)),
                        .tag = isBought(each.from) ? QString() : words().source(each.from),
                        .detail = power != nullptr
                                      ? joined({RuleWords::describe(castingOf(*power, character(), sheet())),
                                                localised(power->summary)},
                                               "\n")
                                      : QString()});
    }
    taken().setRows(std::move(held));
    status().setText(statusText());
    status().setToolTip(explainSum(words(), term(Stat::PowerSlots), sheet().derived.powerSlots));
    showSelection();
}

void PowersPage::showSelection() {
    const auto power = selectedEntry<Power>();
    showDetails(
        power ? localised(power->name) : QString(),
        power ? joined({localised(power->summary), RuleWords::describe(castingOf(*power, character(), sheet()))}, "\n")
              : QString());
    m_learn->setEnabled(power != nullptr);
    m_trapping->setEnabled(selectedIn(sheet().powers) != nullptr);
    m_remove->setEnabled(m_trapping->isEnabled());
}

void PowersPage::editTrapping() {
    const HeldPower* held = selectedIn(sheet().powers);
    SetTrapping step{.power = held->power, .trapping = held->trapping};
    const auto build = [&](Form& form) {
        form.text(Tr::tr("Trapping"), step.trapping, {}, Tr::tr("How it looks, such as shards of ice"));
    };
    if (editInDialog(this, words().name(step.power), build)) {
        perform(step);
    }
}

} // namespace heldenhaus
