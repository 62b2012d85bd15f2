#pragma once

#include "core/household/house.h"

namespace heldenhaus {

/// What a house has of its rooms and roles.
struct Benefits {
    Gifts fromRooms;
    Gifts fromRoles;
    Money roomIncome;
    /// What stewards and the like add.
    Money roleIncome;
    Money upkeep;
    int beds = 0;
    int damagedRooms = 0;
    /// What rooms and children ask for, and how much of that nobody does.
    EnumArray<StaffRole, int> wanted;
    EnumArray<StaffRole, int> missing;
    /// Those that were built and work. They point into the house.
    std::vector<const Room*> working;
};

Benefits benefitsOf(const House& house, const HouseholdRules& rules);
int servantsWithRoles(const House& house);
/// Takes roles away, from the largest group, until there are no more than servants.
void fitRolesToServants(House& house);
/// An event's sum for this house, by its type, its income or its wealth.
Money scaled(Money amount, const House& house, const HouseholdRules& rules);

} // namespace heldenhaus
