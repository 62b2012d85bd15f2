#include "ui/window/command_palette.h"

#include "ui/documents/library_index.h"
#include "ui/documents/workspace.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/storage/preferences.h"

#include <QDialog>
#include <QLineEdit>

namespace heldenhaus {

void askInPalette(PaletteItems items, Workspace& workspace, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Find anything"));
    auto* list = new RowList(dialog.windowTitle(), RowShape::TwoLines);
    QLineEdit* search = list->makeSearchField();
    search->setPlaceholderText(Tr::tr("An action, an edge, a monster, a character…"));
    setPaddedLayout(&dialog, vbox({search, growing(list)}));
    resizeWithinScreen(dialog, {640, 480});

    const std::size_t ownCount = items.size();
    LibraryIndex library;
    QObject::connect(&library, &LibraryIndex::changed, &dialog, [&] {
        items.resize(ownCount);
        for (const LibraryEntry& entry : library.entries()) {
            if (workspace.documentAt(entry.path) == nullptr) {
                items.push_back({entry.name, entry.kind.isEmpty() ? Tr::tr("Library") : Tr::tr("Bestiary"),
                                 entry.detail, entry.search, [&workspace, parent, path = entry.path] {
                                     if (const auto opened = workspace.open(path); !opened) {
                                         showFailure(parent, opened.error());
                                     }
                                 }});
            }
        }
        Rows rows;
        for (const PaletteItem& item : items) {
            rows.push_back({.id = indexId(rows.size()),
                            .title = item.title,
                            .tag = item.tag,
                            .detail = item.detail,
                            .search = item.search});
        }
        list->setRows(std::move(rows));
        list->selectFirstIfNone();
    });
    library.setFolders(Preferences().libraryFolders(), Preferences().knownArchetypes());

    std::function<void()> chosen;
    QObject::connect(list, &RowList::chosen, &dialog, [&](const QString& id) {
        chosen = items.at(id.toUInt()).run;
        dialog.accept();
    });
    if (dialog.exec() == QDialog::Accepted) {
        // Once the window has its focus back, and the scan has ended.
        QMetaObject::invokeMethod(parent, chosen, Qt::QueuedConnection);
    }
}

} // namespace heldenhaus
