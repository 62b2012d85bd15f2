#pragma once

#include "core/import/programs/importer.h"
#include "core/import/programs/loose.h"

namespace heldenhaus::json {

/// Another program's JSON. It has one of the two readers.
struct ForeignFormat {
    ImportFormat format{};
    bool (*fits)(Loose document) = nullptr;
    ForeignCharacter (*readCharacter)(Loose document) = nullptr;
    ImportedSetting (*readSetting)(Loose document, const Setting& base, const std::string& fallbackName) = nullptr;
};

/// The first in the table that fits. Null if none does.
const ForeignFormat* foreignFormatOf(Loose document);

} // namespace heldenhaus::json
