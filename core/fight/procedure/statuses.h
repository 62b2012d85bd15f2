#pragma once

#include "core/setting/combat/feat.h"

#include <concepts>

namespace heldenhaus {

/// A count from 0 to 2 for each status. They share one number, so that asking for several is one test.
class Statuses {
public:
    [[nodiscard]] int operator[](Status status) const { return static_cast<int>((m_bits >> shiftOf(status)) & field); }
    void set(Status status, int count) {
        m_bits = (m_bits & ~maskOf(status)) | (static_cast<unsigned>(count) << shiftOf(status));
    }
    [[nodiscard]] bool hasAny(std::same_as<Status> auto... each) const { return (m_bits & (maskOf(each) | ...)) != 0; }
    [[nodiscard]] bool hasAnyBut(Status status) const { return (m_bits & ~maskOf(status)) != 0; }

    bool operator==(const Statuses&) const = default;

private:
    static constexpr unsigned field = 0b11U;
    static constexpr unsigned shiftOf(Status status) { return 2 * static_cast<unsigned>(status); }
    static constexpr unsigned maskOf(Status status) { return field << shiftOf(status); }

    unsigned m_bits = 0;
};

} // namespace heldenhaus
