#include "core/import/import_limits.h"
#include "core/import/stat_block/stat_block.h"

using namespace heldenhaus;

/// Only the readers of text and HTML, without building a character, so it runs many times as often as a whole import.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's name
extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    try {
        readStatBlocks(std::string(data, size));
    } catch (const PastImportLimit&) {
        // Keeps the input out of the corpus.
        return -1;
    }
    return 0;
}
