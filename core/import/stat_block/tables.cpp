#include "core/import/stat_block/tables.h"

#include "core/base/die.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/import/list_text.h"
#include "core/import/stat_block/stat_block_headers.h"
#include "core/text/words.h"

#include <span>

namespace heldenhaus {
namespace {

/// Begins a cell of a page that spans its row.
constexpr std::string_view spanMark = descriptionMark.substr(0, descriptionMark.size() - 1);

Cells filled(Cells cells) {
    std::erase(cells, "");
    return cells;
}

bool isValue(std::string_view cell) {
    return isDigit(cell.front()) || meansNothing(cell) || parseDie(splitBracket(cell).base) ||
           (firstNumber(cell) && lettersOf(cell).empty());
}

std::string inBracket(const std::string& text) { return text.empty() ? "" : " (" + text + ")"; }

bool hasNoNumber(std::string_view text) { return std::ranges::none_of(text, isDigit); }

/// The label under which an item's value is read.
bool titlesItemValue(std::string_view title) {
    return isAnyOf(
        title, {"damage", "dmg",       "schaden",        "range",  "reichweite", "rw",    "ap",     "pb",    "rof",
                "fr",     "feuerrate", "shots",          "schuss", "reach",      "parry", "parade", "cover", "deckung",
                "armor",  "armour",    "panzerung",      "torso",  "arms",       "arme",  "legs",   "beine", "head",
                "kopf",   "minstr",    "mindeststaerke", "tohit"});
}

bool titlesText(std::string_view title) {
    return isAnyOf(title, {"",        "value",   "values",      "wert",    "werte",        "die",
                           "dice",    "wuerfel", "rating",      "score",   "effect",       "effects",
                           "effekt",  "wirkung", "description", "desc",    "beschreibung", "summary",
                           "text",    "notes",   "note",        "details", "detail",       "anmerkungen",
                           "notizen", "stats",   "special"});
}

/// "Skill", "Talent" or "Ability" over a column.
std::optional<Header> listTitled(const std::string& title) {
    std::optional<Header> header =
        isAnyOf(title, {"ability", "specialability"}) ? headerNamed("abilities") : headerNamed(title);
    for (const char* plural : {"s", "e", "n", "en"}) {
        header = header ? header : headerNamed(title + plural);
    }
    return header && (header == Header::Skills || holdsEntries(*header)) ? header : std::nullopt;
}

class TableReader {
public:
    std::vector<std::string> read(const std::vector<std::string>& lines) && {
        for (std::size_t row = 0; row < lines.size(); ++row) {
            const Cells cells = filled(cellsOf(lines[row]));
            if (!lines[row].starts_with('|')) {
                addLine(lines[row]);
            } else if (!cells.empty() && !isRule(lines[row])) {
                const bool isRuledOff = row + 1 < lines.size() && isRule(lines[row + 1]);
                const std::size_t next = row + (isRuledOff ? 2 : 1);
                const Cells below = next < lines.size() ? filled(cellsOf(lines[next])) : Cells();
                if (hasNoNumber(lines[row]) && below.size() == cells.size() && std::ranges::all_of(below, isValue)) {
                    for (std::size_t column = 0; column < cells.size(); ++column) {
                        addPair({cells[column], below[column]});
                    }
                    row = next;
                } else if (!isRuledOff || !hasNoNumber(lines[row]) || !takeTitles(cellsOf(lines[row]), below)) {
                    addRow(cellsOf(lines[row]), lines[row].substr(1).starts_with(spanMark));
                }
            }
        }
        return std::move(m_lines);
    }

private:
    [[nodiscard]] bool isInList() const { return m_section && holdsEntries(*m_section); }

    void addLine(const std::string& line) {
        m_lines.push_back(line);
        const std::size_t colon = std::min(line.find_first_of(":("), line.size());
        if (const auto header = headerNamed(std::string_view(line).substr(0, colon))) {
            const bool standsAlone = colon == line.size() || line.ends_with(':');
            m_section = standsAlone || header == Header::Folk ? header : std::nullopt;
        } else if (line.starts_with(headingMark) || line.starts_with(bulletMark)) {
            m_section.reset();
        }
        m_titles.clear();
        m_followsEntry = false;
    }

    /// False if the row is a table's first only because Markdown needs one.
    bool takeTitles(Cells titles, const Cells& below) {
        const Cells named = filled(titles);
        const std::optional<Header> list = listTitled(named.front());
        const bool hasKnownTitle = std::ranges::any_of(
            named, [](const std::string& each) { return titlesText(each) || titlesItemValue(each); });
        const bool isLabelled = named.size() == 2 && !hasKnownTitle && headerNamed(named.front()) &&
                                ((headerNamed(named.front()) == Header::Name && !isInList()) ||
                                 (!below.empty() && headerNamed(below.front())));
        if (isLabelled || (!list && (named.size() == 1 || (!m_section && !hasKnownTitle && named.size() == 2)))) {
            return false;
        }
        const bool hasDamage =
            std::ranges::any_of(named, [](const std::string& each) { return isAnyOf(each, {"damage", "schaden"}); });
        // Under a folk, such a table only says what that folk brings.
        if (list && list != m_section && (m_section != Header::Folk || named.size() > 1)) {
            addLine(std::string(wordsOf(*list)) + ':');
        } else if (hasDamage && !isInList()) {
            addLine(std::string(wordsOf(Header::Gear)) + ':');
        }
        m_titles = std::move(titles);
        m_followsEntry = false;
        return true;
    }

