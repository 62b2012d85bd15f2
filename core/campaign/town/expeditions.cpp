#include "core/base/algorithms.h"
#include "core/campaign/town/downtime.h"
#include "core/generator/bestiary.h"

#include <cmath>

namespace heldenhaus {

const Bounty* Downtime::bountyOf(const Adventurer& adventurer) const {
    const auto found = m_bounties.find(adventurer.errand.bounty);
    return found != m_bounties.end() ? &m_campaign->bounties[found->second] : nullptr;
}

void Downtime::recordWithFoe(const Adventurer& adventurer, ChronicleEntry entry) {
    if (const Bounty* bounty = bountyOf(adventurer);
        bounty != nullptr && (!bounty->creature.empty() || !bounty->encounter.empty())) {
        const Encounter* own = findBy(std::as_const(m_campaign->encounters), &Encounter::id, bounty->encounter);
        if (const BestiaryEntry* creature = findBy(m_library->creatures(), &BestiaryEntry::id, bounty->creature)) {
            entry.other = creature->name.in(m_campaign->language);
            entry.creature = creature->id;
        } else if (const Contingent* foe =
                       own != nullptr ? findBy(own->members, &Contingent::side, Side::Foes) : nullptr) {
            entry.other = foe->who.character().profile[ProfileField::Name];
        }
    }
    record(*m_campaign, std::move(entry));
}

void Downtime::lookForWork(Adventurer& adventurer) {
    const Bounty* bounty = chooseBounty(adventurer, m_open, *m_rules);
    if (bounty != nullptr && m_stakes == nullptr) {
        setOut(adventurer, *bounty);
    } else if (bounty != nullptr) {
        const double attraction = attractionOf(adventurer, *bounty, *m_rules).total();
        if (Bid& best = m_bids[m_bounties[bounty->id]]; best.by == nullptr || attraction > best.attraction) {
            best = {attraction, &adventurer};
        }
    } else if (m_campaign->events && !adventurer.errand.waitsForBed &&
               m_campaign->random.chance(m_rules->roamChance * adventurer.personality[Drive::Curiosity])) {
        adventurer.errand = {
            .state = Activity::Exploring, .motive = Drive::Curiosity, .daysLeft = m_rules->exploringDays};
        record(*m_campaign, {.occasion = Occasion::Roams, .who = adventurer.name});
    }
}

void Downtime::awardBids() {
    for (const auto& [place, bid] : std::exchange(m_bids, {})) {
        setOut(*bid.by, m_campaign->bounties[place]);
    }
}

void Downtime::setOut(Adventurer& adventurer, const Bounty& bounty) {
    std::erase(m_open, &bounty);
    const Drive motive = attractionOf(adventurer, bounty, *m_rules).strongestDrive();
    adventurer.errand = {.state = Activity::MovingToBounty,
                         .bounty = bounty.id,
                         .motive = motive,
                         .daysLeft = travelDays(bounty, *m_rules)};
    const Occasion other = motive == Drive::Glory ? Occasion::TookBountyForFame : Occasion::TookBountyFromCuriosity;
    record(*m_campaign, {.occasion = motive == Drive::Greed ? Occasion::TookBountyForGold : other,
                         .who = adventurer.name,
                         .subject = bounty.name,
                         .reward = bounty.reward,
                         .amount = adventurer.errand.daysLeft});
    if (bounty.isThreat) {
        record(*m_campaign, {.occasion = Occasion::ThreatTaken, .who = adventurer.name, .subject = bounty.name});
    }
}

void Downtime::arrive(Adventurer& adventurer) {
    const Bounty* bounty = bountyOf(adventurer);
    if (bounty == nullptr || bounty->kind == BountyKind::Explore) {
        adventurer.errand.state = Activity::Exploring;
        adventurer.errand.daysLeft = m_rules->exploringDays;
    } else {
        adventurer.errand.foesLeft = bounty->kind == BountyKind::Defend ? m_rules->foesToDefend : 1;
        meetFoe(adventurer, Occasion::MeetsQuarry);
    }
}

void Downtime::explore(Adventurer& adventurer) {
    const Bounty* bounty = bountyOf(adventurer);
    adventurer.errand.daysLeft = std::max(0, adventurer.errand.daysLeft - 1);
    if (m_campaign->random.chance(bounty != nullptr ? dangerOf(*bounty, *m_rules) : m_rules->roamDanger)) {
        meetFoe(adventurer, Occasion::MeetsAmbush);
    } else if (adventurer.errand.daysLeft <= 0) {
        headHome(adventurer, true);
    }
}

void Downtime::meetFoe(Adventurer& adventurer, Occasion occasion) {
    const Bounty* bounty = bountyOf(adventurer);
    adventurer.errand.state = Activity::Fighting;
    const double danger = bounty != nullptr ? dangerOf(*bounty, *m_rules) : m_rules->roamDanger;
    adventurer.errand.enemy =
        bounty != nullptr && !bounty->enemy.empty() ? bounty->enemy : enemyFor(danger, *m_rules, m_campaign->random).id;
    recordWithFoe(adventurer, {.occasion = occasion,
                               .who = adventurer.name,
                               .subject = bounty != nullptr ? bounty->name : "",
                               .enemy = adventurer.errand.enemy});
}

void Downtime::fightFoe(Adventurer& adventurer) {
    Errand& errand = adventurer.errand;
    const Enemy& enemy = *m_rules->enemies.find(errand.enemy);
    errand.enemy = {};
    if (battle(adventurer, enemy, enemy.hp).end != FightEnd::Won) {
        headHome(adventurer, false);
    } else if (errand.foesLeft > 1) {
        --errand.foesLeft;
        meetFoe(adventurer, Occasion::MeetsQuarry);
    } else if (errand.daysLeft > 0) {
        errand.state = Activity::Exploring;
    } else {
        headHome(adventurer, true);
    }
}

FightResult Downtime::battle(Adventurer& adventurer, const Enemy& enemy, int enemyHp) {
    // Dealing more is the same as a foe with fewer HP, and bearing more as one that strikes softer.
    const auto [deals, bears] = edgeOf(adventurer);
    const Enemy faced{.hp = enemy.hp,
                      .attack = static_cast<int>(std::lround(enemy.attack / bears)),
                      .defence = enemy.defence,
                      .reach = enemy.reach,
                      .xp = enemy.xp};
    FightResult result =
        fight(adventurer, faced, static_cast<int>(std::ceil(enemyHp / deals)), *m_rules, m_campaign->random);
    result.enemyHp = static_cast<int>(std::lround(result.enemyHp * deals));
    const bool dies = result.end == FightEnd::Down && m_campaign->allowsDeath;
    adventurer.hp = std::max(dies ? 0 : 1, adventurer.hp - result.hpLost);
    Occasion occasion = result.end == FightEnd::Fled ? Occasion::Fled : Occasion::KnockedOut;
    if (dies) {
        occasion = Occasion::Died;
        m_dead.insert(adventurer.id);
    } else if (result.end == FightEnd::Won && result.hpLost == 0) {
        occasion = Occasion::WonUnhurt;
    } else if (result.end == FightEnd::Won) {
        occasion = isWounded(adventurer, *m_rules) ? Occasion::WonBarely : Occasion::Won;
    }
    recordWithFoe(adventurer, {.occasion = occasion,
                               .who = adventurer.name,
                               .enemy = enemy.id,
                               .hits = result.hits,
                               .hpLost = result.hpLost,
                               .xp = result.xp});
    if (!dies) {
        awardXp(*m_campaign, adventurer, result.xp);
    }
    return result;
}

void Downtime::headHome(Adventurer& adventurer, bool succeeded) {
    const Bounty* bounty = bountyOf(adventurer);
    adventurer.errand = {.state = Activity::Returning,
                         .bounty = adventurer.errand.bounty,
                         .motive = adventurer.errand.motive,
                         .daysLeft = bounty != nullptr ? travelDays(*bounty, *m_rules) : 1,
                         .succeeded = succeeded};
    if (const int xp = bounty != nullptr && succeeded ? m_rules->bountyXp[bounty->kind] : 0; xp > 0) {
        record(*m_campaign, {.occasion = bounty->kind == BountyKind::Explore ? Occasion::Explored : Occasion::Defended,
                             .who = adventurer.name,
                             .subject = bounty->name,
                             .xp = xp});
        awardXp(*m_campaign, adventurer, xp);
    }
}

void Downtime::comeHome(Adventurer& adventurer) {
    const Bounty* bounty = bountyOf(adventurer);
    const bool succeeded = std::exchange(adventurer.errand, {}).succeeded;
    if (bounty == nullptr) {
        record(*m_campaign, {.occasion = Occasion::CameHome, .who = adventurer.name});
    } else {
        const Money due = succeeded ? bounty->reward : Money{};
        const Money reward = m_campaign->hasEconomy ? std::min(due, m_campaign->treasury) : due;
        m_campaign->treasury += m_campaign->hasEconomy ? -reward : Money{};
        adventurer.gold = std::min(largest<Money>, adventurer.gold + reward);
        record(*m_campaign, {.occasion = succeeded ? Occasion::Rewarded : Occasion::CameHomeBeaten,
                             .who = adventurer.name,
                             .subject = bounty->name,
                             .reward = reward,
                             .phrasing = EventId(reward < due ? "rewarded-short" : "")});
        if (succeeded && bounty->isThreat) {
            record(*m_campaign, {.occasion = Occasion::ThreatEnded, .who = adventurer.name, .subject = bounty->name});
        }

        if (succeeded && !bounty->repeats) {
            m_done.insert(bounty->id);
        } else {
            m_open.insert(std::ranges::lower_bound(m_open, m_bounties[bounty->id], {},
                                                   [&](const Bounty* each) { return m_bounties[each->id]; }),
                          bounty);
        }
    }
    if (adventurer.hp < maxHpOf(adventurer, *m_rules) * m_rules->restsBelow) {
        takeBed(adventurer);
    }
}

} // namespace heldenhaus
