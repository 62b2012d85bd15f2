#pragma once

#include "ui/output/export_formats.h"

#include <QRectF>

#include <span>

namespace heldenhaus::tests {

struct PrintedWord {
    QString text;
    QRectF box;
};

struct PrintedPage {
    QSizeF size;
    std::vector<PrintedWord> words;
};

/// What another program finds in the PDF of these pages, in points.
std::vector<PrintedPage> printed(const PaperPages& pages, Paper paper);
/// A line for each word that overlaps another or leaves the printable area.
QStringList faultsIn(const std::vector<PrintedPage>& pages);
/// All words, with nothing between them.
QString lettersIn(std::span<const PrintedPage> pages);

} // namespace heldenhaus::tests
