#include "core/household/family_tree.h"

#include "core/base/algorithms.h"

#include <ranges>

namespace heldenhaus {

namespace {

using People = std::vector<const Person*>;

class TreeLayout {
public:
    TreeLayout(const Family& family, const Kinship& kinship, const HouseId& house) : m_kinship(&kinship) {
        for (const Person& each : family.people) {
            if (each.house != house) {
                continue;
            }
            m_waiting.insert(&each);
            m_waiting.insert(kinship.childrenOf(each.id).begin(), kinship.childrenOf(each.id).end());
            for (const PersonId& parent : each.parents) {
                m_waiting.insert(kinship.person(parent));
            }
            if (const Match* bond = kinship.bondOf(each.id)) {
                m_waiting.insert(kinship.person(bond->partnerOf(each.id)));
            }
        }
        for (const Person& each : family.people) {
            if (m_waiting.contains(&each)) {
                m_byAge.push_back(&each);
            }
        }
        std::ranges::stable_sort(m_byAge, {}, &Person::born);
        assignRows();
    }

    std::vector<TreePlace> places() && {
        People byRow = m_byAge;
        std::ranges::stable_sort(byRow, {}, [&](const Person* each) { return m_rows[each]; });
        for (const Person* each : byRow) {
            placeWithDescendants(*each);
        }
        return std::move(m_places);
    }

private:
    /// The present partner and the other parents of the person's children.
    [[nodiscard]] People partnersOf(const Person& person) const {
        People partners;
        const auto add = [&](const PersonId& id) {
            if (const Person* other = m_kinship->person(id);
                other != &person && m_rows.contains(other) && !contains(partners, other)) {
                partners.push_back(other);
            }
        };
        if (const Match* bond = m_kinship->bondOf(person.id)) {
            add(bond->partnerOf(person.id));
        }
        for (const Person* child : m_kinship->childrenOf(person.id)) {
            std::ranges::for_each(child->parents, add);
        }
        return partners;
    }

    void placeBelowParents() {
        for (const Person* each : m_byAge) {
            int& row = m_rows[each];
            for (const PersonId& id : each->parents) {
                const auto parent = m_rows.find(m_kinship->person(id));
                row = std::max(row, parent != m_rows.end() ? parent->second + 1 : 0);
            }
        }
    }

    void assignRows() {
        placeBelowParents();
        // A few rounds settle any usual family; odd ones only get a slanted line.
        for (int round = 0; round < 3; ++round) {
            for (const Person* each : m_byAge) {
                for (const Person* partner : partnersOf(*each)) {
                    m_rows[each] = std::max(m_rows[each], m_rows[partner]);
                }
            }
            placeBelowParents();
        }
    }

    void placeWithDescendants(const Person& person) {
        if (m_waiting.erase(&person) == 0) {
            return;
        }
        const int row = m_rows[&person];
        People group{&person};
        for (const Person* partner : partnersOf(person)) {
            if (m_rows[partner] == row && m_waiting.erase(partner) > 0) {
                group.insert(group.size() == 2 ? group.begin() : group.end(), partner);
            }
        }
        const auto width = static_cast<double>(group.size());
        const double firstFree = std::max(m_nextColumn[row], 0.0);
        // Children start no further left than centres one of them below the group.
        m_nextColumn[row + 1] =
            std::max(m_nextColumn[row + 1], firstFree + (childCount(group) == 1 ? (width - 1) / 2 : 0));
        const std::size_t firstChild = m_places.size();
        for (const Person* parent : group) {
            for (const Person* child : m_kinship->childrenOf(parent->id)) {
                placeWithDescendants(*child);
            }
        }
        double column = std::max(m_nextColumn[row], middleOfRow(row + 1, firstChild) - ((width - 1) / 2));
        for (const Person* member : group) {
            m_places.push_back({.person = member, .row = row, .column = column++});
        }
        m_nextColumn[row] = column;
    }

    [[nodiscard]] std::size_t childCount(const People& group) const {
        std::set<const Person*> children;
        for (const Person* parent : group) {
            children.insert(m_kinship->childrenOf(parent->id).begin(), m_kinship->childrenOf(parent->id).end());
        }
        return children.size();
    }

    /// Of those placed from `first` on; 0 if there are none.
    [[nodiscard]] double middleOfRow(int row, std::size_t first) const {
        std::vector<double> columns;
        for (std::size_t index = first; index < m_places.size(); ++index) {
            if (m_places[index].row == row) {
                columns.push_back(m_places[index].column);
            }
        }
        return columns.empty() ? 0 : (columns.front() + columns.back()) / 2;
    }

    const Kinship* m_kinship;
    std::set<const Person*> m_waiting;
    People m_byAge;
    std::map<const Person*, int> m_rows;
    std::map<int, double> m_nextColumn;
    std::vector<TreePlace> m_places;
};

} // namespace

std::vector<TreePlace> familyTree(const Family& family, const Kinship& kinship, const HouseId& house) {
    return TreeLayout(family, kinship, house).places();
}

} // namespace heldenhaus
