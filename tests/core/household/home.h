#pragma once

#include "core/bundled/bundled.h"
#include "core/household/housekeeping.h"
#include "tests/core/campaign/town.h"

namespace heldenhaus::tests {

/// The name of the house that `houseOf` makes.
inline HouseId homeId() { return HouseId("Home"); }

inline PutHouse houseOf(const std::string& type, const std::string& standing, int servants, int treasury = 1000) {
    return {.name = "Home",
            .type = HouseTypeId(type),
            .standing = OwnerStandingId(standing),
            .servants = servants,
            .treasury = whole<Money>(treasury)};
}

inline PutPerson personOf(const std::string& name, int age, const std::vector<std::string>& parents = {}) {
    return {.name = name,
            .age = age,
            .house = HouseId("Home"),
            .parents = std::vector<PersonId>(parents.begin(), parents.end())};
}

inline MatchStep between(MatchAction action, const std::string& a = "Ada", const std::string& b = "Ben") {
    return {.action = action, .a = PersonId(a), .b = PersonId(b)};
}

/// A house with Ada and Ben in it.
inline Town homeWith(int adasAge, int bensAge) {
    return Town()
        .take(houseOf("family-house", "burgher", 2, 100'000))
        .take(personOf("Ada", adasAge))
        .take(personOf("Ben", bensAge));
}

inline const House& homeIn(const Town& town) { return town.campaign().houses.front(); }
/// A noble's manor with money to spend.
inline Town manor(std::uint64_t seed = 1, int servants = 10) {
    return Town(seed).take(houseOf("manor", "noble", servants, 20'000));
}

inline const HouseholdRules& household() { return builtInTownRules().household; }

} // namespace heldenhaus::tests
