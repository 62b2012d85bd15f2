#pragma once

#include "core/campaign/campaign.h"
#include "core/character/character.h"
#include "ui/storage/file_names.h"
#include "ui/wording/file_words.h"

#include <QByteArray>
#include <QStringList>

namespace heldenhaus {

/// The error is a translated message that names the file and the cause.
template <class T = void> using FileResult = std::expected<T, QString>;

/// Refuses a file beyond the size limit without reading it all.
FileResult<std::string> readFile(const QString& path);

/// Tells whether a file still holds the same.
QByteArray fingerprintOf(const std::string& bytes);
/// If it fails, the old file is whole.
FileResult<> writeFile(const QString& path, QByteArrayView bytes);
/// For all that is exported. It refuses to replace an archetype, a campaign or a setting.
FileResult<> writeExport(const QString& path, QByteArrayView bytes);

/// For archetypes, campaigns and settings. It keeps the file's previous version as `path.bak`. It refuses text that
/// would be too large to read again, and to replace one of another kind or what a newer version of the program wrote.
FileResult<> writeDocument(const QString& path, const std::string& text);

template <class Parse>
auto loadFile(const QString& path, const Parse& parse)
    -> FileResult<typename decltype(parse(std::string()))::value_type> {
    const auto bytes = readFile(path);
    if (!bytes) {
        return std::unexpected(bytes.error());
    }
    auto value = parse(*bytes);
    if (!value) {
        return std::unexpected(readErrorText(path, value.error()));
    }
    return *std::move(value);
}

FileResult<Character> loadArchetype(const QString& path);

FileResult<> saveArchetype(const QString& path, const Character& character);

/// These two convert the links; see `campaign_links.h`.
FileResult<Campaign> loadCampaign(const QString& path);
FileResult<> saveCampaign(const QString& path, const Campaign& campaign);
/// By its content, or by its suffix where that cannot be read.
bool isCampaignFile(const QString& path);

/// Whether it is an archetype by its content, or by its suffix where that says nothing.
bool isArchetypeFile(const QString& path);

/// The paths that are no folders, and the matching files in and below those that are.
QStringList filesAmong(const QStringList& paths, const QStringList& patterns);
FileResult<> makeFolder(const QString& path);
} // namespace heldenhaus
