#include "app/cli/commands.h"
#include "core/formats/archetype_file.h"
#include "core/formats/plan_target_file.h"
#include "core/formats/town_rules_file.h"
#include "core/generator/bestiary.h"
#include "ui/wording/character_words.h"
#include "ui/wording/plan_words.h"

namespace heldenhaus {

ExitStatus generateCharacters(const Invocation& call) {
    const auto setting = call.namedSetting(call.setting);
    if (!setting) {
        return call.fail(setting.error());
    }
    Order order = call.order;
    for (int index = 0; index < call.count.value_or(1); ++index) {
        order.seed = seedInBatch(call.order.seed, index);
        const auto character = generate(order, **setting, builtInNames());
        if (!character) {
            return call.fail(refusalText(character.error(), order, **setting));
        }
        if (const auto made = call.count ? makeFolder(call.output) : FileResult<>(); !made) {
            return call.fail(made.error());
        }
        const QString path = call.count ? unusedPath(call.output, displayName(*character), ".hero") : call.output;
        if (const auto saved = call.count ? saveArchetype(path, *character) : call.save(writeArchetype(*character));
            !saved) {
            return call.fail(saved.error());
        }
        *call.out << aboutFile(path, displayName(*character)) << '\n';
    }
    return ExitStatus::Fine;
}

ExitStatus planCharacter(const Invocation& call) {
    const auto request = call.load(call.files.front(), readPlanRequest);
    const auto setting = request ? call.namedSetting(request->setting) : std::unexpected(request.error());
    if (!setting) {
        return call.fail(setting.error());
    }
    const PlanOutcome planned = plan(request->target, **setting);
    if (!planned) {
        *call.err << aboutFile(call.files.front(), obstacleText(planned.error(), RuleWords(**setting))) << Qt::endl;
        return ExitStatus::Faults;
    }
    if (const auto saved = call.save(writeArchetype(planned->character)); !saved) {
        return call.fail(saved.error());
    }
    *call.out << planHeadline(*planned) << '\n' << planLines(*planned, **setting).join(u'\n') << '\n';
    return ExitStatus::Fine;
}

QString noSuchCreature(const QString& name) {
    return Tr::tr("The bestiary has no “%1”. heldenhaus-cli creature --list names all.").arg(name);
}

ExitStatus saveCreature(const Invocation& call) {
    if (call.list && call.files.isEmpty() && call.output.isEmpty()) {
        for (const BestiaryEntry& entry : builtInBestiary()) {
            *call.out << toQString(entry.id.str()) << '\n';
        }
        return ExitStatus::Fine;
    }
    if (call.list || call.files.isEmpty() || call.output.isEmpty()) {
        return call.fail(
            Tr::tr("Usage: heldenhaus-cli %1 %2").arg("creature", Tr::tr("ID -o FILE [--force] | --list")));
    }
    const BestiaryEntry* entry = findCreature(call.files.front().toStdString());
    if (entry == nullptr) {
        return call.fail(noSuchCreature(call.files.front()));
    }
    const auto saved = call.save(writeArchetype(builtInCreature(*entry, currentLanguage())));
    return saved ? ExitStatus::Fine : call.fail(saved.error());
}

} // namespace heldenhaus
