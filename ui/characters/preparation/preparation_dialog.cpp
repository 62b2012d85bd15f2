#include "ui/characters/preparation/preparation.h"
#include "ui/characters/preparation/preparation_pages.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/wording/language.h"

#include <QDialog>
#include <QTabWidget>

namespace heldenhaus {

void askToPrepare(Workspace& workspace, QWidget* parent, Way way) {
    QDialog dialog(parent);
    explainIn(GuidePage::Library, dialog);
    dialog.setWindowTitle(Tr::tr("Build for me"));
    // What a page has settled on happens once the dialog has closed.
    std::function<void()> result;
    const Finish finish = [&](std::function<void()> then) {
        result = std::move(then);
        dialog.accept();
    };
    CharacterDocument* open = workspace.area() == Area::Characters ? workspace.current() : nullptr;
    auto* tabs = new QTabWidget;
    tabs->setAccessibleName(dialog.windowTitle());
    tabs->setDocumentMode(true);
    for (const QString& title : {Tr::tr("By role"), Tr::tr("A party"), Tr::tr("By dice and edges")}) {
        tabs->addTab(new QWidget, title);
    }
    if (open != nullptr) {
        tabs->addTab(new QWidget, Tr::tr("The open character"));
    }
    // Each page draws or searches at once, so it is made only when it is wanted.
    const auto fill = [&](int index) {
        if (QWidget* holder = tabs->widget(index); holder->layout() == nullptr) {
            const auto chosen = static_cast<Way>(index);
            QWidget* page = nullptr;
            if (chosen == Way::Open) {
                page = makeFinishingPage(*open, parent, finish);
            } else {
                page = chosen == Way::Plan ? makePlannerPage(workspace, finish)
                                           : makeGeneratorPage(workspace, chosen, parent, finish);
            }
            setPaddedLayout(holder, vbox({page}), 0);
        }
    };
    tabs->setCurrentIndex(std::min(static_cast<int>(way), tabs->count() - 1));
    fill(tabs->currentIndex());
    QObject::connect(tabs, &QTabWidget::currentChanged, tabs, fill);
    setPaddedLayout(&dialog, vbox({tabs}), 4);
    resizeWithinScreen(dialog, {1100, 640});
    if (dialog.exec() == QDialog::Accepted && result) {
        result();
    }
}

} // namespace heldenhaus
