#include "core/campaign/campaign_difference.h"

#include <utility>

namespace heldenhaus {
namespace {

auto longListsOf(Campaign& campaign) {
    return std::tie(campaign.adventurers, campaign.fallen, campaign.buildings, campaign.bounties, campaign.party,
                    campaign.houses, campaign.family.people, campaign.family.matches, campaign.chronicle,
                    campaign.encounters, campaign.digests);
}

/// A house's long lists, set aside so that houses compare and are kept without them.
struct RecordsAside {
    std::vector<LedgerEntry> ledger;
    std::vector<MonthRecord> history;
    std::vector<Room> rooms;
    std::vector<std::pair<EventId, EventMemory>> memory;

    void swapWith(House& house) {
        ledger.swap(house.ledger);
        history.swap(house.history);
        rooms.swap(house.rooms);
        const auto own = std::exchange(memory, {house.memory.begin(), house.memory.end()});
        house.memory = {own.begin(), own.end()};
    }
};

} // namespace

template <class Visit> void CampaignDifference::forEachList(Campaign& campaign, const Visit& visit) {
    [&]<std::size_t... Index>(std::index_sequence<Index...> /*indices*/) {
        (visit(std::get<Index>(m_lists), std::get<Index>(longListsOf(campaign)), std::get<Index>(longListsOf(m_rest))),
         ...);
    }(std::make_index_sequence<std::tuple_size_v<decltype(longListsOf(campaign))>>());
}

CampaignDifference::CampaignDifference(Campaign& campaign, Campaign changed)
    : m_rest(std::exchange(campaign, std::move(changed))) {
    std::map<HouseId, std::size_t> oldPositions;
    for (std::size_t position = 0; position < m_rest.houses.size(); ++position) {
        oldPositions.emplace(m_rest.houses[position].id, position);
    }
    std::vector<RecordsAside> aside(campaign.houses.size());
    m_records.reserve(aside.size());
    for (std::size_t position = 0; position < aside.size(); ++position) {
        House& house = campaign.houses[position];
        aside[position].swapWith(house);
        if (const auto found = oldPositions.extract(house.id)) {
            RecordsAside old;
            old.swapWith(m_rest.houses[found.mapped()]);
            m_records.push_back({.position = position,
                                 .otherPosition = found.mapped(),
                                 .ledger = {aside[position].ledger, std::move(old.ledger)},
                                 .history = {aside[position].history, std::move(old.history)},
                                 .rooms = {aside[position].rooms, std::move(old.rooms)},
                                 .memory = {aside[position].memory, std::move(old.memory)}});
        } else {
            aside[position].swapWith(house);
        }
    }
    forEachList(campaign,
                [](auto& difference, const auto& list, auto& other) { difference = {list, std::exchange(other, {})}; });
    for (const Records& records : m_records) {
        aside[records.position].swapWith(campaign.houses[records.position]);
    }
}

void CampaignDifference::exchange(Campaign& campaign) {
    std::vector<RecordsAside> aside(m_records.size());
    for (std::size_t index = 0; index < aside.size(); ++index) {
        aside[index].swapWith(campaign.houses[m_records[index].position]);
    }
    std::swap(campaign, m_rest);
    forEachList(campaign, [](auto& difference, auto& list, auto& other) {
        list.swap(other);
        difference.exchange(list);
    });
    for (std::size_t index = 0; index < aside.size(); ++index) {
        Records& records = m_records[index];
        std::swap(records.position, records.otherPosition);
        records.ledger.exchange(aside[index].ledger);
        records.history.exchange(aside[index].history);
        records.rooms.exchange(aside[index].rooms);
        records.memory.exchange(aside[index].memory);
        aside[index].swapWith(campaign.houses[records.position]);
    }
}

std::size_t CampaignDifference::elementsHeld() const {
    std::size_t count = std::apply([](const auto&... list) { return (list.elementsHeld() + ...); }, m_lists);
    for (const Records& records : m_records) {
        count += records.ledger.elementsHeld() + records.history.elementsHeld() + records.rooms.elementsHeld() +
                 records.memory.elementsHeld();
    }
    return count;
}

} // namespace heldenhaus
