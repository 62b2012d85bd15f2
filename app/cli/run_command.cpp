#include "app/cli/commands.h"
#include "core/character/rule_book.h"
#include "core/files/archetype_file.h"
#include "core/files/file_limits.h"
#include "core/files/setting_file.h"
#include "core/scripts/campaign_script.h"
#include "core/scripts/character_script.h"
#include "core/scripts/summary.h"
#include "ui/storage/script_steps.h"
#include "ui/wording/character/character_words.h"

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

ExitStatus runScript(const Invocation& given, Options& options) {
    Invocation call = given;
    call.on = options.text("on");
    const RealDay today = options.today();
    if (!options.faults().isEmpty()) {
        return call.fail(options.faults());
    }
    const auto text = readText(call.files.front(), call.encoding);
    if (!text) {
        return call.fail(text.error());
    }
    const auto kind = readScriptKind(*text);
    if (kind && (*kind == DocumentKind::Campaign || (!*kind && call.isCampaign(call.on)))) {
        return runCampaignScript(call, *text, today);
    }
    const auto script = kind ? readCharacterScript(*text) : std::unexpected(kind.error());
    auto character =
        script ? startingCharacter(call, *script) : std::unexpected(readErrorText(call.files.front(), script.error()));
    if (!character) {
        return call.fail(character.error());
    }
    const auto archetypeAt = [&](const QString& link) {
        return call.characterIn(QFileInfo(call.files.front()).dir().filePath(link));
    };
    std::vector<StepAnswer> answers;
    ExitStatus status = ExitStatus::Fine;
    for (const ScriptStep& step : script->steps) {
        const auto answer = takeScriptStep(step, *character, *call.settings, archetypeAt);
        if (!answer) {
            return call.fail(aboutFile(call.files.front(), answer.error()));
        }
        answers.push_back(*answer);
        if (answers.back().result != StepResult::Ok) {
            status = ExitStatus::Faults;
        }
    }
    if (const auto saved = call.output.isEmpty() ? FileResult<>() : call.save(writeArchetype(*character)); !saved) {
        return call.fail(saved.error());
    }
    *call.out << toQString(writeRunReport(answers, summaryJson(*character, *call.settings->settingOf(*character))));
    return status;
}

} // namespace

Command runCommand() {
    return {.name = "run",
            .usage = Tr::tr("SCRIPT [--on FILE] [-o FILE] [--force]"),
            .purpose = Tr::tr("Applies a script's steps to a new character or campaign, or to FILE."),
            .files = Files::One,
            .options = {valueOption("on"), outputOption(), valueOption("today"), flagOption("force"),
                        valueOption("encoding")},
            .run = runScript};
}

} // namespace heldenhaus
