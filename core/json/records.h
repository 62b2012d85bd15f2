#pragma once

#include "core/base/shared.h"
#include "core/json/text.h"

namespace heldenhaus::json {

/// Whether the key is that of a list which grows with a campaign's time.
constexpr bool holdsRecords(std::string_view key) {
    return key == "ledger" || key == "history" || key == "chronicle" || key == "log" || key == "rooms" ||
           key == "memory" || key == "digests" || key == "combatants" || key == "members" || key == "fight_lineup" ||
           key == "characters" || key == "plan";
}

/// Like `print`, but with each record on one line, which halves an old campaign's size.
std::string printWithRecords(const Output& value);

/// Adds no less than the value takes in a file, whichever of our lists it stands in.
void addValue(FileExtent& extent, const Output& value, bool isOneLine = false);
/// For a list that is a member of the value.
void addList(FileExtent& extent, FileExtent elements);

} // namespace heldenhaus::json
