#include "ui/output/print/character/sheet_gear.h"

#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

namespace heldenhaus {
namespace {

/// A table whose columns keep their shares from row to row.
class Table {
public:
    Table(Column& column, std::vector<qreal> shares, const QStringList& titles)
        : m_column(&column), m_shares(std::move(shares)) {
        std::vector<std::vector<Span>> head;
        for (const QString& title : titles) {
            head.push_back({{title, Face::Caption}});
        }
        column.tableHead(cellsOf(head));
    }

    void add(const std::vector<std::vector<Span>>& row) const { m_column->tableRow(cellsOf(row)); }

private:
    [[nodiscard]] std::vector<Cell> cellsOf(const std::vector<std::vector<Span>>& row) const {
        std::vector<Cell> cells;
        cells.reserve(row.size());
        for (const auto& spans : row) {
            cells.push_back({.spans = spans, .share = m_shares.at(cells.size())});
        }
        return cells;
    }

    Column* m_column;
    std::vector<qreal> m_shares;
};

void addPossession(Column& column, const GearWords& gear) {
    const QString remark = gear.remark.isEmpty() ? QString() : "  " + gear.remark;
    column.tableRow({{.spans = {{withCount(gear.quantity, gear.name)}, {remark, Face::Caption}}, .share = 0.8},
                     {.spans = {{gear.weight, Face::Caption}}, .share = 0.2, .alignment = Qt::AlignRight}});
}

/// The load is left out, as it would not follow.
void addGearFields(PageFlow& flow, const Description& description) {
    constexpr std::size_t spareLines = 4;
    Column head = flow.column();
    head.heading(Tr::tr("Gear"));
    head.add({.draw = [](QPainter&) {}, .roomBelow = 40});
    flow.addBand({&head});
    std::array columns{flow.column(0, 2), flow.column(1, 2)};
    columns.front().field(Tr::tr("Cash"), Tr::tr("Cash") + u' ' + description.cash);
    const std::size_t lines = (description.gear.size() + spareLines) | 1U;
    for (std::size_t line = 0; line < lines; ++line) {
        const GearWords gear = line < description.gear.size() ? description.gear[line] : GearWords();
        std::ranges::min_element(columns, {}, &Column::height)
            ->field(Tr::tr("Gear"), withDetail(withCount(gear.quantity, gear.name), gear.remark));
    }
    flow.addBand({&columns.front(), &columns.back()});
}

} // namespace

void addArmor(Column& column, const NamedTexts& armor) {
    if (armor.empty()) {
        return;
    }
    std::vector<Cell> labels;
    std::vector<Cell> values;
    const qreal share = 1.0 / static_cast<qreal>(armor.size());
    for (const NamedText& part : armor) {
        labels.push_back({.spans = {{part.name, Face::Caption}}, .share = share, .alignment = Qt::AlignHCenter});
        values.push_back({.spans = {{part.text, Face::Strong}}, .share = share, .alignment = Qt::AlignHCenter});
    }
    column.heading(Tr::tr("Armor"));
    column.tableHead(labels);
    column.tableRow(values);
}

void addAttacks(Column& column, const std::vector<AttackWords>& attacks) {
    column.heading(Tr::tr("Attacks"));
    const Table table(column, {0.22, 0.21, 0.175, 0.15, 0.245},
                      {Tr::tr("Weapon"), Tr::tr("Roll"), Tr::tr("Damage"), Tr::tr("Range"), Tr::tr("Notes")});
    for (const AttackWords& attack : attacks) {
        table.add({{{attack.name, Face::Strong}},
                   {{attack.skill + u' ' + attack.roll}},
                   {{attack.damage, Face::Strong}},
                   {{attack.range}},
                   {{joined({attack.notes, attack.penalties}, "; "), Face::Small}}});
    }
}

void addPowers(Column& column, const Description& description) {
    if (description.powers.empty() && description.itemPowers.empty()) {
        return;
    }
    const auto below = [](const QString& text) {
        return Span{text.isEmpty() ? QString() : u'\n' + text, Face::Caption};
    };
    QStringList rolls;
    std::ranges::transform(description.powers, std::back_inserter(rolls), &PowerWords::roll);
    rolls.removeDuplicates();
    column.heading(pluralTerm(EntryKind::Power), dotted(rolls));
    column.paragraph({{description.howCastingWorks, Face::Caption}});
    const Table table(column, {0.21, 0.08, 0.09, 0.11, 0.51},
                      {term(EntryKind::Power), Tr::tr("Cost"), Tr::tr("Range"),
                       Tr::tr("Duration", "in a narrow column"), Tr::tr("Effect")});
    for (const auto* powers : {&description.powers, &description.itemPowers}) {
        for (const PowerWords& power : *powers) {
            table.add({{{power.name, Face::Strong}, below(joined({power.trapping, power.limitations}))},
                       {{power.cost}},
                       {{power.range, Face::Small}},
                       {{power.duration, Face::Small}},
                       {{power.effect, Face::Small},
                        below(power.modifiers),
                        {textIf(!power.favourites.isEmpty(), u'\n' + power.favourites), Face::SmallStrong}}});
        }
    }
    std::vector<Span> general;
    for (const NamedText& modifier : description.generalModifiers) {
        general.push_back({modifier.name + QString(":") + QChar::Nbsp, Face::SmallStrong});
        general.push_back({modifier.text + "   ", Face::Caption});
    }
    if (!general.empty()) {
        general.insert(general.begin(), {Tr::tr("General modifiers") + ": ", Face::Strong});
        column.paragraph(general);
    }
}

void addGear(PageFlow& flow, const Description& description) {
    if (flow.style().filling == Filling::OnScreen) {
        addGearFields(flow, description);
        return;
    }
    if (description.isCreature && description.gear.empty() && description.cash.isEmpty()) {
        return;
    }
    Column head = flow.column();
    head.heading(
        Tr::tr("Gear"),
        dotted({description.cash.isEmpty() ? QString() : Tr::tr("Cash") + u' ' + description.cash, description.load}));
    head.add({.draw = [](QPainter&) {}, .roomBelow = description.gear.empty() ? 0.0 : 40.0});
    flow.addBand({&head});

    std::array columns{flow.column(0, 3), flow.column(1, 3), flow.column(2, 3)};
    for (Column& column : columns) {
        column.blankLines(description.isBlank ? 4 : 0);
    }
    for (const GearWords& gear : description.gear) {
        addPossession(*std::ranges::min_element(columns, {}, &Column::height), gear);
    }
    flow.addBand({&columns.at(0), &columns.at(1), &columns.at(2)});
}

} // namespace heldenhaus
