#pragma once

#include "ui/output/export_job.h"
#include "ui/output/maps/map_files.h"
#include "ui/output/print/paper_pages.h"
#include "ui/storage/file_io.h"

#include <QImage>

namespace heldenhaus {

/// What one file of a format holds.
enum class Contents : std::uint8_t {
    Characters,
    /// Several characters make several files, and a companion gets one beside its owner's.
    OneCharacter,
    /// Characters with their counts. A campaign stands for its party.
    Party,
    CharactersAndCampaigns,
    OneCampaign,
    /// Only the setting of each character counts.
    Settings,
};

struct Exported {
    /// What is amiss in the file, if anything.
    QString warning;
    QStringList companionFiles;
    /// Those that were written into a folder.
    QStringList maps;
};

struct ExportFormat {
    using TextWriter = QString (*)(const ExportJob&);
    using PictureWriter = QImage (*)(const ExportJob&);
    /// The pages become a PDF, or go to a preview or a printer.
    using PageWriter = PaperPages (*)(const ExportJob&);

    /// As the command line names it.
    QString key;
    /// Without the dot.
    QString suffix;
    QString title;
    Contents contents = Contents::Characters;
    /// A kind of map file stands for a folder of them.
    std::variant<TextWriter, PictureWriter, PageWriter, MapFile> writer;

    [[nodiscard]] bool isText() const { return std::holds_alternative<TextWriter>(writer); }
    [[nodiscard]] bool isPicture() const { return std::holds_alternative<PictureWriter>(writer); }
    /// Only for a format that is a picture.
    [[nodiscard]] QImage picture(const ExportJob& job) const { return std::get<PictureWriter>(writer)(job); }
    /// Only for a format that is text. No other thread sees a change of language.
    [[nodiscard]] QString text(const ExportJob& job, Language language) const;
    /// Only for one of pages.
    [[nodiscard]] PaperPages pages(const ExportJob& job) const;
    [[nodiscard]] FileResult<Exported> save(const QString& path, const ExportJob& job, Language language) const;
};

/// All formats, with their titles in the current language. The command line and the window both offer these.
std::vector<ExportFormat> exportFormats();
QString nothingToPrintText(const ExportFormat& format);
/// Throws if there is none of that key.
ExportFormat exportFormat(const QString& key);

} // namespace heldenhaus
