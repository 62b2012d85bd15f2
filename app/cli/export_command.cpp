#include "app/cli/commands.h"
#include "core/evaluation/earlier.h"
#include "ui/wording/file_words.h"
#include "ui/wording/numbers.h"

#include <QFileInfo>

namespace heldenhaus {

namespace {

FileResult<> addCharacter(ExportJob& job, const Invocation& call, const QString& path, int count) {
    const FileResult<Character> character = loadArchetype(path);
    if (!character) {
        return std::unexpected(character.error());
    }
    job.subjects.emplace_back(ExportedCharacter{call.advance ? afterAdvance(*character, *call.advance) : *character,
                                                call.settingOf(*character), count});
    return {};
}

FileResult<> addParty(ExportJob& job, const Invocation& call, const QString& path, const Campaign& campaign) {
    if (campaign.party.empty()) {
        return std::unexpected(aboutFile(path, Tr::tr("This campaign has no party.")));
    }
    for (const PartyMember& member : campaign.party) {
        if (auto added = addCharacter(job, call, toQString(member.archetype), member.count); !added) {
            return added;
        }
    }
    return {};
}

FileResult<> addFile(ExportJob& job, const Invocation& call, const QString& path) {
    const Contents contents = call.format.contents;
    const bool mayBeCampaign = contents == Contents::Party || contents == Contents::CharactersAndCampaigns;
    if (contents != Contents::OneCampaign && !(mayBeCampaign && isCampaignFile(path))) {
        return addCharacter(job, call, path, call.count.value_or(1));
    }
    FileResult<Campaign> campaign = call.campaignIn(path);
    if (!campaign) {
        return std::unexpected(campaign.error());
    }
    if (contents == Contents::Party) {
        return addParty(job, call, path, *campaign);
    }
    job.subjects.emplace_back(*std::move(campaign));
    return {};
}

FileResult<> saveAndWarn(const QString& path, const ExportJob& job, const Invocation& call) {
    const FileResult<Exported> saved = call.format.save(path, job, currentLanguage());
    if (!saved) {
        return std::unexpected(saved.error());
    }
    if (!saved->warning.isEmpty()) {
        *call.err << aboutFile(path, "warning: " + saved->warning) << Qt::endl;
    }
    return {};
}

FileResult<> saveEachIntoFolder(const ExportJob& job, const Invocation& call) {
    FileResult<> saved = makeFolder(call.output);
    for (auto subject = job.subjects.begin(); saved && subject != job.subjects.end(); ++subject) {
        const ExportJob one{.subjects = {*subject}, .paper = job.paper};
        saved = saveAndWarn(unusedPath(call.output, one.title(), u'.' + call.format.suffix), one, call);
    }
    return saved;
}

} // namespace

ExitStatus exportFiles(const Invocation& call) {
    const ExportFormat& format = call.format;
    if (call.count && format.contents != Contents::Party) {
        const QString counting = joinedWords(
            exportFormats(),
            [](const ExportFormat& each) { return each.contents == Contents::Party ? each.key : QString(); }, "|");
        return call.fail(Tr::tr("--count goes only with --format %1.").arg(counting));
    }
    if (format.contents == Contents::OneCampaign && call.files.size() > 1) {
        return call.fail(Tr::tr("--format %1 takes one campaign.").arg(format.key));
    }
    ExportJob job{.paper = call.paper};
    for (const QString& path : call.files) {
        if (const auto added = addFile(job, call, path); !added) {
            return call.fail(added.error());
        }
    }
    const bool needsFolder =
        format.contents == Contents::OneCharacter && (job.subjects.size() > 1 || QFileInfo(call.output).isDir());
    const FileResult<> saved = needsFolder ? saveEachIntoFolder(job, call) : saveAndWarn(call.output, job, call);
    return saved ? ExitStatus::Fine : call.fail(saved.error());
}

} // namespace heldenhaus
