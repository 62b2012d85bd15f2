#pragma once

#include "core/evaluation/sheet.h"
#include "core/steps/step.h"

#include <expected>

namespace heldenhaus {

/// Questions first, then refusals.
enum class Reason : std::uint8_t {
    DoubleCost,
    RequirementUnmet,
    UnusedPoints,
    BeyondCash,
    DefinitionsChange,
    LosesFolkOrMoney,
    UnknownEntry,
    NotEnoughPoints,
    AtMaximum,
    AtStartingDie,
    NoAdvanceSpent,
    AlreadyTaken,
    NotTaken,
    ComesWithSource,
    NoSuchLevel,
    NoSuchSlot,
    NotAnOption,
    DetailNeeded,
    CreationFinished,
    CreationOpen,
    NoPowerSlot,
    NameNeeded,
    NotCustom,
    StillInUse,
    OutOfRange,
    ListFull,
    RatingOutOfRange,
    TakesNoDamage,
    TakesNoDetail,
    NotPermitted,
    RuleOfSetting,
    NeedsFreeBuild,
    NeedsCreature,
    CompanionHasCompanions,
    BelowGivenDie,
};
constexpr auto keysOf(Reason /*tag*/) {
    return keys("double_cost", "requirement_unmet", "unused_points", "beyond_cash", "definitions_change",
                "loses_folk_or_money", "unknown_entry", "not_enough_points", "at_maximum", "at_starting_die",
                "no_advance_spent", "already_taken", "not_taken", "comes_with_source", "no_such_level", "no_such_slot",
                "not_an_option", "detail_needed", "creation_finished", "creation_open", "no_power_slot", "name_needed",
                "not_custom", "still_in_use", "out_of_range", "list_full", "rating_out_of_range", "takes_no_damage",
                "takes_no_detail", "not_permitted", "rule_of_setting", "needs_free_build", "needs_creature",
                "companion_has_companions", "below_given_die");
}

/// The reasons that are questions, in the same order.
enum class Question : std::uint8_t {
    DoubleCost,
    RequirementUnmet,
    UnusedPoints,
    BeyondCash,
    DefinitionsChange,
    LosesFolkOrMoney
};
constexpr auto keysOf(Question /*tag*/) {
    return keys("double_cost", "requirement_unmet", "unused_points", "beyond_cash", "definitions_change",
                "loses_folk_or_money");
}
static_assert(enumCount<Question> == static_cast<std::size_t>(Reason::UnknownEntry), "each question needs its value");

struct DoubleCost {
    Die skillDie;
    TraitId attribute;
    Die attributeDie;
    /// Skill points, or half advances.
    int price = 0;
    int usualPrice = 0;
};

/// Why a step was not applied: a reason and its arguments, of which each reason uses only some.
struct Objection {
    Reason reason = Reason::UnknownEntry;
    EntryRef subject;
    Pool pool = Pool::Hindrance;
    /// The points or half advances that are lacking.
    int lacking = 0;
    Money cashLacking;
    Requirements unmet;
    DoubleCost doubleCost;
    Source source;

    /// The same step goes through once it is confirmed.
    [[nodiscard]] bool isQuestion() const { return reason < Reason::UnknownEntry; }
    /// Only for one that is a question.
    [[nodiscard]] Question question() const { return static_cast<Question>(reason); }
};

enum class Confirmed : std::uint8_t { No, Yes };

using Outcome = std::expected<Character, Objection>;

/// The only way to change a character. `setting` offers what the character does not have yet; where the setting is
/// missing, pass `character.rules`.
Outcome apply(const Character& character, const Step& step, const Setting& setting,
              Confirmed confirmed = Confirmed::No);

/// For a character that was built without steps: embeds its definitions, and refuses one that no file could hold.
Outcome checked(Character character, const Setting& setting);

/// Where a new item goes unless one says otherwise: equipped, if it is made for that and has room.
Placement usualPlacement(const Character& character, const Item& item);

/// What `SellItem` gives when no price is named.
Money resalePrice(const Character& character, const Item& item, int quantity);

} // namespace heldenhaus
