#include "ui/campaign/encounters/combatant_panel.h"

#include "ui/campaign/encounters/damage_entry.h"
#include "ui/campaign/encounters/trait_buttons.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/long_label.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/wording/character/description.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace heldenhaus {

QPushButton* withKey(QPushButton* pressed, Qt::Key key) {
    if (pressed->accessibleName().isEmpty()) {
        pressed->setAccessibleName(pressed->text());
    }
    pressed->setText(withDetail(pressed->text(), QKeySequence(key).toString()));
    QObject::connect(new QShortcut(key, pressed), &QShortcut::activated, pressed, &QPushButton::click);
    return pressed;
}

CombatantPanel::CombatantPanel(std::function<void(const FightAction&)> act)
    : m_act(std::move(act)), m_name(headingLabel({}, 1.25)), m_numbers(plainLabel()), m_features(new LongLabel),
      m_recover(withKey(button(Tr::tr("Roll to recover"), [this] { m_act(Recover{.who = m_who}); }), Qt::Key_R)),
      m_benny(withKey(button(Tr::tr("Spend a Benny"), [this] { m_act(Recover{.who = m_who, .spendsBenny = true}); }),
                      Qt::Key_B)),
      m_reload(withKey(button(Tr::tr("Reload"), [this] { m_act(Reload{m_who}); }), Qt::Key_L)),
      m_catch(withKey(button(Tr::tr("The area catches the target too"), [this] { m_act(CatchInArea{target()}); }),
                      Qt::Key_A)),
      m_target(comboBox(Tr::tr("Target"))), m_modifier(numberField(Tr::tr("Modifier"), -20, 20)),
      m_dice(numberField(Tr::tr("Dice"), 1, 1)), m_wild(new QCheckBox(withDetail(Tr::tr("Wild Attack"), "W"))),
      m_range(comboBox(Tr::tr("Range"))), m_pace(mutedLabel()), m_damage(new DamageEntry([this](EnterDamage entered) {
          entered.target = target();
          m_act(entered);
      })),
      m_strikeBox(vbox({}, 3)), m_traitBox(vbox({})) {
    m_name->setWordWrap(true);
    m_features->setProperty("muted", true);
    m_pace->setWordWrap(false);

    setPaddedLayout(this,
                    vbox({m_name, m_numbers, makeCounters(), makeStatuses(),
                          hbox({m_recover, m_benny, m_reload, m_pace, Stretch()}, 6), makeAim(), m_strikeBox, m_catch,
                          m_damage, m_traitBox, m_features, Stretch()},
                         6),
                    2);
}

QLayout* CombatantPanel::makeCounters() {
    QBoxLayout* row = hbox({});
    for (const Counter counter : allOf<Counter>()) {
        QSpinBox* field = m_counters[counter] = numberField(term(counter), 0, 1);
        field->setKeyboardTracking(false);
        connect(field, &QSpinBox::valueChanged, this,
                [this, counter](int value) { m_act(SetCounter{m_who, counter, value}); });
        row->addLayout(vbox({m_counterLabels[counter] = fieldLabel(field), field}, 0), 1);
    }
    return row;
}

QLayout* CombatantPanel::makeStatuses() {
    constexpr int across = 4;
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
    for (int place = 0; const Status status : allOf<Status>()) {
        QCheckBox* box = m_statuses[status] = new QCheckBox(term(status));
        connect(box, &QCheckBox::clicked, this, [this, status](bool on) { m_act(SetStatus{m_who, status, on}); });
        grid->addWidget(box, place / across, place % across);
        ++place;
    }
    return grid;
}

