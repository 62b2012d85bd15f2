#include "app/cli/commands.h"
#include "core/bundled/bundled.h"
#include "core/campaign/state/links.h"
#include "core/files/archetype_file.h"
#include "core/files/setting_file.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/storage/campaign/campaign_settings.h"
#include "ui/wording/character/character_words.h"

#include <QFileInfo>

namespace heldenhaus {
namespace {

class Checker {
public:
    explicit Checker(const Invocation& call) : m_call(&call) {}

    void checkFile(const QString& path) {
        const std::optional<FileKind> kind = kindOfFile(path, m_call->encoding);
        if (kind == FileKind::Campaign) {
            checkCampaign(path);
        } else if (kind == FileKind::Setting) {
            addSetting(path);
        } else if (const FileResult<Character> character = m_call->characterIn(path)) {
            checkCharacter(path, *character);
        } else {
            reportUnreadable(character.error());
        }
    }

    /// Settings come last, as one may extend another of the files.
    ExitStatus finish(qsizetype fileCount) {
        std::vector<SettingSource> sources;
        std::ranges::copy_if(builtInSettings(), std::back_inserter(sources),
                             [&](const SettingSource& source) { return SettingStore::isReserved(source.own.id); });
        for (const auto& checked : m_settings) {
            sources.push_back(checked.second);
        }
        const auto& installed = m_call->settings->library().sources();
        sources.insert(sources.end(), installed.begin(), installed.end());
        const SettingLibrary library(std::move(sources));
        for (const auto& [path, source] : m_settings) {
            const Setting base = library.baseOf(source).value_or(Setting());
            for (const SettingFinding& finding : library.check(source)) {
                report(path, finding.severity, keyOf(finding.fault),
                       settingFindingText(finding, RuleWords(source.own, base)));
            }
        }
        checkWorlds(library);
        *m_call->out << Tr::tr("Files: %1, errors: %2, warnings: %3")
                            .arg(fileCount)
                            .arg(m_counts[Severity::Error])
                            .arg(m_counts[Severity::Warning])
                     << '\n';
        return std::max(m_status, m_counts[Severity::Error] > 0 ? ExitStatus::Faults : ExitStatus::Fine);
    }

private:
    void checkCharacter(const QString& path, const Character& character) {
        const Sheet sheet = evaluate(character);
        const auto setting = m_call->settings->settingOf(character);
        for (const Finding& finding : sheet.findings) {
            report(path, severityOf(finding.code), keyOf(finding.code),
                   CharacterWords(character, sheet, *setting).finding(finding));
        }
        for (const Companion& companion : character.companions) {
            checkCharacter(aboutFile(path, displayName(*companion.character)), *companion.character);
        }
    }

    void checkWorlds(const SettingLibrary& library) {
        std::vector<SettingSource> own;
        std::set<SettingId> seen;
        std::ranges::copy_if(library.sources(), std::back_inserter(own), [&](const SettingSource& each) {
            return !SettingStore::isReserved(each.own.id) && seen.insert(each.own.id).second;
        });
        for (const auto& [id, part, fault] : m_settings.empty() ? std::vector<WorldFault>() : libraryWith(own).faults) {
            const auto file = std::ranges::find(m_settings, id, [](const auto& each) { return each.second.own.id; });
            if (file != m_settings.end()) {
                report(file->first, Severity::Error, keyOf(part),
                       readErrorText(file->first, fault).remove(aboutFile(file->first, {})));
            }
        }
    }

    void addSetting(const QString& path) {
        FileResult<SettingSource> source = m_call->load(path, readSettingInPart);
        if (!source) {
            reportUnreadable(source.error());
            return;
        }
        for (const UnreadEntry& unread : std::exchange(source->unread, {})) {
            reportUnreadable(unreadEntryText(path, unread));
        }
        m_settings.emplace_back(path, *std::move(source));
    }

    /// Reading a campaign checks its rules, so only what lies outside it can be amiss.
    void checkCampaign(const QString& path) {
        const auto opened = openCampaignFile(path, m_call->encoding);
        if (!opened) {
            reportUnreadable(opened.error());
            return;
        }
        const Campaign& campaign = opened->campaign;
        if (!m_call->settings->library().find(campaign.setting)) {
            report(path, Severity::Warning, "setting_missing",
                   Tr::tr("The setting “%1” is not installed").arg(toQString(campaign.setting.str())));
        }
        for (const NeededSetting& setting : settingsToOffer(campaign, path, *m_call->settings)) {
            report(
                path, Severity::Warning, "setting_beside",
                aboutFile(
                    setting.beside,
                    Tr::tr(
                        "This setting is needed and not installed. Open the campaign in the editor to install it.")));
        }
        for (const QString& doubt : opened->doubts) {
            report(path, Severity::Warning, "archetype_ambiguous", doubt);
        }
        forEachLink(campaign, [&](const std::string& name, const std::string& link) {
            if (!QFileInfo::exists(toQString(link))) {
                report(path, Severity::Warning, "archetype_missing",
                       aboutLinked(name, aboutFile(toQString(link), Tr::tr("There is no such file."))));
            }
        });
    }

    void reportUnreadable(const QString& message) {
        ++m_counts[Severity::Error];
        m_status = m_call->fail(message);
    }

    void report(const QString& path, Severity severity, std::string_view code, const QString& text) {
        ++m_counts[severity];
        *m_call->out << aboutFile(path, toQString(keyOf(severity)) + ": " + text + " [" + toQString(code) + "]\n");
    }

    const Invocation* m_call;
    std::vector<std::pair<QString, SettingSource>> m_settings;
    std::map<Severity, int> m_counts;
    ExitStatus m_status = ExitStatus::Fine;
};

ExitStatus checkFiles(const Invocation& call, Options& /*options*/) {
    Checker checker(call);
    const QStringList files = filesAmong(call.files, {"*.hero", "*.campaign", "*.setting"});
    for (const QString& path : files) {
        checker.checkFile(path);
    }
    return checker.finish(files.size());
}

} // namespace

Command checkCommand() {
    return {.name = "check",
            .usage = Tr::tr("FILE_OR_FOLDER..."),
            .purpose = Tr::tr("Lists the findings of archetypes, campaigns and settings, in subfolders too."),
            .files = Files::Many,
            .options = {valueOption("encoding")},
            .run = checkFiles};
}

} // namespace heldenhaus
