#include "app/cli/commands.h"
#include "core/evaluation/earlier.h"
#include "ui/output/print/campaign_prints.h"
#include "ui/output/print/cards.h"
#include "ui/output/print/character_sheet.h"
#include "ui/output/print/house_sheet.h"
#include "ui/output/print/page_output.h"
#include "ui/output/text/text_export.h"
#include "ui/wording/character_words.h"
#include "ui/wording/town_words.h"

#include <QFileInfo>

namespace heldenhaus {

namespace {

FileResult<Character> characterToExport(const Invocation& call, const QString& path) {
    FileResult<Character> character = loadArchetype(path);
    return character && call.advance ? afterAdvance(*character, *call.advance) : character;
}

/// A campaign stands for its party.
ExitStatus exportCards(const Invocation& call) {
    std::vector<CardSubject> subjects;
    for (const QString& path : call.files) {
        const auto campaign =
            isCampaignFile(path)
                ? loadCampaign(path)
                : Campaign{.party = {{.archetype = path.toStdString(), .count = call.count.value_or(1)}}};
        if (!campaign || campaign->party.empty()) {
            return call.fail(campaign ? aboutFile(path, Tr::tr("This campaign has no party.")) : campaign.error());
        }
        for (const PartyMember& member : campaign->party) {
            const auto character = characterToExport(call, resolveLink(member.archetype, path));
            if (!character) {
                return call.fail(character.error());
            }
            subjects.push_back({*character, member.count});
        }
    }
    const auto saved = savePdf(call.output, layOutCards(subjects, pageSizeOf(call.paper)), pageSizeOf(call.paper),
                               Tr::tr("Character sheets"));
    return saved ? ExitStatus::Fine : call.fail(saved.error());
}

ExitStatus exportAsText(const Invocation& call, TextFormat format) {
    std::vector<ExportedCharacter> characters;
    for (const QString& path : call.files) {
        const auto character = characterToExport(call, path);
        if (!character) {
            return call.fail(character.error());
        }
        characters.push_back({*character, call.settingOf(*character)});
    }
    // Foundry takes one actor from a file.
    const bool needsFolder = format == TextFormat::Foundry && (characters.size() > 1 || QFileInfo(call.output).isDir());
    FileResult<> saved =
        needsFolder ? makeFolder(call.output) : writeFile(call.output, exportedText(format, characters).toUtf8());
    for (const ExportedCharacter& each : characters) {
        if (saved && needsFolder) {
            saved = writeFile(unusedPath(call.output, displayName(each.character), ".json"),
                              exportedText(format, {each}).toUtf8());
        }
    }
    return saved ? ExitStatus::Fine : call.fail(saved.error());
}

} // namespace

ExitStatus exportFiles(const Invocation& call) {
    if (call.count && call.format != ExportFormat::Cards) {
        return call.fail(Tr::tr("--count goes only with --format cards."));
    }
    if (const auto format = enumFromKey<TextFormat>(keyOf(call.format))) {
        return exportAsText(call, *format);
    }
    if (call.format == ExportFormat::Csv || call.format == ExportFormat::Cards) {
        return call.format == ExportFormat::Csv ? exportCsv(call) : exportCards(call);
    }
    const QPageSize paper = pageSizeOf(call.paper);
    Pages pages;
    QStringList names;
    for (const QString& path : call.files) {
        if (isCampaignFile(path)) {
            const auto campaign = loadCampaign(path);
            if (!campaign) {
                return call.fail(campaign.error());
            }
            names << campaignName(*campaign);
            std::ranges::move(layOutRoster(*campaign, paper), std::back_inserter(pages));
            for (const House& house : campaign->houses) {
                std::ranges::move(layOutHouse(*campaign, house, paper), std::back_inserter(pages));
            }
            std::ranges::move(layOutChronicle(*campaign, campaign->chronicle, paper), std::back_inserter(pages));
            continue;
        }
        const auto character = characterToExport(call, path);
        if (!character) {
            return call.fail(character.error());
        }

        names << displayName(*character);
        std::ranges::move(layOutSheet(*character, evaluate(*character), *call.settingOf(*character), paper),
                          std::back_inserter(pages));
    }
    const auto saved =
        savePdf(call.output, pages, paper, names.size() == 1 ? names.front() : Tr::tr("Character sheets"));
    return saved ? ExitStatus::Fine : call.fail(saved.error());
}

} // namespace heldenhaus
