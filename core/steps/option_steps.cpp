#include "core/base/algorithms.h"
#include "core/character/setting_update.h"
#include "core/steps/edit.h"

namespace heldenhaus {
namespace {

/// Without a maximum they would wake and raise the die.
void dropRestingAdvances(Edit& edit) {
    std::vector<Advance>& advances = edit.character.advances;
    std::vector<Advance> kept;
    for (std::size_t index = 0; index < advances.size(); ++index) {
        if (!edit.before.advances[index].idle || !std::holds_alternative<TraitStep>(advances[index].what)) {
            kept.push_back(std::move(advances[index]));
        }
    }
    advances = std::move(kept);
}

} // namespace

Verdict perform(Edit& edit, const SetProfile& step) {
    for (const auto& [field, text] : step.texts) {
        edit.character.profile[field] = text;
    }
    return {};
}

Verdict perform(Edit& edit, const SetTags& step) {
    std::vector<std::string>& tags = edit.character.profile.tags;
    tags.clear();
    for (const std::string& typed : step.tags) {
        if (const std::string tag(trimmed(typed));
            !tag.empty() && findBy(tags, foldedCase, foldedCase(tag)) == nullptr) {
            tags.push_back(tag);
        }
    }
    return tags.size() > mostListEntries ? refuse(Reason::ListFull) : Verdict();
}

Verdict perform(Edit& edit, const SetPortrait& step) {
    edit.character.profile.portrait = step.portrait;
    return {};
}

Verdict perform(Edit& edit, const SetFreeBuild& step) {
    FreeBuild& freeBuild = edit.character.freeBuild;
    if (step.on && *step.on != freeBuild.on) {
        // The switch changes prices, never dice.
        Creation& creation = edit.character.creation;
        creation.keptPastMaximum.clear();
        for (const TraitLine& trait : edit.before.traits) {
            if (*step.on && trait.restingSteps > 0) {
                creation.steps[trait.id] -= trait.restingSteps;
            } else if (!*step.on && trait.stepsPastMaximum > 0) {
                creation.keptPastMaximum[trait.id] = trait.stepsPastMaximum;
            }
        }
        std::erase_if(creation.steps, [](const auto& steps) { return steps.second == 0; });
        if (*step.on) {
            dropRestingAdvances(edit);
        } else {
            endCreature(edit);
        }
        freeBuild.on = *step.on;
    }
    freeBuild.wildCard = step.wildCard.value_or(freeBuild.wildCard);
    freeBuild.gameMasters = step.gameMasters.value_or(freeBuild.gameMasters);
    freeBuild.earlierAdvances = step.earlierAdvances.value_or(freeBuild.earlierAdvances);
    const bool isInRange =
        freeBuild.earlierAdvances >= 0 && whole<Halves>(freeBuild.earlierAdvances) <= largest<Halves>;
    return isInRange ? Verdict() : refuse(Reason::OutOfRange);
}

Verdict perform(Edit& edit, const SetHouseRule& step) {
    std::vector<HouseRule>& rules = edit.character.houseRules;
    if (!step.on && isAmong(edit.constants().settingRules, step.rule)) {
        return refuse(Reason::RuleOfSetting);
    }
    std::erase_if(rules, [&](HouseRule rule) { return usualName(rule) == usualName(step.rule); });
    if (step.on) {
        rules.insert(std::ranges::lower_bound(rules, step.rule), step.rule);
    }
    return {};
}

Verdict perform(Edit& edit, const AskDoubleCost& step) {
    edit.character.asksDoubleCost = step.on;
    return {};
}

Verdict perform(Edit& edit, const AdoptSetting& /*step*/) {
    edit.character = withSetting(*edit.original, *edit.setting);
    return settingChanges(*edit.original, *edit.setting).empty() ? Verdict()
                                                                 : edit.ask({.reason = Reason::DefinitionsChange});
}

} // namespace heldenhaus