QLayout* CombatantPanel::makeAim() {
    m_target->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_target->setMaxVisibleItems(20);
    m_modifier->setToolTip(plainToolTip(Tr::tr("For Gang Up, light and several actions. Wounds, conditions, shields, "
                                               "Scale and a Joker are counted already. Keys: + and -")));
    m_target->setPlaceholderText(Tr::tr("No opponent is standing"));
    connect(m_target, &QComboBox::currentIndexChanged, this, [this] {
        m_lastTargets[m_who] = target();
        enableAttacks();
    });
    const auto bind = [this](Qt::Key key, const std::function<void()>& run) {
        connect(new QShortcut(key, this), &QShortcut::activated, this, run);
    };
    bind(Qt::Key_T,
         [this] { m_target->setCurrentIndex((m_target->currentIndex() + 1) % std::max(1, m_target->count())); });
    // Enter leaves the field, so that the digits attack again.
    for (const QSpinBox* field : {m_modifier, m_dice}) {
        connect(field, &QSpinBox::editingFinished, field, &QWidget::clearFocus);
    }
    m_range->addItems(termsOf<RangeBand>());
    m_range->setToolTip(plainToolTip(Tr::tr("For ranged attacks. Key: G")));
    bind(Qt::Key_G, [this] { m_range->setCurrentIndex((m_range->currentIndex() + 1) % m_range->count()); });
    bind(Qt::Key_W, [this] { m_wild->toggle(); });
    bind(Qt::Key_Plus, [this] { m_modifier->stepBy(1); });
    bind(Qt::Key_Minus, [this] { m_modifier->stepBy(-1); });
    QLabel* label = fieldLabel(m_target);
    label->setText(withDetail(label->text(), "T"));
    m_diceLabel = fieldLabel(m_dice);
    return vbox({hbox({label, growing(m_target), m_range}),
                 hbox({fieldLabel(m_modifier), m_modifier, m_diceLabel, m_dice, m_wild, Stretch()})},
                4);
}

int CombatantPanel::target() const { return m_target->currentIndex() < 0 ? nobody : m_target->currentData().toInt(); }

/// Damage from the table may be meant for the combatant itself, such as that of a fall.
void CombatantPanel::enableAttacks() {
    enableAll(m_strikes, target() != nobody && target() != m_who);
    m_catch->setEnabled(target() != nobody);
    m_damage->aimAt(target() == nobody ? nullptr
                                       : &m_targets.at(static_cast<std::size_t>(m_target->currentIndex())).fighter());
}

void CombatantPanel::forgetFight() {
    m_who = nobody;
    m_lastTargets.clear();
}

void CombatantPanel::makeButtons(const Participant& participant) {
    for (QLayout* box : {m_strikeBox, m_traitBox}) {
        while (const std::unique_ptr<QLayoutItem> item{box->takeAt(0)}) {
            delete item->widget();
        }
    }
    m_strikes.clear();
    constexpr int keysForStrikes = 9;
    for (int strike = 0; strike < std::ssize(participant.fighter().strikes); ++strike) {
        QPushButton* each = narrowButton([this, strike] {
            m_act(RollAttack{m_who, strike, target(), m_modifier->value(), m_wild->isChecked(), m_dice->value(),
                             static_cast<RangeBand>(m_range->currentIndex())});
        });
        each->setAccessibleName(strikeName(participant, m_strikes.size()));
        m_strikeBox->addWidget(m_strikes.emplace_back(
            strike < keysForStrikes ? withKey(each, static_cast<Qt::Key>(Qt::Key_1 + strike)) : each));
    }
    m_traitBox->addWidget(traitButtons(
        participant, [this](const TraitId& trait) { m_act(RollTrait{m_who, trait, m_modifier->value()}); }));
}

void CombatantPanel::showFeatures(const Participant& participant) {
    const Description description =
        describe(participant.character(), participant.sheet(), participant.character().rules);
    m_numbers->setText(
        dotted({joinedWords(
                    description.valuesOf({Stat::Parry, Stat::Toughness, Stat::Pace}),
                    [](const ValueWords& value) { return value.label + QChar::Nbsp + value.text; }, " · "),
                dotted(description.furtherValues)}));
    const auto explained = [](const NamedText& entry) {
        return entry.isBookkeeping ? QString() : entry.title() + ": " + entry.text;
    };
    m_features->setText(joined(
        {description.tactics, joinedWords(description.abilities, explained, "\n"),
         joinedWords(description.edges, explained, "\n"),
         joinedWords(
             description.powers,
             [](const PowerWords& power) { return withDetail(power.name, power.cost) + ": " + power.effect; }, "\n")},
        "\n"));
}

void CombatantPanel::showTargets(const TrackedFight& fight) {
    const QSignalBlocker blocker(m_target);
    const Side own = fight.contingentOf(m_who).side;
    const auto list = [&](Side side) {
        for (int who = 0; fight.has(who); ++who) {
            if (fight.contingentOf(who).side == side && fight.stands(who)) {
                m_targets.push_back(fight.contingentOf(who).who);
                m_target->addItem(withDetail(combatantName(fight, who), stateText(fight, who)), who);
            }
        }
    };
    m_target->clear();
    m_targets.clear();
    list(opposite(own));
    const int firstOpponent = m_target->count() > 0 ? 0 : -1;
    list(own);
    const int last = m_lastTargets.contains(m_who) ? m_target->findData(m_lastTargets[m_who]) : -1;
    m_target->setCurrentIndex(last >= 0 ? last : firstOpponent);
    enableAttacks();
}