    void addRow(const Cells& row, bool spans) {
        const Cells cells = filled(row);
        const auto isLabel = [](const std::string& cell) { return headerNamed(cell) || namesAttribute(cell); };
        if (spans && cells.size() == 1 && m_followsEntry && !headerNamed(cells.front())) {
            m_lines.back()
                .append(m_lines.back().contains(descriptionMark) ? ". " : descriptionMark)
                .append(cells.front());
        } else if (isInList() && !m_titles.empty() && !spans) {
            addEntry(row);
        } else if (cells.size() == 1 ||
                   std::ranges::all_of(cells, [](const std::string& cell) { return cell.contains(':'); })) {
            std::ranges::for_each(cells, [this](const std::string& cell) { addLine(cell); });
        } else if (cells.size() > 3 && cells.size() % 2 == 0 && isLabel(cells[0]) && isLabel(cells[2])) {
            for (std::size_t column = 0; column < cells.size(); column += 2) {
                addPair({cells[column], cells[column + 1]});
            }
        } else if (isInList() && !headerNamed(cells.front())) {
            addEntry(cells);
        } else if (row.size() > 1 || cells.size() > 1) {
            addPair(cells);
        }
    }

    /// A trait with its die, or a label with its value.
    void addPair(Cells cells) {
        const auto die = headerNamed(cells[0])
                             ? cells.end()
                             : std::find_if(cells.begin() + 1, cells.end(), [](const std::string& cell) {
                                   return parseDie(splitBracket(cell).base).has_value();
                               });
        const bool hasDie = die != cells.end();
        const std::string line = hasDie ? bulletMark + tidy(cells[0]) + ' ' + *die : tidy(cells[0]);
        std::string rest;
        for (auto cell = cells.begin() + 1; cell != cells.end(); ++cell) {
            appendPart(rest, cell == die || meansNothing(*cell) || (hasDie && namesAttribute(*cell)) ? "" : *cell,
                       ", ");
        }
        if (hasDie || (cells.size() > 2 && !headerNamed(cells[0]))) {
            m_lines.push_back((hasDie ? "" : std::string(1, bulletMark)) + line + inBracket(rest));
        } else {
            m_lines.push_back(line + ": " + (rest.empty() ? "–" : rest));
            m_section = headerNamed(cells[0]) ? std::nullopt : m_section;
        }
    }

    /// The first cell names it. Its values go into a bracket, and all else describes it.
    void addEntry(const Cells& row) {
        const bool isThing = m_section == Header::Gear || m_section == Header::Attacks;
        std::string name;
        std::string values;
        std::string text;
        for (std::size_t column = 0; column < row.size(); ++column) {
            const std::string& cell = row[column];
            const std::string title = column < m_titles.size() ? m_titles[column] : "";
            if (meansNothing(cell) || (cell == "0" && !name.empty())) {
                continue;
            }
            if (name.empty()) {
                name = isAnyOf(title, {"no", "nr"}) || title == "#" ? "" : cell;
            } else if (isAnyOf(title, {"qty", "quantity", "count", "amount", "menge", "anzahl"}) &&
                       std::ranges::all_of(cell, isDigit)) {
                name.insert(0, cell + "x ");
            } else if (m_section != Header::Abilities && !isThing && cell.size() > 1 && levelNamed(cell)) {
                appendPart(values, cell, ", ");
            } else if (titlesItemValue(title)) {
                appendPart(isThing ? values : text, joinedText({title, cell}, " "), ", ");
            } else {
                appendPart(text, titlesText(title) ? cell : joinedText({title, cell}, " "), ", ");
            }
        }
        m_followsEntry = !isAnyOf(name, {"", "total", "gesamt"});
        if (m_followsEntry) {
            m_lines.push_back(joinedText({bulletMark + name + inBracket(values), text}, descriptionMark));
        }
    }

    std::vector<std::string> m_lines;
    /// Only while a table could still be its list.
    std::optional<Header> m_section;
    Cells m_titles;
    bool m_followsEntry = false;
};

} // namespace

Cells cellsOf(std::string_view line) {
    Cells cells;
    line.remove_prefix(line.starts_with('|') ? 1 : line.size());
    for (line.remove_prefix(line.starts_with(spanMark) ? spanMark.size() : 0); !line.empty();) {
        const std::size_t end = std::min(line.find('|'), line.size());
        cells.emplace_back(trimmed(line.substr(0, end)));
        line.remove_prefix(std::min(end + 1, line.size()));
    }
    return cells;
}

bool isRule(std::string_view line) {
    return line.starts_with('|') && line.contains('-') && stripped(line, "|-: ").empty();
}

std::vector<std::string> withoutTables(const std::vector<std::string>& lines) { return TableReader().read(lines); }

} // namespace heldenhaus
