#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/chronicle.h"
#include "core/campaign/town/band.h"
#include "core/campaign/town/foe_danger.h"
#include "core/campaign/town/town_life.h"
#include "core/town/skirmish.h"

#include <map>

namespace heldenhaus {

/// Lets days pass. Each day every adventurer acts once, in the roster's order, and then a raid may come.
/// It keeps nothing between days that the campaign does not hold, so two spans equal their sum.
class Downtime {
public:
    Downtime(Campaign& campaign, const Library& library);
    void passDay();
    /// Whether the last day brought a threat, or a plea to the heroes.
    [[nodiscard]] bool hasNews() const { return m_hasNews; }

private:
    // downtime.cpp: life in town
    void act(Adventurer& adventurer);
    void decide(Adventurer& adventurer);
    bool takeBed(Adventurer& adventurer);
    void heal(Adventurer& adventurer);
    void takePost(Adventurer& guard);
    void beginRepair(Adventurer& builder);
    void repair(Adventurer& builder);
    void raid();
    void countBedsAndGuards();
    void indexBounties();
    void buryTheDead();

    // economy.cpp
    void closeTownMonth();
    /// True if it posts one.
    bool postNotice();
    void dropLapsedBounties();
    /// How many times as much damage the adventurer deals and bears, by loadout and party traits.
    [[nodiscard]] std::pair<double, double> edgeOf(const Adventurer& adventurer) const;

    // expeditions.cpp: life on the road
    void lookForWork(Adventurer& adventurer);
    /// Each bounty goes to the one whom it attracts most. The others look again tomorrow.
    void awardBids();
    void setOut(Adventurer& adventurer, const Bounty& bounty);
    void arrive(Adventurer& adventurer);
    void explore(Adventurer& adventurer);
    void meetFoe(Adventurer& adventurer, Occasion occasion);
    void fightFoe(Adventurer& adventurer);
    FightResult battle(Adventurer& adventurer, const Enemy& enemy, int enemyHp);
    void headHome(Adventurer& adventurer, bool succeeded);
    void comeHome(Adventurer& adventurer);

    /// Records it with the bounty's creature, for whom an enemy of the same danger stands in.
    void recordWithFoe(const Adventurer& adventurer, ChronicleEntry entry);
    /// Null while roaming.
    [[nodiscard]] const Bounty* bountyOf(const Adventurer& adventurer) const;

    Campaign* m_campaign;
    const TownRules* m_rules;
    const StakeRules* m_stakes;
    const Library* m_library;
    FoeDangers m_dangers;
    std::vector<std::reference_wrapper<Adventurer>> m_adventurers;
    std::map<BuildingId, int> m_lodgers;
    std::map<BuildingId, int> m_guards;
    /// Their places on the board.
    std::map<BountyId, std::size_t> m_bounties;
    /// In the board's order.
    std::vector<const Bounty*> m_open;
    struct Bid {
        double attraction = 0;
        Adventurer* by = nullptr;
    };
    /// The day's best for each place on the board.
    std::map<std::size_t, Bid> m_bids;
    bool m_hasNews = false;
    std::set<BountyId> m_done;
    std::set<AdventurerId> m_dead;
    std::vector<BandTraitState> m_bandTraits;
    /// The chronicle's length at which it is next trimmed.
    std::size_t m_trimsAt = 0;
};

} // namespace heldenhaus
