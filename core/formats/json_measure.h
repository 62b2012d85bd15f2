#pragma once

#include "core/base/enum_array.h"
#include "core/formats/file_limits.h"
#include "core/formats/json_objects.h"
#include "core/formats/json_records.h"

namespace heldenhaus::json {

/// Stands in for an `ObjectWriter` in the `fields` functions, and adds up what that would write.
class ObjectMeasure {
public:
    /// The outermost object has the depth 1.
    explicit ObjectMeasure(FileExtent& extent, std::size_t depth = 1, bool isOneLine = false);

    void put(std::string_view key, const Output& value) { required(key, value); }

    template <class T> void required(std::string_view key, const T& value) {
        // Quotes, a colon and perhaps a space.
        addMember(key.size() + (m_isOneLine ? 3 : 4));
        m_atRecords = !m_isOneLine && holdsRecords(key);
        add(value);
    }

    template <class T> void optional(std::string_view key, const T& value, const std::type_identity_t<T>& usual = {}) {
        if (!(value == usual)) {
            required(key, value);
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
    void addMembersOf(const Output& object);

    /// A member that most steps leave alone, and whose copies share their data. It is written only when it differs from
    /// the last one of its type. For the outermost object only.
    template <class T> void shared(std::string_view key, const T& value, Output (*written)(const T&)) {
        thread_local std::optional<std::pair<T, FileExtent>> last;
        if (!last || !(last->first == value)) {
            FileExtent extent;
            ObjectMeasure(extent).put(key, written(value));
            last.emplace(value, extent);
        }
        addMember(last->second.bytes);
        m_extent->longestList = std::max(m_extent->longestList, last->second.longestList);
        m_extent->nesting = std::max(m_extent->nesting, last->second.nesting);
    }

private:
    [[nodiscard]] ObjectMeasure inner() const { return ObjectMeasure(*m_extent, m_depth + 1, m_holdsOneLiners); }
    void addMember(std::size_t bytes);
    void addText(std::string_view text);
    void addWhole(std::int64_t number);

    void add(const Output& value);
    void add(const std::string& text) { addText(text); }
    void add(int number) { addWhole(number); }
    void add(bool /*flag*/) { m_extent->bytes += std::string_view("false").size(); }
    void add(double /*number*/) { m_extent->bytes += std::string_view("-1.2345678901234567e-308").size(); }
    template <class Tag> void add(const Id<Tag>& id) { addText(id.str()); }

    template <class Tag> void add(const Quantity<Tag>& quantity) {
        constexpr std::int64_t parts = partsPerWhole<Quantity<Tag>>;
        if (quantity.count % parts == 0) {
            addWhole(quantity.count / parts);
        } else {
            add(inWholes(quantity));
        }
    }

    template <class T> void add(const std::vector<T>& list) {
        ObjectMeasure elements = inner();
        elements.m_holdsOneLiners = m_holdsOneLiners || m_atRecords;
        for (const T& element : list) {
            elements.addMember(0);
            elements.add(element);
        }
    }

    template <class T> void add(const std::optional<T>& value) {
        if (value) {
            add(*value);
        }
    }

    template <class E, class T> void add(const EnumArray<E, T>& array) {
        ObjectMeasure members = inner();
        for (const E key : allOf<E>()) {
            members.required(keyOf(key), array[key]);
        }
    }

    template <class T> void add(const T& value) {
        if constexpr (KeyedEnum<T>) {
            addText(keyOf(value));
        } else if constexpr (requires { fields(*this, value); }) {
            ObjectMeasure members = inner();
            fields(members, value);
            if constexpr (requires { value.unknown; }) {
                members.rest(value.unknown);
            }
        } else {
            add(write(value));
        }
    }

    FileExtent* m_extent;
    std::size_t m_depth;
    std::size_t m_members = 0;
    bool m_isOneLine;
    bool m_holdsOneLiners;
    bool m_atRecords = false;
};

} // namespace heldenhaus::json
