#pragma once

#include "core/base/read_error.h"
#include "core/import/foreign_character.h"
#include "core/setting/setting_library.h"

namespace heldenhaus {

KEYED_ENUM(ImportFormat, (Archetype, "archetype"), (GeneratorCharacter, "generator_character"),
           (GeneratorSetting, "generator_setting"), (StatBlock, "stat_block"), (SavagedExport, "savaged_export"),
           (FoundryActor, "foundry_actor"));

/// All that one file or one pasted text holds.
struct Import {
    ImportFormat format = ImportFormat::StatBlock;
    std::vector<ImportedCharacter> characters;
    std::optional<ImportedSetting> setting;
    /// The names or lines of a collection that hold no character.
    std::vector<std::string> skipped;
    /// The start of the text that was read, to show beside the report.
    std::string source;
};

/// Whether it is a file of one of Foundry's newer packs, which are not text.
bool isLevelDb(std::string_view bytes);

/// Detects a format and reads it. One importer serves many files, as it indexes the settings once.
class Importer {
public:
    explicit Importer(const SettingLibrary& library);

    /// Takes UTF-8. `fileStem` names what has no name of its own.
    [[nodiscard]] ReadResult<Import> read(std::string_view text, const std::string& fileStem = {}) const;

private:
    /// Throws `PastImportLimit`.
    [[nodiscard]] ReadResult<Import> readWithinLimits(std::string_view text, const std::string& fileStem) const;
    [[nodiscard]] ImportedCharacter inBestSetting(ForeignCharacter foreign, const std::string& fileStem) const;

    std::vector<std::shared_ptr<const Setting>> m_settings;
    std::vector<NameIndex> m_names;
};

} // namespace heldenhaus