void CombatantPanel::showStrikes(const TrackedFight& fight, const FightRules& rules) {
    const Participant& participant = fight.contingentOf(m_who).who;
    const Fighter& fighter = participant.fighter();
    int mostDice = 1;
    bool canReload = false;
    bool needsReloading = false;
    for (std::size_t index = 0; index < fighter.strikes.size(); ++index) {
        const Strike& strike = fighter.strikes[index];
        const Attack& attack = participant.sheet().attacks.at(strike.attack);
        const QString shots =
            strike.shots > 0 ? number(strike.shots - fight.at(m_who).shotsUsed[index]) + " / " + number(strike.shots)
                             : QString();
        const QString key = index < 9 ? u'(' + number(static_cast<int>(index) + 1) + ")  " : QString();
        m_strikes[index]->setText(
            withoutMnemonic(key + dotted({m_strikes[index]->accessibleName(), attackRollText(attack),
                                          damageText(attack.damage.value_or(Damage()), attack.strength),
                                          attackRangeText(attack), shots, joined(attackNotes(attack, nullptr))})));
        canReload = canReload || (strike.canBeReloaded && strike.shots > 0);
        needsReloading = needsReloading || (strike.canBeReloaded && fight.at(m_who).shotsUsed[index] > 0);
        mostDice = std::max(mostDice, mostDiceOf(fighter, strike, rules));
    }
    m_dice->setMaximum(mostDice);
    m_dice->setHidden(mostDice == 1);
    m_diceLabel->setHidden(mostDice == 1);
    // It is there before the first shot, so that the attacks stay under the pointer.
    m_reload->setVisible(canReload);
    m_reload->setEnabled(needsReloading);
    m_range->setHidden(std::ranges::all_of(fighter.strikes, &Strike::isMelee));
}

void CombatantPanel::showCombatant(const TrackedFight& fight, int who, const FightRules& rules) {
    // Each control that appears would otherwise lay out all others.
    layout()->setEnabled(false);
    if (std::exchange(m_who, who) != who) {
        m_modifier->setValue(0);
        m_dice->setValue(1);
        m_wild->setChecked(false);
        m_range->setCurrentIndex(static_cast<int>(RangeBand::Short));
        // A friend is a target only for the moment in which it was chosen.
        std::erase_if(m_lastTargets, [&](const auto& aim) {
            const auto [attacker, aimedAt] = aim;
            return !fight.has(attacker) || !fight.has(aimedAt) ||
                   fight.contingentOf(attacker).side == fight.contingentOf(aimedAt).side;
        });
    }
    const Contingent& contingent = fight.contingentOf(who);
    if (std::exchange(m_shown, contingent.who) != contingent.who) {
        makeButtons(contingent.who);
        showFeatures(contingent.who);
    }
    const Vitals& vitals = fight.at(who).vitals;
    m_name->setText(withDetail(combatantName(fight, who), toQString(contingent.notes).left(120)));
    for (const Counter counter : allOf<Counter>()) {
        const QSignalBlocker blocker(m_counters[counter]);
        const int highest = highestOf(counter, fight.fighter(who));
        m_counters[counter]->setMaximum(highest);
        m_counters[counter]->setValue(vitals.*memberOf(counter));
        m_counters[counter]->setHidden(highest == 0);
        m_counterLabels[counter]->setHidden(highest == 0);
    }
    for (const Status status : allOf<Status>()) {
        m_statuses[status]->setChecked(vitals.is(status));
    }
    const int pace = paceOf(fight.fighter(who), vitals);
    setTextOrHide(*m_pace, pace < fight.fighter(who).pace ? Tr::tr("Wounds slow it to Pace %1").arg(pace) : QString());
    m_recover->setVisible(fight.stands(who) && (vitals.is(Status::Shaken) || vitals.is(Status::Stunned)));
    m_benny->setVisible(fight.stands(who) && vitals.is(Status::Shaken) && vitals.bennies > 0);
    m_catch->setVisible(fight.openArea() != nullptr && fight.openArea()->who == who);
    showTargets(fight);
    for (const Status status : allOf<Status>()) {
        m_statuses[status]->setToolTip(plainToolTip(effectOf(status, rules)));
    }
    showStrikes(fight, rules);
    layout()->setEnabled(true);
    layout()->update();
}

} // namespace heldenhaus
