#pragma once

#include "core/import/programs/importer.h"

#include <QDialog>

namespace heldenhaus {

/// One file or pasted text, and how it went.
struct SourceReport {
    QString name;
    QString report;
    QString source;
    /// What was not understood, in the source's words.
    QStringList doubts;
};

SourceReport sourceReport(const Import& import, const QString& name);
/// The start and length of each doubt in the source, whatever markup or line breaks stand between its words.
QList<std::pair<qsizetype, qsizetype>> placesOfDoubts(const SourceReport& report);
/// Each source beside its report, those with doubts first.
void showImportReports(std::vector<SourceReport> reports, QWidget* parent);

} // namespace heldenhaus
