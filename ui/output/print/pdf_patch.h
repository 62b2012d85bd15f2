#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// This header and its source are C++17, as Clang refuses the headers of qpdf 11.3 in any later standard.
namespace heldenhaus {

struct PatchField {
    /// Unique in its file.
    std::string name;
    /// Without one it is a box to tick.
    std::optional<std::string> text;
    /// In the page's units, from its top left.
    double left = 0;
    double top = 0;
    double right = 0;
    double bottom = 0;
};

struct PagePatch {
    double width = 0;
    double height = 0;
    std::string bookmark;
    std::vector<PatchField> fields;
};

/// Empty if it fails.
std::string patchedPdf(std::string_view pdf, const std::string& language, const std::vector<PagePatch>& pages);

} // namespace heldenhaus
