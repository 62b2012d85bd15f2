#pragma once

#include "core/campaign/state/campaign.h"
#include "core/fight/tracker/spoils.h"
#include "core/steps/step.h"

#include <span>

namespace heldenhaus {

/// Where the one with that linked file lives or is the owner. Null if nowhere.
const House* homeOfHero(const Campaign& campaign, const std::string& link);
/// With what their home gives them, as an ability.
Character withHome(Character hero, const Campaign& campaign, const std::string& link);
/// Whoever had the one file has the other from now on.
void relink(Campaign& campaign, const std::string& from, const std::string& to);

/// Nothing waits in a campaign that has no hero to take it.
void deliver(Campaign& campaign, Delivery delivery);
/// So that a hero's file can follow the calendar.
void deliverNewAges(Campaign& campaign, const Campaign& before);
/// What writes it into a file.
Step stepFor(const Delivery& delivery, const Setting& herosRules, Language language);
/// For one of several who take alike. The first get what does not divide.
std::int64_t shareOf(std::int64_t amount, std::size_t taker, std::size_t takers);

struct SpoilShare {
    std::size_t taker = 0;
    Spoil part;
};

/// For those who get any. The first has the most, and so gets the opened pack.
std::vector<SpoilShare> sharesOf(const Spoil& spoil, std::span<const std::size_t> takers);

} // namespace heldenhaus
