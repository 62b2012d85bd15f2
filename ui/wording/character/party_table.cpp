#include "ui/wording/character/party_table.h"

#include "ui/wording/character/character_words.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

bool PartyRow::isBest(const TableCell& cell) const {
    const auto [lowest, highest] = std::ranges::minmax(cells, {}, &TableCell::value);
    return cell.value == highest.value && lowest.value != highest.value;
}

std::vector<PartyRow> partyRows(const std::vector<std::expected<Character, QString>>& members) {
    enum class Group : std::uint8_t { Values, Skills, Lists };
    std::map<Group, std::vector<PartyRow>> groups;
    for (std::size_t index = 0; index < members.size(); ++index) {
        const auto put = [&](Group group, const QString& label, TableCell cell) {
            std::vector<PartyRow>& rows = groups[group];
            const auto row = std::ranges::find(rows, label, &PartyRow::label);
            (row != rows.end() ? *row : rows.emplace_back(label, TableCells(members.size()))).cells[index] =
                std::move(cell);
        };
        const auto& member = members[index];
        if (!member) {
            put(Group::Values, Tr::tr("Who"), {member.error()});
            continue;
        }
        const Sheet sheet = evaluate(*member);
        const CharacterWords words(*member, sheet, member->rules);
        put(Group::Values, Tr::tr("Who"), {words.rankAndFolk()});
        for (const TraitLine& trait : sheet.traits) {
            const Die rolled{.level = trait.die.level, .flat = trait.die.flat + trait.roll.total};
            if (trait.die.isTrained()) {
                put(trait.isAttribute() ? Group::Values : Group::Skills, words.name(trait.id),
                    {dieText(rolled), rolled.sides() + (2 * rolled.modifier())});
            }
        }
        const Derived& derived = sheet.derived;
        put(Group::Values, term(Stat::Toughness), {words.toughness(), derived.toughness.total});
        for (const auto& [stat, value] : {std::pair(Stat::Parry, derived.parry.total),
                                          {Stat::Pace, derived.pace.total},
                                          {Stat::Bennies, derived.bennies.total}}) {
            put(Group::Values, term(stat), {number(value), value});
        }
        put(Group::Values, Tr::tr("Advances left"),
            {member->freeBuild.on ? QString() : halvesText(sheet.budgets.advances.total)});
        const auto list = [&](EntryKind kind, const auto& held, const auto& idOf) {
            put(Group::Lists, pluralTerm(kind),
                {joinedWords(held, [&](const auto& each) { return words.name(each.*idOf); })});
        };
        list(EntryKind::Edge, sheet.edges, &HeldEdge::edge);
        list(EntryKind::Hindrance, sheet.hindrances, &HeldHindrance::hindrance);
        list(EntryKind::Power, sheet.powers, &HeldPower::power);
    }
    std::ranges::sort(groups[Group::Skills], sortsBefore, &PartyRow::label);
    std::vector<PartyRow> all;
    for (auto& [group, rows] : groups) {
        std::ranges::move(rows, std::back_inserter(all));
    }
    return all;
}

} // namespace heldenhaus
