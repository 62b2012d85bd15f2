#pragma once

#include <span>

namespace heldenhaus {

/// Asks the processor for memory that is needed soon, without waiting for it.
template <class T, std::size_t Extent> void prefetch(std::span<T, Extent> values) {
    constexpr std::size_t cacheLine = 64;
    const auto bytes = std::as_bytes(values);
    for (std::size_t place = 0; place < bytes.size(); place += cacheLine) {
        __builtin_prefetch(&bytes[place]);
    }
}

} // namespace heldenhaus
