#include "ui/characters/editor/overview.h"

#include "ui/characters/pages/editor_page.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/wording/explanation.h"

#include <QGridLayout>

namespace heldenhaus {
namespace {

Tone toneOfBudget(std::int64_t left) {
    if (left < 0) {
        return Tone::Error;
    }
    return left > 0 ? Tone::Accent : Tone::Normal;
}

} // namespace

BudgetBar::BudgetBar(CharacterController& controller)
    : m_controller(&controller), m_name(headingLabel({}, 1.6)), m_subtitle(mutedLabel()),
      m_cash(new StatTile(Tr::tr("Cash"))) {
    m_subtitle->setWordWrap(false);
    for (QLabel* label : {m_name, m_subtitle}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QBoxLayout* layout = hbox({growing(vbox({m_name, m_subtitle}, 0))}, 6);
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
    m_pools[Pool::Advances]->setHidden(character.freeBuild.on);
    const Sum<Money>& cash = m_controller->sheet().derived.cash;
    m_cash->setValue(words.money(cash.total),
                     Explanation(Tr::tr("Cash"))
                         .parts(words, cash, [&](Money amount) { return words.money(amount); })
                         .total(Tr::tr("Total"), words.money(cash.total))
                         .html(),
                     cash.total < Money{} ? Tone::Error : Tone::Normal);
}

Overview::Overview(CharacterController& controller)
    : m_controller(&controller), m_findings(new RowList(Tr::tr("Findings"), RowShape::Wrapped)) {
    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    for (const auto& [stat, label] : {std::pair(Stat::Parry, term(Stat::Parry)),
                                      {Stat::Toughness, term(Stat::Toughness)},
                                      {Stat::Pace, term(Stat::Pace)},
                                      {Stat::RunningDie, Tr::tr("Running die")},
                                      {Stat::Bennies, term(Stat::Bennies)},
                                      {Stat::Wounds, term(Stat::Wounds)},
                                      {Stat::Size, term(Stat::Size)},
                                      {Stat::LoadKg, Tr::tr("Load limit")},
                                      {Stat::PowerSlots, term(Stat::PowerSlots)},
                                      {Stat::PowerPoints, term(Stat::PowerPoints)}}) {
        const auto place = static_cast<int>(m_tiles.size());
        grid->addWidget(m_tiles[stat] = new StatTile(label), place / 2, place % 2);
        grid->setColumnStretch(place % 2, 1);
    }
    m_findings->setPlaceholder(Tr::tr("All is in order."));
    const auto choose = [this](const QString& id) {
        if (const Findings& findings = m_controller->sheet().findings; id.toULongLong() < findings.size()) {
            emit findingChosen(findings[id.toULongLong()]);
        }
        m_findings->clearSelection();
    };
    connect(m_findings, &RowList::chosen, this, choose);
    connect(m_findings, &RowList::clicked, this, [choose](const QModelIndex& index) { choose(rowAt(index).id); });
    setLayout(vbox({grid, headingLabel(Tr::tr("Findings")), growing(m_findings)}));
    setFixedWidth(std::max(232, (fontMetrics().averageCharWidth() * 34)));
    for (const auto show : {&Overview::showValues, &Overview::showFindings}) {
        connect(&controller.document(), &CharacterDocument::changed, this, show);
        (this->*show)();
    }
}

void Overview::showValues() {
    const CharacterWords words = m_controller->words();
    const Sheet& sheet = m_controller->sheet();
    const Derived& derived = sheet.derived;
    for (const auto& [stat, sum] : {std::pair(Stat::Parry, &derived.parry),
                                    {Stat::Pace, &derived.pace},
                                    {Stat::Bennies, &derived.bennies},
                                    {Stat::Wounds, &derived.wounds},
                                    {Stat::Size, &derived.size},
                                    {Stat::PowerPoints, &derived.powerPoints}}) {
        m_tiles[stat]->setValue(number(sum->total), explainSum(words, term(stat), *sum));
    }
    Sum<int> toughness = derived.toughness;
    std::erase_if(toughness.parts, [](const auto& part) { return part.source.origin == Origin::Armor; });
    m_tiles[Stat::Toughness]->setValue(words.toughness(), Explanation(term(Stat::Toughness))
                                                              .parts(words, toughness)
                                                              .parts(words, derived.armor())
                                                              .total(Tr::tr("Total"), words.toughness())
                                                              .html());
    m_tiles[Stat::RunningDie]->setValue(words.runningDie(), Explanation(Tr::tr("Running die"))
                                                                .dieSteps(words, derived.runningLevel)
                                                                .parts(words, derived.runningRoll)
                                                                .total(Tr::tr("Roll"), words.runningDie())
                                                                .html());
    const QString limit = weightText(derived.loadLimit.total);
    m_tiles[Stat::LoadKg]->setValue(limit,
                                    Explanation(Tr::tr("Load limit"))
                                        .parts(words, derived.loadLimit, weightText)
                                        .total(Tr::tr("Total"), limit)
                                        .line(term(Placement::Carried, ItemType::Gear), weightText(derived.load.total))
                                        .html(),
                                    derived.load.total > derived.loadLimit.total ? Tone::Warning : Tone::Normal);
    m_tiles[Stat::PowerSlots]->setValue(QString::number(sheet.powers.size()) + " / " + number(derived.powerSlots.total),
                                        explainSum(words, term(Stat::PowerSlots), derived.powerSlots));
    for (const Stat stat : {Stat::PowerSlots, Stat::PowerPoints}) {
        m_tiles[stat]->setHidden(derived.powerSlots.parts.empty() && derived.powerPoints.parts.empty() &&
                                 sheet.powers.empty());
    }
}

void Overview::showFindings() {
    const CharacterWords words = m_controller->words();
    Rows rows;
    for (const Finding& finding : m_controller->sheet().findings) {
        const Severity severity = severityOf(finding.code);
        rows.push_back({.id = indexId(rows.size()),
                        .detail = words.finding(finding),
                        .detailTone = Tone::Normal,
                        .icon = iconOf(severity),
                        .iconTone = toneOf(severity)});
    }
    m_findings->setRows(std::move(rows));
}

} // namespace heldenhaus
