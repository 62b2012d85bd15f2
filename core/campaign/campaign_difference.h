#pragma once

#include "core/campaign/campaign.h"
#include "core/campaign/list_difference.h"

#include <tuple>

namespace heldenhaus {

/// What undo keeps of a step: only that part of the other campaign which the present one lacks. A member that is not
/// named here is kept whole, so a new one is never lost, but a long list should be added.
class CampaignDifference {
public:
    /// Turns `campaign` into `changed`.
    CampaignDifference(Campaign& campaign, Campaign changed);

    /// Undoes the step, and the next time redoes it. The campaign must be as the last call left it.
    void exchange(Campaign& campaign);

    /// The adventurers, houses, ledger entries and so on that it holds.
    [[nodiscard]] std::size_t elementsHeld() const;

private:
    /// Of a house that both campaigns have.
    struct Records {
        std::size_t position = 0;
        std::size_t otherPosition = 0;
        ListDifference<LedgerEntry> ledger;
        ListDifference<MonthRecord> history;
        ListDifference<Room> rooms;
        ListDifference<std::pair<EventId, EventMemory>> memory;
    };

    /// Calls `visit(difference, list, otherList)` for each of the long lists.
    template <class Visit> void forEachList(Campaign& campaign, const Visit& visit);

    /// The other campaign, without the long lists.
    Campaign m_rest;
    std::tuple<ListDifference<Adventurer>, ListDifference<Adventurer>, ListDifference<Building>, ListDifference<Bounty>,
               ListDifference<PartyMember>, ListDifference<House>, ListDifference<Person>, ListDifference<Match>,
               ListDifference<ChronicleEntry>, ListDifference<Encounter>, ListDifference<Digest>>
        m_lists;
    std::vector<Records> m_records;
};

} // namespace heldenhaus
