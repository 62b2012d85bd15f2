#include "ui/storage/layout_store.h"

#include "ui/storage/file_names.h"
#include "ui/storage/preferences.h"
#include "ui/storage/system.h"
#include "ui/wording/language.h"

#include <QDir>

namespace heldenhaus {

namespace {

QString layoutFolder() { return userFolder("layouts"); }

} // namespace

QString ownLayoutPath(const QString& name) { return layoutFolder() + u'/' + asFileName(name) + ".layout"; }

QStringList knownLayouts() {
    QStringList known;
    for (const Design design : allOf<Design>()) {
        known << toQString(keyOf(design));
    }
    for (const QFileInfo& file : QDir(layoutFolder()).entryInfoList({"*.layout"}, QDir::Files, QDir::Name)) {
        known << file.filePath();
    }
    return known;
}

QString findLayout(const QString& meant) {
    if (enumFromKey<Design>(meant.toLower().toStdString())) {
        return meant.toLower();
    }
    for (const QString& path : {meant, ownLayoutPath(meant)}) {
        if (QFileInfo(path).isFile()) {
            return path;
        }
    }
    return {};
}

UsableLayout loadLayout(const QString& keyOrPath, const Encoding& encoding) {
    if (const auto design = enumFromKey<Design>(keyOrPath.toStdString())) {
        return {.layout = layoutOf(*design)};
    }
    FileResult<SheetLayout> layout = loadFile(keyOrPath, readLayout, encoding);
    if (!layout) {
        return {.problem = layout.error() + u' ' + Tr::tr("The default layout is used instead.")};
    }
    if (layout->name.empty()) {
        layout->name = QFileInfo(keyOrPath).completeBaseName().toStdString();
    }
    return {.layout = *std::move(layout)};
}

UsableLayout chosenLayout() {
    const QString found = findLayout(Preferences().layout());
    return found.isEmpty() ? UsableLayout() : loadLayout(found);
}

FileResult<QString> saveLayout(const SheetLayout& layout) {
    QString path = ownLayoutPath(toQString(layout.name));
    QDir().mkpath(layoutFolder());
    if (const FileResult<> written = writeFile(path, QByteArray::fromStdString(writeLayout(layout))); !written) {
        return std::unexpected(written.error());
    }
    return path;
}

} // namespace heldenhaus
