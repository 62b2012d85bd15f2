#include "ui/window/manual_window.h"

#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/language.h"

#include <QAbstractTextDocumentLayout>
#include <QDialog>
#include <QFile>
#include <QLineEdit>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace heldenhaus {
namespace {

/// A row for each page and heading, found by the words below it. Its id is a link.
Rows manualContents() {
    Rows rows;
    for (const char* page : {"evening", "editor", "rules", "creatures", "printing", "encounters", "table",
                             "preparation", "import-export", "adventurers", "household", "between-games", "floor-plans",
                             "cli", "setting-format", "town-format", "file-format"}) {
        QFile file(QStringLiteral(":/manual/%1.md").arg(page));
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        for (const QString& section : text.split("\n## ")) {
            const bool isTop = section.startsWith(u'#');
            const QString title = section.section(u'\n', 0, 0).remove(u'#').remove(u'`').trimmed();
            rows.push_back({.id = page + (".md#" + toQString(slug(title.toStdString()))),
                            .title = isTop ? title : QString(),
                            .detail = isTop ? QString() : title,
                            .titleTone = Tone::Accent,
                            .detailTone = Tone::Normal,
                            .search = SearchText(section.toStdString())});
        }
    }
    return rows;
}

class ManualBrowser : public QTextBrowser {
protected:
    // Qt gives a Markdown heading no anchor.
    void doSetSource(const QUrl& link, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(link, type);
        document()->setDocumentMargin(16);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 1 &&
                toQString(slug(block.text().toStdString())) == link.fragment()) {
                verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
                return;
            }
        }
    }

    QVariant loadResource(int type, const QUrl& name) override {
        const QImage picture(type == QTextDocument::ImageResource ? ":/manual/images/" + name.fileName() : QString());
        constexpr int widest = 640;
        return picture.isNull() ? QTextBrowser::loadResource(type, name)
                                : picture.scaledToWidth(std::min(picture.width(), widest), Qt::SmoothTransformation);
    }
};

QDialog* makeManual(QWidget* parent) {
    auto* window = new QDialog(parent);
    window->setObjectName("manual");
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Tr::tr("Manual"));
    auto* contents = new RowList(Tr::tr("Contents"), RowShape::Wrapped);
    contents->setRows(manualContents());
    auto* browser = new ManualBrowser;
    browser->setAccessibleName(Tr::tr("Manual"));
    browser->setOpenExternalLinks(true);
    QObject::connect(contents, &RowList::currentIdChanged, browser, [contents, browser] {
        if (const QString link = contents->currentId(); !link.isEmpty()) {
            browser->setSource(QUrl("qrc:/manual/" + link));
        }
    });
    setPaddedLayout(window,
                    hbox({growing(vbox({contents->makeSearchField(), growing(contents)})), growing(browser, 3)}, 12));
    resizeWithinScreen(*window, {1000, 620});
    contents->selectFirstIfNone();
    return window;
}

} // namespace

void showManual(QWidget* parent) {
    auto* window = parent->findChild<QDialog*>("manual");
    if (window == nullptr) {
        window = makeManual(parent);
    }
    window->show();
    window->raise();
    window->activateWindow();
}

} // namespace heldenhaus
