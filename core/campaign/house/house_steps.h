#pragma once

#include "core/campaign/state/campaign.h"
#include "core/campaign/state/objection.h"

namespace heldenhaus {

/// Without an id, adds a house. What it leaves out stays as it is.
struct PutHouse {
    HouseId house;
    std::optional<std::string> name;
    std::optional<HouseTypeId> type;
    std::optional<OwnerStandingId> standing;
    std::optional<std::string> owner;
    std::optional<std::string> archetype;
    std::optional<int> condition;
    std::optional<int> reputation;
    std::optional<int> servants;
    std::optional<int> quality;
    std::optional<int> loyalty;
    std::optional<int> order;
    std::optional<Pay> pay;
    std::optional<Money> treasury;
    std::optional<Money> income;
    /// The whole list. One without an id keeps that of the servant with the same name.
    std::optional<std::vector<Notable>> notables;
    std::optional<std::vector<Secret>> secrets;
    std::optional<std::string> notes;
    std::optional<std::optional<CoatOfArms>> arms;
};

/// Its members stay, without a house.
struct RemoveHouse {
    HouseId house;
};

/// The game master's own income, expense or change of reputation.
struct BookEntry {
    HouseId house;
    Money amount;
    int reputation = 0;
    std::string reason;
};

/// A negative amount repays.
struct Borrow {
    HouseId house;
    Money amount;
};

/// The house's half of a move between purse and treasury. A positive amount comes in.
struct BookTransfer {
    HouseId house;
    Money amount;
    std::string purse;
};

/// What is left out stays, and an empty id means nobody.
struct SetOwner {
    HouseId house;
    std::optional<PersonId> owner;
    std::optional<PersonId> heir;
};

CampaignVerdict perform(CampaignEdit& edit, const PutHouse& step);
CampaignVerdict perform(CampaignEdit& edit, const RemoveHouse& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const BookEntry& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const Borrow& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const BookTransfer& step);
CampaignVerdict perform(CampaignEdit& edit, House& house, const SetOwner& step);

/// A negative price comes in.
[[nodiscard]] CampaignVerdict pay(const CampaignEdit& edit, House& house, Money price, Booking kind, const Text& about);

} // namespace heldenhaus
