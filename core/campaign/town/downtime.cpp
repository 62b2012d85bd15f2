#include "core/campaign/town/downtime.h"

#include "core/base/algorithms.h"
#include "core/character/character.h"

namespace heldenhaus {

Downtime::Downtime(Campaign& campaign, const Library& library)
    : m_campaign(&campaign), m_rules(&*campaign.rules), m_stakes(stakesOf(campaign)), m_library(&library),
      m_dangers(library), m_adventurers(campaign.adventurers.editAll()) {
    countBedsAndGuards();
    indexBounties();
}

void Downtime::countBedsAndGuards() {
    m_bandTraits = m_campaign->hasEconomy ? bandTraitStates(*m_campaign, nullptr) : std::vector<BandTraitState>();
    m_lodgers.clear();
    m_guards.clear();
    for (const Adventurer& each : m_campaign->adventurers) {
        m_lodgers[each.errand.building] += each.errand.state == Activity::Lodging ? 1 : 0;
        ++m_guards[each.post];
    }
}

void Downtime::indexBounties() {
    m_open = openBounties(*m_campaign);
    m_bounties.clear();
    for (std::size_t place = 0; const Bounty& bounty : m_campaign->bounties) {
        m_bounties[bounty.id] = place++;
    }
}

void Downtime::passDay() {
    ++m_campaign->day;
    m_hasNews = false;
    for (Adventurer& adventurer : m_adventurers) {
        act(adventurer);
    }
    awardBids();
    if (m_campaign->events && m_campaign->random.chance(m_rules->raidChance)) {
        raid();
    }
    buryTheDead();
    if (!m_done.empty()) {
        for (HouseFight& fight : m_campaign->houseFights) {
            if (m_done.contains(fight.bounty)) {
                fight.issue = FightIssue::Won;
                fight.dueOn = m_campaign->day;
            }
        }
        m_campaign->bounties.eraseIf([&](const Bounty& bounty) { return m_done.contains(bounty.id); });
        m_done.clear();
        indexBounties();
    }
    dropLapsedBounties();
    if (m_campaign->hasEconomy && postNotice()) {
        indexBounties();
    }
    if (m_campaign->hasEconomy && m_rules->calendar.startsMonth(m_campaign->day)) {
        closeTownMonth();
    }
    if (m_campaign->chronicle.size() > m_trimsAt) {
        trimChronicle(*m_campaign);
        m_trimsAt = (2 * m_campaign->chronicle.size()) + static_cast<std::size_t>(m_rules->chronicleLength);
    }
}

void Downtime::act(Adventurer& adventurer) {
    Errand& errand = adventurer.errand;
    switch (errand.state) {
    case Activity::Idle:
    case Activity::Patrolling: decide(adventurer); break;
    case Activity::Lodging: heal(adventurer); break;
    case Activity::Repairing: repair(adventurer); break;
    case Activity::Exploring: explore(adventurer); break;
    case Activity::Fighting: fightFoe(adventurer); break;
    case Activity::MovingToBounty:
    case Activity::Returning:
        errand.daysLeft = std::max(0, errand.daysLeft - 1);
        if (errand.daysLeft == 0 && errand.state == Activity::Returning) {
            comeHome(adventurer);
        } else if (errand.daysLeft == 0) {
            arrive(adventurer);
        }
        break;
    }
}

void Downtime::decide(Adventurer& adventurer) {
    const bool wounded = isWounded(adventurer, *m_rules);
    if (wounded && takeBed(adventurer)) {
        return;
    }
    if (!std::exchange(adventurer.errand.waitsForBed, wounded) && wounded) {
        record(*m_campaign, {.occasion = Occasion::FoundNoBed, .who = adventurer.name});
    }
    switch (classOf(adventurer, *m_rules).duty) {
    case Duty::Bounties: lookForWork(adventurer); break;
    case Duty::Guarding: takePost(adventurer); break;
    case Duty::Building: beginRepair(adventurer); break;
    }
}

bool Downtime::takeBed(Adventurer& adventurer) {
    const AdventurerClass& ownClass = classOf(adventurer, *m_rules);
    const Building* bed = findIf(m_campaign->buildings, [&](const Building& building) {
        return (adventurer.post.empty() || adventurer.post == building.id) && m_lodgers[building.id] < m_rules->beds &&
               welcomes(building, ownClass, *m_rules);
    });
    if (bed != nullptr) {
        ++m_lodgers[bed->id];
        adventurer.errand = {.state = Activity::Lodging, .building = bed->id};
        record(*m_campaign, {.occasion = Occasion::Lodged, .who = adventurer.name, .subject = bed->name});
    }
    return bed != nullptr;
}

void Downtime::heal(Adventurer& adventurer) {
    const int maxHp = maxHpOf(adventurer, *m_rules);
    adventurer.hp = std::min(maxHp, adventurer.hp + dailyHealing(adventurer, *m_rules));
    if (adventurer.hp == maxHp) {
        const Building* building = findBy(m_campaign->buildings, &Building::id, adventurer.errand.building);
        --m_lodgers[building->id];
        adventurer.errand = {};
        record(*m_campaign, {.occasion = Occasion::Recovered, .who = adventurer.name, .subject = building->name});
    }
}

/// A guard without a post takes the one with the fewest guards, of equals the class's own kind.
void Downtime::takePost(Adventurer& guard) {
    if (guard.post.empty()) {
        const AdventurerClass& ownClass = classOf(guard, *m_rules);
        const auto rank = [&](const Building& building) {
            return std::tuple(!welcomes(building, ownClass, *m_rules), m_guards[building.id],
                              building.type != ownClass.building);
        };
        const auto post = std::ranges::min_element(m_campaign->buildings, {}, rank);
        if (post == m_campaign->buildings.end() || !welcomes(*post, ownClass, *m_rules)) {
            return;
        }
        guard.post = post->id;
        ++m_guards[post->id];
        record(*m_campaign, {.occasion = Occasion::TookPost, .who = guard.name, .subject = post->name});
    }
    guard.errand.state = Activity::Patrolling;
}

void Downtime::beginRepair(Adventurer& builder) {
    const auto worst = std::ranges::min_element(m_campaign->buildings, {}, [](const Building& building) {
        return building.stands() ? building.condition : Building::whole;
    });
    if (worst != m_campaign->buildings.end() && worst->stands() && worst->condition < Building::whole) {
        builder.errand.state = Activity::Repairing;
        builder.errand.building = worst->id;
        record(*m_campaign, {.occasion = Occasion::BeganRepair, .who = builder.name, .subject = worst->name});
    }
}

void Downtime::repair(Adventurer& builder) {
    Building& building = *findBy(m_campaign->buildings, &Building::id, builder.errand.building);
    if (isWounded(builder, *m_rules) && takeBed(builder)) {
        return;
    }
    if (building.condition < Building::whole) {
        building.condition = std::min(Building::whole, building.condition + dailyRepair(builder, *m_rules));
        if (m_campaign->hasEconomy) {
            awardXp(*m_campaign, builder, m_rules->economy.repairXp);
        }
        if (building.condition < Building::whole) {
            return;
        }
        record(*m_campaign, {.occasion = Occasion::Repaired, .who = builder.name, .subject = building.name});
    }
    builder.errand = {.waitsForBed = builder.errand.waitsForBed};
}

/// The building's guards meet the raider first, then whoever is idle and fit.
void Downtime::raid() {
    std::vector<Building*> targets;
    for (Building& building : m_campaign->buildings) {
        if (building.stands()) {
            targets.push_back(&building);
        }
    }
    std::vector<const Enemy*> raiders;
    for (const auto& enemy : m_rules->enemies) {
        if (enemy->raidDamage > 0 && !enemy->isRetired) {
            raiders.push_back(enemy.get());
        }
    }
    if (targets.empty() || raiders.empty()) {
        return;
    }
    Building& building = *m_campaign->random.pick(targets);
    // The weaker of two draws, as the strongest enemies come seldom.
    const Enemy* first = m_campaign->random.pick(raiders);
    const Enemy* second = m_campaign->random.pick(raiders);
    const Enemy& raider = second->danger < first->danger ? *second : *first;
    record(*m_campaign, {.occasion = Occasion::Raid, .subject = building.name, .enemy = raider.id});
    int raiderHp = raider.hp;
    for (const bool guardsTurn : {true, false}) {
        for (Adventurer& each : m_adventurers) {
            const bool isCalled =
                guardsTurn ? each.post == building.id && each.errand.state != Activity::Lodging
                           : each.errand.state == Activity::Idle && classOf(each, *m_rules).duty == Duty::Bounties;
            if (raiderHp > 0 && isCalled && !isWounded(each, *m_rules) && !m_dead.contains(each.id)) {
                raiderHp = battle(each, raider, raiderHp).enemyHp;
            }
        }
    }
    if (raiderHp > 0) {
        building.condition = std::max(0, building.condition - raider.raidDamage);
        record(*m_campaign, {.occasion = building.stands() ? Occasion::RaidDamage : Occasion::Destroyed,
                             .subject = building.name,
                             .amount = building.condition});
    }
    if (!building.stands()) {
        vacate(*m_campaign, building);
        countBedsAndGuards();
    }
}

void Downtime::buryTheDead() {
    if (m_dead.empty()) {
        return;
    }
    for (Adventurer& each : m_adventurers) {
        if (m_dead.contains(each.id)) {
            each.errand = {};
            each.post = {};
            m_campaign->fallen.add(each);
        }
    }
    m_campaign->adventurers.eraseIf([&](const Adventurer& each) { return m_dead.contains(each.id); });
    m_adventurers = m_campaign->adventurers.editAll();
    m_campaign->fallen.erase(0, std::max(m_campaign->fallen.size(), mostListEntries) - mostListEntries);
    m_dead.clear();
    countBedsAndGuards();
    indexBounties();
}

} // namespace heldenhaus
