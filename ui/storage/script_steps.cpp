#include "ui/storage/script_steps.h"

#include "core/files/file_limits.h"
#include "core/generator/bestiary.h"
#include "ui/wording/character/character_words.h"

namespace heldenhaus {
namespace {

StepAnswer takeIn(const ScriptStep& step, Character& character, const Setting& setting) {
    const bool adopts = std::holds_alternative<AdoptSetting>(step.step);
    const QString changes = adopts ? describeAdoption(character, setting).join(u'\n') : QString();
    Outcome outcome = keptSavable(character, apply(character, step.step, setting, step.confirmed));
    if (outcome) {
        character = *std::move(outcome);
        return {.reason = "ok", .text = changes.toStdString()};
    }
    const Objection& objection = outcome.error();
    const Sheet sheet = evaluate(character);
    return {.result = objection.isQuestion() ? StepResult::NeedsConfirmation : StepResult::Refused,
            .reason = keyOf(objection.reason),
            .text =
                joined({CharacterWords(character, sheet, setting).objection(objection), changes}, "\n").toStdString()};
}

StepAnswer refusedStep(Reason reason, const QString& text) {
    return {.result = StepResult::Refused, .reason = keyOf(reason), .text = text.toStdString()};
}

FileResult<StepAnswer> takeOwn(const ScriptStep& step, Character& character, const SettingStore& settings) {
    const auto setting = step.setting.empty() ? settings.settingOf(character) : settings.named(step.setting);
    return setting ? FileResult<StepAnswer>(takeIn(step, character, **setting)) : std::unexpected(setting.error());
}

FileResult<StepAnswer> takeOnCompanion(const ScriptStep& step, Character& character, const SettingStore& settings) {
    const auto meant = std::ranges::find(character.companions, foldedSlug(step.companion), [](const Companion& each) {
        return foldedSlug(each.character->profile[ProfileField::Name]);
    });
    if (meant == character.companions.end()) {
        return refusedStep(Reason::NotTaken,
                           Tr::tr("The character has no companion “%1”.").arg(toQString(step.companion)));
    }
    const auto index = static_cast<std::size_t>(meant - character.companions.begin());
    if (std::holds_alternative<RemoveCompanion>(step.step)) {
        return takeOwn({.step = RemoveCompanion{index}}, character, settings);
    }
    Companion companion = *meant;
    Character edited = *companion.character;
    if (auto answer = takeOwn(step, edited, settings); !answer || answer->result != StepResult::Ok) {
        return answer;
    }
    companion.character = std::make_shared<const Character>(std::move(edited));
    return takeOwn({.step = PutCompanion{companion, index}}, character, settings);
}

} // namespace

FileResult<StepAnswer> takeScriptStep(ScriptStep step, Character& character, const SettingStore& settings,
                                      const ArchetypeSource& archetypeAt) {
    if (auto* adding = std::get_if<PutCompanion>(&step.step); adding != nullptr && step.source) {
        const CompanionSource& source = *step.source;
        const BestiaryEntry* entry = settings.library().findCreature(source.creature.str());
        if (entry == nullptr && source.archetype.empty()) {
            return refusedStep(Reason::UnknownEntry, noSuchCreature(toQString(source.creature.str())));
        }
        FileResult<Character> added =
            entry != nullptr ? creatureFrom(*entry, currentLanguage()) : archetypeAt(toQString(source.archetype));
        if (!added) {
            return std::unexpected(added.error());
        }
        if (!source.name.empty()) {
            added->profile[ProfileField::Name] = source.name;
        }
        adding->companion.character = std::make_shared<const Character>(*std::move(added));
    }
    return step.companion.empty() ? takeOwn(step, character, settings) : takeOnCompanion(step, character, settings);
}

QString noSuchCreature(const QString& name) {
    return Tr::tr("The bestiary has no “%1”. heldenhaus-cli creature --list names all.").arg(name);
}

} // namespace heldenhaus
