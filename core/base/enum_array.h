#pragma once

#include "core/base/enums.h"

#include <tuple>

namespace heldenhaus {

/// One value for each value of an enum.
template <KeyedEnum E, class T> struct EnumArray {
    std::array<T, enumCount<E>> values{};

    T& operator[](E key) { return values.at(static_cast<std::size_t>(key)); }
    const T& operator[](E key) const { return values.at(static_cast<std::size_t>(key)); }
    /// Without a loop or a branch.
    [[nodiscard]] bool isAllZero() const {
        return std::apply([](auto... each) { return (static_cast<unsigned>(each) | ...) == 0; }, values);
    }
    bool operator==(const EnumArray&) const = default;
};

} // namespace heldenhaus
