#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/chronicle.h"
#include "core/fight/fighter.h"
#include "core/household/event_urn.h"

namespace heldenhaus {

/// Who of the family an event concerns. Both point into the campaign, and may be null.
struct Owners {
    const Person* owner = nullptr;
    Match* marriage = nullptr;
};

/// The text with its placeholders filled in. What is put in is not searched for more.
Text filledIn(const Text& text, const Matter& matter, const House& house, const HouseholdRules& rules);
/// "Title: text".
Text titled(const Text& title, const Text& text);
/// All that the house adds to the owner's roll.
int modifierOf(const EventRoll& roll, const Matter& matter, const House& house, const HouseholdRules& rules);

/// A total from the table, or else the dice to roll here.
struct OwnersRoll {
    std::optional<int> total;
    TraitRoll dice{.sides = 6};
    /// The link of a hero who rolls in the owner's place.
    std::string hero;
};

/// With the modifier; a total from the table has that in it already.
TraitResult resultOf(const OwnersRoll& roll, int modifier, Random& random);

/// Null if none suits.
template <class List, class Suits> auto* pickAmong(List& list, Random& random, const Suits& suits) {
    std::vector<decltype(&*list.begin())> suited;
    for (auto& each : list) {
        if (suits(each)) {
            suited.push_back(&each);
        }
    }
    return suited.empty() ? nullptr : random.pick(suited);
}

/// What events do to one house.
class HouseFate {
public:
    /// Looks the owners up.
    HouseFate(Campaign& campaign, House& house);
    HouseFate(Campaign& campaign, House& house, Owners owners)
        : m_campaign(&campaign), m_house(&house), m_rules(&campaign.rules->household), m_owners(owners) {}

    /// Those whose needs are met, weighed by the last month's scores.
    [[nodiscard]] EventUrn urnOf(const Catalogue<HouseEvent>& table) const;
    /// Adds one to decide that has not come lately, if it finds one.
    void drawMatter();
    /// False if the house lacks what the event needs.
    bool open(const HouseEvent& event);
    /// Rolls if the choice asks for it, and returns what came of it. The choice must be affordable.
    const Consequence& decide(std::size_t matter, std::size_t choice, const OwnersRoll& roll, Occasion toldAs);
    /// Changes the house, and notes in `entry` what changed.
    void bear(const Fallout& fallout, const Matter& matter, const Text& title, ChronicleEntry& entry);
    /// Likewise, with all that comes of it later. With stakes, foes become one of the campaign's house fights.
    void suffer(const Consequence& consequence, Matter matter, const Text& title, ChronicleEntry& entry);
    /// For a fight that has left the campaign's list.
    void settle(const HouseFight& fight, FightIssue issue);
    void expose(Secret& secret, ChronicleEntry& entry);

    void loseServant(NotableId notable);

private:
    [[nodiscard]] bool has(Need need) const;
    void change(HouseValue value, int by, const Matter& matter, ChronicleEntry& entry);
    void act(Act what, const Matter& matter, ChronicleEntry& entry);

    Campaign* m_campaign;
    House* m_house;
    const HouseholdRules* m_rules;
    Owners m_owners;
    /// Who gets a keepsake in the owner's place.
    std::string m_hero;
};

} // namespace heldenhaus
