#pragma once

#include "core/base/shared_list.h"
#include "core/household/coat_of_arms.h"
#include "core/household/house_memory.h"
#include "core/household/household_rules.h"
#include "core/household/room.h"

#include <string>
#include <vector>

namespace heldenhaus {

using HouseId = Id<struct HouseTag>;
using PersonId = Id<struct PersonTag>;
using NotableId = Id<struct NotableTag>;

/// One of the servants, with a name.
struct Notable {
    std::string name;
    std::string role;
    std::string quirk;
    std::string secret;
    /// The path of a linked file.
    std::string archetype;
    UnknownKeys unknown;
    /// Unique among all houses.
    NotableId id;
    std::optional<StaffRole> duty;
    Post post = Post::None;
    int loyalty = middleScore;
    /// How far from the house's their own loyalty comes to rest. Taken at the first month's end.
    std::optional<int> leaning;

    bool operator==(const Notable&) const = default;
};

struct Secret {
    std::string text;
    bool isOut = false;
    UnknownKeys unknown;
    int gravity = 1;
    /// The owner's, who must be an adult.
    bool isAffair = false;
    std::vector<std::string> knownBy;

    bool operator==(const Secret&) const = default;
};

KEYED_ENUM(Booking, (Opening, "opening"), (CarriedOver, "carried_over"), (Income, "income"), (Wages, "wages"),
           (WagesUnpaid, "wages_unpaid"), (ByHand, "by_hand"), (Correction, "correction"), (Upkeep, "upkeep"),
           (Interest, "interest"), (Building, "building"), (Event, "event"), (Feast, "feast"), (Loan, "loan"),
           (Transfer, "transfer"), (Dowry, "dowry"), (Patching, "patching"), (Appearances, "appearances"),
           (Creditors, "creditors"), (Renovation, "renovation"), (Theft, "theft"), (Mishap, "mishap"));

struct LedgerEntry {
    int day = 0;
    Booking kind = Booking::ByHand;
    Money amount;
    int reputation = 0;
    std::string reason;
    UnknownKeys unknown;
    /// What the rules name as the reason. Few entries have one, and undo keeps very many.
    Shared<Text> about;

    bool operator==(const LedgerEntry&) const = default;
};

/// A house at the end of a month.
struct MonthRecord {
    int day = 0;
    Money treasury;
    EnumArray<Measure, int> scores;
    UnknownKeys unknown;

    bool operator==(const MonthRecord&) const = default;
};

/// An event that waits for a decision, or for its day.
struct Matter {
    EventId event;
    int day = 0;
    NotableId notable;
    std::string servant;
    std::string secret;
    RoomId room;
    /// It follows from something that the players do not know.
    bool isSecret = false;
    UnknownKeys unknown;

    bool operator==(const Matter&) const = default;
};

struct Aftermath {
    static constexpr int largest = 30;
    int order = 0;
    int loyalty = 0;
    bool operator==(const Aftermath&) const = default;
};

struct House {
    static constexpr std::size_t mostMatters = 20;
    static constexpr int mostServants = 10'000;
    static constexpr int mostNotables = 12;

    HouseId id;
    std::string name;
    HouseTypeId type;
    OwnerStandingId standing;
    std::string owner;
    /// The path of the owner's linked file.
    std::string archetype;
    int condition = middleScore;
    int reputation = middleScore;

    int servants = 0;
    int quality = middleScore;
    int loyalty = middleScore;
    int order = middleScore;
    Pay pay = Pay::Normal;
    int unpaidMonths = 0;

    /// Always the sum of the ledger; only `book` changes it.
    Money treasury;
    Money income;
    SharedList<LedgerEntry> ledger;
    SharedList<MonthRecord> history;

    std::vector<Notable> notables;
    std::vector<Secret> secrets;
    UnknownKeys unknown;
    /// Side by side, as each month reads them all.
    Shared<std::vector<Room>> rooms;
    /// It has a space for each room.
    Shared<FloorPlan> plan;
    /// Together at most `servants`.
    EnumArray<StaffRole, int> roles;
    std::vector<Matter> matters;
    Shared<HouseMemory> memory;
    Money debt;
    std::optional<int> lastFeast;
    /// Whose name `owner` follows, if the owner is a member of the family.
    PersonId ownerPerson;
    PersonId heir;
    /// These two are copied from the family at each month's end, so that the scores need only the house.
    int ownerSatisfaction = middleScore;
    int youngChildren = 0;
    std::string notes;
    std::optional<CoatOfArms> arms;
    /// What events have done to order and loyalty. It shifts their aims, and fades month by month.
    Aftermath aftermath;
    /// The thousandths that rooms and roles have given toward the next point of reputation.
    int reputationSaved = 0;
    EnumArray<Trouble, bool> troubles;
    /// To be had back when the disgrace ends.
    OwnerStandingId formerStanding;
    /// The scale that the treasury gave it at the last month's end.
    Thousandths wealth;

    [[nodiscard]] const Space& spaceOf(const Room& room) const { return *plan->find(room.id); }
    bool operator==(const House&) const = default;
};

inline const std::string& nameOf(const Room& room, const House& house, const HouseholdRules& rules, Language language) {
    const std::string& label = house.spaceOf(room).label;
    return label.empty() ? rules.rooms.find(room.type)->name.in(language) : label;
}

} // namespace heldenhaus
