#pragma once

#include <algorithm>
#include <memory>
#include <string_view>
#include <vector>

namespace heldenhaus {

/// Entries of one kind in their given order. Copies share the entries, which never change.
template <class E> class Catalogue {
public:
    using Value = E;
    using Shared = std::shared_ptr<const E>;

    [[nodiscard]] auto begin() const { return m_inOrder.begin(); }
    [[nodiscard]] auto end() const { return m_inOrder.end(); }
    [[nodiscard]] std::size_t size() const { return m_inOrder.size(); }
    [[nodiscard]] bool empty() const { return m_inOrder.empty(); }

    [[nodiscard]] Shared share(std::string_view id) const {
        const auto place = placeOf(id);
        return holdsAt(place, id) ? m_inOrder[*place] : nullptr;
    }
    [[nodiscard]] const E* find(const typename E::Key& id) const {
        const auto place = placeOf(id.str());
        return holdsAt(place, id.str()) ? m_inOrder[*place].get() : nullptr;
    }

    /// Adds the entry at the end, or in the place of the one with its id.
    void put(Shared entry) {
        const auto place = placeOf(entry->id.str());
        if (holdsAt(place, entry->id.str())) {
            m_inOrder[*place] = std::move(entry);
        } else {
            m_byId.insert(place, m_inOrder.size());
            m_inOrder.push_back(std::move(entry));
        }
    }
    void put(E entry) { put(std::make_shared<const E>(std::move(entry))); }

    void remove(std::string_view id) {
        const auto place = placeOf(id);
        if (!holdsAt(place, id)) {
            return;
        }
        const std::size_t removed = *place;
        m_byId.erase(place);
        m_inOrder.erase(m_inOrder.begin() + static_cast<std::ptrdiff_t>(removed));
        for (std::size_t& index : m_byId) {
            index -= index > removed ? 1 : 0;
        }
    }

    bool operator==(const Catalogue& other) const {
        return std::ranges::equal(m_inOrder, other.m_inOrder, [](const Shared& left, const Shared& right) {
            return left == right || *left == *right;
        });
    }

private:
    using Place = std::vector<std::size_t>::const_iterator;

    [[nodiscard]] Place placeOf(std::string_view id) const {
        return std::ranges::partition_point(m_byId, [&](std::size_t index) { return m_inOrder[index]->id.str() < id; });
    }
    [[nodiscard]] bool holdsAt(Place place, std::string_view id) const {
        return place != m_byId.end() && m_inOrder[*place]->id.str() == id;
    }

    std::vector<Shared> m_inOrder;
    std::vector<std::size_t> m_byId;
};

} // namespace heldenhaus
