#pragma once

#include "core/character/character.h"

namespace heldenhaus {

// Wherever a step takes an id, the entry's name in either language will do.

struct SetProfile {
    std::map<ProfileField, std::string> texts;
};
struct SetTags {
    std::vector<std::string> tags;
};
struct SetPortrait {
    Portrait portrait;
};
struct SetFolk {
    FolkId folk;
};
/// Without a slot or option, the first that takes such a pick.
struct FillSlot {
    SlotChoice choice;
};
struct ClearSlot {
    SlotId slot;
};
struct RaiseTrait {
    TraitId trait;
};
struct LowerTrait {
    TraitId trait;
};
/// A skill of the character's own, or one subject of a specialised skill.
struct AddSkill {
    std::string name;
    TraitId attribute;
    TraitId subjectOf;
};
struct RemoveSkill {
    TraitId skill;
};
/// Without a level, the lowest that the hindrance has.
struct AddHindrance {
    HindranceId hindrance;
    std::optional<HindranceLevel> level;
    std::string detail;
};
struct RemoveHindrance {
    HindranceRelief relief;
};
struct AddEdge {
    EdgePick pick;
};
struct RemoveEdge {
    EdgePick pick;
};
/// Names another weapon, trait or subject for an edge, and for those that build on it.
struct SetEdgeDetail {
    EdgePick pick;
    std::string detail;
};
struct BuyFunds {};
struct ReturnFunds {};
struct FinishCreation {};
struct ReopenCreation {};
struct GrantAdvances {
    Halves count;
};
/// Takes back advances that are not spent.
struct RevokeAdvances {
    Halves count;
};
struct ReplaceAdvance {
    std::size_t index = 0;
    Advance advance;
};
struct MoveAdvance {
    std::size_t index = 0;
    std::size_t to = 0;
};
struct RemoveAdvance {
    std::size_t index = 0;
};
struct SetFreeBuild {
    std::optional<bool> on;
    std::optional<bool> wildCard;
    std::optional<int> earlierAdvances;
    std::optional<bool> gameMasters;
};
/// Drops the folk, the money and the core skills that were never raised. Switching the free build off undoes it.
struct MakeCreature {
    bool wildCard = false;
};
/// Changes only what is given.
struct SetCreature {
    std::optional<CreatureKind> kind;
    std::optional<bool> hasAnimalSmarts;
    std::optional<int> pace;
    std::optional<Die> runningDie;
};
/// In a free build: the die as it shall be in the end.
struct SetDie {
    TraitId trait;
    Die die;
};
struct AddTemplate {
    TemplateId id;
};
struct RemoveTemplate {
    TemplateId id;
};
/// Replaces the one at `index`, or else adds it.
struct PutCompanion {
    Companion companion;
    std::optional<std::size_t> index;
};
struct RemoveCompanion {
    std::size_t index = 0;
};
struct SetHouseRule {
    HouseRule rule = HouseRule::MoreSkillPoints;
    bool on = true;
};
struct AskDoubleCost {
    bool on = true;
};
/// Replaces the ability at `index`, or else the one with its id. If there is none, it is added.
/// One that names the catalogue is made from it, and also replaces its like with the same detail.
struct PutAbility {
    Ability ability;
    std::optional<std::size_t> index;
};
struct RemoveAbility {
    std::size_t index = 0;
    /// If it is given, the index does not count.
    AbilityId id;
};
struct AddPower {
    PowerId power;
    std::string trapping;
};
struct RemovePower {
    PowerId power;
};
struct SetTrapping {
    PowerId power;
    std::string trapping;
};
/// All of the power's.
struct SetLimitations {
    PowerId power;
    std::vector<ModifierId> limitations;
};
/// Likewise.
struct SetFavourites {
    static constexpr std::size_t most = 6;
    PowerId power;
    std::vector<Combination> favourites;
};
/// Buys a catalogue item, or a one-off item given by its definition.
struct AddItem {
    std::variant<ItemId, Item> item;
    int quantity = 1;
    Placement placement = Placement::Carried;
    /// For all pieces together, in place of the list price. Zero makes it loot.
    std::optional<Money> price;
};
/// Each item has one row for each placement; without `placement`, the first row is meant.
struct GearRow {
    ItemId item;
    std::optional<Placement> placement;
};
/// Without a quantity, all of the row; without a price, the setting's share of the list price.
struct SellItem {
    GearRow row;
    std::optional<int> quantity;
    std::optional<Money> price;
};
/// Changes no cash. Zero removes the row.
struct SetQuantity {
    GearRow row;
    int quantity = 0;
};
struct PlaceItem {
    GearRow row;
    Placement to = Placement::Carried;
    std::optional<int> quantity;
};
/// Replaces the definition of an owned item by a one-off one.
struct EditItem {
    Item item;
};
struct ChangeCash {
    Money amount;
    std::string reason;
};
struct RemoveCashEntry {
    std::size_t index = 0;
};
/// Takes the definitions of the setting passed to `apply`: its newer revision, or another setting.
struct AdoptSetting {};

using Step =
    std::variant<SetProfile, SetTags, SetPortrait, SetFolk, FillSlot, ClearSlot, RaiseTrait, LowerTrait, AddSkill,
                 RemoveSkill, AddHindrance, RemoveHindrance, AddEdge, RemoveEdge, BuyFunds, ReturnFunds, FinishCreation,
                 ReopenCreation, GrantAdvances, RevokeAdvances, ReplaceAdvance, MoveAdvance, RemoveAdvance,
                 SetFreeBuild, SetHouseRule, AskDoubleCost, PutAbility, RemoveAbility, AddPower, RemovePower,
                 SetTrapping, AddItem, SellItem, SetQuantity, PlaceItem, EditItem, ChangeCash, RemoveCashEntry,
                 AdoptSetting, SetEdgeDetail, SetLimitations, SetFavourites, MakeCreature, SetCreature, SetDie,
                 AddTemplate, RemoveTemplate, PutCompanion, RemoveCompanion>;

} // namespace heldenhaus
