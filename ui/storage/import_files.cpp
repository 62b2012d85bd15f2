#include "ui/storage/import_files.h"

#include "core/files/setting_file.h"
#include "ui/wording/character/character_words.h"

#include <QFileInfo>

namespace heldenhaus {

QStringList importSources(const QStringList& paths) {
    return filesAmong(paths, {"*.json", "*.txt", "*.md", "*.db", "*.ldb", "*.htm", "*.html"});
}

FileResult<Import> importFile(const Importer& importer, const QString& path, const Encoding& encoding) {
    const FileResult<std::string> text = readText(path, encoding);
    if (!text) {
        return std::unexpected(QFileInfo(path).isFile() && isLevelDb(readFile(path).value_or(""))
                                   ? readErrorText(path, {.problem = ReadProblem::LevelDbPack})
                                   : text.error());
    }
    ReadResult<Import> import = importer.read(*text, QFileInfo(path).completeBaseName().toStdString());
    return import ? FileResult<Import>(*std::move(import)) : std::unexpected(readErrorText(path, import.error()));
}

bool needsEncoding(const QString& path) {
    const std::string bytes = QFileInfo(path).isFile() ? readFile(path).value_or("") : "";
    return !decodedText(bytes) && !isLevelDb(bytes);
}

FileResult<> saveIntoFolder(const Import& import, const QString& folder) {
    FileResult<> saved = makeFolder(folder);
    for (const ImportedCharacter& each : import.characters) {
        if (saved) {
            saved = saveArchetype(unusedPath(folder, displayName(each.character), ".hero"), each.character);
        }
    }
    if (saved && import.setting) {
        return writeDocument(unusedPath(folder, localised(import.setting->source.own.name), ".setting"),
                             writeSetting(import.setting->source));
    }
    return saved;
}

} // namespace heldenhaus
