#pragma once

#include "core/evaluation/sheet.h"
#include "core/steps/step.h"

#include <expected>

namespace heldenhaus {

/// Questions first, then refusals.
KEYED_ENUM(Reason, (DoubleCost, "double_cost"), (RequirementUnmet, "requirement_unmet"),
           (UnusedPoints, "unused_points"), (BeyondCash, "beyond_cash"), (DefinitionsChange, "definitions_change"),
           (LosesFolkOrMoney, "loses_folk_or_money"), (UnknownEntry, "unknown_entry"),
           (NotEnoughPoints, "not_enough_points"), (AtMaximum, "at_maximum"), (AtStartingDie, "at_starting_die"),
           (NoAdvanceSpent, "no_advance_spent"), (AlreadyTaken, "already_taken"), (NotTaken, "not_taken"),
           (ComesWithSource, "comes_with_source"), (NoSuchLevel, "no_such_level"), (NoSuchSlot, "no_such_slot"),
           (NotAnOption, "not_an_option"), (DetailNeeded, "detail_needed"), (CreationFinished, "creation_finished"),
           (CreationOpen, "creation_open"), (NoPowerSlot, "no_power_slot"), (NameNeeded, "name_needed"),
           (NotCustom, "not_custom"), (StillInUse, "still_in_use"), (OutOfRange, "out_of_range"),
           (ListFull, "list_full"), (RatingOutOfRange, "rating_out_of_range"), (TakesNoDamage, "takes_no_damage"),
           (TakesNoDetail, "takes_no_detail"), (NotPermitted, "not_permitted"), (RuleOfSetting, "rule_of_setting"),
           (NeedsFreeBuild, "needs_free_build"), (NeedsCreature, "needs_creature"),
           (CompanionHasCompanions, "companion_has_companions"), (BelowGivenDie, "below_given_die"));

/// The reasons that are questions, in the same order.
KEYED_ENUM(Question, (DoubleCost, "double_cost"), (RequirementUnmet, "requirement_unmet"),
           (UnusedPoints, "unused_points"), (BeyondCash, "beyond_cash"), (DefinitionsChange, "definitions_change"),
           (LosesFolkOrMoney, "loses_folk_or_money"));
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
