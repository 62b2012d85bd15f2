#include "core/import/programs/importer.h"

#include "core/base/unicode.h"
#include "core/bundled/bundled.h"
#include "core/files/archetype_file.h"
#include "core/files/file_header.h"
#include "core/files/setting_file.h"
#include "core/import/import_limits.h"
#include "core/import/programs/json_formats.h"
#include "core/import/programs/readers.h"
#include "core/import/programs/wrapped_sources.h"
#include "core/import/stat_block/stat_block.h"

namespace heldenhaus {

namespace {

using json::Loose;

/// A name is looked up in the file's other lists, where its accents may be stored another way.
void composeAccents(json::Input& value) {
    if (value.is_string()) {
        value = composed(value.get_ref<const std::string&>());
    } else if (value.is_structured()) {
        for (json::Input& part : value) {
            composeAccents(part);
        }
    }
    if (value.is_object()) {
        auto& members = value.get_ref<json::Input::object_t&>();
        for (auto each = members.begin(); each != members.end();) {
            const auto member = each++;
            if (std::string key = composed(member->first); key != member->first) {
                members.insert_or_assign(std::move(key), std::move(members.extract(member).mapped()));
            }
        }
    }
}

ReadResult<json::Input> parseLeniently(std::string_view text) {
    return json::catchingErrors(
        [&] { return json::parse(json::withoutHalfCharacters(text), json::RepeatedKeys::LastCounts); });
}

/// A pack only grows: the last line with an `_id` counts, and `$$deleted` takes the document out.
json::Input standingDocuments(json::Input lines) {
    std::map<std::string, std::size_t> places;
    json::Input standing = json::Input::array();
    for (json::Input& line : lines) {
        const std::string id = Loose(line)["_id"].name();
        const std::size_t place = id.empty() ? standing.size() : places.try_emplace(id, standing.size()).first->second;
        standing[place] = std::move(line);
    }
    std::erase_if(standing.get_ref<json::Input::array_t&>(), [](const json::Input& each) {
        return Loose(each)["$$deleted"].flag() || Loose(each)["$$indexCreated"].exists();
    });
    return standing;
}

/// Foundry's old packs hold one document on each line.
ReadResult<json::Input> parseDocuments(std::string_view text, std::vector<std::string>& skipped) {
    constexpr std::size_t quoted = 60;
    ReadResult<json::Input> whole = parseLeniently(text);
    json::Input documents = json::Input::array();
    bool isPack = false;
    std::size_t lines = 0;
    for (std::string_view rest = whole ? "" : text; !rest.empty() && lines <= mostImportedDocuments;) {
        const std::string_view line = rest.substr(0, rest.find('\n'));
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        if (trimmed(line).empty()) {
            continue;
        }
        ++lines;
        if (auto document = line.starts_with('{') ? parseLeniently(line) : std::unexpected(ReadError())) {
            const json::ForeignFormat* own = json::foreignFormatOf(Loose(*document));
            isPack = isPack || (own != nullptr && own->format == ImportFormat::FoundryActor);
            documents.push_back(*std::move(document));
        } else {
            skipped.push_back(excerpt(line, 0, quoted));
        }
    }
    if (!isPack) {
        skipped.clear();
        return whole;
    }
    checkLimit(lines, mostImportedDocuments, ImportLimit::Documents);
    return standingDocuments(std::move(documents));
}

std::size_t valueCount(const json::Input& value) {
    std::size_t count = 1;
    if (value.is_structured()) {
        for (const json::Input& inner : value) {
            count += valueCount(inner);
        }
    }
    return count;
}

/// Sets `format` if the document is a character itself, and no journal with stat blocks.
std::vector<ForeignCharacter> charactersIn(Loose wrapped, ImportFormat& format) {
    const Loose document = wrapped["charakter_daten"].orElse(wrapped);
    const json::ForeignFormat* own = json::foreignFormatOf(document);
    if (own == nullptr || own->readCharacter == nullptr) {
        return readStatBlocks(json::journalText(document)).characters;
    }
    format = own->format;
    return {own->readCharacter(document)};
}

ReadError errorAt(ImportLimit limit) {
    switch (limit) {
    case ImportLimit::TextBytes:
        return {.problem = ReadProblem::TextTooLong, .expected = std::to_string(mostTextMebibytes)};
    case ImportLimit::HtmlNesting:
        return {.problem = ReadProblem::TooDeep, .expected = std::to_string(mostHtmlNesting)};
    case ImportLimit::Documents:
        return {.problem = ReadProblem::TooManyDocuments, .expected = std::to_string(mostImportedDocuments)};
    case ImportLimit::Entries:
        return {.problem = ReadProblem::TooMuchToImport, .expected = std::to_string(mostImportedEntries)};
    case ImportLimit::JsonValues:
        return {.problem = ReadProblem::TooMuchToImport, .expected = std::to_string(mostImportedValues)};
    case ImportLimit::HtmlMarkup: break;
    }
    return {.problem = ReadProblem::TooMuchMarkup};
}

/// These are used only if the source names them. One known gun does not make a character a western's.
bool isGenreSetting(const Setting& setting) {
    return setting.id != defaultSettingId() && std::ranges::any_of(builtInSettings(), [&](const SettingSource& source) {
               return source.own.id == setting.id && source.own.summary == setting.summary;
           });
}

} // namespace

bool isLevelDb(std::string_view bytes) {
    return bytes.ends_with("\x57\xFB\x80\x8B\x24\x75\x47\xDB") || bytes.starts_with("MANIFEST-") ||
           (bytes.contains('\0') && (bytes.contains("!actors!") || bytes.contains("leveldb.")));
}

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
        if (ImportedCharacter other =
                best.notes.empty() || isGenreSetting(names.setting()) ? best : assemble(foreign, names);
            other.notes.size() < best.notes.size()) {
            best = std::move(other);
        }
    }
    return best;
}

