#pragma once

#include <string>
#include <vector>

namespace heldenhaus {

struct CsvCell {
    std::string text;
    bool isNumber = false;
};

/// UTF-8 with a byte order mark and CRLF, as spreadsheets expect. Text that one would take for a formula gets an
/// apostrophe in front.
std::string writeCsv(const std::vector<std::vector<CsvCell>>& rows, char separator);

} // namespace heldenhaus
