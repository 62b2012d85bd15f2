#include "app/cli/commands.h"
#include "core/character/rule_book.h"
#include "core/formats/campaign_script.h"
#include "core/formats/character_script.h"
#include "core/formats/file_limits.h"
#include "core/formats/setting_file.h"
#include "core/formats/summary.h"
#include "ui/wording/character_words.h"

namespace heldenhaus {
namespace {

FileResult<Character> startingCharacter(const Invocation& call, const CharacterScript& script) {
    if (!call.on.isEmpty()) {
        return loadArchetype(call.on);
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

} // namespace

ExitStatus runScript(const Invocation& call) {
    const auto bytes = readFile(call.files.front());
    if (!bytes) {
        return call.fail(bytes.error());
    }
    const auto kind = readScriptKind(*bytes);
    if (kind && (*kind == DocumentKind::Campaign || (!*kind && isCampaignFile(call.on)))) {
        return runCampaignScript(call, *bytes);
    }
    const auto script = kind ? readCharacterScript(*bytes) : std::unexpected(kind.error());
    auto character =
        script ? startingCharacter(call, *script) : std::unexpected(readErrorText(call.files.front(), script.error()));
    if (!character) {
        return call.fail(character.error());
    }
    std::vector<StepAnswer> answers;
    ExitStatus status = ExitStatus::Fine;
    for (const ScriptStep& step : script->steps) {
        const auto setting = step.setting.empty() ? call.settingOf(*character) : call.namedSetting(step.setting);
        if (!setting) {
            return call.fail(setting.error());
        }
        answers.push_back(take(step, *character, **setting));
        if (answers.back().result != StepResult::Ok) {
            status = ExitStatus::Faults;
        }
    }
    if (const auto saved = call.output.isEmpty() ? FileResult<>() : saveArchetype(call.output, *character); !saved) {
        return call.fail(saved.error());
    }
    *call.out << toQString(writeRunReport(answers, summaryJson(*character, *call.settingOf(*character))));
    return status;
}

} // namespace heldenhaus
