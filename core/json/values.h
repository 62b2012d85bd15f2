#pragma once

#include "core/base/die.h"
#include "core/base/shared_list.h"
#include "core/base/units.h"
#include "core/json/text.h"
#include "core/setting/catalogue.h"
#include "core/setting/ids.h"

#include <span>

namespace heldenhaus::json {

/// A value that is being read, and the way to it.
struct Node {
    const Input* value = nullptr;
    const Node* parent = nullptr;
    /// Empty in a list.
    std::string_view key;
    std::size_t index = 0;

    [[nodiscard]] Node member(std::string_view name, const Input& child) const {
        return {.value = &child, .parent = this, .key = name};
    }
    [[nodiscard]] std::string place() const;
    [[noreturn]] void fail(ReadProblem problem, std::string expected = {}) const;

    template <class Visitor> void forEachElement(const Visitor& visit) const {
        if (!value->is_array()) {
            fail(ReadProblem::ExpectedList);
        }
        for (std::size_t position = 0; position < value->size(); ++position) {
            visit(Node{.value = &(*value)[position], .parent = this, .index = position});
        }
    }

    /// Calls `visit(key, node)`.
    template <class Visitor> void forEachMember(const Visitor& visit) const {
        if (!value->is_object()) {
            fail(ReadProblem::ExpectedObject);
        }
        for (const auto& [name, child] : value->get_ref<const Input::object_t&>()) {
            visit(name, member(name, child));
        }
    }
};

struct Bounds {
    std::int64_t least = -1000;
    std::int64_t most = 1000;
};

/// A number times `parts`, which must come out whole unless `rounds`. The bounds count in parts.
std::int64_t readScaled(const Node& node, std::int64_t parts, Bounds bounds, bool rounds = false);
inline int readInt(const Node& node, Bounds bounds) { return static_cast<int>(readScaled(node, 1, bounds)); }
/// The position of the node's text in `allowed`, in any case.
std::size_t readOneOf(const Node& node, std::span<const std::string_view> allowed);

void read(const Node& node, bool& flag);
void read(const Node& node, int& number);
void read(const Node& node, double& number);
void read(const Node& node, std::string& text);
void read(const Node& node, Text& text);
void read(const Node& node, Die& die);
void read(const Node& node, Damage& damage);

inline Output write(bool flag) { return flag; }
inline Output write(int number) { return number; }
inline Output write(double number) { return number; }
inline Output write(const std::string& text) { return text; }
inline Output write(Die die) { return toString(die); }
inline Output write(Damage damage) { return toString(damage); }
Output write(const Text& text);

template <class Tag> void read(const Node& node, Id<Tag>& id) {
    std::string words;
    read(node, words);
    id = Id<Tag>(slug(words));
}
template <class Tag> Output write(const Id<Tag>& id) { return id.str(); }

template <KeyedEnum E> void read(const Node& node, E& value) { value = static_cast<E>(readOneOf(node, keysOf(E{}))); }
template <KeyedEnum E> Output write(E value) { return keyOf(value); }

template <class Tag> void read(const Node& node, Quantity<Tag>& quantity) {
    using Unit = Quantity<Tag>;
    quantity.count = readScaled(node, partsPerWhole<Unit>, {-largest<Unit>.count, largest<Unit>.count},
                                std::is_same_v<Unit, Weight>);
}
template <class Tag> Output write(Quantity<Tag> quantity) {
    constexpr std::int64_t parts = partsPerWhole<Quantity<Tag>>;
    return quantity.count % parts == 0 ? Output(quantity.count / parts) : Output(inWholes(quantity));
}

template <class T> void read(const Node& node, std::optional<T>& value) { read(node, value.emplace()); }

template <class T> void read(const Node& node, std::vector<T>& list) {
    list.clear();
    node.forEachElement([&](const Node& element) { read(element, list.emplace_back()); });
}

template <class T> void read(const Node& node, Shared<T>& value) { read(node, value.edit()); }

template <class T> void read(const Node& node, SharedList<T>& list) {
    node.forEachElement([&](const Node& element) { read(element, list.add({})); });
}

template <class E> void read(const Node& node, Catalogue<E>& catalogue) {
    node.forEachElement([&](const Node& element) {
        E entry;
        read(element, entry);
        if (catalogue.find(entry.id) != nullptr) {
            element.fail(ReadProblem::DuplicateId, entry.id.str());
        }
        catalogue.put(std::move(entry));
    });
}

} // namespace heldenhaus::json
