#include "ui/campaign/fight/tracker_page.h"

#include "ui/campaign/common/fight_log.h"
#include "ui/campaign/fight/counter_chips.h"
#include "ui/campaign/fight/damage_entry.h"
#include "ui/campaign/fight/fight_ending.h"
#include "ui/campaign/fight/move_dialog.h"
#include "ui/campaign/fight/table_dialogs.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/fight/log_words.h"
#include "ui/wording/numbers.h"

#include <QStackedWidget>

namespace heldenhaus {

void TrackerPage::act(const FightAction& action) {
    const FightRules& rules = controller().fightRules();
    FightAction chosen = action;
    if (const auto* move = std::get_if<UseMove>(&action)) {
        const std::optional<UseMove> asked = askAboutMove(m_fight, *move, rules, this);
        if (!asked) {
            return;
        }
        chosen = *asked;
    }
    if (const std::optional<Answers> answers = askTheTable(m_fight, chosen, rules, campaign().habits, this)) {
        perform(ActInFight{chosen, *answers});
    }
    // The digits attack again.
    m_order->setFocus();
}

void TrackerPage::end() {
    if (askToEndFight(controller(), *m_workspace, this)) {
        m_onEnded();
    }
}

void TrackerPage::showEvent(QShowEvent* event) {
    CampaignPage::showEvent(event);
    if (m_order->isVisible()) {
        m_order->setFocus();
    }
}

void TrackerPage::forgetFight() {
    m_shownTurn = {};
    m_intent = {};
    m_lastTargets.clear();
    invalidate();
}

int TrackerPage::opponentAfter(int who) const {
    const int count = static_cast<int>(m_fight.combatants.size());
    for (int step = 1; step <= count; ++step) {
        if (const int next = (who + step) % count;
            m_fight.stands(next) && m_fight.contingentOf(next).side != m_fight.contingentOf(m_intent.actor).side) {
            return next;
        }
    }
    return who == nobody ? m_intent.actor : who;
}

void TrackerPage::takeActor(int who) {
    // The light is the same for all.
    m_intent = {.actor = who, .how = {.light = m_intent.how.light}};
    const auto last = m_lastTargets.find(who);
    const bool staysOn = last != m_lastTargets.end() && m_fight.has(last->second) && m_fight.stands(last->second);
    m_intent.targets = {staysOn ? last->second : opponentAfter(nobody)};
}

void TrackerPage::choose(int who, OrderList::Choice choice) {
    std::vector<int>& targets = m_intent.targets;
    if (choice == OrderList::Choice::Actor) {
        takeActor(who);
    } else if (choice == OrderList::Choice::Target) {
        targets = {who};
    } else if (!contains(targets, who)) {
        targets.push_back(who);
    } else if (targets.size() > 1) {
        std::erase(targets, who);
    }
    showIntent();
}

void TrackerPage::followFight() {
    const TrackedFight before = std::exchange(m_fight, campaign().fight.value_or(TrackedFight()));
    const auto isThere = [this](int who) { return m_fight.has(who) && m_fight.at(who).vitals.fate != Fate::Removed; };
    // Undo can bring back an earlier fight.
    if (before.name != m_fight.name) {
        m_lastTargets.clear();
    }
    const std::pair turn(m_fight.round, m_fight.acting());
    if (std::exchange(m_shownTurn, turn) != turn || before.name != m_fight.name || !isThere(m_intent.actor) ||
        !std::ranges::all_of(m_intent.targets, isThere)) {
        takeActor(m_fight.acting());
        return;
    }
    const auto hasFallen = [&](int who) {
        return before.has(who) && before.stands(who) && !m_fight.stands(who) && !m_fight.fighter(who).wildCard;
    };
    const int first = m_intent.targets.front();
    std::erase_if(m_intent.targets, hasFallen);
    if (m_intent.targets.empty()) {
        m_intent.targets = {opponentAfter(first)};
    }
}

void TrackerPage::refresh() {
    m_stack->setCurrentIndex(campaign().fight ? 1 : 0);
    if (!campaign().fight) {
        m_shownTurn = {};
        m_lastLog->setHidden(lastFightLogOf(campaign()).empty());
        return;
    }
    followFight();
    m_round->setText(Tr::tr("Round %1").arg(m_fight.round));
    Chips pool;
    addBennyPips(pool, m_pool->accessibleName(), m_fight.pool, [this](int value) { perform(SetTable{.pool = value}); });
    m_pool->setChips(std::move(pool));
    showLog();
    showIntent();
}

void TrackerPage::showIntent() {
    const FightRules& rules = controller().fightRules();
    const int target = m_intent.targets.front();
    // A friend is a target only for the moment.
    if (m_fight.contingentOf(target).side != m_fight.contingentOf(m_intent.actor).side) {
        m_lastTargets[m_intent.actor] = target;
    }
    const FightActing acting = [this](const FightAction& action) { act(action); };
    m_order->showSeats(seatsOf(m_fight), m_intent.targets);
    m_prompt->setChips(promptChips(m_fight, m_intent.actor, acting, [this] { end(); }));
    m_actorCard->showCombatant(m_fight, m_intent.actor, rules, library());
    m_targetCard->showCombatant(m_fight, target, rules, library(), static_cast<int>(m_intent.targets.size()) - 1);
    m_damage->aimAt(m_fight.fighter(target), withDetail(combatantName(m_fight, target), defencesText(m_fight, target)));
    m_circumstances->setChips(
        circumstanceChips(m_fight.fighter(m_intent.actor), rules, m_intent.how, [this] { showIntent(); }));
    m_attacks->setChips(attackChips(m_fight, m_intent, rules, acting));
    m_others->setChips(otherChips(m_fight, m_intent, rules, acting));
    if (const Contingent& own = m_fight.contingentOf(m_intent.actor); std::exchange(m_described, own.who) != own.who) {
        m_features->setText(featuresText(own));
    }
}

void TrackerPage::showLog() {
    constexpr std::size_t mostShown = 40;
    Rows rows;
    for (std::size_t index = m_fight.log.size() - std::min(mostShown, m_fight.log.size()); index < m_fight.log.size();
         ++index) {
        const FightNote& note = m_fight.log[index];
        const NoteWords words = wordsOf(note, m_fight);
        const bool isHarm = note.deed == Deed::Shaken || note.deed == Deed::Wounded || note.deed == Deed::Out;
        rows.push_back({.id = indexId(index),
                        .title = note.deed == Deed::Round ? words.what : QString(),
                        .detail = note.deed == Deed::Round ? QString() : joined({words.what, words.dice}, "\n"),
                        .detailTone = isHarm ? Tone::Error : Tone::Normal,
                        .isHeading = note.deed == Deed::Round});
    }
    m_log->setRows(std::move(rows));
    m_log->scrollToBottom();
}

} // namespace heldenhaus