ReadResult<Import> Importer::read(std::string_view text, const std::string& fileStem) const {
    if (text.size() > mostFileBytes) {
        return std::unexpected(ReadError{.problem = ReadProblem::TooLarge});
    }
    if (isLevelDb(text)) {
        return std::unexpected(ReadError{.problem = ReadProblem::LevelDbPack});
    }
    for (std::string_view rest = text; !rest.empty();) {
        if (takeCodePoint(rest).value < 0) {
            return std::unexpected(ReadError{.problem = ReadProblem::NotUtf8});
        }
    }
    if (const std::string_view inside = json::withoutFence(text); readHeader(inside)) {
        const ReadResult<Character> character = readArchetype(inside);
        return character
                   ? ReadResult<Import>({.format = ImportFormat::Archetype, .characters = {{.character = *character}}})
                   : std::unexpected(character.error());
    }
    try {
        return readWithinLimits(text, fileStem);
    } catch (const PastImportLimit& past) {
        return std::unexpected(errorAt(past.limit()));
    }
}

ReadResult<Import> Importer::readWithinLimits(std::string_view text, const std::string& fileStem) const {
    constexpr std::size_t mostShown = 100'000;
    Import import{.source = excerpt(text, 0, mostShown)};
    ReadResult<json::Input> root = parseDocuments(json::withoutFence(text), import.skipped);
    if (!root) {
        const bool holdsNoBlock =
            (trimmed(text).starts_with('{') && !trimmed(text).starts_with("{{")) || trimmed(text).empty();
        const bool looksLikeJson = holdsNoBlock || text.contains("\":");
        StatBlocks blocks = holdsNoBlock ? StatBlocks() : readStatBlocks(std::string(text));
        import.skipped = std::move(blocks.prose);
        for (ForeignCharacter& foreign : blocks.characters) {
            import.characters.push_back(inBestSetting(std::move(foreign), fileStem));
        }
        if (import.characters.empty()) {
            return std::unexpected(looksLikeJson ? root.error() : ReadError{.problem = ReadProblem::NotImportable});
        }
        return import;
    }
    checkLimit(valueCount(*root), mostImportedValues, ImportLimit::JsonValues);
    composeAccents(*root);
    json::KeyIndex index;
    const Loose file(*root, &index);
    if (const json::ForeignFormat* own = json::foreignFormatOf(file); own != nullptr && own->readSetting != nullptr) {
        return Import{.format = own->format,
                      .setting = own->readSetting(file, *m_settings.front(), fileStem.empty() ? "?" : fileStem)};
    }
    for (const Loose document : file.list()) {
        // The module Compendium Folders stores a folder as an actor.
        if (document["name"].name() == "#[CF_tempEntity]") {
            continue;
        }
        std::vector<ForeignCharacter> found = charactersIn(document, import.format);
        if (found.empty()) {
            import.skipped.push_back(document["name"].name());
        }
        for (ForeignCharacter& foreign : found) {
            import.characters.push_back(inBestSetting(std::move(foreign), fileStem));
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
