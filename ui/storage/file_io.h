#pragma once

#include "core/campaign/state/campaign.h"
#include "core/character/character.h"
#include "core/files/file_header.h"
#include "ui/storage/file_names.h"
#include "ui/storage/text_encoding.h"
#include "ui/wording/files/file_words.h"

#include <QByteArray>
#include <QStringList>

namespace heldenhaus {

/// The error is a translated message that names the file and the cause.
template <class T = void> using FileResult = std::expected<T, QString>;

/// Refuses a file beyond the size limit without reading it all.
FileResult<std::string> readFile(const QString& path);
/// As UTF-8; see `decodedText`.
FileResult<std::string> readText(const QString& path, const Encoding& encoding = {});
/// By its header, or by its suffix where it has none. Empty for another program's file.
std::optional<FileKind> kindOfFile(const QString& path, const Encoding& encoding = {});
/// Whether one of our own files lies there, however damaged.
bool holdsDocument(const QString& path);

/// Tells whether a file still holds the same.
QByteArray fingerprintOf(const std::string& bytes);
/// If it fails, the old file is whole.
FileResult<> writeFile(const QString& path, QByteArrayView bytes);
/// For all that is exported. It refuses to replace a document.
FileResult<> writeExport(const QString& path, QByteArrayView bytes);

/// For archetypes, campaigns and settings. It keeps the file's previous version as `path.bak`. It refuses text that
/// would be too large to read again, and whatever `checkReplaceable` does.
FileResult<> writeDocument(const QString& path, const std::string& text);
/// Refuses to have `text` replace a document of another kind, or one that a newer version of the program wrote.
FileResult<> checkReplaceable(const QString& path, const std::string& text);

template <class Parse>
auto loadFile(const QString& path, const Parse& parse, const Encoding& encoding = {})
    -> FileResult<typename decltype(parse(std::string()))::value_type> {
    const auto text = readText(path, encoding);
    if (!text) {
        return std::unexpected(text.error());
    }
    auto value = parse(*text);
    if (!value) {
        return std::unexpected(readErrorText(path, value.error()));
    }
    return *std::move(value);
}

FileResult<Character> loadArchetype(const QString& path);

FileResult<> saveArchetype(const QString& path, const Character& character);

/// Converts the links; see `campaign_links.h`, which also opens one.
FileResult<> saveCampaign(const QString& path, const Campaign& campaign);

/// The paths that are no folders, and the matching files in and below those that are.
QStringList filesAmong(const QStringList& paths, const QStringList& patterns);
FileResult<> makeFolder(const QString& path);
} // namespace heldenhaus
