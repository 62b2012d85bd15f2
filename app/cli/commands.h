#pragma once

#include "app/cli/command_line.h"
#include "core/campaign/household_step.h"
#include "core/character/character.h"
#include "core/fight/forecast/forecast.h"
#include "core/generator/generator.h"
#include "ui/output/export_formats.h"
#include "ui/storage/preferences.h"
#include "ui/storage/setting_store.h"

namespace heldenhaus {

struct Invocation {
    QStringList files;
    QString output;
    QString on;
    Encoding encoding;
    bool force = false;
    bool json = false;
    bool list = false;
    Paper paper = Paper::A4;
    ExportFormat format = exportFormats().front();
    RealDay today;
    SettingId setting;
    Order order;
    std::optional<int> count;
    /// Each `--count` that was given, unchecked.
    std::vector<int> counts;
    QString layout;
    QString encounter;
    QString campaign;
    std::optional<Tactics> tactics;
    ForecastOrder forecast;
    /// Exports show a character as it was after it.
    std::optional<int> advance;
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

    [[nodiscard]] QString installedSettings() const;
    /// By id or name; an empty one means the default.
    [[nodiscard]] FileResult<std::shared_ptr<const Setting>> namedSetting(const SettingId& id) const;
    /// The installed setting, else the character's own definitions.
    [[nodiscard]] std::shared_ptr<const Setting> settingOf(const Character& character) const;
};

ExitStatus runScript(const Invocation& call);
ExitStatus showFile(const Invocation& call);
ExitStatus checkFiles(const Invocation& call);
ExitStatus exportFiles(const Invocation& call);

ExitStatus importFiles(const Invocation& call);
ExitStatus generateCharacters(const Invocation& call);
ExitStatus saveCreature(const Invocation& call);
ExitStatus planCharacter(const Invocation& call);
ExitStatus forecastEncounter(const Invocation& call);
ExitStatus showProfile(const Invocation& call);
ExitStatus tickClock(const Invocation& call);
ExitStatus packFolder(const Invocation& call);

// What the commands do for a campaign.
ExitStatus runCampaignScript(const Invocation& call, const std::string& bytes);
ExitStatus showCampaign(const Invocation& call);

QString noSuchCreature(const QString& name);
std::string summaryJson(const Character& character, const Setting& setting);

} // namespace heldenhaus
