#include "core/json/objects.h"

#include "core/base/algorithms.h"

#include <tuple>

namespace heldenhaus::json {

ObjectReader::ObjectReader(const Node& node) : m_node(&node) {
    if (!node.value->is_object()) {
        node.fail(ReadProblem::ExpectedObject);
    }
    m_taken.reserve(node.value->size());
    for (const auto& member : node.value->get_ref<const Input::object_t&>()) {
        m_hasCapitals = m_hasCapitals ||
                        std::ranges::any_of(member.first, [](char letter) { return letter >= 'A' && letter <= 'Z'; });
    }
}

std::optional<Node> ObjectReader::take(std::string_view key) {
    const auto& members = m_node->value->get_ref<const Input::object_t&>();
    auto found = members.find(key);
    if (found == members.end() && m_hasCapitals) {
        found = std::ranges::find_if(members,
                                     [&](const auto& member) { return lowerCase(member.first) == lowerCase(key); });
    }
    if (found == members.end()) {
        return std::nullopt;
    }
    m_taken.push_back(&found->second);
    return found->second.is_null() ? std::nullopt : std::optional(m_node->member(found->first, found->second));
}

Node ObjectReader::takeRequired(std::string_view key) {
    const auto node = take(key);
    if (!node) {
        m_node->fail(ReadProblem::MissingKey, std::string(key));
    }
    return *node;
}

void ObjectReader::passOver(std::initializer_list<std::string_view> ignored) {
    for (const std::string_view key : ignored) {
        std::ignore = take(key);
    }
}

int ObjectReader::header(std::string_view format, int newest) {
    const auto named = take("format");
    const std::string found =
        named && named->value->is_string() ? lowerCase(trimmed(named->value->get<std::string>())) : "";
    if (found != format) {
        throw Failure({.problem = ReadProblem::OtherFormat, .found = found, .expected = std::string(format)});
    }
    const Node versionNode = takeRequired("version");
    if (versionNode.value->is_number_integer() && versionNode.value->get<double>() > newest) {
        versionNode.fail(ReadProblem::NewerVersion, std::to_string(newest));
    }
    return readInt(versionNode, {1, newest});
}

bool ObjectReader::isTaken(const Input& member) const { return contains(m_taken, &member); }

void ObjectReader::rest(UnknownKeys& unknown) const {
    Input others;
    for (const auto& [key, member] : m_node->value->get_ref<const Input::object_t&>()) {
        if (!isTaken(member)) {
            others[key] = member;
        }
    }
    unknown.json = others.is_null() ? Shared<std::string>() : Shared(others.dump());
}

void ObjectReader::rejectRest() const {
    for (const auto& [key, member] : m_node->value->get_ref<const Input::object_t&>()) {
        if (!isTaken(member)) {
            m_node->fail(ReadProblem::UnknownKey, key);
        }
    }
}

void ObjectWriter::header(std::string_view format, int version) {
    put("format", format);
    put("version", version);
}

void ObjectWriter::rest(const UnknownKeys& unknown) {
    const Input others = unknown.json->empty() ? Input::object() : Input::parse(*unknown.json);
    for (const auto& [key, member] : others.get_ref<const Input::object_t&>()) {
        m_object.emplace(key, member);
    }
}

} // namespace heldenhaus::json
