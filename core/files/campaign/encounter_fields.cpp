#include "core/files/campaign/encounter_fields.h"

#include "core/files/campaign/cast.h"
#include "core/files/campaign/hero_state_fields.h"

#include <set>

namespace heldenhaus::json {

constexpr Bounds combatantPlace{.least = 0, .most = mostCombatants};
constexpr Bounds placeOrNobody{.least = nobody, .most = mostCombatants};

void fields(auto& io, Is<RolledDie> auto& die) {
    io.bounded("sides", die.sides, {2, 1000});
    io.bounded("total", die.total, {1, rolledTotal.most});
    io.optional("wild", die.isWild);
}

void fields(auto& io, Is<PendingHit> auto& hit) {
    io.bounded("target", hit.target, combatantPlace);
    io.bounded("damage", hit.damage, rolledTotal);
    io.bounded("toughness", hit.toughness, rolledTotal);
    io.bounded("most_wounds", hit.mostWounds, notNegative, PendingHit::uncapped);
    io.bounded("attacker", hit.attacker, placeOrNobody, nobody);
    io.bounded("strike", hit.strike, {nobody, largeCount.most}, nobody);
    io.bounded("ap", hit.armorPiercing, largeCount);
    io.bounded("ward_bonus", hit.wardBonus, rolledTotal);
    io.bounded("depth", hit.depth, notNegative);
    io.optional("melee", hit.isMelee);
    io.optional("raise", hit.hasRaise);
    io.optional("bears_feats", hit.bearsFeats);
    io.bounded("soaked", hit.soaked, largeCount);
    io.bounded("soak_tries", hit.soakTries, largeCount);
    io.optional("final", hit.isFinal);
}

void fields(auto& io, Is<Marker> auto& marker) {
    io.required("what", marker.what);
    io.bounded("target", marker.target, combatantPlace);
    io.bounded("caster", marker.caster, placeOrNobody, nobody);
    io.bounded("last_round", marker.lastRound, {0, 1'000'000'000});
    io.optional("mending", marker.mending);
}

void fields(auto& io, Is<RollPart> auto& part) {
    io.required("for", part.reason);
    io.bounded("amount", part.amount, rolledTotal);
}

/// For numbers that are kept in a smaller type, or can pass the usual bounds.
template <class T> void wholeField(auto& io, std::string_view key, T& value, Bounds bounds) {
    // NOLINTNEXTLINE(misc-const-correctness): a reader changes it.
    int whole = value;
    io.bounded(key, whole, bounds);
    if constexpr (!std::is_const_v<T>) {
        value = static_cast<T>(whole);
    }
}

/// A missing key is card 0, the two of clubs, so having no card needs a number of its own.
constexpr int noCard = -1;

void cardField(ObjectReader& io, std::optional<ActionCard>& card) {
    int order = 0;
    io.bounded("card", order, {noCard, ActionCard::inDeck - 1});
    card = order == noCard ? std::nullopt : std::optional(ActionCard{static_cast<std::uint8_t>(order)});
}

void cardField(auto& io, const std::optional<ActionCard>& card) {
    io.optional("card", card ? int{card->order} : noCard);
}

void numbersField(ObjectReader& io, std::string_view key, std::vector<int>& numbers, Bounds bounds) {
    io.forEachElement(key, [&](const Node& each) { numbers.push_back(readInt(each, bounds)); });
}
void numbersField(auto& io, std::string_view key, const std::vector<int>& numbers, Bounds /*bounds*/) {
    io.optional(key, numbers);
}

void fields(auto& io, Is<FightNote> auto& note) {
    io.required("deed", note.deed);
    io.bounded("who", note.who, combatantPlace);
    io.bounded("target", note.target, combatantPlace);
    io.bounded("strike", note.strike, {0, rolledTotal.most});
    io.optional("trait", note.trait);
    io.optional("subject", note.subject);
    io.optional("status", note.status);
    io.optional("counter", note.counter);
    io.optional("fate", note.fate);
    io.optional("dice", note.dice);
    io.bounded("modifier", note.modifier, rolledTotal);
    numbersField(io, "totals", note.totals, rolledTotal);
    io.optional("parts", note.parts);
    io.bounded("against", note.against, rolledTotal);
    io.bounded("amount", note.amount, rolledTotal);
    io.optional("critical", note.isCritical);
    io.optional("doubled", note.isDoubled);
    io.optional("by_hand", note.isByHand);
}

void fields(auto& io, Is<Combatant> auto& each) {
    io.bounded("contingent", each.contingent, combatantPlace);
    io.bounded("number", each.number, combatantPlace);
    cardField(io, each.card);
    for (const Counter kind : allOf<Counter>()) {
        io.bounded(keyOf(kind), each.vitals.*memberOf(kind), {0, rolledTotal.most});
    }
    for (const Status status : allOf<Status>()) {
        // NOLINTNEXTLINE(misc-const-correctness): a reader changes it.
        int count = each.vitals.statuses[status];
        io.bounded(keyOf(status), count, {0, 2});
        if constexpr (requires { each.vitals.statuses.set(status, count); }) {
            each.vitals.statuses.set(status, count);
        }
    }
    io.optional("joker", each.vitals.hasJoker);
    io.optional("doubled", each.vitals.hasDoubled);
    io.optional("attacked", each.vitals.hasAttacked);
    io.optional("fate", each.vitals.fate);
    io.optional("stage", each.vitals.stage);
    io.optional("support", each.vitals.support);
    wholeField(io, "charms_used", each.vitals.charmsUsed, {0, 255});
    numbersField(io, "shots_used", each.shotsUsed, largeCount);
    numbersField(io, "drawn", each.drawn, largeCount);
}

namespace {

/// All but the lineup, the cards and the state of chance.
void fightFields(auto& io, Is<TrackedFight> auto& fight) {
    io.required("name", fight.name);
    io.bounded("round", fight.round, {0, rolledTotal.most});
    io.bounded("turn", fight.turn, combatantPlace);
    io.required("order", fight.order);
    io.bounded("cards_left", fight.deck.left, {0, ActionCard::inDeck});
    io.bounded("discards_from", fight.deck.discardsFrom, {0, ActionCard::inDeck});
    io.optional("joker_dealt", fight.deck.hasDealtJoker);
    io.required("combatants", fight.combatants);
    io.optional("pending", fight.pending);
    io.optional("markers", fight.markers);
    io.bounded("bennies", fight.pool, {0, mostBennies});
    io.optional("encounter", fight.encounter);
    io.optional("plan", fight.plan);
    io.optional("revealed", fight.revealed);
    io.optional("log", fight.log);
}

void encounterHead(auto& io, Is<Encounter> auto& encounter) {
    io.required("id", encounter.id);
    io.required("name", encounter.name);
    io.optional("notes", encounter.notes);
    io.bounded("distance", encounter.distance, {0, Encounter::farthest}, Encounter::usualDistance);
    io.optional("tactics", encounter.tactics, Tactics::Canny);
    io.optional("plan", encounter.plan);
    io.optional("space", encounter.space);
    io.optional("with_means", encounter.withMeans);
}

Output writeEncounter(const Encounter& encounter, CastWriter& cast) {
    ObjectWriter io;
    encounterHead(io, encounter);
    io.put("members", cast.write(encounter.members));
    io.rest(encounter.unknown);
    return std::move(io).result();
}

Output writeFight(const TrackedFight& fight, ObjectWriter io = {}) {
    std::vector<int> cards;
    std::ranges::transform(fight.deck.cards, std::back_inserter(cards), &ActionCard::order);
    io.required("random", std::to_string(fight.random.state));
    io.required("cards", cards);
    fightFields(io, fight);
    io.rest(fight.unknown);
    return std::move(io).result();
}

/// Version 2 counted what was thrown or came from a wand as shots, and kept no stages of turns.
void upgrade(TrackedFight& fight) {
    for (Combatant& each : fight.combatants) {
        const Fighter* own = each.contingent < std::ssize(fight.lineup)
                                 ? &fight.lineup[static_cast<std::size_t>(each.contingent)].who.fighter()
                                 : nullptr;
        if (own == nullptr || !each.drawn.empty() || own->stores.empty() ||
            each.shotsUsed.size() != own->strikes.size()) {
            continue;
        }
        each.drawn.resize(own->stores.size());
        for (const Strike& strike : own->strikes) {
            if (strike.draw.amount > 0 && strike.shots == 0) {
                each.drawn[strike.draw.store] +=
                    std::min(1000, std::exchange(each.shotsUsed[strike.place], 0)) * strike.draw.amount;
            }
        }
    }
    const auto waits = [](const Combatant& each) { return each.vitals.stage == TurnStage::Waiting; };
    if (fight.isConsistent() && std::ranges::all_of(fight.combatants, waits) && fight.at(fight.acting()).card) {
        for (int turn = 0; turn <= fight.turn; ++turn) {
            const auto who = static_cast<std::size_t>(fight.order[static_cast<std::size_t>(turn)]);
            fight.combatants[who].vitals.stage = turn < fight.turn ? TurnStage::Over : TurnStage::Begun;
        }
    }
}

TrackedFight readFight(const Node& node, Lineup lineup) {
    ObjectReader io(node);
    TrackedFight fight{.lineup = std::move(lineup)};
    read(io.takeRequired("random"), fight.random);
    const auto cards = need<std::vector<int>>(io, "cards");
    fightFields(io, fight);
    io.rest(fight.unknown);
    if (cards.size() == fight.deck.cards.size()) {
        std::ranges::transform(cards, fight.deck.cards.begin(),
                               [](int order) { return ActionCard{static_cast<std::uint8_t>(order)}; });
    }
    upgrade(fight);
    if (cards.size() != fight.deck.cards.size() || !fight.isConsistent()) {
        node.fail(ReadProblem::Inconsistent);
    }
    fight.applyMarkers();
    return fight;
}

} // namespace

void readEncounters(ObjectReader& io, Campaign& campaign) {
    CastReader cast(io);
    std::set<EncounterId> ids;
    io.forEachElement("encounters", [&](const Node& node) {
        ObjectReader inner(node);
        Encounter& encounter = campaign.encounters.add({});
        encounterHead(inner, encounter);
        if (encounter.id.empty() || !ids.insert(encounter.id).second) {
            node.fail(ReadProblem::DuplicateId, encounter.id.str());
        }
        encounter.members = cast.read(inner.takeRequired("members"), CastReader::Learning::Yes);
        inner.rest(encounter.unknown);
    });
    if (const auto fight = io.take("fight")) {
        campaign.fight = readFight(*fight, cast.read(io.takeRequired("fight_lineup"), CastReader::Learning::No));
    }
}

void writeEncounters(ObjectWriter& io, const Campaign& campaign) {
    CastWriter cast;
    if (!campaign.encounters.empty()) {
        io.put("encounters",
               listOf(campaign.encounters, [&](const Encounter& each) { return writeEncounter(each, cast); }));
    }
    if (campaign.fight) {
        io.put("fight", writeFight(*campaign.fight));
        io.put("fight_lineup", cast.write(campaign.fight->lineup));
    }
    cast.writeShared(io);
}

void addEncounters(FileExtent& extent, const Campaign& campaign) {
    addList(extent, campaign.encounters.extent([](const Encounter& encounter) {
        FileExtent own;
        CastWriter alone;
        addValue(own, writeEncounter(encounter, alone));
        // The places in the whole cast have more digits.
        own.bytes += 8 * encounter.members.size();
        return own;
    }));
    CastWriter cast;
    if (campaign.fight) {
        addValue(extent, Output{{"fight", writeFight(*campaign.fight, ObjectWriter(extent))},
                                {"fight_lineup", cast.write(campaign.fight->lineup)}});
    }
    for (const Encounter& encounter : campaign.encounters) {
        for (const Contingent& each : encounter.members) {
            cast.placeOf(each.who);
        }
    }
    cast.addShared(extent);
}

} // namespace heldenhaus::json
