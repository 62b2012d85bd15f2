#include "app/cli/commands.h"
#include "core/base/algorithms.h"
#include "core/campaign/state/step_checks.h"
#include "core/character/rule_book.h"
#include "core/evaluation/earlier.h"
#include "ui/output/export_formats.h"
#include "ui/storage/layout_store.h"
#include "ui/wording/campaign/campaign_step_words.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/files/file_words.h"
#include "ui/wording/numbers.h"

#include <QDir>
#include <QFileInfo>

namespace heldenhaus {

namespace {

struct ExportOrder {
    ExportFormat format;
    Paper paper = Paper::A4;
    QString layout;
    /// Shows a character as it was after it.
    std::optional<int> advance;
    std::vector<int> counts;
    SettingId setting;
    QString campaign;
    MapStyle mapStyle = MapStyle::Colour;
    QString plan;
};

ExportOrder exportOrderIn(Options& options) {
    const std::vector<ExportFormat> formats = exportFormats();
    const ExportFormat* named = findBy(formats, &ExportFormat::key, options.text("format").toLower());
    if (named == nullptr && options.has("format")) {
        options.refuseChoice("format", joinedWords(formats, &ExportFormat::key));
    }
    return {.format = named != nullptr ? *named : formats.front(),
            .paper = options.choice<Paper>("paper").value_or(systemPaper()),
            .layout = options.text("layout"),
            .advance = options.number("advance", 0, mostListEntries),
            .counts = options.numbers("count", 1, PartyMember::mostOfOneKind),
            .setting = options.id<SettingId>("setting"),
            .campaign = options.text("campaign"),
            .mapStyle = options.choice<MapStyle>("map-style").value_or(MapStyle::Colour),
            .plan = options.text("plan")};
}

FileResult<> addCharacter(ExportJob& job, const Invocation& call, const ExportOrder& order, const QString& path,
                          int count) {
    const FileResult<Character> character = call.characterIn(path);
    if (!character) {
        return std::unexpected(character.error());
    }
    ExportedCharacter subject = exportable(order.advance ? afterAdvance(*character, *order.advance) : *character,
                                           call.settings->library(), count);
    if (!order.campaign.isEmpty()) {
        const FileResult<Campaign> campaign = call.campaignIn(order.campaign);
        if (!campaign) {
            return std::unexpected(campaign.error());
        }
        subject.home = describeHome(PlayersView(*campaign), path);
    }
    job.subjects.emplace_back(std::move(subject));
    return {};
}

FileResult<> addParty(ExportJob& job, const Invocation& call, const ExportOrder& order, const QString& path,
                      const Campaign& campaign) {
    if (campaign.party.empty()) {
        return std::unexpected(aboutFile(path, Tr::tr("This campaign has no party.")));
    }
    for (const PartyMember& member : campaign.party) {
        if (auto added = addCharacter(job, call, order, toQString(member.archetype), member.count); !added) {
            return added;
        }
    }
    return {};
}

FileResult<> addFile(ExportJob& job, const Invocation& call, const ExportOrder& order, const QString& path, int count) {
    const Contents contents = order.format.contents;
    const bool mayBeCampaign = contents == Contents::Party || contents == Contents::CharactersAndCampaigns;
    if (contents != Contents::OneCampaign && !(mayBeCampaign && call.isCampaign(path))) {
        return addCharacter(job, call, order, path, count);
    }
    FileResult<Campaign> campaign = call.campaignIn(path);
    if (!campaign) {
        return std::unexpected(campaign.error());
    }
    if (contents == Contents::Party) {
        return addParty(job, call, order, path, *campaign);
    }
    if (!order.plan.isEmpty()) {
        std::vector<PlanOwner> owners = planOwnersOf(*campaign);
        job.plan = PlanId(order.plan.toStdString());
        if (const CampaignVerdict objection = resolveName(owners, job.plan)) {
            return std::unexpected("--plan: " + objectionText(*objection, *campaign));
        }
    }
    job.subjects.emplace_back(*std::move(campaign));
    return {};
}

/// A layout that is there but broken only earns a warning.
FileResult<std::optional<SheetLayout>> layoutFor(const Invocation& call, const ExportOrder& order) {
    if (order.layout.isEmpty()) {
        return std::nullopt;
    }
    const QString found = findLayout(order.layout);
    if (found.isEmpty()) {
        return std::unexpected(
            "--layout: " +
            Tr::tr("%1 is none of: %2.").arg(order.layout, joinedWords(knownLayouts(), [](const QString& each) {
                                                 return QFileInfo(each).completeBaseName();
                                             })));
    }
    if (const FileResult<> allowed = call.checkSource(found); !allowed) {
        return std::unexpected(allowed.error());
    }
    const UsableLayout usable = loadLayout(found, call.encoding);
    if (!usable.problem.isEmpty()) {
        *call.err << usable.problem << Qt::endl;
    }
    return usable.layout;
}

/// One count stands for all files, and several for one each.
FileResult<> addFiles(ExportJob& job, const Invocation& call, const ExportOrder& order) {
    if (order.counts.size() > 1 && std::ssize(order.counts) != call.files.size()) {
        return std::unexpected(
            Tr::tr("Give --count once, or once for each file, from 1 to %1.").arg(PartyMember::mostOfOneKind));
    }
    for (std::size_t index = 0; const QString& path : call.files) {
        const int count = order.counts.empty() ? 1 : order.counts[index++ % order.counts.size()];
        if (auto added = addFile(job, call, order, path, count); !added) {
            return added;
        }
    }
    if (!call.files.isEmpty() && !order.setting.empty()) {
        return std::unexpected(Tr::tr("--setting goes only with --format blank, in place of a file."));
    }
    if (call.files.isEmpty()) {
        const auto setting = call.namedSetting(order.setting);
        if (!setting) {
            return std::unexpected(setting.error());
        }
        job.subjects.emplace_back(exportable(newCharacter(**setting), call.settings->library()));
    }
    return {};
}

FileResult<> saveAndWarn(const QString& path, const ExportJob& job, const Invocation& call, const ExportOrder& order) {
    const FileResult<Exported> saved = order.format.save(path, job, currentLanguage());
    if (!saved) {
        return std::unexpected(saved.error());
    }
    if (!saved->warning.isEmpty()) {
        *call.err << aboutFile(path, "warning: " + saved->warning) << Qt::endl;
    }
    for (const QString& file : saved->maps) {
        *call.out << QDir::toNativeSeparators(file) << '\n';
    }
    for (const QString& file : saved->companionFiles) {
        *call.out << aboutFile(file, Tr::tr("A companion, in a file of its own.")) << '\n';
    }
    return {};
}

FileResult<> saveEachIntoFolder(const ExportJob& job, const Invocation& call, const ExportOrder& order) {
    FileResult<> saved = makeFolder(call.output);
    for (auto subject = job.subjects.begin(); saved && subject != job.subjects.end(); ++subject) {
        const ExportJob one{.subjects = {*subject}, .paper = job.paper, .layout = job.layout};
        saved = saveAndWarn(unusedPath(call.output, one.title(), u'.' + order.format.suffix), one, call, order);
    }
    return saved;
}

ExitStatus exportFiles(const Invocation& call, Options& options) {
    const ExportOrder order = exportOrderIn(options);
    if (!options.faults().isEmpty()) {
        return call.fail(options.faults());
    }
    const ExportFormat& format = order.format;
    if (call.files.isEmpty() && format.contents != Contents::Settings) {
        return call.fail(exportCommand().usageText());
    }
    if (!order.counts.empty() && format.contents != Contents::Party) {
        const QString counting = joinedWords(
            exportFormats(),
            [](const ExportFormat& each) { return each.contents == Contents::Party ? each.key : QString(); }, "|");
        return call.fail(Tr::tr("--count goes only with --format %1.").arg(counting));
    }
    if (format.contents == Contents::OneCampaign && call.files.size() > 1) {
        return call.fail(Tr::tr("--format %1 takes one campaign.").arg(format.key));
    }
    const auto layout = layoutFor(call, order);
    if (!layout) {
        return call.fail(layout.error());
    }
    if (!order.plan.isEmpty() && !QStringList{"houses", "plans", "battle-map", "map", "uvtt"}.contains(format.key)) {
        return call.fail(Tr::tr("--plan goes only with a format that shows floor plans."));
    }
    ExportJob job{.paper = order.paper, .layout = *layout, .mapStyle = order.mapStyle};
    if (const auto added = addFiles(job, call, order); !added) {
        return call.fail(added.error());
    }
    const bool needsFolder =
        format.contents == Contents::OneCharacter && (job.subjects.size() > 1 || QFileInfo(call.output).isDir());
    const FileResult<> saved =
        needsFolder ? saveEachIntoFolder(job, call, order) : saveAndWarn(call.output, job, call, order);
    return saved ? ExitStatus::Fine : call.fail(saved.error());
}

} // namespace

Command exportCommand() {
    return {.name = "export",
            .usage =
                Tr::tr("FILE... --format %1 -o OUT [--paper a4|letter] [--layout LAYOUT] [--advance N] [--count N]... "
                       "[--setting SETTING] [--campaign FILE] [--plan NAME] [--map-style colour|ink]")
                    .arg(joinedWords(exportFormats(), &ExportFormat::key, "|")),
            .purpose = Tr::tr("Writes sheets, cards, stat blocks, tokens, or files for Foundry and Roll20; of a "
                              "campaign a PDF, maps, or its roster as CSV."),
            .files = Files::Any,
            .options = {valueOption("format"), valueOption("paper"), outputOption(), valueOption("advance"),
                        valueOption("count"), valueOption("layout"), valueOption("setting"), valueOption("campaign"),
                        valueOption("plan"), valueOption("map-style"), valueOption("encoding")},
            .required = {"output"},
            .run = exportFiles};
}

} // namespace heldenhaus
