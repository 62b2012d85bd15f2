#pragma once

#include "core/household/house.h"
#include "core/setting/constants.h"

#include <map>
#include <set>

namespace heldenhaus {

struct Person {
    static constexpr int oldest = 10'000;

    PersonId id;
    std::string name;
    /// A day of the campaign's calendar, negative before it began.
    int born = 0;
    std::optional<int> died;
    HouseId house;
    /// At most two.
    std::vector<PersonId> parents;
    /// The path of a linked file.
    std::string archetype;
    UnknownKeys unknown;
    /// Goes to the couple's home at the wedding.
    Money dowry;
    /// Whom they came to court, until they marry.
    PersonId suitorOf;
    SuitorTrait trait;

    [[nodiscard]] bool isSuitor() const { return !suitorOf.empty() && house.empty(); }

    [[nodiscard]] int ageOn(int day, int daysPerYear) const { return (died.value_or(day) - born) / daysPerYear; }
    [[nodiscard]] int dayOfTurning(int age, int daysPerYear) const { return born + (age * daysPerYear); }
    bool operator==(const Person&) const = default;
};

KEYED_ENUM(Stage, (Proposed, "proposed"), (Courting, "courting"), (Engaged, "engaged"), (Married, "married"));

/// Two people, from the proposal on. A mere proposal binds neither.
struct Match {
    PersonId a;
    PersonId b;
    Stage stage = Stage::Proposed;
    int stepsLeft = 0;
    /// The day on which it was ordered.
    std::optional<int> feast;
    int satisfaction = middleScore;
    std::optional<int> plannedBirth;
    std::optional<int> nextVisit;
    UnknownKeys unknown;

    [[nodiscard]] bool involves(const PersonId& person) const { return a == person || b == person; }
    [[nodiscard]] const PersonId& partnerOf(const PersonId& person) const { return a == person ? b : a; }
    [[nodiscard]] bool binds() const { return stage != Stage::Proposed; }
    bool operator==(const Match&) const = default;
};

KEYED_ENUM(AgeLimit, (Courtship, "courtship"), (Wedding, "wedding"), (Children, "children"));
using AgeLimits = EnumArray<AgeLimit, int>;
constexpr AgeLimits lowestAgeLimits{{adultAge, adultAge, adultAge}};

struct Family {
    SharedList<Person> people;
    std::vector<Match> matches;
    AgeLimits ownLimits = lowestAgeLimits;
    /// A copy, so that the limits hold while the setting is missing.
    AgeLimits settingLimits = lowestAgeLimits;

    bool operator==(const Family&) const = default;
};

/// `setting` is null if it is not installed.
AgeLimits settingAgeLimits(const Family& family, const Constants* setting);
/// The higher of the campaign's and the setting's.
AgeLimits ageLimitsOf(const Family& family, const Constants* setting = nullptr);

/// Who is whose parent and partner. The family must outlive it, unchanged.
class Kinship {
public:
    Kinship(const Family& family, const HouseholdRules& rules);

    /// Null if there is none.
    [[nodiscard]] const Person* person(const PersonId& id) const;
    /// The match that binds the person, or null.
    [[nodiscard]] const Match* bondOf(const PersonId& id) const;
    [[nodiscard]] const Match* matchOf(const PersonId& a, const PersonId& b) const;
    [[nodiscard]] const std::vector<const Person*>& childrenOf(const PersonId& id) const;
    /// In a direct line, or with a near ancestor in common.
    [[nodiscard]] bool areCloseKin(const Person& a, const Person& b) const;

private:
    /// The person too.
    [[nodiscard]] std::set<const Person*> ancestorsOf(const Person& start, int generations) const;

    int m_generations;
    std::map<PersonId, const Person*> m_people;
    std::multimap<PersonId, const Match*> m_matches;
    std::map<PersonId, std::vector<const Person*>> m_children;
};

} // namespace heldenhaus
