#include "core/base/algorithms.h"
#include "core/evaluation/casting.h"
#include "core/steps/edit.h"

namespace heldenhaus {
namespace {

/// Of the arcane backgrounds that permit the power, the first with a slot of its own left, else the first.
EdgeId backgroundFor(const PowerId& power, const Character& character, const Sheet& sheet) {
    EdgeId first;
    for (const HeldEdge& held : sheet.edges) {
        const Edge* edge = character.rules.arcaneBackground(held.edge);
        if (edge == nullptr || !edge->permits(power)) {
            continue;
        }
        const auto* slots = findBy(sheet.derived.powerSlots.parts, &Sum<int>::Part::source, entrySource(edge->id));
        const bool isInnate = findBy(sheet.powers, &HeldPower::from, held.from) != nullptr && !isBought(held.from);
        if (slots != nullptr && !isInnate &&
            std::ranges::count(character.powers, edge->id, &PowerPick::background) < slots->amount) {
            return edge->id;
        }
        if (first.empty()) {
            first = edge->id;
        }
    }
    return first;
}

PowerId powerIdOf(const Edit& edit, const PowerId& idOrName) {
    const auto power = edit.book().find<Power>(idOrName.str());
    return power ? power->id : idOrName;
}

} // namespace

Verdict perform(Edit& edit, const AddPower& step) {
    const auto power = edit.book().find<Power>(step.power.str());
    if (!power) {
        return refuse(Reason::UnknownEntry, refTo(step.power));
    }
    const Sheet& sheet = edit.before;
    if (findBy(sheet.powers, &HeldPower::power, power->id) != nullptr) {
        return refuse(Reason::AlreadyTaken, power->ref());
    }
    if (!edit.character.freeBuild.on && !sheet.hasOpenPowerSlot()) {
        return refuse(Reason::NoPowerSlot, power->ref());
    }
    if (!edit.character.freeBuild.on && !isPermitted(power->id, edit.character, sheet)) {
        return refuse(Reason::NotPermitted, power->ref());
    }
    // A trapping may be left from when an item lent this power.
    std::erase_if(edit.character.powers, [&](const PowerPick& pick) { return pick.power == power->id; });
    edit.character.powers.push_back(
        {.power = power->id, .background = backgroundFor(power->id, edit.character, sheet), .trapping = step.trapping});
    return power->rank > highestPowerRank(sheet) ? edit.askIfUnmet(power->ref(), {{.what = NeedsRank{power->rank}}})
                                                 : Verdict();
}

Verdict perform(Edit& edit, const RemovePower& step) {
    const PowerId id = powerIdOf(edit, step.power);
    const HeldPower* held = findBy(edit.before.powers, &HeldPower::power, id);
    if (held == nullptr) {
        return refuse(Reason::NotTaken, refTo(id));
    }
    if (!isBought(held->from)) {
        return Objection{.reason = Reason::ComesWithSource, .subject = refTo(id), .source = held->from};
    }
    std::erase_if(edit.character.powers, [&](const PowerPick& pick) { return pick.power == id; });
    return {};
}

Verdict perform(Edit& edit, const SetTrapping& step) {
    const PowerId id = powerIdOf(edit, step.power);
    if (PowerPick* pick = findBy(edit.character.powers, &PowerPick::power, id)) {
        pick->trapping = step.trapping;
    } else if (findBy(edit.before.powers, &HeldPower::power, id) != nullptr) {
        edit.character.powers.push_back({.power = id, .trapping = step.trapping, .onlyTrapping = true});
    } else {
        return refuse(Reason::NotTaken, refTo(id));
    }
    return {};
}

Verdict perform(Edit& edit, const SetLimitations& step) {
    const PowerId id = powerIdOf(edit, step.power);
    const HeldPower* held = findBy(edit.before.powers, &HeldPower::power, id);
    const Power* power = edit.original->rules.powers.find(id);
    if (held == nullptr || power == nullptr) {
        return refuse(Reason::NotTaken, refTo(id));
    }
    std::vector<ModifierId> limitations;
    for (const ModifierId& named : step.limitations) {
        const auto limitation = edit.book().find<PowerModifier>(named.str());
        if (!limitation) {
            return refuse(Reason::UnknownEntry, refTo(named));
        }
        if (!limitation->isLimitation || !appliesTo(*limitation, *power)) {
            return refuse(Reason::NotAnOption, limitation->ref());
        }
        if (!contains(limitations, limitation->id)) {
            limitations.push_back(limitation->id);
        }
    }
    // A power that comes with something else has no pick yet.
    Verdict verdict = perform(edit, SetTrapping{id, held->trapping});
    findBy(edit.character.powers, &PowerPick::power, id)->limitations = std::move(limitations);
    return verdict;
}

void dropOrphanedPowers(Edit& edit) {
    if (edit.character.powers.empty() || edit.character.gear != edit.original->gear) {
        return; // Taking off an item that lends a background makes nobody forget a power.
    }
    const Sheet after = edit.evaluateChange();
    const auto holds = [](const Sheet& sheet, const EdgeId& edge) {
        return findBy(sheet.edges, &HeldEdge::edge, edge) != nullptr;
    };
    std::erase_if(edit.character.powers, [&](const PowerPick& pick) {
        return pick.onlyTrapping ? findBy(after.powers, &HeldPower::power, pick.power) == nullptr
                                 : holds(edit.before, pick.background) && !holds(after, pick.background);
    });
}

Verdict perform(Edit& edit, const SetFavourites& step) {
    const PowerId id = powerIdOf(edit, step.power);
    const std::vector<Casting> castings = castingsOf(*edit.original, edit.before);
    const Casting* casting = findBy(castings, &Casting::power, id);
    if (casting == nullptr || step.favourites.size() > SetFavourites::most) {
        return casting == nullptr ? refuse(Reason::NotTaken, refTo(id)) : refuse(Reason::OutOfRange);
    }
    for (const Combination& each : step.favourites) {
        if (chosenModifiers(each, *casting, edit.original->rules).empty()) {
            return refuse(Reason::NotAnOption, refTo(id));
        }
    }
    Verdict verdict = perform(edit, SetTrapping{id, findBy(edit.before.powers, &HeldPower::power, id)->trapping});
    if (PowerPick* pick = findBy(edit.character.powers, &PowerPick::power, id)) {
        pick->favourites = step.favourites;
    }
    return verdict;
}

} // namespace heldenhaus
