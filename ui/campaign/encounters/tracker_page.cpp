#include "ui/campaign/encounters/tracker_page.h"

#include "ui/campaign/encounters/combatant_panel.h"
#include "ui/campaign/encounters/member_dialog.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QSpinBox>

#include <span>

namespace heldenhaus {

TrackerPage::TrackerPage(CampaignController& controller, Workspace& workspace)
    : CampaignPage(controller), m_stack(new PageStack), m_round(headingLabel({}, 1.25)),
      m_order(new RowList(Tr::tr("Order of play"), RowShape::TwoLines)),
      m_log(new RowList(Tr::tr("Log"), RowShape::Wrapped)),
      m_panel(new CombatantPanel([this](const FightAction& action) { act(action); })), m_soakText(plainLabel()) {
    QLabel* hint = mutedLabel(Tr::tr("No fight is under way. Start one under Preparation."));
    hint->setAlignment(Qt::AlignCenter);
    m_soakBar = makeSoakBar();
    m_round->setWordWrap(true);
    m_log->setSelectionMode(QAbstractItemView::NoSelection);
    QPushButton* more = menuButton(Tr::tr("Reinforcements"));
    for (const Side side : {Side::Foes, Side::Heroes}) {
        more->menu()->addAction(term(side) + u'…', this,
                                [this, &workspace, side] { act(Reinforce{askForMembers(workspace, side, this)}); });
    }
    QLayout* left = vbox({m_round, growing(m_order),
                          withKey(primaryButton(Tr::tr("Next turn"), [this] { act(NextTurn()); }), Qt::Key_N), more,
                          button(Tr::tr("End the fight"), [this] { end(); })},
                         6);
    auto* view = new QWidget;
    setPaddedLayout(
        view,
        hbox({growing(left, 5), growing(vbox({m_soakBar, growing(scrolling(m_panel))}), 12), growing(m_log, 6)}, 12),
        0);
    m_stack->addWidget(hint);
    m_stack->addWidget(view);
    setPaddedLayout(this, vbox({m_stack}));
    connect(m_order, &RowList::currentIdChanged, this, &TrackerPage::showCombatant);
}

QWidget* TrackerPage::makeSoakBar() {
    QSpinBox* total = numberField(Tr::tr("Rolled at the table"), 0, 99);
    total->setSpecialValueText("–");
    const auto decide = [this, total](bool soaks) {
        act(DecideSoak{.soaks = soaks, .total = total->value() > 0 ? std::optional(total->value()) : std::nullopt});
        total->setValue(0);
    };
    m_soakText->setFont(uiFont(1, QFont::DemiBold));
    return card(vbox({m_soakText, hbox({withKey(primaryButton(Tr::tr("Soak"), [decide] { decide(true); }), Qt::Key_S),
                                        withKey(button(Tr::tr("Take it"), [decide] { decide(false); }), Qt::Key_X),
                                        Stretch(), fieldLabel(total), total},
                                       6)}));
}

/// The letter keys work from the list, and not from a field for numbers.
void TrackerPage::act(const FightAction& action) {
    const bool isFromField = std::holds_alternative<SetCounter>(action) || std::holds_alternative<SetStatus>(action);
    if (!isFromField && !checkFieldsIn(*m_panel)) {
        return;
    }
    perform(ActInFight{action});
    showCombatant();
    if (!isFromField) {
        m_order->setFocus();
    }
}

void TrackerPage::end() {
    if (perform(EndFight())) {
        emit controller().news(Tr::tr("The fight has ended. Undo brings it back."));
    }
}

/// A notice below takes room from both lists.
void TrackerPage::resizeEvent(QResizeEvent* event) {
    CampaignPage::resizeEvent(event);
    m_order->scrollTo(m_order->currentIndex());
    m_log->scrollToBottom();
}

void TrackerPage::showEvent(QShowEvent* event) {
    CampaignPage::showEvent(event);
    if (m_order->isVisible()) {
        m_order->setFocus();
    }
}

void TrackerPage::forgetFight() {
    m_shownTurn = {};
    m_panel->forgetFight();
}

void TrackerPage::refresh() {
    m_stack->setCurrentIndex(campaign().fight ? 1 : 0);
    const std::optional<TrackedFight>& running = campaign().fight;
    // Undo can bring back an earlier fight.
    if (!running || std::exchange(m_shownName, running->name) != running->name) {
        forgetFight();
    }
    if (!running) {
        return;
    }
    const TrackedFight& fight = *running;
    const std::optional<Side> winner = fight.winner();
    const QString outcome = winner == Side::Heroes ? Tr::tr("The heroes have won.") : Tr::tr("The foes have won.");
    m_round->setText(winner ? outcome : Tr::tr("Round %1").arg(fight.round));
    m_soakBar->setHidden(fight.pending.empty());
    if (!fight.pending.empty()) {
        const int who = fight.pending.front().target;
        m_soakText->setText(Tr::tr("%1 would take %n Wound(s). Bennies left: %2.", nullptr, fight.woundsToSoak())
                                .arg(combatantName(fight, who), number(fight.at(who).vitals.bennies)));
    }
    showOrder(fight);
    showLog(fight);
    showCombatant();
}

void TrackerPage::showOrder(const TrackedFight& fight) {
    Rows rows;
    for (const int who : fight.order) {
        const bool stands = fight.stands(who);
        const QString state = stateText(fight, who);
        const Tone ofSide = fight.contingentOf(who).side == Side::Heroes ? Tone::Accent : Tone::Normal;
        rows.push_back({.id = QString::number(who),
                        .title = (who == fight.acting() ? "► " : "") + combatantName(fight, who),
                        .tag = stands ? cardText(fight.at(who).card) : QString(),
                        .detail = state.isEmpty() ? Tr::tr("Unhurt") : state,
                        .titleTone = stands ? ofSide : Tone::Muted,
                        .detailTone = stands && !state.isEmpty() ? Tone::Warning : Tone::Muted});
    }
    m_order->setRows(std::move(rows));
    if (const std::pair turn(fight.round, fight.acting());
        std::exchange(m_shownTurn, turn) != turn || m_order->currentId().isEmpty()) {
        m_order->selectId(QString::number(fight.acting()));
        // The same combatant may end one round and begin the next.
        m_order->scrollTo(m_order->currentIndex());
    }
}

void TrackerPage::showLog(const TrackedFight& fight) {
    constexpr std::size_t mostShown = 40;
    Rows rows;
    for (const FightNote& note : std::span(fight.log).last(std::min(mostShown, fight.log.size()))) {
        const NoteWords words = wordsOf(note, fight);
        const bool isHarm = note.deed == Deed::Shaken || note.deed == Deed::Wounded || note.deed == Deed::Out;
        rows.push_back({.id = indexId(rows.size()),
                        .title = note.deed == Deed::Round ? words.what : QString(),
                        .detail = note.deed == Deed::Round ? QString() : joined({words.what, words.dice}, "\n"),
                        .detailTone = isHarm ? Tone::Error : Tone::Normal,
                        .isHeading = note.deed == Deed::Round});
    }
    m_log->setRows(std::move(rows));
    m_log->scrollToBottom();
}

void TrackerPage::showCombatant() {
    if (const std::optional<TrackedFight>& fight = campaign().fight;
        fight && fight->has(m_order->currentId().toInt())) {
        m_panel->showCombatant(*fight, m_order->currentId().toInt(), controller().fightRules());
    }
}

} // namespace heldenhaus
