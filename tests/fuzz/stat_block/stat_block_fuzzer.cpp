#include "core/bundled/bundled.h"
#include "core/evaluation/sheet.h"
#include "core/files/archetype_file.h"
#include "core/files/setting_file.h"
#include "core/import/programs/importer.h"

#include <cstdlib>

using namespace heldenhaus;

/// Whatever is imported must evaluate, and come back the same from its file. JSON reaches the other readers too.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    // With one setting, each input is built once.
    static const Importer importer{SettingLibrary({builtInSettings().front()})};
    const Import import = importer.read({data, size}).value_or(Import());
    for (const ImportedCharacter& each : import.characters) {
        if (evaluate(readArchetype(writeArchetype(each.character)).value()).derived !=
            evaluate(each.character).derived) {
            std::abort();
        }
    }
    if (import.setting && !readSetting(writeSetting(import.setting->source))) {
        std::abort();
    }
    return 0;
}
