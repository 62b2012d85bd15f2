#include "ui/campaign/fight/fight_ending.h"

#include "core/campaign/state/heroes.h"
#include "core/fight/tracker/spoils.h"
#include "ui/campaign/common/party_members.h"
#include "ui/kit/forms/form.h"
#include "ui/wording/character/rule_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/fight/log_words.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {
namespace {

struct LastingInjury {
    std::size_t member = 0;
    Shared<Influence> what;
    bool goesIntoFile = true;
};

struct Reckoning {
    FightEnding outcome = FightEnding::Won;
    std::vector<Spoil> spoils;
    /// For each spoil, 0 for nobody, then the members from 1, and last for all alike.
    std::vector<int> takers;
    std::vector<LastingInjury> injuries;
    int hoursOfRest = 0;
    bool advances = false;
};

Reckoning reckoningOf(const TrackedFight& fight, const std::vector<PartyMember>& party) {
    const FightEnding ofWinner = fight.winner() == Side::Heroes ? FightEnding::Won : FightEnding::Lost;
    Reckoning after{.outcome = fight.winner() ? ofWinner : FightEnding::Fled,
                    .spoils = party.empty() ? std::vector<Spoil>() : spoilsOf(fight)};
    after.takers.resize(after.spoils.size());
    for (std::size_t member = 0; member < party.size(); ++member) {
        for (const Injury& injury : party[member].state.injuries) {
            if (injury.mending == Mending::Never && !party[member].state.isDead) {
                after.injuries.push_back({member, injury.what});
            }
        }
    }
    return after;
}

void reckoningFields(Form& form, Reckoning& after, const TrackedFight& fight, const std::vector<PartyMember>& party) {
    form.choice(Tr::tr("Outcome"), after.outcome);
    for (int who = 0; fight.has(who); ++who) {
        if (const Fate fate = fight.at(who).vitals.fate;
            fight.contingentOf(who).side == Side::Heroes && (fate == Fate::Falling || fate == Fate::Bleeding)) {
            form.remark(Tr::tr("%1 is still in danger, and pulls through if the fight ends now.")
                            .arg(combatantName(fight, who)));
        }
    }
    QStringList takers{Tr::tr("Leave it")};
    std::ranges::transform(party, std::back_inserter(takers),
                           [](const PartyMember& member) { return toQString(member.name); });
    for (std::size_t spoil = 0; spoil < after.spoils.size(); ++spoil) {
        const Spoil& each = after.spoils[spoil];
        const QStringList offered =
            takers + (each.quantity > 1 && party.size() > 1 ? QStringList(Tr::tr("Share it out")) : QStringList());
        form.oneOf(withDetail(withCount(each.quantity, localised(each.item.name)),
                              textIf(each.lacks > 0, Tr::tr("%1 used").arg(each.lacks))),
                   offered, after.takers[spoil], [&after, spoil](int taker) { after.takers[spoil] = taker; });
    }
    for (LastingInjury& injury : after.injuries) {
        form.flag(
            Tr::tr("Write “%1” into the file of %2")
                .arg(withDetail(localised(injury.what->name),
                                RuleWords(fight.lineup.front().who.character().rules).describe(injury.what->effects)),
                     toQString(party[injury.member].name)),
            injury.goesIntoFile);
    }
    if (!party.empty()) {
        form.number(Tr::tr("Hours of rest"), after.hoursOfRest, 0);
        form.flag(Tr::tr("Grant all an advance"), after.advances);
    }
}

/// Who gets how much of that spoil.
std::vector<SpoilShare> sharesIn(const Reckoning& after, std::size_t spoil, std::size_t members) {
    std::vector<std::size_t> takers;
    const auto choice = static_cast<std::size_t>(after.takers[spoil]);
    for (std::size_t member = 0; member < members; ++member) {
        if (choice == member + 1 || choice > members) {
            takers.push_back(member);
        }
    }
    return sharesOf(after.spoils[spoil], takers);
}

std::vector<std::vector<Step>> stepsOf(const Reckoning& after, std::size_t members) {
    std::vector<std::vector<Step>> steps(members);
    for (std::size_t spoil = 0; spoil < after.spoils.size(); ++spoil) {
        for (const auto& [taker, part] : sharesIn(after, spoil, members)) {
            steps[taker].emplace_back(AddItem{part.item, part.quantity, Placement::Carried, Money()});
        }
    }
    for (const LastingInjury& injury : after.injuries) {
        if (injury.goesIntoFile) {
            steps[injury.member].emplace_back(
                PutAbility{.ability = {.name = injury.what->name, .effects = injury.what->effects}});
        }
    }
    return steps;
}

} // namespace

bool askToEndFight(CampaignController& controller, Workspace& workspace, QWidget* parent) {
    const TrackedFight fight = controller.campaign().fight.value_or(TrackedFight());
    const std::vector<PartyMember> party = controller.campaign().party;
    Reckoning after = reckoningOf(fight, party);
    if (!editInDialog(parent, Tr::tr("End the fight"),
                      [&](Form& form) { reckoningFields(form, after, fight, party); })) {
        return false;
    }
    std::vector<CampaignStep> steps{endingOf(fight, after.outcome), Rest{after.hoursOfRest}};
    const std::optional<std::vector<bool>> changed =
        changeHeroes(workspace, party, stepsOf(after, party.size()), after.advances, parent);
    if (!changed) {
        return false;
    }
    for (const LastingInjury& injury : after.injuries) {
        // It would count twice.
        if (injury.goesIntoFile && changed->at(injury.member)) {
            steps.emplace_back(ChangeHero{.who = controller.campaign().party[injury.member].archetype,
                                          .endsInjury = injury.what->name.in(Language::English)});
        }
    }
    for (std::size_t spoil = 0; spoil < after.spoils.size(); ++spoil) {
        for (const auto& [taker, part] : sharesIn(after, spoil, party.size())) {
            if (part.lacks > 0 && changed->at(taker)) {
                steps.emplace_back(ChangeHero{.who = controller.campaign().party[taker].archetype,
                                              .uses = Store{part.item.id, part.lacks}});
            }
        }
    }
    workspace.setArea(Area::Encounters);
    const std::size_t known = controller.campaign().chronicle.size() + 1;
    if (!controller.performAsOne(steps, Tr::tr("End the fight"))) {
        return false;
    }
    emit controller.news(joined({Tr::tr("The fight is in the chronicle, with its log."), controller.entriesFrom(known),
                                 textIf(std::ranges::any_of(workspace.documents(), &Document::isModified),
                                        Tr::tr("Some characters have unsaved changes."))},
                                " "));
    return true;
}

} // namespace heldenhaus
