#pragma once

#include "core/campaign/campaign.h"
#include "core/fight/fighter.h"

namespace heldenhaus {

/// Who of the family an event concerns. Both point into the campaign, and may be null.
struct Owners {
    const Person* owner = nullptr;
    Match* marriage = nullptr;
};

Owners ownersOf(Campaign& campaign, const House& house);

/// The text with its placeholders filled in. What is put in is not searched for more.
Text filledIn(const Text& text, const Matter& matter, const House& house, const HouseholdRules& rules);
/// All that the house adds to the owner's roll.
int modifierOf(const EventRoll& roll, const Matter& matter, const House& house, const HouseholdRules& rules);

/// A total from the table, or else the dice to roll here.
struct OwnersRoll {
    std::optional<int> total;
    TraitRoll dice{.sides = 6};
};

/// What events do to one house.
class HouseFate {
public:
    HouseFate(Campaign& campaign, House& house, Owners owners)
        : m_campaign(&campaign), m_house(&house), m_rules(&campaign.rules->household), m_owners(owners) {}

    /// Adds one that suits the house and has not come lately, if it finds one.
    void drawMatter(const EnumArray<Measure, int>& scores);
    /// False if the house lacks what the event needs.
    bool open(const HouseEvent& event);
    /// Rolls if the choice asks for it, and returns what came of it. The choice must be affordable.
    const Consequence& decide(std::size_t matter, std::size_t choice, const OwnersRoll& roll, Event toldAs);
    /// Changes the house, and notes in `entry` what changed. Foes are left to the caller.
    void suffer(const Consequence& consequence, Matter matter, const Text& title, ChronicleEntry& entry);
    void expose(Secret& secret, ChronicleEntry& entry);
    /// With the modifier; a total from the table has that in it already.
    TraitResult resultOf(const OwnersRoll& roll, int modifier);
    void loseServant(NotableId notable);

private:
    [[nodiscard]] bool has(Need need) const;
    void change(HouseValue value, int by, const Matter& matter, ChronicleEntry& entry);
    void act(Act what, const Matter& matter, ChronicleEntry& entry);

    Campaign* m_campaign;
    House* m_house;
    const HouseholdRules* m_rules;
    Owners m_owners;
};

} // namespace heldenhaus
