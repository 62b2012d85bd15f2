#include "ui/campaign/common/linked_archetype.h"

#include "ui/kit/widgets/controls.h"
#include "ui/storage/preferences.h"

#include <QFileDialog>

namespace heldenhaus {

QString askForArchetype(QWidget* parent) {
    return QFileDialog::getOpenFileName(parent, Tr::tr("Archetype"), Preferences().lastFolder(),
                                        Tr::tr("Archetypes") + " (*.hero)");
}

CharacterDocument* openLinked(Workspace& workspace, QWidget* parent, const std::string& link,
                              const std::function<void(const std::string&)>& relink) {
    QString path = resolveLink(link, workspace.campaign().path());
    if (!QFileInfo::exists(path)) {
        const bool looks = askToGoAhead(parent, Tr::tr("Archetype"), aboutFile(path, Tr::tr("There is no such file.")),
                                        Tr::tr("Look for it…"));
        path = looks ? askForArchetype(parent) : QString();
    }
    if (path.isEmpty()) {
        return nullptr;
    }
    if (const auto opened = workspace.open(path); !opened) {
        showFailure(parent, opened.error());
        return nullptr;
    }
    relink(workspace.current()->path().toStdString());
    return workspace.current();
}

} // namespace heldenhaus
