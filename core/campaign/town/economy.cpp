#include "core/base/algorithms.h"
#include "core/campaign/town/downtime.h"

#include <cmath>

namespace heldenhaus {

void Downtime::closeTownMonth() {
    const EconomyRules& economy = m_rules->economy;
    const int days = m_rules->calendar.daysOfEndedMonth(m_campaign->day);
    const double months = static_cast<double>(days) / Calendar::usualDays;
    Money earned = forDays(economy.monthlyTaxes, days);
    for (Adventurer& each : m_adventurers) {
        const auto spent =
            static_cast<std::int64_t>(std::ceil(inWholes(each.gold) * std::min(1.0, months * economy.spentShare)));
        each.gold = std::max(Money{}, each.gold - whole<Money>(spent));
        earned += whole<Money>(static_cast<std::int64_t>(static_cast<double>(spent) * economy.townShare));
        if (!each.post.empty()) {
            awardXp(*m_campaign, each, std::llround(months * economy.guardXp));
        }
    }
    m_campaign->treasury = std::min(largest<Money>, m_campaign->treasury + earned);
    if (m_campaign->buildings.empty()) {
        return;
    }
    // Wear alone makes no ruin.
    Building& worn = m_campaign->buildings[m_campaign->random.next() % m_campaign->buildings.size()];
    worn.condition =
        worn.stands() ? std::max(1, worn.condition - static_cast<int>(std::lround(months * economy.wear))) : 0;
}

bool Downtime::postNotice() {
    const EconomyRules& economy = m_rules->economy;
    Random& random = m_campaign->random;
    if (economy.notices.empty() || m_campaign->adventurers.empty() || std::ssize(m_open) >= economy.mostOpen ||
        !random.chance(economy.noticeChance)) {
        return false;
    }
    const Notice& notice = random.pick(economy.notices);
    const double danger = m_dangers.of(notice.creature, notice.count, economy).value_or(0);
    const auto at = [](Range range, double share) { return range.least + ((range.most - range.least) * share); };
    const auto anyShare = [&] { return random.between(0, 100) / 100.0; };
    constexpr int roundedTo = 5;
    Bounty bounty{.name = notice.name.in(m_campaign->language),
                  .kind = notice.kind,
                  .reward =
                      whole<Money>(roundedTo * std::llround(at(economy.reward, (danger + anyShare()) / 2) / roundedTo)),
                  .fame = std::round(at(economy.fame, (danger + anyShare()) / 2) * 100) / 100,
                  .danger = danger,
                  .distance = std::round(at(economy.distance, anyShare())),
                  .text = notice.text.in(m_campaign->language),
                  .deadline = m_campaign->day + economy.daysToDeadline,
                  .creature = notice.creature,
                  .count = notice.count};
    Money promised = bounty.reward;
    for (const Bounty& each : m_campaign->bounties) {
        promised += each.reward;
    }
    if (promised > m_campaign->treasury || findBy(m_campaign->bounties, &Bounty::name, bounty.name) != nullptr) {
        return false;
    }
    bounty.id = BountyId(nextIdIn(*m_campaign, "bounty"));
    record(*m_campaign, {.occasion = Occasion::BountyPosted, .subject = bounty.name, .reward = bounty.reward});
    m_campaign->bounties.add(std::move(bounty));
    return true;
}

void Downtime::dropLapsedBounties() {
    std::set<BountyId> lapsed;
    for (const Bounty* bounty : m_open) {
        if (bounty->deadline && *bounty->deadline <= m_campaign->day) {
            lapsed.insert(bounty->id);
            record(*m_campaign, {.occasion = Occasion::BountyExpired, .subject = bounty->name});
        }
    }
    if (lapsed.empty()) {
        return;
    }
    m_campaign->bounties.eraseIf([&](const Bounty& bounty) { return lapsed.contains(bounty.id); });
    indexBounties();
}

std::pair<double, double> Downtime::edgeOf(const Adventurer& adventurer) const {
    const bool hasTraits = adventurer.inBand && std::ranges::any_of(m_bandTraits, [](const BandTraitState& state) {
                               return state.tier != nullptr;
                           });
    if (!m_campaign->hasEconomy || (adventurer.loadout == Loadout() && !hasTraits)) {
        return {1, 1};
    }
    const CombatProfile bare = combatProfile(profileRequestFor(adventurer, {}, {}, {}, *m_rules), m_rules->combat);
    const CombatProfile armed =
        combatProfile(profileRequestFor(adventurer, adventurer.loadout, m_campaign->keptItems, m_bandTraits, *m_rules),
                      m_rules->combat);
    const auto ratio = [](double with, double without) {
        return without > 0 ? std::clamp(with / without, 0.1, 100.0) : 1;
    };
    return {ratio(armed.dps + armed.spellDps, bare.dps + bare.spellDps), ratio(armed.ehp, bare.ehp)};
}

} // namespace heldenhaus
