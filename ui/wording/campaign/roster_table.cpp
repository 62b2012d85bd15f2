#include "ui/wording/campaign/roster_table.h"

#include "core/scripts/csv.h"
#include "ui/wording/campaign/town_words.h"

namespace heldenhaus {

QStringList rosterHeaders() {
    QStringList headers{term(ProfileField::Name),
                        Tr::tr("Class"),
                        Tr::tr("Level", "of an adventurer"),
                        Tr::tr("XP"),
                        term(Rating::MaxHp),
                        term(Rating::Attack),
                        term(Rating::Defence),
                        Tr::tr("Gold"),
                        Tr::tr("Doing"),
                        Tr::tr("Maximum HP")};
    std::ranges::transform(allOf<Aptitude>(), std::back_inserter(headers),
                           [](Aptitude aptitude) { return term(aptitude); });
    std::ranges::transform(allOf<Drive>(), std::back_inserter(headers), [](Drive drive) { return term(drive); });
    return headers;
}

TableCells rosterCells(const Adventurer& adventurer, const TownRules& rules) {
    const auto figure = [](double value) { return TableCell{decimalText(value, value < 10 ? 1 : 0), value}; };
    const int maxHp = maxHpOf(adventurer, rules);
    TableCells cells{{toQString(adventurer.name)},
                     {className(adventurer, rules)},
                     figure(adventurer.level),
                     figure(adventurer.xp),
                     {number(adventurer.hp) + " / " + number(maxHp), adventurer.hp},
                     figure(ratingOf(adventurer, Rating::Attack, rules)),
                     figure(ratingOf(adventurer, Rating::Defence, rules)),
                     figure(inWholes(adventurer.gold)),
                     {term(adventurer.errand.state)},
                     figure(maxHp)};
    std::ranges::transform(adventurer.aptitudes.values, std::back_inserter(cells), figure);
    std::ranges::transform(adventurer.personality.values, std::back_inserter(cells), figure);
    return cells;
}

std::string rosterCsv(const Campaign& campaign) {
    const bool isGerman = currentLanguage() == Language::German;
    std::vector<std::vector<CsvCell>> rows(1);
    for (const QString& header : rosterHeaders()) {
        rows.back().push_back({header.toStdString()});
    }
    for (const Adventurer& adventurer : campaign.adventurers) {
        rows.emplace_back();
        for (const TableCell& cell : rosterCells(adventurer, *campaign.rules)) {
            const QString text =
                cell.value ? QString::number(*cell.value, 'g', 12).replace(u'.', isGerman ? u',' : u'.') : cell.text;
            rows.back().push_back({text.toStdString(), cell.value.has_value()});
        }
    }
    return writeCsv(rows, isGerman ? ';' : ',');
}

} // namespace heldenhaus
