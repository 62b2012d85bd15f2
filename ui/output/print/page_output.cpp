#include "ui/output/print/page_output.h"

#include "ui/output/print/pdf_extras.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace heldenhaus {

bool printPages(const PaperPages& pages, QPagedPaintDevice& device, const PrintRun& run) {
    QPainter painter;
    if (!painter.begin(&device)) {
        return false;
    }
    // The device's own size is in whole pixels, by which an inch on the page would be no inch on the paper.
    const QSizeF paper = device.pageLayout().paintRect(QPageLayout::Inch).size() * device.logicalDpiX();
    const auto copies = static_cast<std::size_t>(run.copies);
    for (std::size_t printed = 0; printed < pages.size() * copies; ++printed) {
        if (printed > 0 && !device.newPage()) {
            return false;
        }
        const std::size_t position = run.collated ? printed % pages.size() : printed / copies;
        const PaperPage& page = pages[run.lastPageFirst ? pages.size() - 1 - position : position];
        const qreal scale = std::min(paper.width() / page.size.width(), paper.height() / page.size.height());
        painter.setWorldTransform(QTransform::fromScale(scale, scale));
        page.paint(painter, run.filling);
    }
    return painter.end();
}

FileResult<> savePdf(const QString& path, const PaperPages& pages, const QPageSize& paper, const QString& title) {
    QBuffer buffer;
    buffer.open(QIODevice::WriteOnly);
    QPdfWriter writer(&buffer);
    writer.setResolution(96);
    writer.setPageLayout(QPageLayout(paper, QPageLayout::Portrait, {}));
    writer.setTitle(title);
    writer.setCreator("Heldenhaus");
    const bool isWhole =
        printPages(pages, writer, {.filling = Filling::OnScreen}) && buffer.data().trimmed().endsWith("%%EOF");
    const QByteArray pdf = isWhole ? withExtras(buffer.data(), pages) : QByteArray();
    return pdf.isEmpty() ? std::unexpected(aboutFile(path, Tr::tr("The PDF could not be made.")))
                         : writeExport(path, pdf);
}

} // namespace heldenhaus
