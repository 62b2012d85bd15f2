#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <iterator>
#include <vector>

namespace heldenhaus {

/// What another version of a list has that this one lacks, and where.
template <class T> class ListDifference {
public:
    ListDifference() = default;

    /// Any two lists will do. It is small if they differ at their ends, in some places, or by one run of elements.
    ListDifference(const std::vector<T>& list, std::vector<T> other) {
        std::size_t here = 0;
        std::size_t there = 0;
        while (here < list.size() || there < other.size()) {
            if (here < list.size() && there < other.size() && list[here] == other[there]) {
                ++here;
                ++there;
                continue;
            }
            if (m_runs.empty() || m_runs.back().start + m_runs.back().length != here) {
                m_runs.push_back({.start = here});
            }
            const Skip skip = whichToSkip(list, here, other, there);
            if (skip != Skip::Other) {
                ++m_runs.back().length;
                ++here;
            }
            if (skip != Skip::Own) {
                ++m_runs.back().otherLength;
                m_others.push_back(std::move(other[there++]));
            }
        }
        m_others.shrink_to_fit();
    }

    /// Turns the list into the other version. A second call turns it back.
    void exchange(std::vector<T>& list) {
        if (m_runs.empty()) {
            return;
        }
        std::size_t leaving = 0;
        for (const Run& run : m_runs) {
            leaving += run.length;
        }
        std::vector<T> result;
        std::vector<T> left;
        result.reserve(list.size() - leaving + m_others.size());
        left.reserve(leaving);
        std::size_t here = 0;
        std::size_t there = 0;
        for (Run& run : m_runs) {
            moveOver(list, here, run.start - here, result);
            run.start = result.size();
            moveOver(list, here, run.length, left);
            moveOver(m_others, there, run.otherLength, result);
            std::swap(run.length, run.otherLength);
        }
        moveOver(list, here, list.size() - here, result);
        list = std::move(result);
        m_others = std::move(left);
    }

    [[nodiscard]] std::size_t elementsHeld() const { return m_others.size(); }

private:
    /// `length` elements from `start` stand where the other version has the next `otherLength` of `m_others`.
    struct Run {
        std::size_t start = 0;
        std::size_t length = 0;
        std::size_t otherLength = 0;
    };

    enum class Skip : std::uint8_t { Own, Other, Both };

    /// Of two elements that differ, the one that the opposite list is least likely to have further on.
    static Skip whichToSkip(const std::vector<T>& list, std::size_t here, const std::vector<T>& other,
                            std::size_t there) {
        if (here == list.size() || there == other.size()) {
            return here == list.size() ? Skip::Other : Skip::Own;
        }
        if constexpr (requires { list[here].day; }) {
            // A record gains at its end and loses at its start.
            return list[here].day < other[there].day ? Skip::Own : Skip::Other;
        } else {
            if (list.size() - here == other.size() - there) {
                return Skip::Both;
            }
            return list.size() - here > other.size() - there ? Skip::Own : Skip::Other;
        }
    }

    static void moveOver(std::vector<T>& from, std::size_t& position, std::size_t count, std::vector<T>& to) {
        std::copy_n(std::make_move_iterator(from.begin() + static_cast<std::ptrdiff_t>(position)), count,
                    std::back_inserter(to));
        position += count;
    }

    std::vector<Run> m_runs;
    std::vector<T> m_others;
};

} // namespace heldenhaus
