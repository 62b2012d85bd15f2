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
        const bool isNamed = line.hasDash && line.key == "name";
        const bool mayHaveKeys =
            listIndent && (isNamed || (!line.key.empty() && line.value.empty()) || line.value.ends_with(':'));
        std::string titles = "| name ";
        std::string values = "| " + (isNamed ? line.value : tidy(line.key + line.value)) + ' ';
        const std::size_t first = row;
        for (; mayHaveKeys && row + 1 < lines.size(); ++row) {
            const YamlLine inner = yamlLineOf(lines[row + 1]);
            if (inner.key.empty() || inner.hasDash || inner.indent < line.indent + (isNamed ? 0 : 1)) {
                break;
            }
            titles += "| " + inner.key + ' ';
            values += "| " + replaced(inner.value, "|", "/") + ' ';
        }
        if (row > first) {
            plain.append(titles).append("|\n|-|\n").append(values).append("|\n");
        } else if (listIndent && isNamed) {
            plain.append("- ").append(line.value).append("\n");
        } else if (!line.key.empty() || (listIndent && line.hasDash)) {
            plain.append(line.hasDash ? "- " : "")
                .append(line.key)
                .append(line.key.empty() ? "" : ": ")
                .append(line.value)
                .append("\n");
        } else {
            plain.append(withoutTemplate(lines[row])).append("\n");
        }
        if (const auto header = listIndent || !line.value.empty() ? std::nullopt : headerNamed(line.key);
            header && (header == Header::Attributes || header == Header::Skills || holdsEntries(*header))) {
            listIndent = line.indent;
            holdsDice = !holdsEntries(*header);
        }
    }
    return plain;
}

} // namespace heldenhaus
