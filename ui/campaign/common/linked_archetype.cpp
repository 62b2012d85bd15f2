#include "ui/campaign/common/linked_archetype.h"

#include "ui/kit/widgets/controls.h"
#include "ui/storage/preferences.h"
#include "ui/wording/explanation.h"

#include <QFileDialog>

namespace heldenhaus {

QString askForArchetype(QWidget* parent) {
    return QFileDialog::getOpenFileName(parent, Tr::tr("Archetype"), Preferences().lastFolder(),
                                        Tr::tr("Archetypes") + " (*.hero)");
}

QString linkToolTip(const std::string& link) {
    return link.empty() ? QString() : plainToolTip(QDir::toNativeSeparators(toQString(link)));
}

CharacterDocument* openLinked(Workspace& workspace, QWidget* parent, const std::string& link,
                              const std::function<void(const std::string&)>& relink) {
    QString path = toQString(link);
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
    relink(path.toStdString());
    return workspace.current();
}

} // namespace heldenhaus
