#include "ui/characters/pages/gear/cash_panel.h"

#include "ui/kit/forms/form.h"

namespace heldenhaus {

CashPanel::CashPanel(CharacterController& controller)
    : m_controller(&controller), m_entries(new RowList(Tr::tr("Cash"), RowShape::Wrapped)),
      m_remove(button(Tr::tr("Remove"), [this] {
          if (const auto index = indexIn(m_entries->currentId())) {
              m_controller->perform(RemoveCashEntry{*index});
          }
      })) {
    m_remove->setEnabled(false);
    connect(m_entries, &RowList::currentIdChanged, this,
            [this] { m_remove->setEnabled(indexIn(m_entries->currentId()).has_value()); });
    connect(m_entries, &RowList::removalAsked, m_remove, &QPushButton::click);
    setLayout(
        vbox({growing(m_entries), hbox({button(Tr::tr("Income…"), [this] { enterAmount(1); }),
                                        button(Tr::tr("Expense…"), [this] { enterAmount(-1); }), m_remove, Stretch()},
                                       6)},
             6));
}

void CashPanel::refresh() {
    const CharacterWords words = m_controller->words();
    const Sum<Money>& cash = m_controller->sheet().derived.cash;
    const auto amountText = [&](Money amount) { return (amount > Money{} ? "+" : "") + words.money(amount); };
    Rows rows{{.id = "total", .title = Tr::tr("Cash in hand"), .tag = words.money(cash.total), .isHeading = true}};
    for (const auto& part : cash.parts) {
        if (part.source.origin != Origin::Transactions) {
            const QString title =
                part.source.origin == Origin::Base ? Tr::tr("Starting money") : words.source(part.source);
            rows.push_back(
                {.id = "start " + title, .title = title, .tag = amountText(part.amount), .titleTone = Tone::Muted});
        }
    }
    const std::vector<CashEntry>& entries = m_controller->character().cash;
    for (std::size_t index = 0; index < entries.size(); ++index) {
        rows.push_back({.id = indexId(index),
                        .title = CharacterWords::cashEntry(entries[index]),
                        .tag = amountText(entries[index].amount)});
    }
    m_entries->setRows(std::move(rows));
}

void CashPanel::enterAmount(int sign) {
    ChangeCash step;
    const auto build = [&](Form& form) {
        form.money(Tr::tr("Amount"), step.amount);
        form.text(Tr::tr("Reason"), step.reason);
    };
    const auto problem = [&] {
        return step.reason.empty() || step.amount == Money{} ? Tr::tr("Enter an amount and a reason.") : QString();
    };
    if (editInDialog(this, sign > 0 ? Tr::tr("Income") : Tr::tr("Expense"), build, problem)) {
        step.amount = step.amount * sign;
        m_controller->perform(step);
    }
}

} // namespace heldenhaus
