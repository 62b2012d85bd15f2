#include "core/formats/json_records.h"

namespace heldenhaus::json {
namespace {

std::string onOneLine(const Output& value) { return value.dump(-1, ' ', false, Output::error_handler_t::replace); }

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
            appendIndented(text, *member, depth + 1, holdsRecords(member.key()));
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

} // namespace heldenhaus::json
