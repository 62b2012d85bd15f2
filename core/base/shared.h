#pragma once

#include "core/base/prefetch.h"

#include <algorithm>
#include <array>
#include <atomic>
#include <cstdint>
#include <memory>
#include <optional>

namespace heldenhaus {

/// How far a value reaches towards the limits of a file.
struct FileExtent {
    /// No less than it takes there.
    std::size_t bytes = 0;
    std::uint32_t longestList = 0;
    std::uint32_t nesting = 0;
};

/// A value that its copies share until one of them is edited.
template <class T> class Shared {
public:
    class Shelf;

    Shared() = default;
    explicit Shared(T value) : m_node(std::make_shared<Node>(std::move(value))) {}

    const T& operator*() const {
        static const T usual{};
        return m_node ? m_node->value : usual;
    }
    const T* operator->() const { return &**this; }

    /// The reference holds until this is copied.
    T& edit() {
        if (m_node.use_count() != 1) {
            *this = Shared(**this);
        }
        m_node->extent = {};
        return m_node->value;
    }

    /// Calls `measure` once for all copies, so that checking an edit costs only what it touched. For one thread only.
    template <class Measure> [[nodiscard]] FileExtent extent(const Measure& measure) const {
        if (m_node && m_node->extent.bytes == 0) {
            m_node->extent = measure(m_node->value);
        }
        return m_node ? m_node->extent : FileExtent();
    }

    [[nodiscard]] bool isSameAs(const Shared& other) const { return m_node == other.m_node; }
    bool operator==(const Shared& other) const { return isSameAs(other) || **this == *other; }

private:
    struct Node {
        explicit Node(T&& held) : value(std::move(held)) {}
        T value;
        FileExtent extent;
    };

    std::shared_ptr<Node> m_node;
};

/// Makes values side by side, so that they are freed together. An edit moves one away. Copies may be on other threads.
template <class T> class Shared<T>::Shelf {
public:
    Shared put(T value) {
        std::size_t place = m_board ? m_board->used++ : length;
        if (place >= length) {
            m_board = std::make_shared<Board>();
            place = m_board->used++;
        }
        Shared made;
        made.m_node = {m_board, &m_board->nodes.at(place).emplace(std::move(value))};
        return made;
    }

    void prefetchPlaces(std::size_t count) const {
        if (const std::size_t first = m_board ? m_board->used.load() : length; first < length) {
            prefetch(std::span(m_board->nodes).subspan(first, std::min(count, length - first)));
        }
    }

private:
    static constexpr std::size_t length = 16;
    struct Board {
        std::atomic<std::size_t> used = 0;
        std::array<std::optional<Node>, length> nodes;
    };

    std::shared_ptr<Board> m_board;
};

} // namespace heldenhaus
