#pragma once

#include "core/campaign/house/matters.h"
#include "core/campaign/state/objection.h"

namespace heldenhaus {

/// One visit of a courtship, with a roll.
struct Woo {
    PersonId a;
    PersonId b;
    OwnersRoll roll;
};

/// A feast at the couple's home, after which they marry.
struct HoldWedding {
    PersonId a;
    PersonId b;
    int size = 0;
    OwnersRoll roll;
};

/// The suitor leaves.
struct RefuseSuitor {
    PersonId person;
};

CampaignVerdict perform(CampaignEdit& edit, const Woo& step);
CampaignVerdict perform(CampaignEdit& edit, const HoldWedding& step);
CampaignVerdict perform(CampaignEdit& edit, const RefuseSuitor& step);

/// By their traits and the reputation of their home.
int wooingModifier(const Person& a, const Person& b, const Campaign& campaign);
/// The party, their families, and the owners of other houses: as many as the feast has servants.
std::vector<std::string> weddingGuests(const Person& a, const Person& b, const FeastSize& size,
                                       const Campaign& campaign);
/// Those who came for that person, but for the one who stays.
void sendSuitorsAway(CampaignEdit& edit, const PersonId& courted, const PersonId& staying);

} // namespace heldenhaus
