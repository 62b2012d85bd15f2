#pragma once

#include "core/campaign/state/campaign.h"
#include "ui/output/print/paper_pages.h"
#include "ui/wording/campaign/chronicle_lines.h"

namespace heldenhaus {

/// Begins with the campaign's name, the subject and the date.
Column titledColumn(const PageFlow& flow, const Campaign& campaign, const QString& subject);

PaperPages layOutRoster(const Campaign& campaign, const QPageSize& paper);
PaperPages layOutChronicle(const Campaign& campaign, const std::vector<ChronicleLine>& lines, const QPageSize& paper);

} // namespace heldenhaus
