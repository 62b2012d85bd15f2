#include "app/cli/commands.h"
#include "core/character/rule_book.h"
#include "core/formats/archetype_file.h"
#include "core/formats/campaign_script.h"
#include "core/formats/character_script.h"
#include "core/formats/file_limits.h"
#include "core/formats/setting_file.h"
#include "core/formats/summary.h"
#include "core/generator/bestiary.h"
#include "ui/wording/character_words.h"

#include <QDir>

namespace heldenhaus {
namespace {

FileResult<Character> startingCharacter(const Invocation& call, const CharacterScript& script) {
    if (!call.on.isEmpty()) {
        return call.characterIn(call.on);
    }
    const auto setting = call.namedSetting(script.setting);
    return setting ? FileResult<Character>(newCharacter(**setting)) : std::unexpected(setting.error());
}

StepAnswer take(const ScriptStep& step, Character& character, const Setting& setting) {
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

StepAnswer refusal(Reason reason, const QString& text) {
    return {.result = StepResult::Refused, .reason = keyOf(reason), .text = text.toStdString()};
}

/// Finds the companion that the step brings or is about. Fails for a file or a setting that is not there.
FileResult<StepAnswer> takeWithCompanions(ScriptStep step, Character& character, const Invocation& call) {
    const auto settingFor = [&](const Character& edited) {
        return step.setting.empty() ? call.settingOf(edited) : call.namedSetting(step.setting);
    };
    if (auto* adding = std::get_if<PutCompanion>(&step.step); adding != nullptr && step.source) {
        const CompanionSource& source = *step.source;
        const BestiaryEntry* entry = findCreature(source.creature.str());
        if (entry == nullptr && source.archetype.empty()) {
            return refusal(Reason::UnknownEntry, noSuchCreature(toQString(source.creature.str())));
        }
        FileResult<Character> added =
            entry != nullptr
                ? builtInCreature(*entry, currentLanguage())
                : call.characterIn(QFileInfo(call.files.front()).dir().filePath(toQString(source.archetype)));
        if (!added) {
            return std::unexpected(added.error());
        }
        if (!source.name.empty()) {
            added->profile[ProfileField::Name] = source.name;
        }
        adding->companion.character = std::make_shared<const Character>(*std::move(added));
    }
    if (step.companion.empty()) {
        const auto setting = settingFor(character);
        return setting ? FileResult<StepAnswer>(take(step, character, **setting)) : std::unexpected(setting.error());
    }

    const auto meant = std::ranges::find(character.companions, foldedSlug(step.companion), [](const Companion& each) {
        return foldedSlug(each.character->profile[ProfileField::Name]);
    });
    if (meant == character.companions.end()) {
        return refusal(Reason::NotTaken, Tr::tr("The character has no companion “%1”.").arg(toQString(step.companion)));
    }
    const auto index = static_cast<std::size_t>(meant - character.companions.begin());
    if (std::holds_alternative<RemoveCompanion>(step.step)) {
        return take({.step = RemoveCompanion{index}}, character, *call.settingOf(character));
    }
    Companion companion = *meant;
    Character edited = *companion.character;
    const auto setting = settingFor(edited);
    if (!setting) {
        return std::unexpected(setting.error());
    }
    if (StepAnswer answer = take(step, edited, **setting); answer.result != StepResult::Ok) {
        return answer;
    }
    companion.character = std::make_shared<const Character>(std::move(edited));
    return take({.step = PutCompanion{companion, index}}, character, *call.settingOf(character));
}

} // namespace

ExitStatus runScript(const Invocation& call) {
    const auto text = readText(call.files.front(), call.encoding);
    if (!text) {
        return call.fail(text.error());
    }
    const auto kind = readScriptKind(*text);
    if (kind && (*kind == DocumentKind::Campaign || (!*kind && call.isCampaign(call.on)))) {
        return runCampaignScript(call, *text);
    }
    const auto script = kind ? readCharacterScript(*text) : std::unexpected(kind.error());
    auto character =
        script ? startingCharacter(call, *script) : std::unexpected(readErrorText(call.files.front(), script.error()));
    if (!character) {
        return call.fail(character.error());
    }
    std::vector<StepAnswer> answers;
    ExitStatus status = ExitStatus::Fine;
    for (const ScriptStep& step : script->steps) {
        const auto answer = takeWithCompanions(step, *character, call);
        if (!answer) {
            return call.fail(answer.error());
        }
        answers.push_back(*answer);
        if (answers.back().result != StepResult::Ok) {
            status = ExitStatus::Faults;
        }
    }
    if (const auto saved = call.output.isEmpty() ? FileResult<>() : call.save(writeArchetype(*character)); !saved) {
        return call.fail(saved.error());
    }
    *call.out << toQString(writeRunReport(answers, summaryJson(*character, *call.settingOf(*character))));
    return status;
}

} // namespace heldenhaus
