#include "core/fight/procedure/procedure.h"

namespace heldenhaus {

void Procedure::refit(Actor& actor) {
    std::vector<Shared<Influence>> influences;
    for (const Marker& each : markers) {
        if (each.target == actor.place) {
            influences.push_back(each.what);
        }
    }
    actor.form = forms.of(actor.contingent, std::move(influences));
    actor.fighter = &forms[actor.form].fighter();
    m_hasSpareCards = m_hasSpareCards || actor.knack(Knack::SpareCards) > 0;
    // Its Size may have changed how many Wounds it bears.
    if (actor.stands == isOut(*actor.fighter, actor.vitals)) {
        review(actor);
    }
}

bool Procedure::isMarked(const Actor& actor, const Text& name) const {
    return std::ranges::any_of(
        markers, [&](const Marker& each) { return each.target == actor.place && each.what->name == name; });
}

void Procedure::mark(const Marker& marker) {
    std::erase_if(markers, [&](const Marker& each) {
        return each.target == marker.target && each.what->name == marker.what->name;
    });
    markers.push_back(marker);
    tellOf(Deed::Marked, at(marker.target), marker.what->name, marker.lastRound > 0 ? marker.lastRound - round + 1 : 0);
    refit(at(marker.target));
}

void Procedure::unmark(std::size_t index) {
    const Marker ended = markers[index];
    markers.erase(markers.begin() + static_cast<std::ptrdiff_t>(index));
    tellOf(Deed::MarkerEnds, at(ended.target), ended.what->name);
    refit(at(ended.target));
}

/// Ending one can end others, so it begins anew after each.
void Procedure::endMarkers(const std::function<bool(const Marker&)>& ends) {
    while (const Marker* ending = findIf(markers, ends)) {
        unmark(static_cast<std::size_t>(ending - markers.data()));
    }
}

void Procedure::maintain(Marker& marker) {
    Actor& caster = at(marker.caster);
    const int cost =
        caster.fighter->rules[HouseRule::NoPowerPoints] ? 0 : std::min(m_rules->maintaining, caster.vitals.powerPoints);
    caster.vitals.powerPoints -= cost;
    caster.toll.powerPoints += cost;
    marker.lastRound += marker.what->rounds;
    tellOf(Deed::Maintained, caster, marker.what->name);
}

/// Ends those whose time is up with that one's turn, or with the round.
void Procedure::expire(int clock) {
    const auto isDue = [&](const Marker& each) {
        return each.lastRound > 0 && each.lastRound <= round &&
               (clock == nobody || clock == (each.caster != nobody ? each.caster : each.target));
    };
    while (const Marker* due = findIf(markers, isDue)) {
        Actor& target = at(due->target);
        const bool kills = due->what->until == Until::Death && target.vitals.fate < Fate::Dead;
        unmark(static_cast<std::size_t>(due - markers.data()));
        if (kills) {
            target.vitals.wounds = target.fighter->wounds + 1;
            befall(target, Fate::Dead);
        }
    }
}

void Procedure::shakeOff(Actor& actor) {
    for (std::size_t index = markers.size(); index-- > 0;) {
        if (index >= markers.size() || markers[index].target != actor.place ||
            markers[index].what->shakenOffBy.empty()) {
            continue;
        }
        const Shared<Influence> what = markers[index].what;
        const RollPurpose purpose{.deed = Deed::Resist, .trait = &what->shakenOffBy, .subject = &what->name};
        if (roll(actor, actor.fighter->roll(what->shakenOffBy).plus(what->resistance), purpose).successes() > 0) {
            unmark(index);
        }
    }
}

void Procedure::leaveMarker(const Actor& user, const Move& move, const Actor& target, const Impact& impact) {
    const Feat& feat = *move.feat;
    if (impact.effects.empty() && feat.until < Until::Death && (!move.isPower() || move.rounds == 0)) {
        return;
    }
    const int rounds = feat.rolledRounds ? rollWithoutAces(dice, *feat.rolledRounds) : move.rounds;
    const bool isKeptUp = move.isPower() && rounds > 0 && !move.skill.empty();
    // Any other counts the target's turns, from the one that is still to come.
    const int skipped = !isKeptUp && target.vitals.stage == TurnStage::Over ? 1 : 0;
    mark({.what = Shared(Influence{move.name, impact.effects, move.power, move.rounds, feat.shakenOffBy,
                                   feat.resistance, feat.until}),
          .target = target.place,
          .caster = isKeptUp ? user.place : nobody,
          .lastRound = rounds > 0 ? round + rounds - 1 + skipped : 0,
          .mending = feat.until == Until::Never ? Mending::Never : Mending::Fight});
}

void Procedure::dispel(const Actor& target, int total) {
    for (const Marker& each : std::vector(markers)) {
        if (each.target != target.place || each.what->power.empty()) {
            continue;
        }
        int against = 0;
        if (each.caster != nobody) {
            Actor& caster = at(each.caster);
            const TraitId& skill = caster.fighter->arcaneSkill;
            against = roll(caster, caster.fighter->roll(skill),
                           {.deed = Deed::Resist, .against = total, .trait = &skill, .subject = &each.what->name})
                          .total;
        }
        if (total > against) {
            endMarkers([&](const Marker& other) { return other == each; });
        }
    }
}

int Procedure::upkeepPenalty(const Actor& caster) const {
    std::vector<PowerId> kept;
    for (const Marker& each : markers) {
        if (each.caster == caster.place && caster.fighter->rules[HouseRule::NoPowerPoints] &&
            !contains(kept, each.what->power)) {
            kept.push_back(each.what->power);
        }
    }
    return m_rules->upkeep * static_cast<int>(kept.size());
}

/// A power that fails costs one point.
void Procedure::payForPower(Actor& caster, int cost, TraitResult result) {
    const int successes = result.successes();
    const int saved = successes > 1 ? caster.knack(Knack::Channeling) : 0;
    const int paid = std::clamp(successes > 0 ? cost - saved : std::min(1, cost), 0, caster.vitals.powerPoints);
    change(caster, Counter::PowerPoints, caster.vitals.powerPoints - paid);
    caster.toll.powerPoints += paid;
    const bool loses = successes == 0 && caster.fighter->rules[HouseRule::NoPowerPoints];
    if (result.isCritical || loses) {
        endMarkers([&](const Marker& each) { return each.caster == caster.place; });
    }
    if (result.isCritical) {
        tell(Deed::Backlash, caster);
        const RollTable& table = m_rules->dynamicBacklash;
        suffer(caster.fighter->rules[HouseRule::DynamicBacklash]
                   ? rollOn(table, caster, rollWithoutAces(dice, table.dice))
                   : m_rules->backlash,
               caster, caster);
    }
    if (loses) {
        changeConditions(caster, {.gives = {Status::Shaken}});
    }
}

} // namespace heldenhaus
