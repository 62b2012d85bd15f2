#include "core/scripts/csv.h"

#include "core/base/text.h"

namespace heldenhaus {

std::string writeCsv(const std::vector<std::vector<CsvCell>>& rows, char separator) {
    std::string csv = "\xEF\xBB\xBF";
    for (const std::vector<CsvCell>& row : rows) {
        for (const CsvCell& cell : row) {
            csv.append(&cell == &row.front() ? 0 : 1, separator);
            if (cell.isNumber) {
                csv += cell.text;
                continue;
            }
            csv += trimmed(cell.text).find_first_of("=+-@") == 0 || cell.text.find_first_of("\t\r") == 0 ? "\"'" : "\"";
            for (const char letter : cell.text) {
                csv.append(letter == '"' ? 2 : 1, letter);
            }
            csv += '"';
        }
        csv += "\r\n";
    }
    return csv;
}

} // namespace heldenhaus
