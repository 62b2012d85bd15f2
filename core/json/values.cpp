#include "core/json/values.h"

#include "core/base/unicode.h"
#include "core/json/objects.h"

#include <cmath>

namespace heldenhaus::json {
namespace {

std::string excerptOf(const Input& value) {
    constexpr std::size_t longest = 40;
    if (value.is_structured()) {
        return value.is_array() ? "[…]" : "{…}";
    }
    const std::string text = value.dump();
    return text.size() <= longest ? text : excerpt(text, 0, longest) + "…";
}

} // namespace

std::string Node::place() const {
    if (parent == nullptr) {
        return {};
    }
    const std::string above = parent->place();
    if (!key.empty()) {
        return above + (above.empty() ? "" : ".") + std::string(key);
    }
    const auto id = value->find("id");
    return above + '[' + (id != value->end() && id->is_string() ? id->get<std::string>() : std::to_string(index + 1)) +
           ']';
}

void Node::fail(ReadProblem problem, std::string expected) const {
    throw Failure({.problem = problem, .place = place(), .found = excerptOf(*value), .expected = std::move(expected)});
}

std::int64_t readScaled(const Node& node, std::int64_t parts, Bounds bounds, bool rounds) {
    if (!node.value->is_number()) {
        node.fail(parts == 1 ? ReadProblem::ExpectedWholeNumber : ReadProblem::ExpectedNumber);
    }
    const double scaled = node.value->get<double>() * static_cast<double>(parts);
    if (scaled < static_cast<double>(bounds.least) || scaled > static_cast<double>(bounds.most)) {
        node.fail(ReadProblem::OutOfRange,
                  std::to_string(bounds.least / parts) + " … " + std::to_string(bounds.most / parts));
    }
    constexpr double tolerance = 1e-4;
    if (!rounds && std::abs(scaled - std::round(scaled)) > tolerance) {
        node.fail(parts == 1 ? ReadProblem::ExpectedWholeNumber : ReadProblem::TooPrecise,
                  Input(1.0 / static_cast<double>(parts)).dump());
    }
    return std::llround(scaled);
}

std::size_t readOneOf(const Node& node, std::span<const std::string_view> allowed) {
    const std::string word =
        node.value->is_string() ? lowerCase(trimmed(node.value->get_ref<const std::string&>())) : "";
    const auto found = std::ranges::find(allowed, word);
    if (found == allowed.end()) {
        std::string list;
        for (const std::string_view each : allowed) {
            list += (list.empty() ? "" : ", ") + std::string(each);
        }
        node.fail(ReadProblem::ExpectedOneOf, list);
    }
    return static_cast<std::size_t>(found - allowed.begin());
}

void read(const Node& node, bool& flag) {
    if (!node.value->is_boolean()) {
        node.fail(ReadProblem::ExpectedFlag);
    }
    flag = node.value->get<bool>();
}

void read(const Node& node, int& number) { number = readInt(node, {}); }

void read(const Node& node, double& number) {
    // Only checks: within these bounds no formula overflows.
    readScaled(node, 2, {-2'000'000'000, 2'000'000'000}, true);
    number = node.value->get<double>();
}

void read(const Node& node, std::string& text) {
    if (!node.value->is_string() && !node.value->is_number()) {
        node.fail(ReadProblem::ExpectedText);
    }
    text = node.value->is_string() ? node.value->get<std::string>() : node.value->dump();
}

void read(const Node& node, Text& text) {
    if (!node.value->is_object()) {
        read(node, text.en);
        text.de = text.en;
        return;
    }
    ObjectReader io(node);
    io.optional("en", text.en);
    io.optional("de", text.de);
    io.rest(text.unknown);
}

Output write(const Text& text) {
    if (text.en == text.de && text.unknown.json->empty()) {
        return text.en;
    }
    ObjectWriter io;
    io.optional("en", text.en);
    io.optional("de", text.de);
    io.rest(text.unknown);
    return std::move(io).result();
}

void read(const Node& node, Die& die) {
    const auto parsed = node.value->is_string() ? parseDie(node.value->get<std::string>()) : std::nullopt;
    if (!parsed) {
        node.fail(ReadProblem::ExpectedDie);
    }
    die = *parsed;
}

void read(const Node& node, Damage& damage) {
    const auto parsed = node.value->is_string() ? parseDamage(node.value->get<std::string>()) : std::nullopt;
    if (!parsed) {
        node.fail(ReadProblem::ExpectedDamage);
    }
    damage = *parsed;
}

} // namespace heldenhaus::json
