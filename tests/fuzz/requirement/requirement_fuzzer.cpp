#include "core/bundled/bundled.h"
#include "core/files/setting_file.h"
#include "core/import/requirement_text.h"
#include "core/setting/references.h"

#include <cstdlib>

using namespace heldenhaus;

/// A requirement may name only what the setting has.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const Setting& setting = builtInSettings().front().own;
    static const NameIndex names(setting);
    Edge edge;
    if (const auto requirement = readRequirement(std::string(data, size), names)) {
        edge.requirements = {*requirement};
    }
    for (const EntryRef& ref : referencesOf(edge)) {
        if (setting.find(ref) == nullptr) {
            std::abort();
        }
    }
    return 0;
}
