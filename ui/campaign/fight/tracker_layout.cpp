#include "ui/campaign/common/fight_log.h"
#include "ui/campaign/encounters/member_dialog.h"
#include "ui/campaign/fight/damage_entry.h"
#include "ui/campaign/fight/fight_ending.h"
#include "ui/campaign/fight/players_window.h"
#include "ui/campaign/fight/table_options.h"
#include "ui/campaign/fight/tracker_page.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/long_label.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/fight/forecast_words.h"

#include <QAbstractSpinBox>
#include <QKeyEvent>
#include <QMenu>
#include <QScrollBar>
#include <QShortcut>

namespace heldenhaus {

TrackerPage::TrackerPage(CampaignController& controller, Workspace& workspace, std::function<void()> onEnded)
    : CampaignPage(controller), m_workspace(&workspace), m_onEnded(std::move(onEnded)), m_stack(new PageStack),
      m_round(headingLabel({}, 1.25)), m_pool(new ChipBar(Tr::tr("Your Bennies"))),
      m_order(new OrderList([this](int who, OrderList::Choice choice) { choose(who, choice); })),
      m_prompt(new ChipBar(Tr::tr("To decide"), 2)),
      m_actorCard(new CombatantCard(Tr::tr("Acts"), [this](const FightAction& action) { act(action); })),
      m_targetCard(new CombatantCard(Tr::tr("Target"), [this](const FightAction& action) { act(action); })),
      m_damage(new DamageEntry([this](EnterDamage entered) {
          entered.target = m_intent.targets.front();
          act(entered);
      })),
      m_circumstances(new ChipBar(Tr::tr("Circumstances"))), m_attacks(new ChipBar(Tr::tr("Attacks"))),
      m_others(new ChipBar(Tr::tr("Other actions"))), m_features(new LongLabel),
      m_log(new RowList(Tr::tr("Log"), RowShape::Wrapped)) {
    QLabel* hint = mutedLabel(Tr::tr("No fight is under way. Start one under Preparation."));
    hint->setAlignment(Qt::AlignCenter);
    m_log->setSelectionMode(QAbstractItemView::NoSelection);
    connect(m_log->verticalScrollBar(), &QScrollBar::rangeChanged, m_log, &RowList::scrollToBottom);
    m_features->setProperty("muted", true);
    auto* view = new QWidget;
    setPaddedLayout(view, hbox({growing(makeOrderColumn(), 6), growing(makeActionColumn(), 15), growing(m_log, 5)}, 10),
                    0);
    m_lastLog = button(Tr::tr("The last fight’s log…"), [this] { showFightLog(lastFightLogOf(campaign()), this); });
    auto* idle = new QWidget;
    setPaddedLayout(idle, vbox({Stretch(), hint, hbox({Stretch(), m_lastLog, Stretch()}), Stretch()}));
    m_stack->addWidget(idle);
    m_stack->addWidget(view);
    setPaddedLayout(this, vbox({m_stack}), 8);
    bindKeys(view);
}

QLayout* TrackerPage::makeOrderColumn() {
    QPushButton* more = menuButton(Tr::tr("Fight"));
    fillMenu(*more->menu());
    m_round->setWordWrap(false);
    return vbox({hbox({m_round, growing(m_pool)}, 12), growing(m_order),
                 hbox({growing(primaryButton(withKey(Tr::tr("Next turn"), u'N'), [this] { act(NextTurn()); })),
                       button(withKey(Tr::tr("Hold"), u'H'), [this] { act(Hold{m_intent.actor}); }), more},
                      4)},
                4);
}

QLayout* TrackerPage::makeActionColumn() {
    auto* panel = new QWidget;
    setPaddedLayout(
        panel,
        vbox({hbox({growing(vbox({m_actorCard, Stretch()}, 0)), growing(vbox({m_targetCard, Stretch()}, 0))}, 16),
              m_attacks, m_circumstances, m_damage, m_others, m_features, Stretch()},
             8),
        2);
    QWidget* prompt = card(vbox({m_prompt}));
    prompt->layout()->setContentsMargins(8, 5, 8, 5);
    return vbox({prompt, growing(scrolling(panel))}, 4);
}

void TrackerPage::fillMenu(QMenu& menu) {
    menu.addAction(Tr::tr("Next round"), this, [this] { act(NextRound()); });
    QMenu* more = menu.addMenu(Tr::tr("Reinforcements"));
    for (const Side side : {Side::Foes, Side::Heroes}) {
        more->addAction(term(side) + u'…', this, [this, side] {
            if (const Lineup newcomers = askForMembers(*m_workspace, side, this); !newcomers.empty()) {
                act(Reinforce{newcomers});
            }
        });
    }
    menu.addSeparator();
    menu.addAction(Tr::tr("Dice, cards and rules…"), this, [this] { askForTableOptions(controller(), this); });
    menu.addAction(Tr::tr("Window for the players"), this, [this] {
        m_playersWindow = m_playersWindow ? m_playersWindow.get() : new PlayersWindow(controller().document(), this);
        m_playersWindow->show();
        m_playersWindow->raise();
    });
    QAction* reveal = menu.addAction(Tr::tr("Reveal spaces…"), this, [this] { askToReveal(controller(), this); });
    connect(&menu, &QMenu::aboutToShow, this, [this, reveal] { reveal->setEnabled(!m_fight.plan.empty()); });
    menu.addSeparator();
    menu.addAction(Tr::tr("End the fight…"), this, &TrackerPage::end);
}

void TrackerPage::bindKeys(QWidget* view) {
    const auto bind = [view](int key, const std::function<void()>& run) {
        connect(new QShortcut(key, view), &QShortcut::activated, view, run);
    };
    const auto change = [&](int key, const std::function<void(Circumstances&)>& edit) {
        bind(key, [this, edit] {
            edit(m_intent.how);
            showIntent();
        });
    };
    bind(Qt::Key_N, [this] { act(NextTurn()); });
    bind(Qt::Key_H, [this] {
        const bool holds = m_fight.at(m_intent.actor).vitals.stage == TurnStage::OnHold;
        act(holds ? FightAction(ActNow{m_intent.actor}) : Hold{m_intent.actor});
    });
    bind(Qt::Key_S, [this] { act(DecideSoak{true}); });
    bind(Qt::Key_X, [this] { act(DecideSoak{false}); });
    bind(Qt::Key_R, [this] { act(Recover{m_intent.actor}); });
    bind(Qt::Key_B, [this] { act(Recover{m_intent.actor, true}); });
    bind(Qt::Key_L, [this] { act(Reload{m_intent.actor}); });
    bind(Qt::Key_V, [this] {
        const int who = whoMustRollToSurvive(m_fight);
        act(RollToSurvive{who != nobody ? who : m_intent.actor});
    });
    bind(Qt::Key_T, [this] { choose(opponentAfter(m_intent.targets.front()), OrderList::Choice::Target); });
    bind(Qt::Key_A, [this] { choose(opponentAfter(m_intent.targets.back()), OrderList::Choice::FurtherTarget); });
    for (int strike = 0; strike <= Qt::Key_9 - Qt::Key_1; ++strike) {
        bind(Qt::Key_1 + strike, [this, strike] {
            // The digit is more likely the beginning of that roll's total.
            if (whoMustRollToSurvive(m_fight) == nobody) {
                act(m_intent.attackWith(strike));
            }
        });
    }
    change(Qt::Key_W, [](Circumstances& how) { how.twists[Twist::Wild] = !how.twists[Twist::Wild]; });
    change(Qt::Key_G, [](Circumstances& how) {
        how.range = static_cast<RangeBand>((static_cast<std::size_t>(how.range) + 1) % enumCount<RangeBand>);
    });
    change(Qt::Key_Plus, [](Circumstances& how) { ++how.modifier; });
    change(Qt::Key_Minus, [](Circumstances& how) { --how.modifier; });
    for (QAbstractSpinBox* field : findChildren<QAbstractSpinBox*>()) {
        field->installEventFilter(this);
    }
}

/// A field for numbers would keep the letters for itself.
bool TrackerPage::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key != nullptr && key->modifiers() == Qt::NoModifier && key->key() >= Qt::Key_A && key->key() <= Qt::Key_Z) {
        event->ignore();
        return true;
    }
    return CampaignPage::eventFilter(watched, event);
}

} // namespace heldenhaus
