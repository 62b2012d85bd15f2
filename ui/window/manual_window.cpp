#include "ui/window/manual_window.h"

#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QAbstractTextDocumentLayout>
#include <QApplication>
#include <QDialog>
#include <QDir>
#include <QFile>
#include <QLineEdit>
#include <QScrollBar>
#include <QShortcut>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace heldenhaus {
namespace {

QString fileOf(GuidePage page) {
    return QStringLiteral("guide/%1/%2.md")
        .arg(currentLanguage() == Language::German ? "de" : "en", toQString(keyOf(page)));
}

QStringList guideFiles() {
    QStringList files;
    std::ranges::transform(allOf<GuidePage>(), std::back_inserter(files), fileOf);
    return files;
}

/// They are there only in English.
QStringList referenceFiles() {
    QStringList files;
    for (const QString folder : {"reference/", "models/"}) {
        for (const QString& name : QDir(":/manual/" + folder).entryList({"*.md"})) {
            files << folder + name;
        }
    }
    return files;
}

/// A row for each page and heading, found by the words below it. Its id is a link.
Rows contentsOf(const QStringList& files) {
    Rows rows;
    for (const QString& path : files) {
        QFile file(":/manual/" + path);
        const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
        for (const QString& section : text.split("\n## ")) {
            const bool isTop = section.startsWith(u'#');
            const QString title = section.section(u'\n', 0, 0).remove(u'#').remove(u'`').trimmed();
            rows.push_back({.id = isTop ? path : path + u'#' + toQString(slug(title.toStdString())),
                            .title = isTop ? title : QString(),
                            .tag = textIf(isTop && !path.startsWith("guide"), Tr::tr("Reference")),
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
        // Qt would lay out a table anew for each word that it reads.
        document()->setLayoutEnabled(false);
        QTextBrowser::doSetSource(link, type);
        document()->setDocumentMargin(16);
        padTables();
        document()->setLayoutEnabled(true);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 1 &&
                slug(block.text().toStdString()) == slug(link.fragment().toStdString())) {
                verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
                return;
            }
        }
    }

    QVariant loadResource(int type, const QUrl& name) override {
        if (type != QTextDocument::ImageResource) {
            return QTextBrowser::loadResource(type, name);
        }
        const QImage picture(u':' + name.path());
        const int widest = std::max(320, viewport()->width() - 60);
        return picture.scaledToWidth(std::min(picture.width(), widest), Qt::SmoothTransformation);
    }

private:
    void padTables() {
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setCellPadding(4);
                format.setBorder(0);
                format.setTopMargin(8);
                format.setBottomMargin(8);
                table->setFormat(format);
            }
        }
    }
};

void showManualAt(const QString& page, QWidget* parent) {
    delete parent->findChild<QDialog*>("manual", Qt::FindDirectChildrenOnly);
    auto* window = new QDialog(parent);
    window->setObjectName("manual");
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setWindowTitle(Tr::tr("Manual"));
    auto* contents = new RowList(Tr::tr("Contents"), RowShape::Wrapped);
    contents->setRows(contentsOf(guideFiles() + referenceFiles()));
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
    resizeWithinScreen(*window, {1060, 680});
    window->show();
    contents->selectId(page);
    contents->scrollTo(contents->currentIndex(), QAbstractItemView::PositionAtTop);
}

} // namespace

void showManual(QWidget* parent) { showManualAt(fileOf(guidePageOf(*parent)), parent); }

void addGuideTo(PaletteItems& items, QWidget* parent) {
    QString page;
    for (const Row& row : contentsOf(guideFiles())) {
        page = row.title.isEmpty() ? page : row.title;
        items.push_back({row.title + row.detail, Tr::tr("Manual"), page, row.search,
                         [parent, link = row.id] { showManualAt(link, parent); }});
    }
}

void offerManualInDialogs(QWidget& mainWindow) {
    QObject::connect(qApp, &QApplication::focusChanged, &mainWindow, [](QWidget* /*old*/, QWidget* now) {
        auto* dialog = now != nullptr ? qobject_cast<QDialog*>(now->window()) : nullptr;
        if (dialog != nullptr && dialog->isModal() && dialog->findChild<QShortcut*>("manualKey") == nullptr) {
            (new QShortcut(Qt::Key_F1, dialog, dialog, [dialog] { showManual(dialog); }))->setObjectName("manualKey");
        }
    });
}

} // namespace heldenhaus
