#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/chronicle.h"

namespace heldenhaus {

/// The named heir, else the eldest living child, else the spouse. Null if there is nobody.
const Person* heirOf(const House& house, const Family& family);
/// The house then follows that person's name and linked file. An affair or a matter of the heart stays with the one
/// who had it. Null leaves it without an owner.
void handOver(House& house, const Person* owner, const HouseholdRules& rules);
/// The name of another living member of the family means that person, and no name nobody. Any other is the owner's new
/// name.
void nameOwner(Campaign& campaign, House& house, const std::string& given);
/// Hands on the person's houses, and ends their matches.
void passAway(Campaign& campaign, Person& person);
/// For one month. True if anyone died.
bool letTheOldDie(Campaign& campaign);

} // namespace heldenhaus
