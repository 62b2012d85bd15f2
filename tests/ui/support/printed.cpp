#include "tests/ui/support/printed.h"

#include "tests/ui/support/fixtures.h"
#include "ui/output/print/page_output.h"

#include <QTemporaryDir>
#include <QXmlStreamReader>

namespace heldenhaus::tests {

std::vector<PrintedPage> printed(const PaperPages& pages, Paper paper) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("pages.pdf");
    if (const auto saved = savePdf(path, pages, pageSizeOf(paper), {}); !saved) {
        giveUp(saved.error());
    }
    std::vector<PrintedPage> found;
    QXmlStreamReader xml(outputOf("pdftotext", {"-raw", "-bbox", path, "-"}));
    const auto figure = [&](const char* name) { return xml.attributes().value(QLatin1String(name)).toDouble(); };
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement) {
            continue;
        }
        if (xml.name() == u"page") {
            found.push_back({.size = {figure("width"), figure("height")}});
        } else if (xml.name() == u"word") {
            const QRectF box(QPointF(figure("xMin"), figure("yMin")), QPointF(figure("xMax"), figure("yMax")));
            found.back().words.push_back({xml.readElementText(), box});
        }
    }
    if (xml.hasError() || found.size() != pages.size()) {
        giveUp("The PDF has other pages: " + xml.errorString());
    }
    return found;
}

QStringList faultsIn(const std::vector<PrintedPage>& pages) {
    constexpr qreal unprintable = 10;
    // A word's box has room above and below its letters, which neighbouring lines share.
    const auto inkOf = [](const QRectF& box) {
        const qreal spare = std::min(box.height(), box.width() * 3) / 4;
        return box.adjusted(0.4, spare, -0.4, -spare);
    };
    QStringList faults;
    for (int number = 0; const PrintedPage& page : pages) {
        const QString place = "page " + QString::number(++number) + ": ";
        std::vector<std::pair<QRectF, QString>> inks;
        inks.reserve(page.words.size());
        for (const PrintedWord& word : page.words) {
            inks.emplace_back(inkOf(word.box), word.text);
        }
        std::ranges::sort(inks, {}, [](const auto& ink) { return ink.first.top(); });
        for (auto word = inks.begin(); word != inks.end(); ++word) {
            if (!QRectF({}, page.size)
                     .adjusted(unprintable, unprintable, -unprintable, -unprintable)
                     .contains(word->first.center()) ||
                !QRectF({}, page.size).contains(word->first)) {
                faults << place + word->second + " leaves the page";
            }
            for (auto other = word + 1; other != inks.end() && other->first.top() < word->first.bottom(); ++other) {
                if (word->first.intersects(other->first)) {
                    faults << place + word->second + " overlaps " + other->second;
                }
            }
        }
    }
    return faults;
}

QString lettersIn(std::span<const PrintedPage> pages) {
    QString letters;
    for (const PrintedPage& page : pages) {
        for (const PrintedWord& word : page.words) {
            letters += word.text;
        }
    }
    return letters.simplified().remove(u' ');
}

} // namespace heldenhaus::tests
