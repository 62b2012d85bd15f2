#include "core/campaign/party/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/places.h"

#include <utility>

namespace heldenhaus {
namespace {

/// The same foe, or only the same portrait, is then held once however many encounters have it.
void shareEqualCharacter(Participant& fresh, const SharedList<Encounter>& encounters) {
    for (const Encounter& encounter : encounters) {
        for (const Contingent& known : encounter.members) {
            if (known.who == fresh) {
                fresh = known.who;
                return;
            }
            const Portrait& portrait = known.who.character().profile.portrait;
            if (const Character& own = fresh.character();
                own.profile.portrait.base64 != portrait.base64 && own.profile.portrait == portrait) {
                Character sharing = own;
                sharing.profile.portrait = portrait;
                fresh = Participant(std::move(sharing));
            }
        }
    }
}

PartyReason reasonFor(LineupProblem problem) {
    switch (problem) {
    case LineupProblem::NoHeroes:
    case LineupProblem::CountOfZero: return PartyReason::NoHeroes;
    case LineupProblem::NoFoes: return PartyReason::NoFoes;
    case LineupProblem::TooMany: return PartyReason::TooManyCombatants;
    }
    std::unreachable();
}

PartyReason reasonFor(FightRefusal refusal) {
    switch (refusal) {
    case FightRefusal::NotPossible: return PartyReason::NotInThisFight;
    case FightRefusal::SoakFirst: return PartyReason::SoakFirst;
    case FightRefusal::NoBenny: return PartyReason::NoBenny;
    case FightRefusal::NoPowerPoints: return PartyReason::NoPowerPoints;
    case FightRefusal::NoAmmunition: return PartyReason::NoAmmunition;
    case FightRefusal::NeedsBothHands: return PartyReason::NeedsBothHands;
    case FightRefusal::CannotAct: return PartyReason::CannotAct;
    case FightRefusal::TooMany: return PartyReason::TooManyCombatants;
    case FightRefusal::AlreadyCaught: return PartyReason::AlreadyCaught;
    }
    std::unreachable();
}

} // namespace

CampaignVerdict perform(CampaignEdit& edit, const SetParty& step) {
    if (auto objection = checkRange("members", step.members.size(), 0, mostListEntries)) {
        return objection;
    }
    for (const PartyMember& member : step.members) {
        if (auto objection = checkRange("count", member.count, 1, PartyMember::mostOfOneKind)) {
            return objection;
        }
    }
    edit.campaign.party = step.members;
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const PutEncounter& step) {
    Encounter encounter = step.encounter;
    if (auto objection = firstObjection(
            {setName(encounter.name, {}), checkRange("distance", encounter.distance, 0, Encounter::farthest)})) {
        return objection;
    }
    for (const Contingent& each : encounter.members) {
        if (auto objection = checkRange("count", each.count, 1, mostCombatants)) {
            return objection;
        }
    }
    if (!encounter.plan.empty()) {
        std::vector<PlanOwner> owners = planOwnersOf(edit.campaign);
        if (auto objection = resolveName(owners, encounter.plan)) {
            return objection;
        }
    }
    if (!(encounter.plan.empty() && encounter.space.empty()) && spaceOf(encounter, edit.campaign) == nullptr) {
        return refuse(CampaignReason::UnknownName, encounter.space.str());
    }
    if (headCount(encounter.members) > mostCombatants) {
        return refuse(PartyReason::TooManyCombatants);
    }
    for (Contingent& each : encounter.members) {
        shareEqualCharacter(each.who, edit.campaign.encounters);
    }
    if (encounter.id.empty()) {
        encounter.id = EncounterId(freshId(encounter.name, [&](const std::string& id) {
            return findBy(edit.campaign.encounters, &Encounter::id, EncounterId(id)) != nullptr;
        }));
        edit.campaign.encounters.add(std::move(encounter));
        return std::nullopt;
    }
    const auto found = named(edit.campaign.encounters, encounter.id);
    if (found) {
        encounter.id = (*found)->id;
        **found = std::move(encounter);
    }
    return checkFound(found);
}

CampaignVerdict perform(CampaignEdit& edit, const AddEncounter& step) {
    PutEncounter put{step.encounter};
    for (const RequestedContingent& each : step.members) {
        const BestiaryEntry* entry = edit.library->findCreature(each.creature);
        if (entry == nullptr) {
            return each.creature.empty() ? refuse(PartyReason::NoCreature, step.encounter.name)
                                         : refuse(CampaignReason::UnknownName, each.creature);
        }
        put.encounter.members.push_back(
            {.who = Participant(creatureFrom(*entry, step.language)), .count = each.count, .side = each.side});
    }
    return perform(edit, put);
}

CampaignVerdict perform(CampaignEdit& edit, const RemoveEncounter& step) {
    return removeNamed(edit.campaign.encounters, step.encounter);
}

CampaignVerdict perform(CampaignEdit& edit, const StartFight& step) {
    const auto found = named(std::as_const(edit.campaign.encounters), step.encounter);
    if (!found) {
        return found.error();
    }
    const Lineup lineup = withParty(step.party, **found);
    if (const auto problem = problemWith(lineup)) {
        return refuse(reasonFor(*problem));
    }
    edit.campaign.fight = startFight((*found)->name, lineup, {edit.campaign.random.next()},
                                     edit.library->rulesOf(edit.campaign.setting).fight);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const ActInFight& step) {
    if (!edit.campaign.fight) {
        return refuse(PartyReason::NotInThisFight);
    }
    auto after = act(*std::move(edit.campaign.fight), step.action, edit.library->rulesOf(edit.campaign.setting).fight);
    if (!after) {
        return refuse(reasonFor(after.error()));
    }
    edit.campaign.fight = *std::move(after);
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const EndFight& /*step*/) {
    edit.campaign.fight.reset();
    return std::nullopt;
}

} // namespace heldenhaus
