#include "core/formats/foreign/importer.h"

#include "core/formats/archetype_file.h"
#include "core/formats/foreign/readers.h"
#include "core/formats/text_decoding.h"
#include "core/import/import_limits.h"
#include "core/import/stat_block.h"

namespace heldenhaus {

namespace {

using json::Loose;

std::optional<ImportFormat> formatOf(Loose file) {
    if (file["format"].name().starts_with("heldenhaus-")) {
        return ImportFormat::Archetype;
    }
    if (file["profil_daten"].isObject() || file["selected_elements"].isObject() || file["selected_talente"].isList()) {
        return ImportFormat::GeneratorCharacter;
    }
    if (file["fertigkeiten_daten"].isObject() || file["talente"].isObject() || file["voelker"].isObject()) {
        return ImportFormat::GeneratorSetting;
    }
    if (file["appVersion"].exists() && file["attributes"].isList()) {
        return ImportFormat::SavagedExport;
    }
    return file["system"].orElse(file["data"]).at("attributes.agility").isObject()
               ? std::optional(ImportFormat::FoundryActor)
               : std::nullopt;
}

ReadResult<json::Input> parseLeniently(std::string_view text) {
    return json::catchingErrors([&] { return json::parse(text, json::RepeatedKeys::LastCounts); });
}

/// Foundry's old packs hold one document on each line.
ReadResult<json::Input> parseDocuments(const std::string& text, std::vector<std::string>& skipped) {
    constexpr std::size_t quoted = 60;
    ReadResult<json::Input> whole = parseLeniently(text);
    const std::vector<std::string_view> lines = whole ? std::vector<std::string_view>() : linesOf(text);
    json::Input documents = json::Input::array();
    for (const std::string_view line : lines) {
        const auto document = line.starts_with('{') ? parseLeniently(line) : std::unexpected(ReadError());
        if (document) {
            documents.push_back(*document);
        } else if (!trimmed(line).empty()) {
            skipped.push_back(excerpt(line, 0, quoted));
        }
    }
    const bool isPack = std::ranges::any_of(
        documents, [](const json::Input& each) { return formatOf(Loose(each)) == ImportFormat::FoundryActor; });
    if (!isPack) {
        skipped.clear();
    }
    return isPack ? documents : std::move(whole);
}

ForeignCharacter readAs(ImportFormat format, Loose document) {
    if (format == ImportFormat::GeneratorCharacter) {
        return json::readGeneratorCharacter(document);
    }
    return format == ImportFormat::SavagedExport ? json::readSavagedExport(document) : json::readFoundryActor(document);
}

ReadError errorAt(ImportLimit limit) {
    switch (limit) {
    case ImportLimit::TextBytes:
        return {.problem = ReadProblem::TextTooLong, .expected = std::to_string(mostTextMebibytes)};
    case ImportLimit::HtmlNesting:
        return {.problem = ReadProblem::TooDeep, .expected = std::to_string(mostHtmlNesting)};
    case ImportLimit::HtmlMarkup: break;
    }
    return {.problem = ReadProblem::TooMuchMarkup};
}

} // namespace

Importer::Importer(const SettingLibrary& library) : m_settings(library.settings()) {
    for (const auto& setting : m_settings) {
        m_names.emplace_back(*setting);
    }
}

/// The setting that the source names, or else the first of those that leave the least to remark on.
ImportedCharacter Importer::inBestSetting(ForeignCharacter foreign, const std::string& fileStem) const {
    std::string& name = foreign.profile[ProfileField::Name];
    if (name.empty()) {
        name = fileStem;
    }
    for (const NameIndex& names : m_names) {
        if (isNamedBy({.name = names.setting().name}, names.setting().id.str(), foreign.setting)) {
            return assemble(foreign, names);
        }
    }
    ImportedCharacter best = assemble(foreign, m_names.front());
    for (const NameIndex& names : std::span(m_names).subspan(1)) {
        if (ImportedCharacter other = best.notes.empty() ? best : assemble(foreign, names);
            other.notes.size() < best.notes.size()) {
            best = std::move(other);
        }
    }
    return best;
}

ReadResult<Import> Importer::read(std::string_view bytes, const std::string& fileStem) const {
    if (bytes.size() > mostFileBytes) {
        return std::unexpected(ReadError{.problem = ReadProblem::TooLarge});
    }
    try {
        return readWithinLimits(bytes, fileStem);
    } catch (const PastImportLimit& past) {
        return std::unexpected(errorAt(past.limit()));
    }
}

ReadResult<Import> Importer::readWithinLimits(std::string_view bytes, const std::string& fileStem) const {
    const std::string text = decodeText(bytes);
    Import import;
    const ReadResult<json::Input> root = parseDocuments(text, import.skipped);
    if (!root) {
        const bool looksLikeJson = trimmed(text).starts_with('{') || text.contains("\":") || trimmed(text).empty();
        for (ForeignCharacter& foreign :
             trimmed(text).starts_with('{') ? std::vector<ForeignCharacter>() : readStatBlocks(text)) {
            import.characters.push_back(inBestSetting(std::move(foreign), fileStem));
        }
        if (import.characters.empty()) {
            return std::unexpected(looksLikeJson ? root.error() : ReadError{.problem = ReadProblem::NotImportable});
        }
        return import;
    }
    const Loose file(*root);
    if (formatOf(file) == ImportFormat::Archetype) {
        const ReadResult<Character> character = readArchetype(bytes);
        return character
                   ? ReadResult<Import>({.format = ImportFormat::Archetype, .characters = {{.character = *character}}})
                   : std::unexpected(character.error());
    }
    if (formatOf(file) == ImportFormat::GeneratorSetting) {
        return Import{.format = ImportFormat::GeneratorSetting,
                      .setting =
                          json::readGeneratorSetting(file, *m_settings.front(), fileStem.empty() ? "?" : fileStem)};
    }
    for (const Loose document : file.list()) {
        const ImportFormat format = formatOf(document).value_or(ImportFormat::Archetype);
        if (format == ImportFormat::Archetype || format == ImportFormat::GeneratorSetting) {
            import.skipped.push_back(document["name"].name());
        } else {
            import.format = format;
            import.characters.push_back(inBestSetting(readAs(format, document), fileStem));
        }
    }
    if (import.characters.empty()) {
        return std::unexpected(ReadError{.problem = file["attribute_assignments"].exists()
                                                        ? ReadProblem::SavagedBackup
                                                        : ReadProblem::NotImportable});
    }
    return import;
}

} // namespace heldenhaus
