#include "ui/entries/book_links.h"

#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"
#include "ui/storage/preferences.h"
#include "ui/wording/files/file_words.h"

#include <QDesktopServices>
#include <QDir>
#include <QFileInfo>
#include <QUrl>

namespace heldenhaus {
namespace {

bool editBookLink(QWidget* parent, BookLink& link) {
    const auto build = [&](Form& form) {
        form.text(Tr::tr("Book"), link.book);
        form.file(Tr::tr("Your PDF"), link.file, [&](QWidget* inner) {
            const QString path = askOpenPath(inner, Tr::tr("Your PDF"), "PDF (*.pdf)");
            if (!path.isEmpty()) {
                link.file = path.toStdString();
            }
        });
        form.number(Tr::tr("Pages before page 1"), link.pagesBefore);
        form.remark(Tr::tr(
            "The link stays on this computer. Some PDF viewers open the first page instead of the one asked for."));
    };
    return editInDialog(parent, Tr::tr("Link a book"), build, [&] {
        return link.book.empty() || !QFileInfo(toQString(link.file)).isFile()
                   ? Tr::tr("Name the book, and choose its file.")
                   : QString();
    });
}

} // namespace

void openBookPage(QWidget* parent, const BookPage& place) {
    std::vector<BookLink> links = Preferences().bookLinks();
    BookLink* link =
        findIf(links, [&](const BookLink& each) { return foldedSlug(each.book) == foldedSlug(place.book); });
    if (link == nullptr) {
        link = &links.emplace_back(BookLink{.book = place.book});
    }
    if (!QFileInfo::exists(toQString(link->file))) {
        if (!editBookLink(parent, *link)) {
            return;
        }
        Preferences().setBookLinks(links);
    }
    QUrl address = QUrl::fromLocalFile(toQString(link->file));
    address.setFragment("page=" + QString::number(std::max(1, place.page + link->pagesBefore)));
    if (!QDesktopServices::openUrl(address)) {
        showFailure(parent, aboutFile(toQString(link->file), Tr::tr("No program opens this file.")));
    }
}

void editBookLinks(QWidget* parent) {
    std::vector<BookLink> links = Preferences().bookLinks();
    const auto build = [&](Form& form) {
        form.remark(Tr::tr("An entry that names a book and a page opens your own PDF there."));
        form.list(
            Tr::tr("Books"), links,
            [](const BookLink& link) {
                return toQString(link.book) + ": " + QDir::toNativeSeparators(toQString(link.file));
            },
            editBookLink);
    };
    if (editInDialog(parent, Tr::tr("Books"), build)) {
        Preferences().setBookLinks(links);
    }
}

} // namespace heldenhaus
