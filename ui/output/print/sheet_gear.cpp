#include "ui/output/print/sheet_gear.h"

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

void addPossession(Column& column, const Possession& row, const Item* item, const CharacterWords& words) {
    const QString name = withCount(row.quantity, words.name(row.item));
    QStringList remarks;
    if (item != nullptr) {
        remarks << (row.placement == Placement::Carried ? QString() : term(row.placement, item->type));
        remarks << (item->type == ItemType::Weapon ? words.describe(item->effects) : words.describe(*item));
        remarks << (item->custom ? localised(item->summary) : QString());
    }
    const QString remark = joined(remarks, "; ");
    const QString weight =
        item != nullptr && item->weight > Weight{} ? weightText(item->weight * row.quantity) : QString();
    column.tableRow({{.spans = {{name}, {remark.isEmpty() ? QString() : "  " + remark, Face::Caption}}, .share = 0.8},
                     {.spans = {{weight, Face::Caption}}, .share = 0.2, .alignment = Qt::AlignRight}});
}

} // namespace

void addArmor(Column& column, const Sheet& sheet) {
    if (std::ranges::all_of(sheet.derived.armorByPart, [](const Sum<int>& armor) { return armor.total == 0; })) {
        return;
    }
    std::vector<Cell> labels;
    std::vector<Cell> values;
    for (const BodyPart part : allOf<BodyPart>()) {
        const qreal share = 1.0 / enumCount<BodyPart>;
        labels.push_back({.spans = {{term(part), Face::Caption}}, .share = share, .alignment = Qt::AlignHCenter});
        values.push_back({.spans = {{number(sheet.derived.armor(part).total), Face::Strong}},
                          .share = share,
                          .alignment = Qt::AlignHCenter});
    }
    column.heading(Tr::tr("Armour"));
    column.tableHead(labels);
    column.tableRow(values);
}

void addAttacks(Column& column, const Character& character, const Sheet& sheet, const CharacterWords& words) {
    column.heading(Tr::tr("Attacks"));
    const Table table(column, {0.24, 0.21, 0.15, 0.14, 0.26},
                      {Tr::tr("Weapon"), Tr::tr("Roll"), Tr::tr("Damage"), Tr::tr("Range"), Tr::tr("Notes")});
    for (const Attack& attack : sheet.attacks) {
        const Item* weapon = character.rules.items.find(attack.item);
        table.add({{{words.attackName(attack), Face::Strong}},
                   {{words.name(attack.skill) + u' ' + attackRollText(attack)}},
                   {{attack.damage ? damageText(*attack.damage, attack.strength) : "–", Face::Strong}},
                   {{weapon != nullptr ? toQString(weapon->range) : QString()}},
                   {{joined(attackNotes(attack, weapon)), Face::Small}}});
    }
}

void addPowers(Column& column, const Character& character, const Sheet& sheet, const CharacterWords& words) {
    if (sheet.powers.empty()) {
        return;
    }
    const bool hasPoints = !character.has(HouseRule::NoPowerPoints);
    column.heading(pluralTerm(EntryKind::Power));
    const Table table(column, {0.23, 0.06, 0.12, 0.12, 0.47},
                      {term(EntryKind::Power), hasPoints ? Tr::tr("Cost") : Tr::tr("Roll"), Tr::tr("Range"),
                       Tr::tr("Duration"), Tr::tr("Effect")});
    for (const HeldPower& held : sheet.powers) {
        const Power* known = character.rules.powers.find(held.power);
        const Power power = known != nullptr ? *known : Power();
        table.add({{{words.name(held.power), Face::Strong},
                    {held.trapping.empty() ? QString() : u'\n' + toQString(held.trapping), Face::Caption}},
                   {{hasPoints ? powerCostText(power) : signedNumber(castingModifier(power))}},
                   {{localised(power.range), Face::Small}},
                   {{localised(power.duration), Face::Small}},
                   {{localised(power.summary), Face::Small}}});
    }
}

void addGear(PageFlow& flow, const Character& character, const Sheet& sheet, const CharacterWords& words) {
    const Derived& derived = sheet.derived;
    Column head(0, flow.width());
    head.heading(
        Tr::tr("Gear"),
        dotted({Tr::tr("Cash") + u' ' + words.money(derived.cash.total),
                Tr::tr("Load %1 of %2").arg(weightText(derived.load.total), weightText(derived.loadLimit.total))}));
    head.add({.draw = [](QPainter&) {}, .roomBelow = character.gear.empty() ? 0.0 : 60.0});
    flow.addBand({&head});

    constexpr qreal gap = 16;
    const qreal width = (flow.width() - (2 * gap)) / 3;
    std::array columns{Column(0, width), Column(width + gap, width), Column(2 * (width + gap), width)};
    for (const Possession& row : character.gear) {
        addPossession(*std::ranges::min_element(columns, {}, &Column::height), row,
                      character.rules.items.find(row.item), words);
    }
    flow.addBand({&columns.at(0), &columns.at(1), &columns.at(2)});
}

} // namespace heldenhaus
