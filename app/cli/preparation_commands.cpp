#include "app/cli/commands.h"
#include "core/bundled/bundled.h"
#include "core/files/archetype_file.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/generator/bestiary.h"
#include "core/generator/generator.h"
#include "core/scripts/plan_target_file.h"
#include "core/text/words.h"
#include "ui/storage/script_steps.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/plan_words.h"

namespace heldenhaus {
namespace {

ExitStatus generateCharacters(const Invocation& call, Options& options) {
    const std::optional<Rank> germanRank = rankNamed(options.text("rank").toStdString());
    Order order{.role = options.id<RoleId>("role"),
                .rank = germanRank ? *germanRank : options.choice<Rank>("rank").value_or(Rank::Novice),
                .folk = options.id<FolkId>("folk"),
                .language = currentLanguage()};
    const std::uint64_t seed = options.seed();
    const std::optional<int> count = options.number("count", 1, mostListEntries);
    if (!options.faults().isEmpty()) {
        return call.fail(options.faults());
    }
    const auto setting = call.namedSetting(options.id<SettingId>("setting"));
    if (!setting) {
        return call.fail(setting.error());
    }
    for (int index = 0; index < count.value_or(1); ++index) {
        order.seed = seedInBatch(seed, index);
        const auto character = generate(order, **setting, builtInNames());
        if (!character) {
            return call.fail(refusalText(character.error(), order, **setting));
        }
        if (const auto made = count ? makeFolder(call.output) : FileResult<>(); !made) {
            return call.fail(made.error());
        }
        const QString path = count ? unusedPath(call.output, displayName(*character), ".hero") : call.output;
        if (const auto saved = count ? saveArchetype(path, *character) : call.save(writeArchetype(*character));
            !saved) {
            return call.fail(saved.error());
        }
        *call.out << aboutFile(path, displayName(*character)) << '\n';
    }
    return ExitStatus::Fine;
}

ExitStatus saveCreature(const Invocation& call, Options& options) {
    if (options.has("list") && call.files.isEmpty() && call.output.isEmpty()) {
        for (const BestiaryEntry& entry : call.settings->library().creatures()) {
            *call.out << toQString(entry.id.str()) << '\n';
        }
        return ExitStatus::Fine;
    }
    if (options.has("list") || call.files.isEmpty() || call.output.isEmpty()) {
        return call.fail(creatureCommand().usageText());
    }
    const BestiaryEntry* entry = call.settings->library().findCreature(call.files.front().toStdString());
    if (entry == nullptr) {
        return call.fail(noSuchCreature(call.files.front()));
    }
    const auto saved = call.save(writeArchetype(creatureFrom(*entry, currentLanguage())));
    return saved ? ExitStatus::Fine : call.fail(saved.error());
}

ExitStatus planCharacter(const Invocation& call, Options& /*options*/) {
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

} // namespace

Command generateCommand() {
    return {.name = "generate",
            .usage = Tr::tr(
                "--role ROLE -o OUT [--rank RANK] [--seed N] [--folk FOLK] [--setting SETTING] [--count N] [--force]"),
            .purpose = Tr::tr("Makes a legal, equipped character. With --count, OUT is a folder."),
            .files = Files::None,
            .options = {valueOption("role"), outputOption(), valueOption("rank"), valueOption("seed"),
                        valueOption("folk"), valueOption("setting"), valueOption("count"), flagOption("force")},
            .required = {"role", "output"},
            .run = generateCharacters};
}

Command creatureCommand() {
    return {.name = "creature",
            .usage = Tr::tr("ID -o FILE [--force] | --list"),
            .purpose = Tr::tr("Saves a creature of the bestiary, or lists their ids."),
            .files = Files::OneOrNone,
            .options = {flagOption("list"), outputOption(), flagOption("force")},
            .run = saveCreature};
}

Command planCommand() {
    return {.name = "plan",
            .usage = Tr::tr("TARGET -o FILE [--force]"),
            .purpose = Tr::tr("Finds the build with the fewest advances for the given dice and edges."),
            .files = Files::One,
            .options = {outputOption(), flagOption("force"), valueOption("encoding")},
            .required = {"output"},
            .run = planCharacter};
}

} // namespace heldenhaus
