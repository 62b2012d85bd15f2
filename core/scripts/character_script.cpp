#include "core/scripts/character_script.h"

#include "core/files/character_fields.h"
#include "core/scripts/script_values.h"

namespace heldenhaus {
namespace {

using json::ObjectReader;

using json::countIn;
using json::given;
using json::maybe;
using json::maybeCount;
using json::need;

Halves halvesOf(ObjectReader& io) {
    constexpr json::Bounds bounds{.least = -2'000'000'000, .most = 2'000'000'000};
    return {json::readScaled(io.takeRequired("count"), partsPerWhole<Halves>, bounds)};
}

/// Scripts count from 1.
std::size_t indexOf(ObjectReader& io, std::string_view key = "position") {
    return static_cast<std::size_t>(json::readScaled(io.takeRequired(key), 1, {1, mostListEntries}) - 1);
}

EdgePick edgePickOf(ObjectReader& io) {
    return {.edge = need<EdgeId>(io, "edge"), .detail = maybe<std::string>(io, "detail")};
}

GearRow rowOf(ObjectReader& io) {
    return {.item = need<ItemId>(io, "item"), .placement = given<Placement>(io, "placement")};
}

Step setProfile(ObjectReader& io) {
    SetProfile step;
    for (const ProfileField field : allOf<ProfileField>()) {
        if (const auto text = given<std::string>(io, keyOf(field))) {
            step.texts[field] = *text;
        }
    }
    return step;
}

Step addItem(ObjectReader& io) {
    const json::Node item = io.takeRequired("item");
    AddItem step{.quantity = maybeCount(io, "quantity").value_or(1)};
    if (item.value->is_object()) {
        json::read(item, step.item.emplace<Item>());
    } else {
        json::read(item, step.item.emplace<ItemId>());
    }
    step.placement = maybe(io, "placement", maybe<bool>(io, "equipped") ? Placement::Equipped : Placement::Carried);
    step.price = maybe(io, "price", maybe<bool>(io, "loot") ? std::optional(Money{}) : std::nullopt);
    return step;
}

Step addAbility(ObjectReader& io) {
    PutAbility step;
    if (const auto named = maybe<AbilityId>(io, "ability"); named.empty()) {
        json::fields(io, step.ability);
    } else {
        step.ability.pick = {.ability = named,
                             .rating = maybeCount(io, "rating"),
                             .damage = given<Damage>(io, "damage"),
                             .detail = maybe<Text>(io, "detail")};
    }
    return step;
}

Step removeAbility(ObjectReader& io) {
    const auto id = maybe<AbilityId>(io, "ability");
    return id.empty() ? RemoveAbility{.index = indexOf(io)} : RemoveAbility{.id = id};
}

Step fillSlot(ObjectReader& io) {
    SlotChoice choice{.slot = maybe<SlotId>(io, "slot"),
                      .option = maybe<OptionId>(io, "option"),
                      .trait = maybe<TraitId>(io, "trait")};
    if (const auto edge = maybe<EdgeId>(io, "edge"); !edge.empty()) {
        choice.edge = {.edge = edge, .detail = maybe<std::string>(io, "detail")};
    }
    return FillSlot{choice};
}

// clang-format off
constexpr auto stepForms = std::to_array<json::StepForm<Step>>({
    {"set_profile", setProfile},
    {"set_tags", [](auto& io) -> Step { return SetTags{need<std::vector<std::string>>(io, "tags")}; }},
    {"set_folk", [](auto& io) -> Step { return SetFolk{need<FolkId>(io, "folk")}; }},
    {"choose_free_edge", [](auto& io) -> Step { return FillSlot{{.edge = edgePickOf(io)}}; }},
    {"choose_free_attribute", [](auto& io) -> Step { return FillSlot{{.trait = need<TraitId>(io, "attribute")}}; }},
    {"choose", fillSlot},
    {"clear_choice", [](auto& io) -> Step { return ClearSlot{need<SlotId>(io, "slot")}; }},
    {"raise", [](auto& io) -> Step { return RaiseTrait{need<TraitId>(io, "trait")}; }},
    {"lower", [](auto& io) -> Step { return LowerTrait{need<TraitId>(io, "trait")}; }},
    {"add_skill", [](auto& io) -> Step {
        return AddSkill{need<std::string>(io, "name"), maybe<TraitId>(io, "attribute"), maybe<TraitId>(io, "of")}; }},
    {"remove_skill", [](auto& io) -> Step { return RemoveSkill{need<TraitId>(io, "skill")}; }},
    {"add_hindrance", [](auto& io) -> Step {
        return AddHindrance{need<HindranceId>(io, "hindrance"), given<HindranceLevel>(io, "level"),
                            maybe<std::string>(io, "detail")}; }},
    {"remove_hindrance", [](auto& io) -> Step {
        return RemoveHindrance{{need<HindranceId>(io, "hindrance"), maybe<std::string>(io, "detail"),
                                maybe<bool>(io, "to_minor")}}; }},
    {"add_edge", [](auto& io) -> Step { return AddEdge{edgePickOf(io)}; }},
    {"remove_edge", [](auto& io) -> Step { return RemoveEdge{edgePickOf(io)}; }},
    {"set_edge_detail", [](auto& io) -> Step { return SetEdgeDetail{edgePickOf(io), need<std::string>(io, "to")}; }},
    {"buy_funds", [](auto&) -> Step { return BuyFunds{}; }},
    {"return_funds", [](auto&) -> Step { return ReturnFunds{}; }},
    {"finish_creation", [](auto&) -> Step { return FinishCreation{}; }},
    {"reopen_creation", [](auto&) -> Step { return ReopenCreation{}; }},
    {"grant_advances", [](auto& io) -> Step { return GrantAdvances{halvesOf(io)}; }},
    {"revoke_advances", [](auto& io) -> Step { return RevokeAdvances{halvesOf(io)}; }},
    {"replace_advance", [](auto& io) -> Step { return ReplaceAdvance{indexOf(io), need<Advance>(io, "with")}; }},
    {"move_advance", [](auto& io) -> Step { return MoveAdvance{indexOf(io), indexOf(io, "to")}; }},
    {"remove_advance", [](auto& io) -> Step { return RemoveAdvance{indexOf(io)}; }},
    {"set_free_build", [](auto& io) -> Step {
        return SetFreeBuild{given<bool>(io, "on"), given<bool>(io, "wild_card"),
                            maybeCount(io, "earlier_advances"), given<bool>(io, "game_masters")}; }},
    {"make_creature", [](auto& io) -> Step { return MakeCreature{maybe<bool>(io, "wild_card")}; }},
    {"set_creature", [](auto& io) -> Step { return SetCreature{given<CreatureKind>(io, "kind"), given<bool>(io, "animal"), maybeCount(io, "pace"), given<Die>(io, "running_die")}; }},
    {"set_die", [](auto& io) -> Step { return SetDie{need<TraitId>(io, "trait"), need<Die>(io, "die")}; }},
    {"add_template", [](auto& io) -> Step { return AddTemplate{need<TemplateId>(io, "template")}; }},
    {"remove_template", [](auto& io) -> Step { return RemoveTemplate{need<TemplateId>(io, "template")}; }},
    {"add_companion", [](auto& io) -> Step { return PutCompanion{{.count = maybeCount(io, "count").value_or(1)}}; }},
    {"remove_companion", [](auto& io) -> Step { std::ignore = io.takeRequired("companion"); return RemoveCompanion{}; }},
    {"set_house_rule", [](auto& io) -> Step { return SetHouseRule{need<HouseRule>(io, "rule"), maybe(io, "on", true)}; }},
    {"ask_double_cost", [](auto& io) -> Step { return AskDoubleCost{need<bool>(io, "on")}; }},
    {"add_ability", addAbility},
    {"remove_ability", removeAbility},
    {"add_power", [](auto& io) -> Step { return AddPower{need<PowerId>(io, "power"), maybe<std::string>(io, "trapping")}; }},
    {"remove_power", [](auto& io) -> Step { return RemovePower{need<PowerId>(io, "power")}; }},
    {"set_trapping", [](auto& io) -> Step { return SetTrapping{need<PowerId>(io, "power"), need<std::string>(io, "trapping")}; }},
    {"set_favourites", [](auto& io) -> Step { return SetFavourites{need<PowerId>(io, "power"), need<std::vector<Combination>>(io, "favourites")}; }},
    {"set_limitations", [](auto& io) -> Step { return SetLimitations{need<PowerId>(io, "power"), need<std::vector<ModifierId>>(io, "limitations")}; }},
    {"add_item", addItem},
    {"sell_item", [](auto& io) -> Step {
        return SellItem{rowOf(io), maybeCount(io, "quantity"), given<Money>(io, "price")}; }},
    {"remove_item", [](auto& io) -> Step { return SetQuantity{rowOf(io), 0}; }},
    {"set_quantity", [](auto& io) -> Step {
        return SetQuantity{rowOf(io), countIn(io.takeRequired("quantity"))}; }},
    {"place_item", [](auto& io) -> Step { return PlaceItem{rowOf(io), need<Placement>(io, "to"), maybeCount(io, "quantity")}; }},
    {"change_cash", [](auto& io) -> Step { return ChangeCash{need<Money>(io, "amount"), need<std::string>(io, "reason")}; }},
    {"remove_cash_entry", [](auto& io) -> Step { return RemoveCashEntry{indexOf(io)}; }},
    {"adopt_setting", [](auto&) -> Step { return AdoptSetting{}; }},
});
// clang-format on

ScriptStep readStep(const json::Node& node) {
    ObjectReader io(node);
    ScriptStep step{.step = json::readStepBy(io, stepForms)};
    if (std::holds_alternative<AdoptSetting>(step.step)) {
        io.optional("setting", step.setting);
    }
    if (std::holds_alternative<PutCompanion>(step.step)) {
        CompanionSource& source = step.source.emplace(
            CompanionSource{.archetype = maybe<std::string>(io, "archetype"), .name = maybe<std::string>(io, "name")});
        if (source.archetype.empty()) {
            io.required("creature", source.creature);
        }
    }
    io.optional("companion", step.companion);
    step.confirmed = json::finishStep(io);
    return step;
}

} // namespace

ReadResult<CharacterScript> readCharacterScript(std::string_view bytes) {
    return json::readDocument(bytes, [](ObjectReader& io) {
        if (const auto kind = io.take("kind")) {
            json::readOneOf(*kind, keys("character"));
        }
        CharacterScript script{.setting = maybe<SettingId>(io, "setting")};
        io.takeRequired("steps").forEachElement(
            [&](const json::Node& step) { script.steps.push_back(readStep(step)); });
        return script;
    });
}

} // namespace heldenhaus
