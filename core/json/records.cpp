#include "core/json/records.h"

#include <algorithm>

namespace heldenhaus::json {
namespace {

std::string onOneLine(const Output& value) { return value.dump(-1, ' ', false, Output::error_handler_t::replace); }

void addShape(FileExtent& extent, const Output& value, std::uint32_t depth) {
    if (value.is_structured()) {
        extent.nesting = std::max(extent.nesting, depth);
        extent.longestList = std::max(extent.longestList, static_cast<std::uint32_t>(value.size()));
        for (const Output& inner : value) {
            addShape(extent, inner, depth + 1);
        }
    }
}

void appendIndented(std::string& text, const Output& value, std::size_t depth, bool isRecordList) {
    if (!value.is_structured() || value.empty()) {
        text += onOneLine(value);
        return;
    }
    text += value.is_array() ? '[' : '{';
    for (auto member = value.begin(); member != value.end(); ++member) {
        text.append(member == value.begin() ? "\n" : ",\n").append(2 * (depth + 1), ' ');
        if (value.is_object()) {
            text += onOneLine(member.key()) + ": ";
            if (isRecordList) {
                text += onOneLine(*member);
            } else {
                appendIndented(text, *member, depth + 1, holdsRecords(member.key()));
            }
        } else if (isRecordList) {
            text += onOneLine(*member);
        } else {
            appendIndented(text, *member, depth + 1, false);
        }
    }
    text.append("\n").append(2 * depth, ' ') += value.is_array() ? ']' : '}';
}

} // namespace

std::string printWithRecords(const Output& value) {
    std::string text;
    appendIndented(text, value, 0, false);
    text += '\n';
    return text;
}

void addValue(FileExtent& extent, const Output& value, bool isOneLine) {
    constexpr std::size_t deepestIndent = 10;
    const std::string text = isOneLine ? onOneLine(value) : printWithRecords(value);
    extent.bytes += text.size() + (deepestIndent * static_cast<std::size_t>(1 + std::ranges::count(text, '\n')));
    addShape(extent, value, 1);
}

void addList(FileExtent& extent, FileExtent elements) {
    constexpr std::size_t keyAndBrackets = 64;
    extent = {extent.bytes + elements.bytes + keyAndBrackets, std::max(extent.longestList, elements.longestList),
              std::max(extent.nesting, elements.nesting + 2)};
}

} // namespace heldenhaus::json
