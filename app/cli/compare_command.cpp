#include "app/cli/commands.h"
#include "ui/wording/character/version_words.h"
#include "ui/wording/language.h"

namespace heldenhaus {
namespace {

ExitStatus compareFiles(const Invocation& call, Options& /*options*/) {
    if (call.files.size() != 2) {
        return call.fail(compareCommand().usageText());
    }
    const auto before = call.characterIn(call.files.front());
    const auto after = call.characterIn(call.files.back());
    if (!before || !after) {
        return call.fail(before ? after.error() : before.error());
    }
    const QStringList lines = compareVersions(*before, *after, *call.settings->settingOf(*after)).lines();
    *call.out << (lines.isEmpty() ? Tr::tr("They are the same.") : lines.join(u'\n')) << '\n';
    return ExitStatus::Fine;
}

} // namespace

Command compareCommand() {
    return {.name = "compare",
            .usage = Tr::tr("OLD NEW"),
            .purpose =
                Tr::tr("Says what differs between two versions of a character, and marks what was not paid for."),
            .files = Files::Many,
            .options = {valueOption("encoding")},
            .run = compareFiles};
}

} // namespace heldenhaus
