#include "core/base/die.h"
#include "core/import/stat_block/stat_block_headers.h"
#include "core/import/stat_block/tables.h"
#include "core/text/words.h"

#include <algorithm>

namespace heldenhaus {
namespace {

using Table = std::vector<Cells>;

constexpr int attributesOfABlock = 3;

Table transposed(const Table& table) {
    Table columns(table.front().size());
    for (const Cells& row : table) {
        for (std::size_t place = 0; place < columns.size(); ++place) {
            columns[place].push_back(row[place]);
        }
    }
    return columns;
}

/// Its titles are attributes and more, and each row begins with a name.
bool hasCreatureInEachRow(const Table& table) {
    const Cells& titles = table.front();
    const auto agility = std::ranges::find_if(titles, namesAttribute) - titles.begin();
    return table.size() > 1 && agility > 0 && std::ranges::count_if(titles, namesAttribute) >= attributesOfABlock &&
           std::ranges::any_of(titles,
                               [](const std::string& title) { return headerNamed(title) > Header::Attributes; }) &&
           std::all_of(table.begin() + 1, table.end(), [&](const Cells& row) {
               return !row.front().empty() && parseDie(splitBracket(row[static_cast<std::size_t>(agility)]).base);
           });
}

void addCreatures(const Table& table, std::vector<std::string>& lines) {
    for (auto row = table.begin() + 1; row != table.end(); ++row) {
        lines.push_back(headingMark + row->front());
        for (std::size_t place = 1; place < row->size(); ++place) {
            lines.push_back('|' + table.front()[place] + '|' + (*row)[place] + (row->at(place).empty() ? "–|" : "|"));
        }
    }
}

/// Attributes with their dice, and beside them skills with theirs.
bool hasSkillsBeside(const Table& table) {
    return table.front().size() == 4 && isAnyOf(table.front()[2], {"skill", "skills", "fertigkeit", "fertigkeiten"}) &&
           std::ranges::count_if(table, [](const Cells& row) { return namesAttribute(row.front()); }) >=
               attributesOfABlock;
}

void addHalves(const Table& table, std::vector<std::string>& lines) {
    for (const auto& [header, first] : {std::pair<Header, std::size_t>(Header::Attributes, 0), {Header::Skills, 2}}) {
        lines.push_back(std::string(wordsOf(header)) + ':');
        for (auto row = table.begin() + 1; row != table.end(); ++row) {
            lines.push_back('|' + (*row)[first] + '|' + (*row)[first + 1] + '|');
        }
    }
}

} // namespace

std::vector<std::string> withoutWideTables(const std::vector<std::string>& lines) {
    std::vector<std::string> plain;
    for (auto line = lines.begin(); line != lines.end();) {
        const auto end =
            std::find_if(line + (line->starts_with('|') ? 0 : 1), lines.end(),
                         [&](const std::string& each) { return each.starts_with('|') != line->starts_with('|'); });
        Table table;
        for (auto row = line; row != end && row->starts_with('|'); ++row) {
            if (!isRule(*row)) {
                table.push_back(cellsOf(*row));
            }
        }
        const bool isWide =
            !table.empty() && table.front().size() > 2 &&
            std::ranges::all_of(table, [&](const Cells& row) { return row.size() == table.front().size(); });
        if (isWide && hasCreatureInEachRow(table)) {
            addCreatures(table, plain);
        } else if (isWide && hasSkillsBeside(table)) {
            addHalves(table, plain);
        } else if (const Table columns = isWide ? transposed(table) : Table();
                   isWide && hasCreatureInEachRow(columns)) {
            addCreatures(columns, plain);
        } else {
            plain.insert(plain.end(), line, end);
        }
        line = end;
    }
    return plain;
}

} // namespace heldenhaus
