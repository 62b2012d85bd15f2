#include "ui/characters/editor/budget_bar.h"

#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/wording/character/explanation.h"

namespace heldenhaus {

Tone toneOfBudget(std::int64_t left) {
    if (left < 0) {
        return Tone::Error;
    }
    return left > 0 ? Tone::Accent : Tone::Normal;
}

BudgetBar::BudgetBar(CharacterController& controller)
    : m_controller(&controller), m_name(headingLabel({}, 1.6)), m_subtitle(mutedLabel()),
      m_cash(new StatTile(Tr::tr("Cash"))),
      m_finish(button(Tr::tr("Finish creation"), [&controller] { controller.perform(FinishCreation{}); })) {
    m_subtitle->setWordWrap(false);
    for (QLabel* label : {m_name, m_subtitle}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QBoxLayout* layout = hbox({growing(vbox({m_name, m_subtitle}, 0))}, 6);
    layout->addWidget(m_finish);
    for (const Pool pool : allOf<Pool>()) {
        layout->addWidget(m_pools[pool] = new StatTile(term(pool)));
    }
    m_cash->setMinimumWidth(104);
    layout->addWidget(m_cash);
    setLayout(layout);
    connect(&controller.document(), &CharacterDocument::changed, this, &BudgetBar::refresh);
    refresh();
}

void BudgetBar::refresh() {
    const Character& character = m_controller->character();
    const CharacterWords words = m_controller->words();
    const Budgets& budgets = m_controller->sheet().budgets;
    const bool isCreating = !character.creation.finished && !character.freeBuild.on;
    m_name->setText(displayName(character));
    m_subtitle->setText(dotted({words.rankAndFolk(), localised(character.rules.name),
                                character.freeBuild.on ? Tr::tr("Free build") : QString(),
                                isCreating ? Tr::tr("In creation") : QString()}));
    m_finish->setVisible(isCreating);

    const auto showPool = [&](Pool pool, const Sum<int>& sum, int given) {
        m_pools[pool]->setValue(
            number(sum.total) + " / " + number(given),
            Explanation(term(pool)).parts(words, sum).total(Tr::tr("Left"), number(sum.total)).html(),
            toneOfBudget(sum.total));
        m_pools[pool]->setHidden(!isCreating && sum.total >= 0);
    };
    showPool(Pool::Attribute, budgets.attribute, budgets.attributeGiven);
    showPool(Pool::Skill, budgets.skill, budgets.skillGiven);
    showPool(Pool::Hindrance, budgets.hindrance, budgets.hindranceGiven);
    const QString left = halvesText(budgets.advances.total);
    m_pools[Pool::Advances]->setValue(left + " / " + halvesText(character.granted),
                                      Explanation(term(Pool::Advances))
                                          .line(Tr::tr("Granted"), halvesText(character.granted))
                                          .line(Tr::tr("Spent"), halvesText(-budgets.advancesSpent))
                                          .total(Tr::tr("Left"), left)
                                          .html(),
                                      toneOfBudget(budgets.advances.total.count));
    m_pools[Pool::Advances]->setHidden(character.freeBuild.on ||
                                       (isCreating && character.granted == Halves{} && character.advances.empty()));
    m_cash->setHidden(character.creature() != nullptr && character.cash.empty());
    const Sum<Money>& cash = m_controller->sheet().derived.cash;
    if (character.has(HouseRule::Wealth) && !character.countsMoney()) {
        m_cash->setValue(
            words.purse(),
            Explanation(term(HouseRule::Wealth)).dieSteps(words, m_controller->sheet().derived.wealth).html());
        return;
    }
    m_cash->setValue(words.money(cash.total),
                     Explanation(Tr::tr("Cash"))
                         .parts(words, cash, [&](Money amount) { return words.money(amount); })
                         .total(Tr::tr("Total"), words.money(cash.total))
                         .html(),
                     cash.total < Money{} ? Tone::Error : Tone::Normal);
}

} // namespace heldenhaus
