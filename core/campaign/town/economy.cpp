#include "core/base/algorithms.h"
#include "core/campaign/town/downtime.h"
#include "core/campaign/town/threats.h"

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
    if (m_stakes != nullptr) {
        const auto anyOf = [&](const std::vector<Text>& texts) {
            return texts.empty() ? std::string() : random.pick(texts).in(m_campaign->language);
        };
        bounty.patron = anyOf(economy.patrons);
        bounty.complication = anyOf(economy.complications);
        bounty.isForPlayers = !m_campaign->party.empty() && random.chance(m_stakes->petitionShare);
        bounty.reward = percentOf(bounty.reward, bounty.isForPlayers ? m_stakes->petitionRewardPercent : 100);
    }
    Money promised = bounty.reward;
    for (const Bounty& each : m_campaign->bounties) {
        promised += each.isForPlayers && !each.patron.empty() ? Money{} : each.reward;
    }
    if ((promised > m_campaign->treasury && !bounty.isForPlayers) ||
        findBy(m_campaign->bounties, &Bounty::name, bounty.name) != nullptr) {
        return false;
    }
    bounty.id = BountyId(nextIdIn(*m_campaign, "bounty"));
    m_hasNews = m_hasNews || bounty.isForPlayers;
    record(*m_campaign, {.occasion = bounty.isForPlayers ? Occasion::Petition : Occasion::BountyPosted,
                         .subject = bounty.name,
                         .reward = bounty.reward});
    m_campaign->bounties.add(std::move(bounty));
    return true;
}

void Downtime::dropLapsedBounties() {
    const int today = m_campaign->day;
    std::set<BountyId> ofHouses;
    for (const HouseFight& fight : m_campaign->houseFights) {
        if (fight.dueOn <= today) {
            ofHouses.insert(fight.bounty);
        }
    }
    std::vector<std::size_t> lapsed;
    for (std::size_t place = 0; place < m_campaign->bounties.size(); ++place) {
        const Bounty& bounty = m_campaign->bounties[place];
        const bool isBeingFought =
            m_campaign->fight && !bounty.encounter.empty() && m_campaign->fight->encounter == bounty.encounter;
        if ((bounty.deadline.value_or(today + 1) <= today || ofHouses.contains(bounty.id)) && !isBeingFought &&
            (bounty.isForPlayers ? m_stakes != nullptr : contains(m_open, &bounty))) {
            lapsed.push_back(place);
        }
    }
    if (lapsed.empty()) {
        return;
    }
    std::set<BountyId> over;
    auto threats = std::ranges::count(m_campaign->bounties, true, &Bounty::isThreat);
    for (const std::size_t place : lapsed) {
        Bounty& bounty = m_campaign->bounties.edit(place);
        const bool matters =
            m_stakes != nullptr && (bounty.isThreat || bounty.isForPlayers || threats < m_stakes->mostThreats);
        if (!matters) {
            record(*m_campaign, {.occasion = Occasion::BountyExpired, .subject = bounty.name});
        }
        if (!matters || !bounty.house.empty() || worsen(*m_campaign, bounty, *m_stakes)) {
            over.insert(bounty.id);
        } else {
            bounty.danger = m_dangers.of(bounty.creature, bounty.count, m_rules->economy).value_or(bounty.danger);
            m_hasNews = true;
            ++threats;
        }
    }
    m_campaign->bounties.eraseIf([&](const Bounty& bounty) { return over.contains(bounty.id); });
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
