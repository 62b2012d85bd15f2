#include "core/scripts/fight_script.h"

#include "core/files/campaign/town_fields.h"

#include <ranges>

namespace heldenhaus::json {
namespace {

using FightRead = CampaignStepRead;

ActionCard cardIn(const Node& node) {
    std::string text;
    read(node, text);
    const std::optional<ActionCard> card = parseCard(text);
    if (!card) {
        node.fail(ReadProblem::ExpectedOneOf, "2C … 10D, JH, QH, KS, AS, joker");
    }
    return *card;
}

std::vector<std::pair<std::string, ActionCard>> cardsIn(ObjectReader& io) {
    std::vector<std::pair<std::string, ActionCard>> cards;
    io.forEachMember("cards",
                     [&](const std::string& name, const Node& node) { cards.emplace_back(name, cardIn(node)); });
    return cards;
}

std::optional<TypedRoll> typedRollIn(ObjectReader& io) {
    TypedRoll typed{.isCritical = maybe<bool>(io, "critical")};
    std::optional<Node> node = io.take("total");
    if (!node) {
        node = io.take("rolled");
        typed.lacksModifiers = true;
    }
    if (node && node->value->is_array()) {
        read(*node, typed.totals);
    } else if (node || typed.isCritical) {
        typed.totals = {node ? readInt(*node, {}) : 1};
    }
    return typed.totals.empty() ? std::nullopt : std::optional(typed);
}

Circumstances circumstancesIn(ObjectReader& io) {
    Circumstances how;
    io.optional("modifier", how.modifier);
    io.bounded("dice", how.dice, {1, mostAttackDice});
    io.bounded("gang_up", how.allies, {0, mostCombatants});
    io.bounded("actions", how.actions, {1, 5});
    io.optional("range", how.range);
    io.optional("cover", how.cover);
    io.optional("light", how.light);
    io.optional("called_shot", how.calledShot);
    for (const Twist twist : allOf<Twist>()) {
        io.optional(keyOf(twist), how.twists[twist]);
    }
    return how;
}

NamedAction by(ObjectReader& io, FightAction action) {
    return {
        .action = std::move(action), .who = nameIn<std::string>(io, "who"), .overrules = maybe<bool>(io, "overrule")};
}

NamedAction rolling(ObjectReader& io, NamedAction named) {
    named.rolled = typedRollIn(io);
    return named;
}

FightRead attackStepIn(ObjectReader& io) {
    NamedAction named = rolling(io, by(io, RollAttack{.how = circumstancesIn(io)}));
    io.required("with", named.with);
    io.optional("others", named.targets);
    named.targets.insert(named.targets.begin(), need<std::string>(io, "target"));
    io.optional("damage", named.damage);
    return named;
}

FightRead moveIn(ObjectReader& io, std::string_view key) {
    NamedAction named =
        rolling(io, by(io, UseMove{.choice = {.trait = maybe<TraitId>(io, "trait")}, .how = circumstancesIn(io)}));
    io.required(key, named.with);
    io.optional("use", named.use);
    io.optional("targets", named.targets);
    io.optional("modifiers", named.modifiers);
    io.optional("damage", named.damage);
    return named;
}

FightRead rerollIn(ObjectReader& io) {
    NamedAction named = rolling(io, by(io, Reroll()));
    io.optional("damage", named.isOfDamage);
    return named;
}

FightRead damageIn(ObjectReader& io) {
    EnterDamage damage{.damage = readInt(io.takeRequired("amount"), notNegative),
                       .kinds = maybe<DamageKinds>(io, "kinds"),
                       .isHeavy = maybe<bool>(io, "heavy")};
    io.bounded("ap", damage.armorPiercing, notNegative);
    return by(io, damage);
}

FightRead heroIn(ObjectReader& io) {
    return ChangeHero{
        need<std::string>(io, "who"),    maybeCount(io, "wounds"),       maybeCount(io, "fatigue"),
        maybeCount(io, "bennies_spent"), maybeCount(io, "points_spent"), maybeCount(io, "conviction"),
        given<bool>(io, "dead"),         maybe<bool>(io, "restock"),     maybe<std::string>(io, "end_injury")};
}

FightRead cardChangeIn(ObjectReader& io) {
    const std::optional<Node> card = io.take("card");
    return by(io, ChangeCard{.card = card ? std::optional(cardIn(*card)) : std::nullopt});
}

// clang-format off
constexpr auto fightForms = std::to_array<StepForm<FightRead>>({
    {"start_fight", [](auto& io) -> FightRead { return StartFight{.encounter = nameIn<EncounterId>(io, "encounter"), .cards = cardsIn(io)}; }},
    {"next_turn", [](auto& io) -> FightRead { return NamedAction{.action = NextTurn(), .cards = cardsIn(io)}; }},
    {"next_round", [](auto& io) -> FightRead { return NamedAction{.action = NextRound(), .cards = cardsIn(io)}; }},
    {"hold", [](auto& io) -> FightRead { return by(io, Hold()); }},
    {"act_now", [](auto& io) -> FightRead { return rolling(io, by(io, ActNow{.interrupts = maybe<bool>(io, "interrupt")})); }},
    {"change_card", cardChangeIn},
    {"roll", [](auto& io) -> FightRead { return rolling(io, by(io, RollTrait{0, need<TraitId>(io, "trait"), circumstancesIn(io)})); }},
    {"attack", attackStepIn},
    {"cast", [](auto& io) { return moveIn(io, "power"); }},
    {"use", [](auto& io) { return moveIn(io, "what"); }},
    {"reroll", rerollIn},
    {"damage", damageIn},
    {"soak", [](auto& io) -> FightRead { return rolling(io, {.action = DecideSoak{true}}); }},
    {"take_hit", [](auto& io) -> FightRead { io.passOver({"total"}); return NamedAction{.action = DecideSoak{false}}; }},
    {"step_in", [](auto& io) -> FightRead { return by(io, StepIn()); }},
    {"recover", [](auto& io) -> FightRead { return rolling(io, by(io, Recover{0, maybe<bool>(io, "benny")})); }},
    {"vigor_roll", [](auto& io) -> FightRead { return rolling(io, by(io, RollToSurvive{0, given<int>(io, "injury")})); }},
    {"buy_points", [](auto& io) -> FightRead { return by(io, Spend()); }},
    {"spend_conviction", [](auto& io) -> FightRead { return by(io, Spend{0, true}); }},
    {"reload", [](auto& io) -> FightRead { return by(io, Reload()); }},
    {"set_counter", [](auto& io) -> FightRead { return by(io, SetCounter{0, need<Counter>(io, "counter"), need<int>(io, "value")}); }},
    {"set_condition", [](auto& io) -> FightRead { return by(io, SetStatus{0, need<Status>(io, "condition"), maybe<bool>(io, "on", true)}); }},
    {"set_fate", [](auto& io) -> FightRead { return by(io, SetFate{0, need<Fate>(io, "fate")}); }},
    {"add_marker", [](auto& io) -> FightRead { return by(io, AddMarker{0, need<Text>(io, "name"), maybe<Effects>(io, "effects"), maybe<int>(io, "rounds")}); }},
    {"end_marker", [](auto& io) -> FightRead { return by(io, ChangeMarker{0, need<std::string>(io, "name")}); }},
    {"maintain", [](auto& io) -> FightRead { return by(io, ChangeMarker{0, need<std::string>(io, "name"), true}); }},
    {"reveal", [](auto& io) -> FightRead { return ActInFight{Reveal{need<SpaceId>(io, "space"), maybe<bool>(io, "on", true)}}; }},
    {"end_fight", [](auto& io) -> FightRead { return EndFight{need<FightEnding>(io, "outcome")}; }},
    {"rest", [](auto& io) -> FightRead { return Rest{countIn(io.takeRequired("hours"))}; }},
    {"new_session", [](auto& /*io*/) -> FightRead { return NewSession(); }},
    {"set_hero", heroIn},
    {"heal", [](auto& io) -> FightRead { return HealHero{need<std::string>(io, "who"), {need<int>(io, "total"), maybe<bool>(io, "critical")}}; }},
    {"set_table", [](auto& io) -> FightRead { return SetTable{maybeCount(io, "bennies"), {}, given<std::vector<HouseRule>>(io, "setting_rules")}; }},
});
// clang-format on

std::string_view stateKeyOf(const TrackedFight& fight, int who) {
    const Fate fate = fight.at(who).vitals.fate;
    const std::string_view standing = fight.stands(who) ? "up" : "down";
    return fate > Fate::Falling ? keyOf(fate) : standing;
}

Output combatantSummary(const TrackedFight& fight, int who) {
    const Combatant& each = fight.at(who);
    const Fighter& fighter = fight.fighter(who);
    Output summary{{"name", fight.nameOf(who)},
                   {"card", each.card ? Output(toString(*each.card)) : Output()},
                   {"on_hold", each.vitals.stage == TurnStage::OnHold},
                   {"state", stateKeyOf(fight, who)},
                   {"parry", fighter.parry},
                   {"toughness", fighter.toughness},
                   {"pace", paceOf(fighter, each.vitals)},
                   {"effects", Output::array()},
                   {"markers", Output::array()}};
    for (const Status status : allOf<Status>()) {
        summary[std::string(keyOf(status))] = each.vitals.is(status);
    }
    for (const Counter kind : allOf<Counter>()) {
        summary[std::string(keyOf(kind))] = each.vitals.*memberOf(kind);
    }
    for (const Marker& marker : fight.markers) {
        const std::string& power = marker.what->power.str();
        if (marker.target == who && power.empty()) {
            summary["markers"].push_back(marker.what->name.in(Language::English));
        } else if (marker.target == who && !contains(summary["effects"], Output(power))) {
            summary["effects"].push_back(power);
        }
    }
    return summary;
}

} // namespace

std::span<const StepForm<CampaignStepRead>> fightStepForms() { return fightForms; }

Output fightSummary(const Campaign& campaign) {
    if (!campaign.fight) {
        return {};
    }
    const TrackedFight& fight = *campaign.fight;
    return {{"round", fight.round},
            {"acting", fight.nameOf(fight.acting())},
            {"wounds_waiting", fight.woundsToSoak()},
            {"combatants", listOf(std::views::iota(0, static_cast<int>(fight.combatants.size())),
                                  [&](int who) { return combatantSummary(fight, who); })}};
}

Output partySummary(const Campaign& campaign, const Lineup& party) {
    int place = 0;
    return listOf(campaign.party, [&](PartyMember member) {
        const HeroState state = std::exchange(member.state, {});
        const Contingent* known = findBy(party, &Contingent::member, place++);
        const Vitals vitals = known != nullptr ? vitalsOf(known->who.fighter(), state) : Vitals();
        Output summary = write(member);
        summary["wounds"] = state.wounds;
        summary["fatigue"] = state.fatigue;
        summary["bennies"] = known != nullptr ? Output(vitals.bennies) : Output();
        summary["power_points"] = known != nullptr ? Output(vitals.powerPoints) : Output();
        summary["dead"] = state.isDead;
        summary["injuries"] =
            listOf(state.injuries, [](const Injury& each) { return each.what->name.in(Language::English); });
        return summary;
    });
}

} // namespace heldenhaus::json
