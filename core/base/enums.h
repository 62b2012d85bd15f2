#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace heldenhaus {

template <class... Keys> constexpr auto keys(Keys... names) {
    return std::array<std::string_view, sizeof...(Keys)>{names...};
}

// Declares an enum from rows of a value and its spelling in files and scripts:
// KEYED_ENUM(Paper, (A4, "a4"), (Letter, "letter"));
#ifndef Q_MOC_RUN
#define KEYED_ENUM(Name, ...)                                                                                          \
    enum class Name : std::uint8_t { RESCAN(EACH_ROW(VALUE_IN_ROW, __VA_ARGS__)) };                                    \
    constexpr auto keysOf(Name /*tag*/) {                                                                              \
        return std::to_array<std::string_view>({RESCAN(EACH_ROW(KEY_IN_ROW, __VA_ARGS__))});                           \
    }                                                                                                                  \
    static_assert(true)
#define VALUE_IN_ROW(value, key) value,
#define KEY_IN_ROW(value, key) key,
// A macro cannot call itself, so each row needs one more scan. These give over a hundred.
#define EACH_ROW(part, row, ...) part row __VA_OPT__(EACH_ROW_AGAIN NO_ARGUMENTS(part, __VA_ARGS__))
#define EACH_ROW_AGAIN() EACH_ROW
#define NO_ARGUMENTS ()
#define RESCAN(...) RESCAN_25(RESCAN_25(RESCAN_25(RESCAN_25(__VA_ARGS__))))
#define RESCAN_25(...) RESCAN_5(RESCAN_5(RESCAN_5(RESCAN_5(RESCAN_1(__VA_ARGS__)))))
#define RESCAN_5(...) RESCAN_1(RESCAN_1(RESCAN_1(RESCAN_1(RESCAN_1(__VA_ARGS__)))))
#define RESCAN_1(...) __VA_ARGS__
#else
#define KEYED_ENUM(...)
#endif

template <class E>
concept KeyedEnum = std::is_enum_v<E> && requires(E value) { keysOf(value); };

template <KeyedEnum E> constexpr std::size_t enumCount = keysOf(E{}).size();

template <KeyedEnum E> constexpr std::string_view keyOf(E value) {
    return keysOf(value).at(static_cast<std::size_t>(value));
}

template <KeyedEnum E> constexpr std::array<E, enumCount<E>> allOf() {
    std::array<E, enumCount<E>> values{};
    for (std::size_t index = 0; index < values.size(); ++index) {
        values.at(index) = static_cast<E>(index);
    }
    return values;
}

template <KeyedEnum E> constexpr std::optional<E> enumFromKey(std::string_view key) {
    for (const E value : allOf<E>()) {
        if (keyOf(value) == key) {
            return value;
        }
    }
    return std::nullopt;
}

} // namespace heldenhaus
