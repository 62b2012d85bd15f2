#include "ui/wording/campaign/campaign_step_words.h"

#include "core/base/algorithms.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/plan_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/fight/fight_words.h"

namespace heldenhaus {

QString undoTextOf(const CampaignStep& step) {
    return visitStep(
        Overloaded{
            [](const PassDays& span) { return daysText(span.days); },
            [](const MatchStep& match) { return term(match.action).remove(u'…').trimmed(); },
            [](const PutBounty& put) {
                return put.bounty.id.empty() ? Tr::tr("Post a bounty") : Tr::tr("Edit a bounty");
            },
            [](const PutHouse& put) { return put.house.empty() ? Tr::tr("New house") : Tr::tr("Edit the house"); },
            [](const PutNotable& put) {
                return put.notable.empty() ? Tr::tr("Add a notable servant") : Tr::tr("Edit a notable servant");
            },
            [](const PutPerson& put) {
                return put.person.empty() ? Tr::tr("Add a family member") : Tr::tr("Edit a family member");
            },
            [](const SetCampaignOptions&) { return Tr::tr("Name and options"); },
            [](const PutEncounter& put) {
                return put.encounter.id.empty() ? Tr::tr("New encounter") : Tr::tr("Edit the encounter");
            },
            [](const AddEncounter&) { return Tr::tr("New encounter"); },
            [](const RemoveEncounter&) { return Tr::tr("Remove the encounter"); },
            [](const StartFight&) { return Tr::tr("Start the fight"); },
            [](const EndFight&) { return Tr::tr("End the fight"); },
            [](const ActInFight& act) { return nameOf(act.action); },
            [](const NamedAction& act) { return nameOf(act.action); },
            [](const ChangeHero&) { return Tr::tr("The heroes’ state"); },
            [](const TendHero&) { return Tr::tr("Healing"); },
            [](const HealHero&) { return Tr::tr("Healing"); },
            [](const Rest&) { return Tr::tr("Rest"); },
            [](const NewSession&) { return Tr::tr("New session"); },
            [](const SetTable& set) { return set.pool ? Tr::tr("Your Bennies") : Tr::tr("Dice, cards and rules"); },
            [](const BuildRoom&) { return Tr::tr("Build a room"); },
            [](const EditRoom&) { return Tr::tr("Change a room"); },
            [](const RepairRoom&) { return Tr::tr("Repair a room"); },
            [](const RemoveRoom&) { return Tr::tr("Tear a room down"); },
            [](const LayOutPlan&) { return Tr::tr("Another plan"); },
            [](const PutPlace& put) { return put.plan.empty() ? Tr::tr("New plan") : Tr::tr("Rename the plan"); },
            [](const RemovePlace&) { return Tr::tr("Remove the plan"); },
            [](const EditPlan& change) { return editText(change.edit); },
            [](const Borrow&) { return Tr::tr("Loan"); },
            [](const SetRoles&) { return Tr::tr("Roles"); },
            [](const RollUpServant&) { return Tr::tr("Roll up a servant"); },
            [](const OpenMatter&) { return Tr::tr("Bring an event about"); },
            [](const Decide&) { return Tr::tr("Decision"); },
            [](const HoldFeast&) { return Tr::tr("Feast"); },
            [](const Woo&) { return term(MatchAction::Court); },
            [](const HoldWedding&) { return Tr::tr("Wedding"); },
            [](const RefuseSuitor&) { return Tr::tr("Refuse"); },
            [](const Renovate&) { return Tr::tr("Renovate"); },
            [](const PrepareHouseFight&) { return Tr::tr("New encounter"); },
            [](const SettleHouseFight&) { return Tr::tr("Outcome"); },
            [](const DropDelivery&) { return Tr::tr("What waits"); },
            [](const FollowFile&) { return Tr::tr("Character file"); },
            [](const SetWorld&) { return Tr::tr("Calendar and currency"); },
            [](const PutEvent&) { return Tr::tr("Your own events"); },
            [](const RemoveEvent&) { return Tr::tr("Your own events"); },
            [](const Pry&) { return Tr::tr("Inquiry"); },
            [](const SetOwner&) { return Tr::tr("Owner and heir"); },
            [](const AddSuitors&) { return Tr::tr("Find suitors"); },
            [](const BookTransfer&) { return Tr::tr("Purse and treasury"); },
            [](const SetDate&) { return Tr::tr("Set the date"); },
            [](const PutEntry&) { return Tr::tr("Chronicle"); },
            [](const RemoveEntry&) { return Tr::tr("Chronicle"); },
            [](const EndSession&) { return Tr::tr("End the session"); },
            [](const SolveBounty&) { return Tr::tr("Outcome"); },
            [](const OpenAsEncounter&) { return Tr::tr("New encounter"); },
            [](const HireAsGuard&) { return Tr::tr("Hire as a guard"); },
            [](const SetParty&) { return Tr::tr("Party"); },
            [](const AddBuilding&) { return Tr::tr("Add a building"); },
            [](const EditBuilding&) { return Tr::tr("Edit a building"); },
            [](const RemoveBuilding&) { return Tr::tr("Remove a building"); },
            [](const Recruit&) { return Tr::tr("Recruit"); },
            [](const EditAdventurer&) { return Tr::tr("Edit an adventurer"); },
            [](const AwardXp&) { return Tr::tr("Award XP"); },
            [](const DismissAdventurer&) { return Tr::tr("Dismiss an adventurer"); },
            [](const Lodge&) { return Tr::tr("Lodge someone"); },
            [](const AssignPost&) { return Tr::tr("Post a guard"); },
            [](const RemoveBounty&) { return Tr::tr("Withdraw a bounty"); },
            [](const RemoveHouse&) { return Tr::tr("Remove the house"); },
            [](const HireServants&) { return Tr::tr("Hire servants"); },
            [](const DismissServants&) { return Tr::tr("Dismiss servants"); },
            [](const BookEntry&) { return Tr::tr("Own entry"); },
            [](const RemoveNotable&) { return Tr::tr("Remove a notable servant"); },
            [](const RemovePerson&) { return Tr::tr("Remove a family member"); },
            [](const SetAgeLimits&) { return Tr::tr("Age limits"); },
            [](const SetLiveClock&) { return Tr::tr("Live clock"); },
            [](const Tick&) { return Tr::tr("Catch up"); },
            [](const AdoptTownRules&) { return Tr::tr("Adopt the rules"); },
        },
        step);
}

CampaignQuestionWords wordsFor(const CampaignObjection& question, const Campaign& campaign) {
    const QString text = objectionText(question, campaign);
    if (question.reason == AnyReason(TownReason::NoClassBuilding)) {
        return {.title = Tr::tr("Recruit"), .text = text, .yes = Tr::tr("Recruit anyway")};
    }
    return {.title = Tr::tr("The campaign's rules"),
            .text = text,
            .details = describeAdoption(campaign, *question.offered),
            .yes = Tr::tr("Adopt the rules")};
}

} // namespace heldenhaus
