#include "app/cli/commands.h"
#include "core/files/archetype_file.h"
#include "core/files/setting_file.h"
#include "ui/storage/import_files.h"
#include "ui/wording/files/import_words.h"

#include <QFileInfo>

namespace heldenhaus {
namespace {

ExitStatus importFiles(const Invocation& call, Options& /*options*/) {
    const QStringList sources = importSources(call.files);
    if (sources.isEmpty()) {
        return call.fail(aboutFile(call.files.front(), Tr::tr("This folder holds no file to import.")));
    }
    const Importer importer(call.settings->library());
    const bool isOneFile =
        sources == call.files && sources.size() == 1 && !QFileInfo(call.output).isDir() && !call.output.endsWith(u'/');
    const auto save = [&](const Import& read) {
        if (!isOneFile || read.characters.size() > 1) {
            return saveIntoFolder(read, call.output);
        }
        return call.save(read.setting ? writeSetting(read.setting->source)
                                      : writeArchetype(read.characters.front().character));
    };
    ExitStatus status = ExitStatus::Fine;
    for (const QString& path : sources) {
        const FileResult<Import> import = importFile(importer, path, call.encoding);
        const FileResult<> saved = import ? save(*import) : std::unexpected(import.error());
        if (saved) {
            *call.out << importReport(*import, path) << '\n';
        } else {
            status = call.fail(saved.error());
        }
    }
    return status;
}

} // namespace

Command importCommand() {
    return {.name = "import",
            .usage = Tr::tr("FILE_OR_FOLDER... -o OUT [--force]"),
            .purpose =
                Tr::tr("Reads other programs' characters and settings, and stat blocks. For several, OUT is a folder."),
            .files = Files::Many,
            .options = {outputOption(), flagOption("force"), valueOption("encoding")},
            .required = {"output"},
            .run = importFiles};
}

} // namespace heldenhaus
