#include "ui/campaign/adventurers/combat_page.h"

#include "ui/campaign/adventurers/loadout_card.h"
#include "ui/kit/charts/scatter_chart.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/character/explanation.h"

#include <QCheckBox>
#include <QDialog>

namespace heldenhaus {

CombatPage::CombatPage(CampaignController& controller, AdventurerId who)
    : CampaignPage(controller), m_who(std::move(who)), m_loadouts(new QWidget),
      m_inParty(new QCheckBox(Tr::tr("In the team"))),
      m_current(new LoadoutCard(
          Tr::tr("Current"),
          [this](const Loadout& loadout) { perform(EditAdventurer{.who = selected()->id, .loadout = loadout}); })),
      m_alternative(new LoadoutCard(
          Tr::tr("Alternative"),
          [this](const Loadout& loadout) { perform(EditAdventurer{.who = selected()->id, .alternative = loadout}); })),
      m_chart(new ScatterChart(Tr::tr("DPS"), Tr::tr("Effective HP"))),
      m_traits(new RowList(pluralTerm(EntryKind::BandTrait), RowShape::Wrapped)) {

    m_traits->setSelectionMode(QAbstractItemView::NoSelection);
    connect(m_inParty, &QCheckBox::clicked, this,
            [this](bool on) { perform(EditAdventurer{.who = selected()->id, .inBand = on}); });
    QPushButton* swap = button(Tr::tr("Swap the loadouts"), [this] {
        perform(EditAdventurer{
            .who = selected()->id, .loadout = selected()->alternative, .alternative = selected()->loadout});
    });
    m_loadouts->setLayout(
        vbox({hbox({m_inParty, button(Tr::tr("Party traits…"), [this] { assignTraits(); }), Stretch(), swap}),
              growing(hbox({growing(m_current), growing(m_alternative)}))}));
    setPaddedLayout(this, hbox({growing(m_loadouts, 3),
                                growing(vbox({growing(card(vbox({m_chart})), 4), growing(m_traits, 3)}), 2)},
                               12));
}

const Adventurer* CombatPage::selected() const { return findBy(campaign().adventurers, &Adventurer::id, m_who); }

ProfileRequest CombatPage::requestFor(const Adventurer& adventurer, const Loadout& loadout) const {
    return profileRequestFor(adventurer, loadout, m_items, m_traitStates, rules());
}

void CombatPage::refresh() {
    m_items = combatItemsOf(campaign(), controller().document().setting());
    m_traitStates = bandTraitStates(campaign(), controller().document().setting());
    m_current->offer(m_items, rules().combat);
    m_alternative->offer(m_items, rules().combat);
    showSelected();
}

void CombatPage::showSelected() {
    const Adventurer* adventurer = selected();
    m_loadouts->setEnabled(adventurer != nullptr);
    if (adventurer != nullptr) {
        const ProfileRequest request = requestFor(*adventurer, adventurer->loadout);
        const CombatProfile current = combatProfile(request, rules().combat);
        m_inParty->setChecked(adventurer->inBand);
        m_current->showLoadout(adventurer->loadout, request);
        m_alternative->showLoadout(adventurer->alternative, requestFor(*adventurer, adventurer->alternative), &current);
    }
    showChart();
    showTraits();
}

void CombatPage::showChart() {
    const Adventurer* marked = selected();
    std::vector<ChartPoint> points;
    const auto plot = [&](const Adventurer& adventurer, const Loadout& loadout, const QString& label) {
        const CombatProfile profile = combatProfile(requestFor(adventurer, loadout), rules().combat);
        points.push_back({.label = label,
                          .value = {profile.dps, profile.ehp},
                          .isMarked = &adventurer == marked,
                          .isHollow = &loadout == &adventurer.alternative});
    };
    for (const Adventurer& each : campaign().adventurers) {
        if (each.inBand || &each == marked) {
            plot(each, each.loadout, toQString(each.name));
        }
    }
    if (marked != nullptr && marked->alternative != marked->loadout) {
        plot(*marked, marked->alternative, Tr::tr("Alternative"));
    }
    m_chart->setPoints(std::move(points));
}

void CombatPage::showTraits() {
    Rows rows;
    for (const BandTraitState& state : m_traitStates) {
        QStringList counts;
        QStringList lines{localised(state.trait->summary)};
        for (const BandTier& tier : state.trait->tiers) {
            counts << number(tier.count);
            lines << number(tier.count) + ": " + describeNumbers(tier.variables, BandTrait::kind, rules().combat);
        }
        rows.push_back({.id = toQString(state.trait->id.str()),
                        .title = localised(state.trait->name),
                        .tag = Tr::tr("%1 of %2").arg(number(state.heads), counts.join(" / ")),
                        .detail = state.tier != nullptr
                                      ? describeNumbers(state.tier->variables, BandTrait::kind, rules().combat)
                                      : QString(),
                        .titleTone = state.tier != nullptr ? Tone::Normal : Tone::Muted,
                        .detailTone = Tone::Good,
                        .toolTip = plainToolTip(joined(lines, "\n"))});
    }
    std::ranges::stable_sort(rows, {}, &Row::titleTone);
    m_traits->setRows(std::move(rows));
}

void CombatPage::assignTraits() {
    const Adventurer adventurer = *selected();
    std::vector<BandTraitId> chosen = adventurer.bandTraits;
    const auto build = [&](Form& form) {
        QStringList byClass;
        for (const BandTraitState& state : m_traitStates) {
            if (contains(state.trait->classes, adventurer.vocation)) {
                byClass << localised(state.trait->name);
            } else {
                form.member(localised(state.trait->name), chosen, state.trait->id);
            }
        }
        form.remark(byClass.isEmpty() ? QString()
                                      : Tr::tr("The class counts for these by itself: %1.").arg(joined(byClass)));
    };
    performFromForm(controller(), this, toQString(adventurer.name), build,
                    [&] { return EditAdventurer{.who = adventurer.id, .bandTraits = chosen}; });
}

void showCombatProfile(CampaignController& controller, const Adventurer& adventurer, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(toQString(adventurer.name) + " – " + Tr::tr("Combat profile"));
    setPaddedLayout(&dialog,
                    vbox({growing(new CombatPage(controller, adventurer.id)),
                          hbox({Stretch(), button(Tr::tr("Close"), [&] { dialog.accept(); })})}),
                    6);
    for (QPushButton* each : dialog.findChildren<QPushButton*>()) {
        each->setAutoDefault(false);
    }
    resizeWithinScreen(dialog, {1000, 620});
    dialog.exec();
}

} // namespace heldenhaus
