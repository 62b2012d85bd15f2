#include "ui/campaign/fight/table_dialogs.h"

#include "ui/kit/widgets/chip_bar.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/fight/log_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QCheckBox>
#include <QDialog>
#include <QSpinBox>

namespace heldenhaus {
namespace {

std::optional<TypedRoll> askForRoll(const TrackedFight& fight, const RollInView& roll, QWidget* parent) {
    constexpr int blank = -99;
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Rolled at the table"));
    TypedRoll typed{.key = roll.key};
    QBoxLayout* row = hbox({});
    std::vector<QSpinBox*> totals;
    for (int die = 1; die <= roll.dice; ++die) {
        QSpinBox* field = totals.emplace_back(
            numberField(joined({Tr::tr("Total"), textIf(roll.dice > 1, number(die))}, " "), blank, 999));
        field->setSpecialValueText("–");
        field->setValue(blank);
        row->addLayout(vbox({fieldLabel(field), field}, 0));
    }
    auto* adds = new QCheckBox(Tr::tr("That is the die alone; add %1").arg(signedNumber(roll.trait.modifier)), &dialog);
    adds->setHidden(roll.key.isDamage || roll.trait.modifier == 0);
    QPushButton* done = primaryButton(Tr::tr("OK"), [&] {
        for (const QSpinBox* field : totals) {
            typed.totals.insert(typed.totals.end(), field->value() > blank ? 1 : 0, field->value());
        }
        typed.lacksModifiers = adds->isChecked();
        if (!typed.totals.empty()) {
            dialog.accept();
        }
    });
    QPushButton* fumble = button(Tr::tr("Critical failure"), [&] {
        typed = {.key = roll.key, .totals = {1}, .isCritical = true};
        dialog.accept();
    });
    fumble->setParent(&dialog);
    fumble->setHidden(roll.key.isDamage);
    const RollWords words = wordsOf(roll, fight);
    setPaddedLayout(&dialog,
                    vbox({headingLabel(words.who), plainLabel(words.against), mutedLabel(words.dice), row, adds,
                          hbox({button(Tr::tr("Roll it for me"), [&] { dialog.accept(); }), fumble, Stretch(),
                                button(Tr::tr("Cancel"), [&] { dialog.reject(); }), done})}));
    done->setDefault(true);
    totals.front()->setFocus();
    return dialog.exec() == QDialog::Accepted ? std::optional(typed) : std::nullopt;
}

class CardDialog : public QDialog {
public:
    std::map<int, ActionCard> cards;

    CardDialog(const TrackedFight& fight, std::vector<int> holders, QWidget* parent)
        : QDialog(parent), m_fight(&fight), m_holders(std::move(holders)), m_names(new ChipBar(Tr::tr("Combatants"))),
          m_deck(new ChipBar(Tr::tr("Action Cards"))) {
        setWindowTitle(m_deck->accessibleName());
        setMinimumWidth(fontMetrics().horizontalAdvance("10♦") * 24);
        QPushButton* done =
            primaryButton(m_holders.size() > 1 ? Tr::tr("Deal the rest") : Tr::tr("OK"), [this] { accept(); });
        setPaddedLayout(this, vbox({mutedLabel(Tr::tr("Click the card that was dealt to the one who is marked.")),
                                    growing(scrolling(m_names)), m_deck,
                                    hbox({Stretch(), button(Tr::tr("Cancel"), [this] { reject(); }), done})}));
        done->setDefault(true);
        fill();
    }

private:
    void give(ActionCard card) {
        cards[m_holders[m_next]] = card;
        const auto open = std::ranges::find_if(m_holders, [this](int who) { return !cards.contains(who); });
        if (open == m_holders.end()) {
            accept();
            return;
        }
        m_next = static_cast<std::size_t>(open - m_holders.begin());
        fill();
    }

    void fill() {
        Chips names;
        for (const int who : m_holders) {
            const QString name =
                m_fight->fighter(who).wildCard ? combatantName(*m_fight, who) : nameOf(m_fight->contingentOf(who));
            names.push_back({Chip::Look::Toggle,
                             withDetail(name, cards.contains(who) ? cardText(cards.at(who)) : QString()),
                             [this, place = names.size()] {
                                 m_next = place;
                                 fill();
                             },
                             names.size() == m_next});
        }
        m_names->setChips(std::move(names));
        std::array all = Deck().cards;
        std::ranges::stable_sort(all, std::greater(),
                                 [](ActionCard card) { return card.isJoker() ? -1 : static_cast<int>(card.suit()); });
        Chips deck;
        for (const ActionCard card : all) {
            const bool isGiven = std::ranges::any_of(cards, [&](const auto& each) { return each.second == card; });
            deck.push_back({.text = cardText(card),
                            .press = [this, card] { give(card); },
                            .isOn = isGiven,
                            .tone = !card.isJoker() && (card.suit() == Suit::Hearts || card.suit() == Suit::Diamonds)
                                        ? Tone::Error
                                        : Tone::Muted,
                            .startsLine = card.rank() == 2 || card.order == ActionCard::firstJoker});
        }
        m_deck->setChips(std::move(deck));
    }

    const TrackedFight* m_fight;
    std::vector<int> m_holders;
    std::size_t m_next = 0;
    ChipBar* m_names;
    ChipBar* m_deck;
};

} // namespace

std::optional<std::map<int, ActionCard>> askForCards(const TrackedFight& fight, const std::vector<int>& holders,
                                                     QWidget* parent) {
    CardDialog dialog(fight, holders, parent);
    return holders.empty() || dialog.exec() == QDialog::Accepted ? std::optional(dialog.cards) : std::nullopt;
}

std::optional<Answers> askTheTable(const TrackedFight& fight, const FightAction& action, const FightRules& rules,
                                   const TableHabits& habits, QWidget* parent) {
    Answers answers{.habits = habits};
    for (;;) {
        const FightOutcome outcome = act(fight, action, rules, answers);
        const FightRefusal* refusal = outcome ? nullptr : std::get_if<FightRefusal>(&outcome.error());
        if (outcome || (refusal != nullptr && !canBeOverruled(*refusal))) {
            return answers;
        }
        const bool goesOn =
            std::visit(Overloaded{[&](FightRefusal rule) {
                                      return answers.overrules = askToGoAhead(parent, nameOf(action), refusalText(rule),
                                                                              Tr::tr("Allow it anyway"));
                                  },
                                  [&](const CardsWanted& wanted) {
                                      return (answers.cards = askForCards(fight, wanted.holders, parent)).has_value();
                                  },
                                  [&](const RollInView& roll) {
                                      const std::optional<TypedRoll> typed = askForRoll(fight, roll, parent);
                                      answers.rolls.push_back(typed.value_or(TypedRoll()));
                                      return typed.has_value();
                                  }},
                       outcome.error());
        if (!goesOn) {
            return std::nullopt;
        }
    }
}

} // namespace heldenhaus
