#include "ui/window/command_palette.h"

#include "ui/documents/library_index.h"
#include "ui/documents/workspace.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"

#include <QDialog>
#include <QLineEdit>

namespace heldenhaus {

void askInPalette(const PaletteItems& items, Workspace& workspace, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Find anything"));
    auto* list = new RowList(dialog.windowTitle(), RowShape::TwoLines);
    QLineEdit* search = list->makeSearchField();
    search->setPlaceholderText(Tr::tr("An action, an edge, a monster, a character…"));
    setPaddedLayout(&dialog, vbox({search, growing(list)}));
    resizeWithinScreen(dialog, {640, 480});

    QObject::connect(&workspace.library(), &LibraryIndex::changed, &dialog, [&] {
        Rows rows;
        for (const PaletteItem& item : items) {
            rows.push_back({.id = indexId(rows.size()),
                            .title = item.title,
                            .tag = item.tag,
                            .detail = item.detail,
                            .search = item.search});
        }
        const QStringList openPaths = workspace.openPaths();
        for (const LibraryEntry& entry : workspace.library().entries()) {
            if (!openPaths.contains(entry.path)) {
                rows.push_back({.id = entry.path,
                                .title = entry.name,
                                .tag = entry.kind.isEmpty() ? Tr::tr("Library") : Tr::tr("Bestiary"),
                                .detail = entry.detail,
                                .search = entry.search});
            }
        }
        list->setRows(std::move(rows));
        list->selectFirstIfNone();
    });
    workspace.scanLibrary();

    std::function<void()> chosen;
    QObject::connect(list, &RowList::chosen, &dialog, [&](const QString& id) {
        if (const auto index = indexIn(id)) {
            chosen = items.at(*index).run;
        } else {
            chosen = [&workspace, parent, id] {
                if (const auto opened = workspace.open(id); !opened) {
                    showFailure(parent, opened.error());
                }
            };
        }
        dialog.accept();
    });
    if (dialog.exec() == QDialog::Accepted) {
        // Once the window has its focus back.
        QMetaObject::invokeMethod(parent, chosen, Qt::QueuedConnection);
    }
}

} // namespace heldenhaus
