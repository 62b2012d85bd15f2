#pragma once

#include "core/base/shared.h"

#include <algorithm>
#include <array>
#include <functional>
#include <stdexcept>
#include <vector>

namespace heldenhaus {

/// A list whose copies share all that neither has changed, which keeps a step and its undo as small as what it touches.
/// Only the functions that say so change it, and its elements never move.
template <class T> class SharedList {
public:
    using value_type = T;

    struct Iterator {
        using iterator_category = std::random_access_iterator_tag;
        using value_type = T;
        using difference_type = std::ptrdiff_t;

        const SharedList* list = nullptr;
        std::ptrdiff_t place = 0;

        const T& operator[](std::ptrdiff_t by) const { return (*list)[static_cast<std::size_t>(place + by)]; }
        const T& operator*() const { return (*this)[0]; }
        const T* operator->() const { return &**this; }
        Iterator operator+(std::ptrdiff_t by) const { return {list, place + by}; }
        friend Iterator operator+(std::ptrdiff_t by, Iterator start) { return start + by; }
        Iterator operator-(std::ptrdiff_t by) const { return *this + -by; }
        std::ptrdiff_t operator-(Iterator other) const { return place - other.place; }
        Iterator& operator+=(std::ptrdiff_t by) { return *this = *this + by; }
        Iterator& operator-=(std::ptrdiff_t by) { return *this += -by; }
        Iterator& operator++() { return *this += 1; }
        Iterator& operator--() { return *this -= 1; }
        Iterator operator++(int) { return ++*this - 1; }
        Iterator operator--(int) { return --*this + 1; }
        auto operator<=>(const Iterator&) const = default;
    };

    SharedList() = default;
    SharedList(std::initializer_list<T> elements) {
        for (const T& each : elements) {
            add(each);
        }
    }

    [[nodiscard]] std::size_t size() const { return m_size; }
    [[nodiscard]] bool empty() const { return m_size == 0; }
    [[nodiscard]] Iterator begin() const { return {this, 0}; }
    [[nodiscard]] Iterator end() const { return {this, static_cast<std::ptrdiff_t>(m_size)}; }
    const T& operator[](std::size_t index) const { return *slot(index); }
    [[nodiscard]] const T& at(std::size_t index) const {
        return index < m_size ? *slot(index) : throw std::out_of_range("SharedList");
    }
    [[nodiscard]] const T& front() const { return at(0); }
    [[nodiscard]] const T& back() const { return at(m_size - 1); }

    T& edit(std::size_t index) { return ownSlot(index).edit(); }
    /// `element` must be one of this list's.
    T& edit(const T& element) {
        return edit(static_cast<std::size_t>(
            std::find_if(begin(), end(), [&](const T& each) { return &each == &element; }).place));
    }
    std::vector<std::reference_wrapper<T>> editAll() {
        std::vector<std::reference_wrapper<T>> all;
        all.reserve(m_size);
        for (std::size_t index = 0; index < m_size; ++index) {
            all.emplace_back(edit(index));
        }
        return all;
    }
    T& add(T element) {
        append(Shared<T>(std::move(element)));
        return edit(m_size - 1);
    }
    /// For small elements that come by the thousand and are seldom edited.
    void addRecord(T element) { append(m_shelf.put(std::move(element))); }
    /// So many are about to be added.
    void expectRecords(std::size_t count) const {
        m_shelf.prefetchPlaces(count);
        if (!m_chunks.empty()) {
            prefetch(std::span(*m_chunks.back()));
        }
    }

    /// Those before it close the gap, since the long lists lose their oldest and can so keep sharing the rest.
    void erase(std::size_t first, std::size_t count = 1) {
        while (first-- > 0) {
            ownSlot(first + count) = slot(first);
        }
        m_chunks.erase(m_chunks.begin(),
                       m_chunks.begin() + static_cast<std::ptrdiff_t>((m_first + count) / chunkLength));
        m_first = (m_first + count) % chunkLength;
        m_size -= count;
    }
    /// Asks once about each element, in order.
    template <class Predicate> void eraseIf(Predicate goes) {
        std::vector<std::size_t> kept;
        for (std::size_t index = 0; index < m_size; ++index) {
            if (!goes((*this)[index])) {
                kept.push_back(index);
            }
        }
        const std::size_t gone = m_size - kept.size();
        for (std::size_t place = kept.size(); place-- > 0;) {
            if (kept[place] != place + gone) {
                ownSlot(place + gone) = slot(kept[place]);
            }
        }
        erase(0, gone);
    }

    /// Shares again what was opened for editing and has stayed as it is in `earlier`.
    void shareWith(const SharedList& earlier) {
        for (std::size_t index = 0; index < std::min(m_size, earlier.m_size); ++index) {
            if (!slot(index).isSameAs(earlier.slot(index)) && slot(index) == earlier.slot(index)) {
                ownSlot(index) = earlier.slot(index);
            }
        }
    }

    /// Of all elements together; see `Shared::extent`.
    template <class Measure> [[nodiscard]] FileExtent extent(const Measure& measure) const {
        FileExtent sum{.longestList = static_cast<std::uint32_t>(m_size)};
        for (std::size_t index = 0; index < m_size; ++index) {
            const FileExtent one = slot(index).extent(measure);
            sum = {sum.bytes + one.bytes, std::max(sum.longestList, one.longestList),
                   std::max(sum.nesting, one.nesting)};
        }
        return sum;
    }

    bool operator==(const SharedList& other) const {
        std::size_t alike = 0;
        while (m_size == other.m_size && alike < m_size && slot(alike) == other.slot(alike)) {
            ++alike;
        }
        return alike == m_size && alike == other.m_size;
    }

private:
    // Chunks are shared too, as a ledger gains and loses a few entries each month.
    static constexpr std::size_t chunkLength = 16;

    [[nodiscard]] const Shared<T>& slot(std::size_t index) const {
        return m_chunks.at((m_first + index) / chunkLength)->at((m_first + index) % chunkLength);
    }
    Shared<T>& ownSlot(std::size_t index) {
        return m_chunks.at((m_first + index) / chunkLength).edit().at((m_first + index) % chunkLength);
    }
    void append(Shared<T> element) {
        m_chunks.resize(((m_first + m_size) / chunkLength) + 1);
        ownSlot(m_size++) = std::move(element);
    }

    std::vector<Shared<std::array<Shared<T>, chunkLength>>> m_chunks;
    typename Shared<T>::Shelf m_shelf;
    /// Within the first chunk.
    std::size_t m_first = 0;
    std::size_t m_size = 0;
};

} // namespace heldenhaus
