#pragma once

#include "core/campaign/state/campaign.h"

#include <QString>

#include <functional>

namespace heldenhaus {

/// A heading, an entry or a digest.
struct ChronicleLine {
    int day = 0;
    QString text;
    bool isHeading = false;
    /// Its place in the chronicle, if it is an entry.
    std::optional<std::size_t> entry;
};

/// Names the house, if there are several and the words leave it open.
QString textWithHouse(const ChronicleEntry& entry, const Campaign& campaign);

using EntryFilter = std::function<bool(const ChronicleEntry&)>;

/// Each entry after that day, under its date.
std::vector<ChronicleLine> everyEntryAfter(int day, const Campaign& campaign, const EntryFilter& passes);
/// Month by month: what matters, and then the routine in a few sentences.
std::vector<ChronicleLine> foldedAfter(int day, const Campaign& campaign);
/// Without the roll and the changes, which are added to any text.
ChronicleEntry withoutFigures(ChronicleEntry entry);

} // namespace heldenhaus
