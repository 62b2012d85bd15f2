#include "ui/window/import_commands.h"

#include "ui/kit/widgets/controls.h"
#include "ui/settings/settings_dialog.h"
#include "ui/storage/import_files.h"
#include "ui/window/encoding_dialog.h"
#include "ui/wording/files/import_words.h"

#include <numeric>

namespace heldenhaus {

ImportCommands::ImportCommands(Workspace& workspace, QWidget* window)
    : QObject(window), m_workspace(&workspace), m_window(window) {}

void ImportCommands::importPaths(const QStringList& paths) {
    const QStringList files = importSources(paths);
    const QHash<QString, Encoding> encodings = askForEncodings(files, m_window);
    const Importer importer(m_workspace->settings().library());
    std::vector<Source> sources;
    QStringList failures;
    const bool isComplete = runWithProgress(m_window, Tr::tr("Reading the files…"),
                                            static_cast<std::size_t>(files.size()), [&](std::size_t index) {
                                                const QString& path = files.at(static_cast<qsizetype>(index));
                                                if (auto import = importFile(importer, path, encodings.value(path))) {
                                                    sources.push_back({path, *std::move(import)});
                                                } else {
                                                    failures << import.error();
                                                }
                                                return true;
                                            });
    if (files.isEmpty()) {
        showFailure(m_window, aboutFile(paths.front(), Tr::tr("This folder holds no file to import.")));
    } else if (isComplete) {
        deliver(sources, failures);
    }
}

void ImportCommands::importText(const QString& text) {
    const QString name = Tr::tr("Pasted text");
    if (auto import = Importer(m_workspace->settings().library()).read(text.toStdString())) {
        deliver({{name, *std::move(import)}}, {});
    } else {
        deliver({}, {readErrorText(name, import.error())});
    }
}

std::size_t ImportCommands::openAll(const std::vector<Source>& sources) {
    for (const Source& source : sources) {
        for (const ImportedCharacter& each : source.import.characters) {
            m_workspace->addUnsaved(each.character);
        }
    }
    return sources.size();
}

std::size_t ImportCommands::saveAll(const std::vector<Source>& sources, QStringList& failures) {
    const QString folder = askFolder(m_window, Tr::tr("Where shall the imported characters be saved?"));
    std::size_t done = 0;
    runWithProgress(
        m_window, Tr::tr("Saving the characters…"), folder.isEmpty() ? 0 : sources.size(), [&](std::size_t index) {
            const FileResult<> saved = saveIntoFolder({.characters = sources[index].import.characters}, folder);
            failures << (saved ? QStringList() : QStringList{saved.error()});
            done += saved ? 1U : 0U;
            return saved.has_value();
        });
    return done;
}

void ImportCommands::deliver(const std::vector<Source>& sources, QStringList failures) {
    constexpr std::size_t mostOpened = 12;
    const auto charactersIn = [](std::span<const Source> some) {
        return std::transform_reduce(some.begin(), some.end(), std::size_t{0}, std::plus(),
                                     [](const Source& each) { return each.import.characters.size(); });
    };
    const std::span taken =
        std::span(sources).first(charactersIn(sources) > mostOpened ? saveAll(sources, failures) : openAll(sources));
    m_reports.clear();
    if (!failures.isEmpty()) {
        m_reports.push_back({.name = Tr::tr("Not imported"), .report = failures.join("\n\n")});
    }
    std::size_t count = charactersIn(taken);
    int guessed = 0;
    int unclear = static_cast<int>(failures.size());
    for (const auto& [name, import] : taken) {
        count += import.setting && !installSetting(import.setting->source, m_workspace->settings(), m_window).isEmpty()
                     ? 1U
                     : 0U;
        guessed += countRemarks(import, RemarkGroup::Guessed);
        unclear += countRemarks(import, RemarkGroup::NotUnderstood);
        m_reports.push_back(sourceReport(import, name));
    }

    if (count > 0) {
        emit finished(Tr::tr("Imported: %1. Guessed: %2. Not understood: %3.").arg(count).arg(guessed).arg(unclear));
    }
    showFailures(m_window, failures);
}

void ImportCommands::showReport() { showImportReports(m_reports, m_window); }

} // namespace heldenhaus
