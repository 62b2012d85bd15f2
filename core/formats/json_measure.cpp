#include "core/formats/json_measure.h"

namespace heldenhaus::json {

ObjectMeasure::ObjectMeasure(FileExtent& extent, std::size_t depth, bool isOneLine)
    : m_extent(&extent), m_depth(depth), m_isOneLine(isOneLine), m_holdsOneLiners(isOneLine) {
    // The brackets, and the line that the closing one stands on.
    extent.bytes += isOneLine ? 2 : 1 + (2 * depth);
    extent.nesting = std::max(extent.nesting, depth);
}

void ObjectMeasure::header(std::string_view format, int version) {
    required("format", std::string(format));
    required("version", version);
}

void ObjectMeasure::rest(const UnknownKeys& unknown) {
    if (!unknown.json.empty()) {
        addMembersOf(Output(Input::parse(unknown.json)));
    }
}

void ObjectMeasure::addMembersOf(const Output& object) {
    for (auto member = object.begin(); member != object.end(); ++member) {
        addMember(std::string_view(": ").size());
        addText(member.key());
        add(*member);
    }
}

void ObjectMeasure::addMember(std::size_t bytes) {
    // A comma, and a line break with its indent.
    m_extent->bytes += bytes + (m_isOneLine ? 1 : 2 + (2 * m_depth));
    m_extent->longestList = std::max(m_extent->longestList, ++m_members);
}

void ObjectMeasure::addText(std::string_view text) {
    std::size_t bytes = text.size() + 2;
    for (const char letter : text) {
        const auto code = static_cast<unsigned char>(letter);
        if (code < 0x20) {
            bytes += 5; // \u0001
        } else if (code >= 0x80 || letter == '"' || letter == '\\') {
            bytes += 2; // A byte that is no UTF-8 becomes three.
        }
    }
    m_extent->bytes += bytes;
}

void ObjectMeasure::addWhole(std::int64_t number) {
    m_extent->bytes += number <= 0 ? 1 : 0;
    for (; number != 0; number /= 10) {
        ++m_extent->bytes;
    }
}

void ObjectMeasure::add(const Output& value) {
    if (value.is_string()) {
        addText(value.get_ref<const std::string&>());
    } else if (value.is_object()) {
        inner().addMembersOf(value);
    } else if (value.is_array()) {
        ObjectMeasure elements = inner();
        for (const Output& element : value) {
            elements.addMember(0);
            elements.add(element);
        }
    } else {
        m_extent->bytes += value.dump().size();
    }
}

} // namespace heldenhaus::json
