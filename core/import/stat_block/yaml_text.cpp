#include "core/base/die.h"
#include "core/base/text.h"
#include "core/base/unicode.h"
#include "core/import/list_text.h"
#include "core/import/stat_block/stat_block_headers.h"
#include "core/import/stat_block/tables.h"
#include "core/text/words.h"

#include <span>

namespace heldenhaus {
namespace {

struct YamlLine {
    /// Of the key, so behind a dash.
    std::size_t indent = 0;
    bool hasDash = false;
    /// Empty unless it is in lower case, as YAML's keys are and a stat block's are not.
    std::string key;
    std::string value;

    [[nodiscard]] bool isNamed() const { return hasDash && key == "name"; }
};

std::string unquoted(std::string_view value) {
    const bool isQuoted =
        value.size() > 1 && value.front() == value.back() && (value.front() == '"' || value.front() == '\'');
    return std::string(isQuoted ? value.substr(1, value.size() - 2) : value);
}

/// "agility: 8" gives the sides.
std::string asDie(const std::string& value) { return value.size() <= 2 && parseDie('d' + value) ? 'd' + value : value; }

/// A wiki's template has "|pace=6" for each value.
std::string withoutTemplate(std::string_view line) {
    const std::size_t equals = line.find('=');
    if (line.starts_with('|') && equals != std::string_view::npos && std::ranges::count(line, '|') == 1) {
        return lowerCase(trimmed(line.substr(1, equals - 1))) + ": " + std::string(line.substr(equals + 1));
    }
    return std::string((line.starts_with("{{") && !line.contains("}}")) || trimmed(line) == "}}" ? "" : line);
}

YamlLine yamlLineOf(std::string_view written) {
    const std::string plain = withoutTemplate(written);
    std::string_view text = plain;
    const std::size_t start = std::min(text.find_first_not_of(' '), text.size());
    YamlLine line{.indent = start, .hasDash = text.substr(start).starts_with("- ")};
    line.indent += line.hasDash ? 2 : 0;
    text = trimmed(text.substr(line.indent));
    const std::size_t colon = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz_");
    const bool hasKey = colon != std::string_view::npos && colon > 0 &&
                        (text.substr(colon) == ":" || text.substr(colon).starts_with(": "));
    line.key = hasKey ? replaced(std::string(text.substr(0, colon)), "_", " ") : "";
    text = trimmed(text.substr(hasKey ? colon + 1 : 0));
    if (hasKey && text.starts_with('[') && text.ends_with(']')) {
        for (const std::string& entry : splitList(text.substr(1, text.size() - 2), ",")) {
            appendPart(line.value, unquoted(entry), ", ");
        }
    } else if (hasKey && text.starts_with('{') && text.ends_with('}')) {
        for (const std::string& entry : splitList(text.substr(1, text.size() - 2), ",")) {
            const Labelled trait = splitLabel(entry);
            appendPart(line.value, trait.name + ' ' + asDie(unquoted(trait.rest)), ", ");
        }
    } else {
        line.value = unquoted(text);
    }
    return line;
}

/// The entry in that row with the keys below it, which `row` steps over. Empty if it has none.
std::string takeAsTable(const YamlLine& entry, std::span<const std::string_view> lines, std::size_t& row) {
    const bool mayHaveKeys =
        entry.isNamed() || (!entry.key.empty() && entry.value.empty()) || entry.value.ends_with(':');
    std::string titles;
    std::string values = entry.isNamed() ? entry.value : tidy(entry.key + entry.value);
    for (; mayHaveKeys && row + 1 < lines.size(); ++row) {
        const YamlLine inner = yamlLineOf(lines[row + 1]);
        if (inner.key.empty() || inner.hasDash || inner.indent < entry.indent + (entry.isNamed() ? 0 : 1)) {
            break;
        }
        titles += " | " + inner.key;
        values += " | " + replaced(inner.value, "|", "/");
    }
    return titles.empty() ? "" : "| name" + titles + " |\n|-|\n| " + values + " |";
}

std::string plainLine(const YamlLine& line, std::string_view written, bool isInList) {
    if (line.key.empty() && !(isInList && line.hasDash)) {
        return withoutTemplate(written);
    }
    const bool keepsKey = !line.key.empty() && !(isInList && line.isNamed());
    return (line.hasDash ? "- " : "") + (keepsKey ? line.key + ": " : "") + line.value;
}

} // namespace

std::string withoutYaml(std::string_view text) {
    const std::vector<std::string_view> lines = linesOf(text);
    std::string plain;
    std::optional<std::size_t> listIndent;
    bool holdsDice = false;
    for (std::size_t row = 0; row < lines.size(); ++row) {
        YamlLine line = yamlLineOf(lines[row]);
        listIndent = listIndent && line.indent > *listIndent ? listIndent : std::nullopt;
        line.value = (listIndent && holdsDice) || namesAttribute(line.key) ? asDie(line.value) : line.value;
        const std::string table = listIndent ? takeAsTable(line, lines, row) : "";
        plain.append(table.empty() ? plainLine(line, lines[row], listIndent.has_value()) : table).append("\n");
        if (const auto header = listIndent || !line.value.empty() ? std::nullopt : headerNamed(line.key);
            header && (header == Header::Attributes || header == Header::Skills || holdsEntries(*header))) {
            listIndent = line.indent;
            holdsDice = !holdsEntries(*header);
        }
    }
    return plain;
}

} // namespace heldenhaus
