#include "ui/characters/editor/overview.h"

#include "ui/characters/editor/budget_bar.h"
#include "ui/characters/editor/live_card.h"
#include "ui/characters/pages/editor_page.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/wording/character/explanation.h"

#include <QGridLayout>

namespace heldenhaus {
namespace {

constexpr std::array tileOrder{
    Stat::Parry,         Stat::Toughness, Stat::Pace,       Stat::RunningDie,  Stat::Bennies,      Stat::Wounds,
    Stat::Size,          Stat::LoadKg,    Stat::PowerSlots, Stat::PowerPoints, Stat::FlyingPace,   Stat::SwimmingPace,
    Stat::BurrowingPace, Stat::Reach,     Stat::Recovery,   Stat::Soak,        Stat::IgnoredWounds};

QString tileLabel(Stat stat) {
    switch (stat) {
    case Stat::RunningDie: return Tr::tr("Running die");
    case Stat::LoadKg: return Tr::tr("Load limit");
    case Stat::PowerSlots: return Tr::tr("Power slots");
    case Stat::IgnoredWounds: return Tr::tr("Wound penalty");
    default: return term(stat);
    }
}

} // namespace

Overview::Overview(CharacterController& controller)
    : m_controller(&controller), m_grid(new QGridLayout),
      m_findings(new RowList(Tr::tr("Findings"), RowShape::Wrapped)) {
    m_grid->setSpacing(6);

    for (const Stat stat : tileOrder) {
        m_grid->addWidget(m_tiles[stat] = new StatTile(tileLabel(stat)), 0, 0);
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
    auto* content = new QWidget;
    content->setLayout(m_column = vbox({m_grid, headingLabel(Tr::tr("Findings")), growing(m_findings)}));
    // A flying caster has more tiles than a small screen has room for.
    setLayout(vbox({scrolling(content)}));
    setRoomy(false);
    for (const auto show : {&Overview::showValues, &Overview::showFindings}) {
        connect(&controller.document(), &CharacterDocument::changed, this, show);
        (this->*show)();
    }
}

void Overview::setRoomy(bool isRoomy) {
    const int halves = isRoomy ? 2 : 1;
    if (std::exchange(m_columns, 2 * halves) == 2 * halves) {
        return;
    }
    setFixedWidth(halves * std::max(232, fontMetrics().averageCharWidth() * 34));
    for (int column = 0; column < 4; ++column) {
        m_grid->setColumnStretch(column, column < m_columns ? 1 : 0);
    }
    if (isRoomy && m_card == nullptr) {
        m_column->addWidget(m_card = new LiveCard(m_controller->document()), 6);
    }
    if (m_card != nullptr) {
        m_card->setVisible(isRoomy);
        m_arranged.clear();
        arrangeTiles();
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
    const std::int64_t freeSlots = derived.powerSlots.total - std::ssize(sheet.powers);
    m_tiles[Stat::PowerSlots]->setValue(number(freeSlots) + " / " + number(derived.powerSlots.total),
                                        Explanation(tileLabel(Stat::PowerSlots))
                                            .parts(words, derived.powerSlots)
                                            .line(Tr::tr("Spent"), number(-std::ssize(sheet.powers)))
                                            .total(Tr::tr("Left"), number(freeSlots))
                                            .html(),
                                        m_controller->character().freeBuild.on ? Tone::Normal
                                                                               : toneOfBudget(freeSlots));
    for (const Stat stat : {Stat::PowerSlots, Stat::PowerPoints}) {
        m_tiles[stat]->setHidden(derived.powerSlots.parts.empty() && derived.powerPoints.parts.empty() &&
                                 sheet.powers.empty());
    }
    m_tiles[Stat::LoadKg]->setHidden(m_controller->character().creature() != nullptr &&
                                     derived.load.total <= derived.loadLimit.total);
    showFurtherValues();
    arrangeTiles();
}

void Overview::showFurtherValues() {
    const CharacterWords words = m_controller->words();
    const Derived& derived = m_controller->sheet().derived;
    const auto show = [&](Stat stat, const Sum<int>& sum, const QString& text) {
        m_tiles[stat]->setHidden(sum.total == 0);
        if (sum.total != 0) {
            m_tiles[stat]->setValue(text, explainSum(words, term(stat), sum));
        }
    };
    for (const auto& [stat, sum] : {std::pair(Stat::FlyingPace, &derived.flyingPace),
                                    {Stat::SwimmingPace, &derived.swimmingPace},
                                    {Stat::BurrowingPace, &derived.burrowingPace},
                                    {Stat::Reach, &derived.reach}}) {
        show(stat, *sum, number(sum->total));
    }
    show(Stat::Recovery, derived.recovery, signedNumber(derived.recovery.total));
    show(Stat::Soak, derived.soak, signedNumber(derived.soak.total));
    show(Stat::IgnoredWounds, derived.ignoredWoundPenalty, Tr::tr("%1 less").arg(derived.ignoredWoundPenalty.total));
    if (derived.scale != 0) {
        m_tiles[Stat::Size]->setValue(number(derived.size.total),
                                      Explanation(term(Stat::Size))
                                          .parts(words, derived.size)
                                          .total(Tr::tr("Total"), number(derived.size.total))
                                          .line(Tr::tr("Scale"), signedNumber(derived.scale))
                                          .html());
    }
}

void Overview::arrangeTiles() {
    std::vector<StatTile*> shown;
    for (const Stat stat : tileOrder) {
        if (const StatTile* tile = m_tiles[stat];
            !tile->isHidden() || !tile->testAttribute(Qt::WA_WState_ExplicitShowHide)) {
            shown.push_back(m_tiles[stat]);
        }
    }
    if (std::exchange(m_arranged, shown) == shown) {
        return;
    }
    for (int place = 0; StatTile * tile : shown) {
        m_grid->removeWidget(tile);
        m_grid->addWidget(tile, place / m_columns, place % m_columns);
        ++place;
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
