#pragma once

#include "app/cli/command_line.h"
#include "ui/storage/setting_store.h"

namespace heldenhaus {

/// A running command's files and streams.
struct Invocation {
    QStringList files;
    QString output;
    /// The document that the command goes on from, and so may replace.
    QString on;
    Encoding encoding;
    bool force = false;
    QTextStream* out = nullptr;
    QTextStream* err = nullptr;
    const SettingStore* settings = nullptr;

    /// Writes the message to standard error.
    [[nodiscard]] ExitStatus fail(const QString& message) const;

    // A command reads and writes only through these, which keep it from replacing what it should not.
    /// Refuses the file that is also the output, unless the command goes on from it.
    [[nodiscard]] FileResult<> checkSource(const QString& path) const;
    template <class Parse> [[nodiscard]] auto load(const QString& path, const Parse& parse) const {
        const FileResult<> allowed = checkSource(path);
        return allowed ? loadFile(path, parse, encoding) : std::unexpected(allowed.error());
    }
    /// A file, or a bundled archetype.
    [[nodiscard]] FileResult<Character> characterIn(const QString& path) const;
    /// Writes what is in doubt about its links to standard error.
    [[nodiscard]] FileResult<Campaign> campaignIn(const QString& path) const;
    [[nodiscard]] bool isCampaign(const QString& path) const;
    /// Saves a document as the output.
    [[nodiscard]] FileResult<> save(const std::string& text) const;

    /// As `SettingStore::named`, with the file that asks for it in the message.
    [[nodiscard]] FileResult<std::shared_ptr<const Setting>> namedSetting(const SettingId& id) const;
};

} // namespace heldenhaus
