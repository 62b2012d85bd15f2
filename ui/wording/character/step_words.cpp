#include "ui/wording/character/step_words.h"

#include "core/base/algorithms.h"
#include "ui/wording/language.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

namespace {

template <class Type, class... Types>
concept AnyOf = (std::same_as<Type, Types> || ...);

} // namespace

// There is no default, so that a new step does not compile until it is named here.
QString undoTextOf(const Step& step, const RuleWords& words) {
    return std::visit(
        Overloaded{
            [&](const RaiseTrait& raise) { return words.name(raise.trait) + " +"; },
            [&](const LowerTrait& lower) { return words.name(lower.trait) + " −"; },
            [](const AnyOf<SetProfile, SetTags, SetPortrait> auto&) { return Tr::tr("Profile"); },
            [](const AnyOf<SetFolk, FillSlot, ClearSlot> auto&) { return term(EntryKind::Folk); },
            [](const AnyOf<AddSkill, RemoveSkill> auto&) { return term(EntryKind::Skill); },
            [](const AnyOf<AddHindrance, RemoveHindrance> auto&) { return term(EntryKind::Hindrance); },
            [](const AnyOf<AddEdge, RemoveEdge, SetEdgeDetail> auto&) { return term(EntryKind::Edge); },
            [](const AnyOf<FinishCreation, ReopenCreation> auto&) { return Tr::tr("Creation"); },
            [](const AnyOf<GrantAdvances, RevokeAdvances, ReplaceAdvance, MoveAdvance, RemoveAdvance> auto&) {
                return term(Pool::Advances);
            },
            [](const AnyOf<PutAbility, RemoveAbility> auto&) { return Tr::tr("Special ability"); },
            [](const AnyOf<AddPower, RemovePower, SetTrapping, SetLimitations, SetFavourites> auto&) {
                return term(EntryKind::Power);
            },
            [](const AnyOf<AddItem, SellItem, SetQuantity, PlaceItem, EditItem> auto&) { return Tr::tr("Gear"); },
            [](const AnyOf<BuyFunds, ReturnFunds, ChangeCash, RemoveCashEntry> auto&) { return Tr::tr("Cash"); },
            [&](const SetDie& set) { return words.name(set.trait) + u' ' + dieText(set.die); },
            [](const AnyOf<MakeCreature, SetCreature> auto&) { return Tr::tr("Creature"); },
            [](const AnyOf<AddTemplate, RemoveTemplate> auto&) { return term(EntryKind::Template); },
            [](const AnyOf<PutCompanion, RemoveCompanion> auto&) { return Tr::tr("Companion"); },
            [](const SetFreeBuild&) { return Tr::tr("Free build"); },
            [](const AnyOf<SetHouseRule, AskDoubleCost> auto&) { return Tr::tr("Setting rules"); },
            [](const AdoptSetting&) { return Tr::tr("Setting"); },
        },
        step);
}

QuestionWords wordsFor(Question question) {
    return {.title = termFrom(question, is<Question::DoubleCost>(Tr::tr("Double cost")),
                              is<Question::RequirementUnmet>(Tr::tr("Requirements not met")),
                              is<Question::UnusedPoints>(Tr::tr("Finish creation")),
                              is<Question::BeyondCash>(Tr::tr("Not enough cash")),
                              is<Question::DefinitionsChange>(Tr::tr("Setting")),
                              is<Question::LosesFolkOrMoney>(Tr::tr("Creature"))),
            .yes = termFrom(question, is<Question::DoubleCost>(Tr::tr("Raise")),
                            is<Question::RequirementUnmet>(Tr::tr("Take it anyway")),
                            is<Question::UnusedPoints>(Tr::tr("Finish anyway")),
                            is<Question::BeyondCash>(Tr::tr("Buy on credit")),
                            is<Question::DefinitionsChange>(Tr::tr("Update")),
                            is<Question::LosesFolkOrMoney>(Tr::tr("Make it a creature")))};
}

} // namespace heldenhaus
