#include "ui/window/welcome_page.h"

#include "ui/characters/preparation/preparation.h"
#include "ui/documents/workspace.h"
#include "ui/kit/style/icons.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/storage/preferences.h"
#include "ui/window/file_commands.h"

#include <QDir>
#include <QFileInfo>

namespace heldenhaus {

WelcomePage::WelcomePage(Workspace& workspace, FileCommands& files, const std::function<void(Shelf)>& showLibrary)
    : m_recent(new RowList(Tr::tr("Recent files"), RowShape::TwoLines)) {
    auto* emblem = new QLabel;
    emblem->setPixmap(icon(Icon::App).pixmap(QSize(84, 84), devicePixelRatio()));
    m_recent->setPlaceholder(Tr::tr("Files that you open or save will be listed here."));
    m_recent->setMaximumHeight(420);
    connect(m_recent, &RowList::chosen, this, [&files](const QString& path) { files.open({path}); });
    connect(&files, &FileCommands::recentFilesChanged, this, &WelcomePage::showRecentFiles);
    showRecentFiles();

    QLayout* words = vbox(
        {headingLabel("Heldenhaus", 2.4),
         mutedLabel(Tr::tr("Build heroes and monsters for Savage Worlds, see how a fight will go, and print it all."))},
        0);
    QLayout* byHand = hbox({primaryButton(Tr::tr("New character…"), [&files] { files.askForNew(); }),
                            button(Tr::tr("New creature"), [&files] { files.beginCreature(); }),
                            button(Tr::tr("Open…"), [&files] { files.askToOpen(); }),
                            growing(mutedLabel(Tr::tr("or drop a file, or paste a stat block")))});
    QLayout* readyMade =
        hbox({button(Tr::tr("Generate a party…"), [this, &workspace] { askToPrepare(workspace, this, Way::Party); }),
              button(Tr::tr("Build for me…"), [this, &workspace] { askToPrepare(workspace, this); }),
              button(Tr::tr("Library"), [showLibrary] { showLibrary(Shelf::All); }),
              button(Tr::tr("Bestiary"), [showLibrary] { showLibrary(Shelf::Creatures); }), Stretch()});
    auto* column = new QWidget;
    column->setFixedWidth(640);
    column->setLayout(vbox({Stretch(), hbox({emblem, growing(words)}, 20), byHand, readyMade,
                            headingLabel(m_recent->accessibleName()), growing(m_recent, 4),
                            mutedLabel(Tr::tr("Ctrl+K finds any action, entry or character.")), Stretch()},
                           14));
    setLayout(hbox({Stretch(), column, Stretch()}));
}

void WelcomePage::showRecentFiles() {
    Rows rows;
    for (const QString& path : Preferences().recentFiles()) {
        rows.push_back({.id = path,
                        .title = QFileInfo(path).completeBaseName(),
                        .detail = QDir::toNativeSeparators(QFileInfo(path).path())});
    }
    m_recent->setRows(std::move(rows));
}

} // namespace heldenhaus
