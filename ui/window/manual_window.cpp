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

namespace heldenhaus {
namespace {

QString fileOf(GuidePage page) {
    return QStringLiteral("guide/%1/%2.md")
        .arg(currentLanguage() == Language::German ? "de" : "en", toQString(keyOf(page)));
}

/// The guide in the program's language, and then what is there only in English.
QStringList manualFiles() {
    QStringList files;
    std::ranges::transform(allOf<GuidePage>(), std::back_inserter(files), fileOf);
    for (const QString folder : {"reference/", "models/"}) {
        for (const QString& name : QDir(":/manual/" + folder).entryList({"*.md"})) {
            files << folder + name;
        }
    }
    return files;
}

/// A row for each page and heading, found by the words below it. Its id is a link.
Rows manualContents() {
    Rows rows;
    for (const QString& path : manualFiles()) {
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
        QTextBrowser::doSetSource(link, type);
        document()->setDocumentMargin(16);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 1 &&
                slug(block.text().toStdString()) == slug(link.fragment().toStdString())) {
                verticalScrollBar()->setValue(qRound(document()->documentLayout()->blockBoundingRect(block).top()));
                return;
            }
        }
    }

    QVariant loadResource(int type, const QUrl& name) override {
        const QImage picture(type == QTextDocument::ImageResource ? u':' + name.path() : QString());
        const int widest = std::max(320, viewport()->width() - 60);
        return picture.isNull() ? QTextBrowser::loadResource(type, name)
                                : picture.scaledToWidth(std::min(picture.width(), widest), Qt::SmoothTransformation);
    }
};

} // namespace

void showManual(QWidget* parent) {
    const QString page = fileOf(guidePageOf(*parent));
    delete parent->findChild<QDialog*>("manual", Qt::FindDirectChildrenOnly);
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
    resizeWithinScreen(*window, {1060, 680});
    window->show();
    contents->selectId(page);
    contents->scrollTo(contents->currentIndex(), QAbstractItemView::PositionAtTop);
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
