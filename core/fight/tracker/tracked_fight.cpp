#include "core/fight/tracker/tracked_fight.h"

#include "core/fight/forms.h"

namespace heldenhaus {

std::string TrackedFight::nameOf(int who) const {
    const std::string& own = contingentOf(who).who.character().profile[ProfileField::Name];
    return at(who).number > 0 ? own + ' ' + std::to_string(at(who).number) : own;
}

Actor TrackedFight::actor(int who) {
    Combatant& each = combatants.at(static_cast<std::size_t>(who));
    return {.fighter = &fighter(who),
            .contingent = static_cast<std::size_t>(each.contingent),
            .form = static_cast<std::size_t>(each.contingent),
            .place = who,
            .side = contingentOf(who).side,
            .stands = stands(who),
            .card = each.card,
            .vitals = each.vitals,
            .shotsUsed = each.shotsUsed,
            .drawn = each.drawn};
}

std::optional<Side> TrackedFight::winner() const {
    EnumArray<Side, int> standing;
    for (int who = 0; has(who); ++who) {
        standing[contingentOf(who).side] += stands(who) ? 1 : 0;
    }
    for (const Side side : allOf<Side>()) {
        if (standing[opposite(side)] == 0) {
            return side;
        }
    }
    return std::nullopt;
}

int TrackedFight::woundsToSoak() const {
    if (pending.empty()) {
        return 0;
    }
    const PendingHit& hit = pending.front();
    return woundsFrom(hit, fighter(hit.target), at(hit.target).vitals) - hit.soaked;
}

HeroState TrackedFight::stateOf(int who) const {
    const Fighter& usual = contingentOf(who).who.fighter();
    const Vitals& vitals = at(who).vitals;
    HeroState state{.wounds = vitals.wounds,
                    .fatigue = vitals.fatigue,
                    .benniesSpent = usual.bennies - vitals.bennies,
                    .pointsSpent = std::max(0, usual.powerPoints - vitals.powerPoints),
                    .conviction = vitals.conviction,
                    .isDead = vitals.fate == Fate::Dead,
                    .hoursRested = contingentOf(who).state.hoursRested,
                    .constitution = constitutionOf(usual)};
    for (std::size_t store = 0; store < usual.stores.size(); ++store) {
        if (!usual.stores[store].item.empty() && at(who).drawn[store] > 0) {
            state.used.push_back({usual.stores[store].item, at(who).drawn[store]});
        }
    }
    for (const Marker& marker : markers) {
        if (marker.target == who && marker.mending != Mending::Fight) {
            state.injuries.push_back({marker.what, marker.mending});
        }
    }
    return state;
}

bool TrackedFight::isConsistent() const {
    const auto isThere = [this](int who) { return has(who); };
    const auto fits = [this](const Combatant& each) {
        const Fighter* own = each.contingent < std::ssize(lineup)
                                 ? &lineup[static_cast<std::size_t>(each.contingent)].who.fighter()
                                 : nullptr;
        return own != nullptr && each.shotsUsed.size() == own->strikes.size() &&
               each.drawn.size() == own->stores.size();
    };
    const auto namesOnlyWhatIsThere = [this](const FightNote& note) {
        return has(note.who) && has(note.target) &&
               (note.deed != Deed::Attack || note.strike < std::ssize(fighter(note.who).strikes));
    };
    const auto isHitThere = [this](const PendingHit& hit) {
        return has(hit.target) && (hit.attacker == nobody || has(hit.attacker));
    };
    const auto isMarkerThere = [this](const Marker& each) {
        return has(each.target) && (each.caster == nobody || has(each.caster));
    };
    return !problemWith(lineup) && std::ssize(combatants) <= headCount(lineup) &&
           std::ranges::is_permutation(deck.cards, Deck().cards) && deck.left <= deck.discardsFrom &&
           turn < std::ssize(order) && std::ranges::all_of(combatants, fits) && std::ranges::all_of(order, isThere) &&
           std::ranges::all_of(pending, isHitThere) && std::ranges::all_of(markers, isMarkerThere) &&
           std::ranges::all_of(log, namesOnlyWhatIsThere);
}

bool TrackedFight::enlist(const Lineup& newcomers) {
    for (const Contingent& each : newcomers) {
        if (each.count < 1 || headCount(lineup) + each.count > mostCombatants) {
            return false;
        }
        // Those of one name are numbered through, whichever row they came in.
        int number = 0;
        for (int who = 0; has(who); ++who) {
            if (contingentOf(who).who.character().profile[ProfileField::Name] ==
                each.who.character().profile[ProfileField::Name]) {
                combatants[static_cast<std::size_t>(who)].number = ++number;
            }
        }
        const Fighter& own = each.who.fighter();
        for (int member = 0; member < each.count; ++member) {
            const int who = order.emplace_back(static_cast<int>(combatants.size()));
            combatants.push_back({.contingent = static_cast<int>(lineup.size()),
                                  .number = each.count > 1 || number > 0 ? ++number : 0,
                                  .vitals = vitalsOf(own, each.state),
                                  .shotsUsed = std::vector<int>(own.strikes.size()),
                                  .drawn = drawnBy(own, each.state)});
            for (const Injury& injury : each.state.injuries) {
                markers.push_back({.what = injury.what, .target = who, .mending = injury.mending});
            }
        }
        lineup.push_back(each);
        lineup.back().state = {.hoursRested = each.state.hoursRested};
    }
    applyMarkers();
    return true;
}

void TrackedFight::applyMarkers() {
    Forms forms(lineup);
    std::vector<std::vector<Shared<Influence>>> influences(combatants.size());
    for (const Marker& marker : markers) {
        influences[static_cast<std::size_t>(marker.target)].push_back(marker.what);
    }
    for (std::size_t who = 0; Combatant & each : combatants) {
        each.changed = forms[forms.of(static_cast<std::size_t>(each.contingent), std::move(influences[who++]))];
    }
}

int highestOf(Counter counter, const Fighter& fighter) {
    constexpr int mostConviction = 9;
    return std::array{fighter.wounds + 1, fighter.fatigueLevels + 1, mostBennies, fighter.powerPoints,
                      fighter.rules[HouseRule::Conviction] ? mostConviction : 0}
        .at(static_cast<std::size_t>(counter));
}

} // namespace heldenhaus
