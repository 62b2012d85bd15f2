#include "core/campaign/party/steps.h"
#include "core/campaign/state/edit.h"
#include "core/campaign/state/step_checks.h"

namespace heldenhaus {

std::vector<Cure> curesIn(const Lineup& party, const FightRules& rules) {
    std::vector<Cure> cures;
    for (const Contingent& healer : party) {
        const Fighter& fighter = healer.who.fighter();
        const Vitals vitals = vitalsOf(fighter, healer.state);
        const int penalty = traitModifier({.fighter = &fighter, .vitals = vitals}, rules);
        for (int place = 0; const Move& move : movesOf(healer.who, rules)) {
            if (move.feat->impact.wounds < 0 && move.feat->aim == Aim::Ally && move.holder.empty() &&
                !move.skill.empty() && move.cost <= vitals.powerPoints && healer.member != nobody &&
                !isOut(fighter, vitals)) {
                cures.push_back({healer.member, place, move.name,
                                 fighter.roll(move.skill).plus(move.modifier + penalty), move.cost});
            }
            ++place;
        }
    }
    std::ranges::stable_sort(cures, std::greater(), [](const Cure& cure) { return cure.roll.worth(); });
    return cures;
}

std::optional<TrackedFight> playedOut(const TendHero& step, const Campaign& campaign, const FightRules& rules) {
    const Contingent* healer = findBy(step.party, &Contingent::member, step.cure.healer);
    const Contingent* patient = findBy(step.party, &Contingent::member, step.patient);
    if (healer == nullptr || patient == nullptr || std::min(step.patient, step.cure.healer) < 0 ||
        std::max(step.patient, step.cure.healer) >= std::ssize(campaign.party)) {
        return std::nullopt;
    }
    Lineup both = healer == patient ? Lineup{*healer} : Lineup{*healer, *patient};
    for (Contingent& each : both) {
        each.state = campaign.party[static_cast<std::size_t>(each.member)].state;
    }
    Answers answers;
    if (step.total) {
        answers.rolls = {{.totals = {*step.total}, .isCritical = step.isCritical}};
    }
    FightOutcome after = act(fightOf({}, mustered(both, campaign.settingRules), campaign.random),
                             UseMove{0, step.cure.move, {healer == patient ? 0 : 1}}, rules, answers);
    while (after && !after->pending.empty()) {
        after = act(*std::move(after), DecideSoak{false}, rules);
    }
    return after ? std::optional(*std::move(after)) : std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const TendHero& step) {
    Campaign& campaign = edit.campaign;
    const std::optional<TrackedFight> after = playedOut(step, campaign, edit.fightRules());
    if (!after || campaign.fight) {
        return campaign.fight ? refuse(PartyReason::FightUnderWay) : refuse(FightRefusal::NotPossible);
    }
    if (const PartyMember& patient = campaign.party[static_cast<std::size_t>(step.patient)]; patient.state.isDead) {
        return refuse(PartyReason::Dead, patient.name);
    }
    campaign.random = after->random;
    for (int who = 0; after->has(who); ++who) {
        if (const int member = after->contingentOf(who).member; member != nobody) {
            HeroState& state = campaign.party[static_cast<std::size_t>(member)].state;

            state = after->stateOf(who);

            tidy(state);
        }
    }
    return std::nullopt;
}

} // namespace heldenhaus
