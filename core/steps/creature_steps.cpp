#include "core/base/algorithms.h"
#include "core/steps/edit.h"

#include <utility>

namespace heldenhaus {
namespace {

/// Core skills lose or gain their starting die, which a step makes up for in those that were raised.
void shiftCoreSkills(Character& character, int steps) {
    for (auto& [trait, bought] : character.creation.steps) {
        if (const Skill* skill = character.rules.skills.find(trait); skill != nullptr && skill->core) {
            bought += steps;
        }
    }
    std::erase_if(character.creation.steps, [](const auto& each) { return each.second <= 0; });
}

/// The folk and the money that every new character starts with are nobody's work.
bool hasOwnFolkOrMoney(const Character& character) {
    const Creation& creation = character.creation;
    const bool hasOwnFolk = !creation.folk.empty() && creation.folk != character.rules.constants.defaultFolk;
    return hasOwnFolk || !creation.choices.empty() || creation.funds > 0 || !character.cash.empty();
}

} // namespace

Verdict perform(Edit& edit, const MakeCreature& step) {
    Character& character = edit.character;
    if (Verdict objection = perform(edit, SetFreeBuild{.on = true, .wildCard = step.wildCard, .gameMasters = true})) {
        return objection;
    }
    if (character.creature() != nullptr) {
        return {};
    }
    character.freeBuild.creature.emplace();
    character.creation.folk = {};
    character.creation.choices.clear();
    character.creation.funds = 0;
    character.cash.clear();
    shiftCoreSkills(character, 1);
    return hasOwnFolkOrMoney(*edit.original) ? edit.ask({.reason = Reason::LosesFolkOrMoney}) : Verdict();
}

void endCreature(Edit& edit) {
    Character& character = edit.character;
    if (!std::exchange(character.freeBuild.creature, std::nullopt)) {
        return;
    }
    shiftCoreSkills(character, -1);
    if (character.creation.folk.empty()) {
        character.creation.folk = edit.constants().defaultFolk;
    }
}

Verdict perform(Edit& edit, const SetCreature& step) {
    constexpr int highestPace = 1000;
    std::optional<Creature>& creature = edit.character.freeBuild.creature;
    if (!creature || !edit.character.freeBuild.on) {
        return refuse(Reason::NeedsCreature);
    }
    if (step.pace.value_or(0) < 0 || step.pace.value_or(0) > highestPace ||
        (step.runningDie && (!step.runningDie->isTrained() || step.runningDie->flat != 0))) {
        return refuse(Reason::OutOfRange);
    }
    creature->kind = step.kind.value_or(creature->kind);
    creature->hasAnimalSmarts = step.hasAnimalSmarts.value_or(creature->hasAnimalSmarts);
    if (step.pace) {
        creature->pace = step.pace;
    }
    if (step.runningDie) {
        creature->runningDie = step.runningDie;
    }
    return {};
}

Verdict perform(Edit& edit, const SetDie& step) {
    const TraitLine* line = edit.before.trait(edit.book().findTrait(step.trait.str()));
    if (line == nullptr) {
        return refuse(Reason::UnknownEntry, refTo(step.trait));
    }
    if (!edit.character.freeBuild.on) {
        return refuse(Reason::NeedsFreeBuild);
    }
    // A flat modifier is an effect's, and no step.
    if (step.die.level > Die::topLevel || (step.die.flat != 0 && step.die.flat != line->die.flat)) {
        return refuse(Reason::OutOfRange);
    }
    int given = 0;
    for (const auto& part : line->level.parts) {
        given += part.counts && part.source.origin != Origin::Creation && part.source.origin != Origin::Limit
                     ? part.amount
                     : 0;
    }
    if (step.die.level < std::max(given, line->isAttribute() ? Die::d4Level : Die::untrainedLevel)) {
        return refuse(Reason::BelowGivenDie, refTo(line->id));
    }
    setSteps(edit.character.creation.steps, line->id, step.die.level - given);
    return {};
}

Verdict perform(Edit& edit, const AddTemplate& step) {
    const auto found = edit.book().find<CreatureTemplate>(step.id.str());
    if (!found) {
        return refuse(Reason::UnknownEntry, refTo(step.id));
    }
    if (contains(edit.character.templates, found->id)) {
        return refuse(Reason::AlreadyTaken, found->ref());
    }
    edit.character.templates.push_back(found->id);
    return {};
}

Verdict perform(Edit& edit, const RemoveTemplate& step) {
    const auto found = edit.book().find<CreatureTemplate>(step.id.str());
    const TemplateId id = found ? found->id : step.id;
    if (std::erase(edit.character.templates, id) == 0) {
        return refuse(found ? Reason::NotTaken : Reason::UnknownEntry, refTo(id));
    }
    return {};
}

Verdict perform(Edit& edit, const PutCompanion& step) {
    std::vector<Companion>& companions = edit.character.companions;
    const Companion& companion = step.companion;
    if (!companion.character || companion.count < 1 || companion.count > Companion::mostOfOneKind ||
        (step.index && *step.index >= companions.size())) {
        return refuse(Reason::OutOfRange);
    }
    if (!companion.character->companions.empty()) {
        return refuse(Reason::CompanionHasCompanions);
    }
    (step.index ? companions[*step.index] : companions.emplace_back()) = companion;
    return {};
}

Verdict perform(Edit& edit, const RemoveCompanion& step) { return eraseAt(edit.character.companions, step.index); }

} // namespace heldenhaus
