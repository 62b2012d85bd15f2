#include "core/scripts/campaign_script.h"

#include "core/files/campaign/town_rules_fields.h"
#include "core/scripts/encounter_script.h"
#include "core/scripts/estate_script.h"
#include "core/scripts/fight_script.h"
#include "core/scripts/household_script.h"
#include "core/scripts/plan_script.h"
#include "core/scripts/script_values.h"

namespace heldenhaus {
namespace json {
namespace {

using Read = CampaignStepRead;

SetCampaignOptions optionsIn(ObjectReader& io) {
    return {given<std::string>(io, "name"),     given<SettingId>(io, "setting"), given<bool>(io, "events"),
            given<bool>(io, "allows_death"),    given<bool>(io, "economy"),      given<bool>(io, "dies_of_age"),
            given<bool>(io, "stops_at_events"), given<Language>(io, "language"), given<Money>(io, "treasury")};
}

Read recruit(ObjectReader& io) {
    Recruit step{.vocation = nameIn<ClassId>(io, "class"),
                 .name = maybe<std::string>(io, "name"),
                 .count = maybeCount(io, "count").value_or(1)};
    io.optional("stats", step.aptitudes);
    io.optional("personality", step.personality);
    io.optional("language", step.language);
    return step;
}

Read editAdventurer(ObjectReader& io) {
    EditAdventurer step{.who = nameIn<AdventurerId>(io, "who"),
                        .name = given<std::string>(io, "name"),
                        .level = maybeCount(io, "level"),
                        .xp = maybeCount(io, "xp"),
                        .hp = maybeCount(io, "hp"),
                        .gold = given<Money>(io, "gold"),
                        .inBand = given<bool>(io, "in_party"),
                        .bandTraits = given<std::vector<BandTraitId>>(io, "party_traits"),
                        .loadout = given<Loadout>(io, "loadout"),
                        .alternative = given<Loadout>(io, "alternative"),
                        .archetype = given<std::string>(io, "archetype"),
                        .isFemale = given<bool>(io, "female")};
    io.optional("stats", step.aptitudes);
    io.optional("personality", step.personality);
    return step;
}

Read putBounty(ObjectReader& io, BountyId id) {
    const auto kindName = need<std::string>(io, "kind");
    const auto kind = enumFromKey<BountyKind>(slug(kindName));
    const Bounty bounty{.id = std::move(id),
                        .name = need<std::string>(io, "name"),
                        .kind = kind.value_or(BountyKind::Hunt),
                        .reward = maybe<Money>(io, "reward"),
                        .fame = maybe<double>(io, "fame"),
                        .danger = maybe<double>(io, "danger"),
                        .distance = maybe<double>(io, "distance"),
                        .repeats = maybe<bool>(io, "repeats"),
                        .enemy = maybe<EnemyId>(io, "enemy"),
                        .text = maybe<std::string>(io, "text"),
                        .deadline = maybeCount(io, "deadline"),
                        .creature = maybe<CreatureId>(io, "creature"),
                        .count = maybeCount(io, "count").value_or(1),
                        .isForPlayers = maybe<bool>(io, "for_players"),
                        .patron = maybe<std::string>(io, "patron"),
                        .complication = maybe<std::string>(io, "complication"),
                        .encounter = maybe<EncounterId>(io, "encounter")};
    return kind ? Read(PutBounty{bounty})
                : std::unexpected(CampaignObjection{.subject = kindName, .other = "explore, defend, hunt"});
}

Read setWorld(ObjectReader& io) {
    SetWorld step{.currency = given<std::string>(io, "currency")};
    Calendar calendar;
    monthsField(io, calendar.months);
    if (!calendar.months.empty()) {
        io.optional("weekdays", calendar.weekdays);
        io.optional("year_name", calendar.yearName);
        step.calendar = std::move(calendar);
    }
    return step;
}

// clang-format off
constexpr auto campaignStepForms = std::to_array<StepForm<Read>>({
    {"set_options", [](auto& io) -> Read { return optionsIn(io); }},
    {"adopt_rules", [](auto& /*io*/) -> Read { return AdoptTownRules(); }},
    {"set_party", [](auto& io) -> Read { return SetParty{need<std::vector<PartyMember>>(io, "members")}; }},
    {"advance", [](auto& io) -> Read { return PassDays{countIn(io.takeRequired("days")), maybe<bool>(io, "stop")}; }},
    {"add_building", [](auto& io) -> Read {
        return AddBuilding{need<std::string>(io, "name"), nameIn<BuildingTypeId>(io, "type")}; }},
    {"edit_building", [](auto& io) -> Read {
        return EditBuilding{nameIn<BuildingId>(io, "building"), given<std::string>(io, "name"),
                            maybeCount(io, "condition")}; }},
    {"destroy_building", [](auto& io) -> Read { return EditBuilding{nameIn<BuildingId>(io, "name"), {}, 0}; }},
    {"remove_building", [](auto& io) -> Read { return RemoveBuilding{nameIn<BuildingId>(io, "name")}; }},
    {"recruit", recruit},
    {"edit_adventurer", editAdventurer},
    {"award_xp", [](auto& io) -> Read {
        return AwardXp{nameIn<AdventurerId>(io, "who"), countIn(io.takeRequired("xp"))}; }},
    {"set_hp", [](auto& io) -> Read {
        return EditAdventurer{.who = nameIn<AdventurerId>(io, "who"), .hp = countIn(io.takeRequired("hp"))}; }},
    {"dismiss_adventurer", [](auto& io) -> Read { return DismissAdventurer{nameIn<AdventurerId>(io, "who")}; }},
    {"lodge", [](auto& io) -> Read { return Lodge{nameIn<AdventurerId>(io, "who"), nameIn<BuildingId>(io, "building")}; }},
    {"assign_post", [](auto& io) -> Read {
        return AssignPost{nameIn<AdventurerId>(io, "who"), nameIn<BuildingId>(io, "building")}; }},
    {"add_bounty", [](auto& io) -> Read { return putBounty(io, {}); }},
    {"replace_bounty", [](auto& io) -> Read { return putBounty(io, nameIn<BountyId>(io, "bounty")); }},
    {"remove_bounty", [](auto& io) -> Read { return RemoveBounty{nameIn<BountyId>(io, "name")}; }},
    {"build_room", buildRoom},
    {"edit_room", editRoom},
    {"set_roles", setRoles},
    {"write_entry", putEntry},
    {"repair_room", [](auto& io) -> Read { return RepairRoom{houseIn(io), nameIn<RoomId>(io, "room")}; }},
    {"remove_room", [](auto& io) -> Read { return RemoveRoom{houseIn(io), nameIn<RoomId>(io, "room")}; }},
    {"lay_out_plan", [](auto& io) -> Read { return LayOutPlan{planIn(io)}; }},
    {"add_plan", [](auto& io) -> Read { return putPlace(io, {}); }},
    {"edit_plan", [](auto& io) -> Read { return putPlace(io, nameIn<PlanId>(io, "plan")); }},
    {"remove_plan", [](auto& io) -> Read { return RemovePlace{nameIn<PlanId>(io, "plan")}; }},
    {"draw_space", drawSpace},
    {"paint_space", paintSpace},
    {"move_wall", moveWall},
    {"edit_space", editSpace},
    {"add_opening", addOpening},
    {"add_stairs", addStairs},
    {"add_furniture", addFurniture},
    {"furnish", [](auto& io) -> Read { return EditPlan{planIn(io), FurnishSpaces{need<std::vector<SpaceId>>(io, "spaces")}}; }},
    {"move_things", [](auto& io) -> Read { return moveThings(io, false); }},
    {"copy_things", [](auto& io) -> Read { return moveThings(io, true); }},
    {"turn_things", [](auto& io) -> Read { return EditPlan{planIn(io), TurnThings{thingsIn(io)}}; }},
    {"remove_things", [](auto& io) -> Read { return EditPlan{planIn(io), RemoveThings{thingsIn(io)}}; }},
    {"borrow", [](auto& io) -> Read { return Borrow{houseIn(io), need<Money>(io, "amount")}; }},
    {"roll_up_servant", [](auto& io) -> Read { return RollUpServant{houseIn(io), maybe<Language>(io, "language")}; }},
    {"open_event", [](auto& io) -> Read { return OpenMatter{houseIn(io), nameIn<EventId>(io, "event")}; }},
    {"decide", [](auto& io) -> Read { return Decide{houseIn(io), placeIn(io, "matter"), placeIn(io, "choice"), rollIn(io)}; }},
    {"hold_feast", [](auto& io) -> Read { return HoldFeast{houseIn(io), placeIn(io, "size"), rollIn(io)}; }},
    {"pry", [](auto& io) -> Read { return Pry{houseIn(io), placeIn(io, "secret"), NotableId(maybe<std::string>(io, "bribe")), need<std::string>(io, "who"), rollIn(io)}; }},
    {"set_owner", [](auto& io) -> Read { return SetOwner{houseIn(io), maybeName<PersonId>(io, "owner"), maybeName<PersonId>(io, "heir")}; }},
    {"add_suitors", [](auto& io) -> Read { return AddSuitors{nameIn<PersonId>(io, "person"), maybeCount(io, "count").value_or(3), maybe<Language>(io, "language")}; }},
    {"set_date", [](auto& io) -> Read { return SetDate{{countIn(io.takeRequired("year")), maybe<int>(io, "month", 1), maybe<int>(io, "day", 1)}}; }},
    {"remove_entry", [](auto& io) -> Read { return RemoveEntry{countIn(io.takeRequired("entry")) - 1}; }},
    {"end_session", [](auto& /*io*/) -> Read { return EndSession(); }},
    {"solve_bounty", [](auto& io) -> Read { return SolveBounty{nameIn<BountyId>(io, "bounty"), maybe<FightIssue>(io, "outcome")}; }},
    {"renovate", [](auto& io) -> Read { return Renovate{houseIn(io)}; }},
    {"open_house_fight", [](auto& io) -> Read { return PrepareHouseFight{need<HouseFightId>(io, "fight"), maybe<Language>(io, "language")}; }},
    {"settle_house_fight", [](auto& io) -> Read { return SettleHouseFight{need<HouseFightId>(io, "fight"), need<FightIssue>(io, "outcome")}; }},
    {"drop_delivery", [](auto& io) -> Read { return DropDelivery{placeIn(io, "delivery")}; }},
    {"woo", [](auto& io) -> Read { return Woo{nameIn<PersonId>(io, "a"), nameIn<PersonId>(io, "b"), rollIn(io)}; }},
    {"hold_wedding", [](auto& io) -> Read { return HoldWedding{nameIn<PersonId>(io, "a"), nameIn<PersonId>(io, "b"), placeIn(io, "size"), rollIn(io)}; }},
    {"refuse_suitor", [](auto& io) -> Read { return RefuseSuitor{nameIn<PersonId>(io, "person")}; }},
    {"set_world", setWorld},
    {"put_event", [](auto& io) -> Read { return PutEvent{need<HouseEvent>(io, "event")}; }},
    {"remove_event", [](auto& io) -> Read { return RemoveEvent{nameIn<EventId>(io, "event")}; }},
    {"open_bounty", [](auto& io) -> Read { return OpenAsEncounter{nameIn<BountyId>(io, "bounty"), maybe<Language>(io, "language")}; }},
    {"hire_as_guard", [](auto& io) -> Read { return HireAsGuard{nameIn<AdventurerId>(io, "who"), houseIn(io)}; }},
    {"add_encounter", addEncounter},
    {"remove_encounter", [](auto& io) -> Read { return RemoveEncounter{nameIn<EncounterId>(io, "encounter")}; }},
    {"add_house", [](auto& io) -> Read { return putHouse(io, {}); }},
    {"edit_house", [](auto& io) -> Read { return putHouse(io, houseIn(io)); }},
    {"remove_house", [](auto& io) -> Read { return RemoveHouse{houseIn(io)}; }},
    {"hire", [](auto& io) -> Read { return HireServants{houseIn(io), countIn(io.takeRequired("count"))}; }},
    {"dismiss", [](auto& io) -> Read { return DismissServants{houseIn(io), countIn(io.takeRequired("count"))}; }},
    {"set_pay", setPay},
    {"book", bookEntry},
    {"add_notable", [](auto& io) -> Read { return putNotable(io, {}); }},
    {"edit_notable", [](auto& io) -> Read { return putNotable(io, nameIn<NotableId>(io, "notable")); }},
    {"remove_notable", [](auto& io) -> Read {
        return RemoveNotable{houseIn(io), nameIn<NotableId>(io, "notable")}; }},
    {"add_person", [](auto& io) -> Read { return putPerson(io, {}); }},
    {"edit_person", [](auto& io) -> Read { return putPerson(io, nameIn<PersonId>(io, "person")); }},
    {"remove_person", [](auto& io) -> Read { return RemovePerson{nameIn<PersonId>(io, "person")}; }},
    {"set_age_limits", setAgeLimits},
    matchForm<MatchAction::Propose>(), matchForm<MatchAction::Accept>(), matchForm<MatchAction::Arrange>(),
    matchForm<MatchAction::Court>(), matchForm<MatchAction::OrderFeast>(), matchForm<MatchAction::ForceWedding>(),
    matchForm<MatchAction::AddMarriage>(), matchForm<MatchAction::PlanBirth>(), matchForm<MatchAction::CancelBirth>(),
    matchForm<MatchAction::ForceBirth>(), matchForm<MatchAction::End>(),
    {"set_live_clock", [](auto& io) -> Read { return SetLiveClock{.on = need<bool>(io, "on")}; }},
});
// clang-format on

} // namespace
} // namespace json

ReadResult<std::optional<DocumentKind>> readScriptKind(std::string_view bytes) {
    return json::readDocument(bytes, [](json::ObjectReader& io) { return json::given<DocumentKind>(io, "kind"); });
}

ReadResult<CampaignScript> readCampaignScript(std::string_view bytes, RealDay today) {
    return json::readDocument(bytes, [&](json::ObjectReader& io) {
        CampaignScript script{.options = json::optionsIn(io)};
        if (const auto seed = io.take("seed")) {
            if (!seed->value->is_number_integer()) {
                seed->fail(ReadProblem::ExpectedWholeNumber);
            }
            script.seed = seed->value->get<std::uint64_t>();
        }
        io.takeRequired("steps").forEachElement([&](const json::Node& element) {
            json::ObjectReader stepIo(element);
            script.steps.push_back({.step = json::readStepBy(stepIo, json::campaignStepForms, json::fightStepForms()),
                                    .confirmed = json::finishStep(stepIo)});
            auto& step = script.steps.back().step;
            if (auto* clock = step ? std::get_if<SetLiveClock>(std::get_if<GeneralStep>(&*step)) : nullptr) {
                clock->today = today;
            }
        });
        io.passOver({"kind", "comment"});
        io.rejectRest();
        return script;
    });
}

} // namespace heldenhaus
