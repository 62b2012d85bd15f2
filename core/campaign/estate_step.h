#pragma once

#include "core/campaign/matters.h"

namespace heldenhaus {

// Steps for rooms, staff, events and heirs.

/// Paid at once, and ready after its days. Without a place it takes the first free one.
struct BuildRoom {
    HouseId house;
    RoomTypeId type;
    std::optional<RoomPlace> place;
    int floor = 0;
    /// It has always been there, and so costs neither money nor time.
    bool isFree = false;
};
struct EditRoom {
    HouseId house;
    RoomId room;
    std::optional<int> floor;
    std::optional<int> x;
    std::optional<int> y;
    bool turns = false;
    std::optional<std::string> name;
    std::optional<std::vector<Wall>> doors;
    std::optional<bool> isHidden;
    std::optional<bool> isDamaged;
};
struct RepairRoom {
    HouseId house;
    RoomId room;
};
struct RemoveRoom {
    HouseId house;
    RoomId room;
};
/// For a house that has no rooms.
struct LayOutPlan {
    HouseId house;
};
/// A negative amount repays.
struct Borrow {
    HouseId house;
    Money amount;
};
struct SetRoles {
    HouseId house;
    EnumArray<StaffRole, std::optional<int>> roles;
};
struct RollUpServant {
    HouseId house;
    Language language = Language::English;
};
/// The game master brings an event about.
struct OpenMatter {
    HouseId house;
    EventId event;
};
/// Both count from 0, and `matter` among those that are open.
struct Decide {
    HouseId house;
    int matter = 0;
    int choice = 0;
    OwnersRoll roll;
};
struct HoldFeast {
    HouseId house;
    int size = 0;
    OwnersRoll roll;
};
/// Someone tries to learn a secret: by asking around, or by bribing a named servant.
struct Pry {
    HouseId house;
    int secret = 0;
    NotableId bribed;
    std::string who;
    OwnersRoll roll;
};
/// What is left out stays, and an empty id means nobody.
struct SetOwner {
    HouseId house;
    std::optional<PersonId> owner;
    std::optional<PersonId> heir;
};
/// Adults without a house, of about the person's age, each with a dowry.
struct AddSuitors {
    PersonId person;
    int count = 3;
    Language language = Language::English;
};
/// The house's half of a move between purse and treasury. A positive amount comes in.
struct BookTransfer {
    HouseId house;
    Money amount;
    std::string purse;
};

Money repairPrice(const Room& room, const HouseholdRules& rules);
/// What the staff and the beds add to a feast's roll, beside the modifier for order.
EnumArray<FeastFactor, int> feastRollParts(const FeastSize& size, const House& house, const HouseholdRules& rules);
int feastRollModifier(const FeastSize& size, const House& house, const HouseholdRules& rules);
/// `bribed` may be null.
int pryModifier(const Secret& secret, const Notable* bribed, const House& house, const HouseholdRules& rules);

} // namespace heldenhaus
