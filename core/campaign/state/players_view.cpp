#include "core/campaign/state/players_view.h"

#include "core/base/algorithms.h"
#include "core/floor_plan/plan_key.h"

#include <map>
#include <set>

namespace heldenhaus {

namespace {

House knownOf(const House& house) {
    House known{.id = house.id,
                .name = house.name,
                .type = house.type,
                .standing = house.standing,
                .owner = house.owner,
                .archetype = house.archetype,
                .condition = house.condition,
                .reputation = house.reputation,
                .servants = house.servants,
                .quality = house.quality,
                .loyalty = house.loyalty,
                .order = house.order,
                .pay = house.pay,
                .unpaidMonths = house.unpaidMonths,
                .treasury = house.treasury,
                .income = house.income,
                .roles = house.roles,
                .debt = house.debt,
                .ownerPerson = house.ownerPerson,
                .ownerSatisfaction = house.ownerSatisfaction,
                .youngChildren = house.youngChildren,
                .arms = house.arms,
                .aftermath = house.aftermath,
                .troubles = house.troubles,
                .formerStanding = house.formerStanding,
                .wealth = house.wealth};
    for (const Notable& each : house.notables) {
        known.notables.push_back({.name = each.name,
                                  .role = each.role,
                                  .quirk = each.quirk,
                                  .id = each.id,
                                  .duty = each.duty,
                                  .post = each.post == Post::Spy ? Post::None : each.post});
    }
    for (const Secret& secret : house.secrets) {
        if (secret.isOut) {
            known.secrets.push_back({.text = secret.text, .isOut = true});
        }
    }
    std::ranges::copy_if(*house.rooms, std::back_inserter(known.rooms.edit()),
                         [&](const Room& room) { return !house.spaceOf(room).isHidden; });
    known.plan = Shared(knownToPlayers(*house.plan));
    return known;
}

Family knownOf(const Family& family) {
    Family known;
    for (const Person& each : family.people) {
        known.people.add({.id = each.id,
                          .name = each.name,
                          .born = each.born,
                          .died = each.died,
                          .house = each.house,
                          .parents = each.parents,
                          .archetype = each.archetype});
    }
    for (const Match& match : family.matches) {
        known.matches.push_back(
            {.a = match.a, .b = match.b, .stage = match.stage, .stepsLeft = match.stepsLeft, .feast = match.feast});
    }
    return known;
}

/// `house` is the entry's, or null.
bool isKnownIn(const House* house, const ChronicleEntry& entry) {
    constexpr std::array privateOnes{Occasion::Own, Occasion::InquiryFailed, Occasion::InquiryFound,
                                     Occasion::BribeRefused, Occasion::BribeTaken};
    if (entry.isPublic || contains(privateOnes, entry.occasion)) {
        return entry.isPublic.value_or(false);
    }
    const Space* room = house != nullptr ? house->plan->find(entry.room) : nullptr;
    const Secret* secret = house != nullptr ? findBy(house->secrets, &Secret::text, entry.other) : nullptr;
    return (room == nullptr || !room->isHidden) && (secret == nullptr || secret->isOut);
}

} // namespace

bool isKnownToPlayers(const ChronicleEntry& entry, const Campaign& campaign) {
    return isKnownIn(findBy(campaign.houses, &House::id, entry.house), entry);
}

PlayersView::PlayersView(const Campaign& whole)
    : m_known{.name = whole.name,
              .events = whole.events,
              .day = whole.day,
              .family = knownOf(whole.family),
              .rules = whole.rules,
              .currency = whole.currency,
              .digests = whole.digests,
              .lastSession = whole.lastSession} {
    std::map<HouseId, const House*> houses;
    for (const House& house : whole.houses) {
        houses[house.id] = &house;
        m_known.houses.add(knownOf(house));
    }
    for (const Place& place : whole.places) {
        m_known.places.add({.id = place.id, .name = place.name, .plan = Shared(knownToPlayers(*place.plan))});
    }
    std::set<BountyId> taken;
    for (const Adventurer& each : whole.adventurers) {
        taken.insert(each.errand.bounty);
    }
    for (const Bounty& bounty : whole.bounties) {
        // An event's may tell of a secret.
        const HouseFight* fight = findBy(whole.houseFights, &HouseFight::bounty, bounty.id);
        if ((fight == nullptr || !fight->about.isSecret) && !taken.contains(bounty.id)) {
            m_known.bounties.add({.id = bounty.id,
                                  .name = bounty.name,
                                  .kind = bounty.kind,
                                  .reward = bounty.reward,
                                  .text = bounty.text,
                                  .deadline = bounty.deadline,
                                  .isForPlayers = bounty.isForPlayers,
                                  .patron = bounty.patron,
                                  .isThreat = bounty.isThreat});
        }
    }
    m_known.chronicle = whole.chronicle;
    m_known.chronicle.eraseIf([&](const ChronicleEntry& entry) { return !isKnownIn(houses[entry.house], entry); });
    for (std::size_t index = 0; index < m_known.chronicle.size(); ++index) {
        if (!m_known.chronicle[index].log.empty()) {
            m_known.chronicle.edit(index).log.clear();
        }
    }
}

} // namespace heldenhaus
