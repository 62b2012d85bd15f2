#pragma once

#include "core/formats/json_text.h"

namespace heldenhaus::json {

/// Whether the key is that of a list which grows with a campaign's time.
constexpr bool holdsRecords(std::string_view key) {
    return key == "ledger" || key == "history" || key == "chronicle" || key == "log" || key == "rooms" ||
           key == "memory" || key == "digests" || key == "combatants" || key == "members" || key == "fight_lineup";
}

/// Like `print`, but with each record on one line, which halves an old campaign's size.
std::string printWithRecords(const Output& value);

} // namespace heldenhaus::json
