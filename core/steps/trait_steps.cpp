#include "core/base/algorithms.h"
#include "core/steps/edit.h"

namespace heldenhaus {
namespace {

bool takeBackAdvance(Edit& edit, const TraitId& trait) {
    for (std::size_t index = edit.character.advances.size(); index-- > 0;) {
        if (edit.character.advances[index].what == Advance::What(TraitStep{trait}) &&
            !edit.before.advances[index].idle) {
            // Steps that rest behind it would only move up into its place.
            std::vector<Advance>& advances = edit.character.advances;
            const auto removed = std::ranges::remove(advances.begin() + static_cast<std::ptrdiff_t>(index),
                                                     advances.end(), Advance::What(TraitStep{trait}), &Advance::what);
            advances.erase(removed.begin(), removed.end());
            return true;
        }
    }
    return false;
}

int creationStepsOf(const TraitLine& line) {
    const auto* part = findBy(line.level.parts, &Sum<int>::Part::source, Source{.origin = Origin::Creation});
    return part != nullptr ? part->amount : 0;
}

} // namespace

Verdict perform(Edit& edit, const RaiseTrait& step) {
    const TraitLine* line = edit.before.trait(edit.book().findTrait(step.trait.str()));
    if (line == nullptr) {
        return refuse(Reason::UnknownEntry, refTo(step.trait));
    }
    if (line->next.atMaximum) {
        return refuse(Reason::AtMaximum, refTo(line->id));
    }
    if (edit.character.isInPlay()) {
        return edit.spendAdvance(TraitStep{line->id});
    }
    ++edit.character.creation.steps[line->id];
    if (Verdict objection = edit.checkPaid(edit.evaluateChange(), refTo(line->id))) {
        return objection;
    }
    if (!line->next.doubled) {
        return {};
    }
    return edit.askDoubleCost(line->id, Pool::Skill,
                              {.skillDie = edit.before.atCreation.die(line->id).raised(),
                               .attribute = line->linked,
                               .attributeDie = edit.before.atCreation.die(line->linked),
                               .price = edit.constants().highSkillStepPrice,
                               .usualPrice = edit.constants().skillStepPrice});
}

Verdict perform(Edit& edit, const LowerTrait& step) {
    const TraitLine* line = edit.before.trait(edit.book().findTrait(step.trait.str()));
    if (line == nullptr) {
        return refuse(Reason::UnknownEntry, refTo(step.trait));
    }
    if (const int bought = creationStepsOf(*line); bought > 0 && !edit.character.isInPlay()) {
        Creation& creation = edit.character.creation;
        setSteps(creation.steps, line->id, bought - 1);
        setSteps(creation.keptPastMaximum, line->id, edit.character.freeBuild.on ? 0 : line->stepsPastMaximum - 1);
        return {};
    }
    if (takeBackAdvance(edit, line->id)) {
        return {};
    }
    return refuse(edit.character.isInPlay() ? Reason::NoAdvanceSpent : Reason::AtStartingDie, refTo(line->id));
}

Verdict perform(Edit& edit, const AddSkill& step) {
    const RuleBook book = edit.book();
    const std::string name(trimmed(step.name));
    if (name.empty()) {
        return refuse(Reason::NameNeeded);
    }
    Skill skill;
    skill.custom = true;
    if (!step.subjectOf.empty()) {
        const auto parent = book.find<Skill>(step.subjectOf.str());
        if (!parent) {
            return refuse(Reason::UnknownEntry, refTo(step.subjectOf));
        }
        const auto withSubject = [&](Language language) { return parent->name.in(language) + " (" + name + ")"; };
        skill.name = {.en = withSubject(Language::English), .de = withSubject(Language::German)};
        skill.summary = parent->summary;
        skill.attribute = parent->attribute;
        skill.subjectOf = parent->id;
    } else if (const auto attribute = book.find<Attribute>(step.attribute.str())) {
        skill.name = sameInBoth(name);
        skill.attribute = attribute->id;
    } else {
        return refuse(Reason::UnknownEntry, {.kind = EntryKind::Attribute, .id = step.attribute.str()});
    }
    if (const TraitId existing = book.findTrait(skill.name.en); !existing.empty()) {
        return refuse(Reason::AlreadyTaken, refTo(existing));
    }
    skill.id = TraitId(
        freshId(skill.name.en, [&](const std::string& id) { return book.described(refTo(TraitId(id))) != nullptr; }));
    edit.character.rules.skills.put(std::move(skill));
    return {};
}

Verdict perform(Edit& edit, const RemoveSkill& step) {
    const TraitId id = edit.book().findTrait(step.skill.str());
    const Skill* skill = edit.original->rules.skills.find(id);
    if (skill == nullptr) {
        return refuse(Reason::UnknownEntry, refTo(step.skill));
    }
    if (!skill->custom) {
        return refuse(Reason::NotCustom, refTo(id));
    }
    if (contains(chosenEntries(edit.character), refTo(id))) {
        return refuse(Reason::StillInUse, refTo(id));
    }
    edit.character.rules.skills.remove(id.str());
    return {};
}

} // namespace heldenhaus
