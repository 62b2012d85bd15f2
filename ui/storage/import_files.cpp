#include "ui/storage/import_files.h"

#include "core/formats/setting_file.h"
#include "ui/wording/character_words.h"

#include <QFileInfo>

namespace heldenhaus {

QStringList importSources(const QStringList& paths) {
    return filesAmong(paths, {"*.json", "*.txt", "*.md", "*.db", "*.ldb", "*.htm", "*.html"});
}

FileResult<Import> importFile(const Importer& importer, const QString& path) {
    return loadFile(path, [&](const std::string& bytes) {
        return importer.read(bytes, QFileInfo(path).completeBaseName().toStdString());
    });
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
