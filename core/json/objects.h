#pragma once

#include "core/json/records.h"
#include "core/json/values.h"

#include <functional>
#include <variant>

// One function `fields(io, value)` describes a type's keys. It runs with an ObjectReader to read and with an
// ObjectWriter to write, so the two cannot drift apart.

namespace heldenhaus {
struct FloorPlan;
class HouseMemory;
} // namespace heldenhaus

namespace heldenhaus::json {

/// `T`, const or not.
template <class Value, class T>
concept Is = std::same_as<std::remove_const_t<Value>, T>;

constexpr Bounds notNegative{.least = 0};

class ObjectReader {
public:
    explicit ObjectReader(const Node& node);

    /// Marks the key as known. Its case does not matter, and null counts as absent.
    [[nodiscard]] std::optional<Node> take(std::string_view key);
    [[nodiscard]] Node takeRequired(std::string_view key);
    /// Marks keys as known whose values do not matter.
    void passOver(std::initializer_list<std::string_view> ignored);

    /// Of a list that may be absent.
    template <class Visitor> void forEachElement(std::string_view key, const Visitor& visit) {
        if (const auto list = take(key)) {
            list->forEachElement(visit);
        }
    }

    /// Of an object that may be absent.
    template <class Visitor> void forEachMember(std::string_view key, const Visitor& visit) {
        if (const auto object = take(key)) {
            object->forEachMember(visit);
        }
    }

    template <class T> void required(std::string_view key, T& value) { read(takeRequired(key), value); }

    template <class T> void optional(std::string_view key, T& value, const std::type_identity_t<T>& /*usual*/ = {}) {
        if (const auto node = take(key)) {
            read(*node, value);
        }
    }

    void bounded(std::string_view key, int& value, Bounds bounds, int /*usual*/ = 0) {
        if (const auto node = take(key)) {
            value = readInt(*node, bounds);
        }
    }

    template <class Tag> void amount(std::string_view key, Quantity<Tag>& value) {
        using Unit = Quantity<Tag>;
        if (const auto node = take(key)) {
            value.count =
                readScaled(*node, partsPerWhole<Unit>, {0, largest<Unit>.count}, std::is_same_v<Unit, Weight>);
        }
    }

    /// `Type` lists the variant's alternatives in order.
    template <KeyedEnum Type, class... Alternatives>
    void tagged(std::string_view key, std::variant<Alternatives...>& value) {
        Type type{};
        required(key, type);
        value = std::array{std::variant<Alternatives...>(Alternatives{})...}.at(static_cast<std::size_t>(type));
        std::visit([this](auto& alternative) { fields(*this, alternative); }, value);
    }

    /// Refuses another format, or a version after `newest`. Returns the file's version.
    int header(std::string_view format, int newest);
    void rest(UnknownKeys& unknown) const;
    void rejectRest() const;

private:
    [[nodiscard]] bool isTaken(const Input& member) const;

    const Node* m_node;
    std::vector<const Input*> m_taken;
    bool m_hasCapitals = false;
};

/// What `readRoot` makes of the object that the text holds, or the first error.
template <class Read> auto readDocument(std::string_view text, const Read& readRoot) {
    return catchingErrors([&] {
        const Input root = parse(text);
        const Node node{.value = &root};
        ObjectReader io(node);
        return readRoot(io);
    });
}

template <class List, class Convert> Output listOf(const List& list, const Convert& convert) {
    Output array = Output::array();
    for (const auto& element : list) {
        array.push_back(std::invoke(convert, element));
    }
    return array;
}

template <class T> T need(ObjectReader& io, std::string_view key) {
    T value{};
    io.required(key, value);
    return value;
}

template <class T> T maybe(ObjectReader& io, std::string_view key, T value = {}) {
    io.optional(key, value);
    return value;
}

template <class T> std::optional<T> given(ObjectReader& io, std::string_view key) {
    return maybe<std::optional<T>>(io, key);
}

template <class T>
concept HasFields = requires(ObjectReader& io, T& value) { fields(io, value); };

template <HasFields T> Output write(const T& value);
Output write(const FloorPlan& plan);
Output write(const HouseMemory& memory);
template <class T> Output write(const std::vector<T>& list);
template <class T> Output write(const SharedList<T>& list);
template <class T> Output write(const Shared<T>& value) { return write(*value); }
template <class E> Output write(const Catalogue<E>& catalogue);
template <class T> Output write(const std::optional<T>& value) { return value ? write(*value) : Output(); }

class ObjectWriter {
public:
    ObjectWriter() = default;
    /// It leaves out each `SharedList`, and adds to `lists` what that would take.
    explicit ObjectWriter(FileExtent& lists) : m_lists(&lists) {}

    void put(std::string_view key, Output value) { m_object[std::string(key)] = std::move(value); }

    template <class T> void required(std::string_view key, const T& value) { put(key, write(value)); }

    template <class T> void optional(std::string_view key, const T& value, const std::type_identity_t<T>& usual = {}) {
        if (!(value == usual)) {
            required(key, value);
        }
    }

    template <class T> void optional(std::string_view key, const SharedList<T>& list) {
        if (m_lists == nullptr && !list.empty()) {
            required(key, list);
        } else if (!list.empty()) {
            addList(*m_lists, list.extent([&](const T& each) {
                FileExtent extent;
                ObjectWriter io(extent);
                fields(io, each);
                if constexpr (requires { each.unknown; }) {
                    io.rest(each.unknown);
                }
                addValue(extent, io.m_object, holdsRecords(key));
                return extent;
            }));
        }
    }
    /// Like a list, it is measured only once.
    template <class T> void optional(std::string_view key, const Shared<T>& value) {
        if (m_lists == nullptr) {
            optional(key, *value);
        } else if (value != Shared<T>()) {
            addList(*m_lists, value.extent([&](const T& held) {
                FileExtent extent;
                addValue(extent, {{key, write(held)}});
                return extent;
            }));
        }
    }

    void bounded(std::string_view key, int value, Bounds /*bounds*/, int usual = 0) { optional(key, value, usual); }

    template <class Tag> void amount(std::string_view key, Quantity<Tag> value) { optional(key, value); }

    template <KeyedEnum Type, class... Alternatives>
    void tagged(std::string_view key, const std::variant<Alternatives...>& value) {
        required(key, static_cast<Type>(value.index()));
        std::visit([this](const auto& alternative) { fields(*this, alternative); }, value);
    }

    void header(std::string_view format, int version);
    void rest(const UnknownKeys& unknown);
    [[nodiscard]] Output result() && { return std::move(m_object); }

private:
    Output m_object = Output::object();
    FileExtent* m_lists = nullptr;
};

template <HasFields T> void read(const Node& node, T& value) {
    ObjectReader io(node);
    fields(io, value);
    if constexpr (requires { value.unknown; }) {
        io.rest(value.unknown);
    } else {
        io.rejectRest();
    }
}

template <HasFields T> Output write(const T& value) {
    ObjectWriter io;
    fields(io, value);
    if constexpr (requires { value.unknown; }) {
        io.rest(value.unknown);
    }
    return std::move(io).result();
}

template <class T> Output write(const SharedList<T>& list) {
    return listOf(list, [](const T& element) { return write(element); });
}

template <class T> Output write(const std::vector<T>& list) {
    return listOf(list, [](const T& element) { return write(element); });
}

template <class E> Output write(const Catalogue<E>& catalogue) {
    return listOf(catalogue, [](const auto& entry) { return write(*entry); });
}

} // namespace heldenhaus::json
