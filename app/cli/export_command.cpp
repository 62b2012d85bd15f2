#include "app/cli/commands.h"
#include "core/character/rule_book.h"
#include "core/evaluation/earlier.h"
#include "ui/storage/layout_store.h"
#include "ui/wording/estate_words.h"
#include "ui/wording/file_words.h"
#include "ui/wording/numbers.h"

#include <QFileInfo>

namespace heldenhaus {

namespace {

FileResult<> addCharacter(ExportJob& job, const Invocation& call, const QString& path, int count) {
    const FileResult<Character> character = call.characterIn(path);
    if (!character) {
        return std::unexpected(character.error());
    }
    const FileResult<Campaign> campaign = call.campaign.isEmpty() ? Campaign() : call.campaignIn(call.campaign);
    if (!campaign) {
        return std::unexpected(campaign.error());
    }
    job.subjects.emplace_back(ExportedCharacter{call.advance ? afterAdvance(*character, *call.advance) : *character,
                                                call.settingOf(*character), count, describeHome(*campaign, path)});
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

FileResult<> addFile(ExportJob& job, const Invocation& call, const QString& path, int count) {
    const Contents contents = call.format.contents;
    const bool mayBeCampaign = contents == Contents::Party || contents == Contents::CharactersAndCampaigns;
    if (contents != Contents::OneCampaign && !(mayBeCampaign && call.isCampaign(path))) {
        return addCharacter(job, call, path, count);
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

/// A layout that is there but broken only earns a warning.
FileResult<SheetLayout> layoutFor(const Invocation& call) {
    if (call.layout.isEmpty()) {
        return layoutOf();
    }
    const QString found = findLayout(call.layout);
    if (found.isEmpty()) {
        return std::unexpected(
            "--layout: " +
            Tr::tr("%1 is none of: %2.").arg(call.layout, joinedWords(knownLayouts(), [](const QString& each) {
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
FileResult<> addFiles(ExportJob& job, const Invocation& call) {
    const bool hasOwnCounts = call.counts.size() > 1;
    if (hasOwnCounts && (std::ssize(call.counts) != call.files.size() || std::ranges::min(call.counts) < 1 ||
                         std::ranges::max(call.counts) > PartyMember::mostOfOneKind)) {
        return std::unexpected(
            Tr::tr("Give --count once, or once for each file, from 1 to %1.").arg(PartyMember::mostOfOneKind));
    }
    for (std::size_t index = 0; const QString& path : call.files) {
        if (auto added = addFile(job, call, path, hasOwnCounts ? call.counts[index++] : call.count.value_or(1));
            !added) {
            return added;
        }
    }
    if (!call.files.isEmpty() && !call.setting.empty()) {
        return std::unexpected(Tr::tr("--setting goes only with --format blank, in place of a file."));
    }
    if (call.files.isEmpty()) {
        const auto setting = call.namedSetting(call.setting);
        if (!setting) {
            return std::unexpected(setting.error());
        }
        job.subjects.emplace_back(ExportedCharacter{newCharacter(**setting), *setting});
    }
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
    for (const QString& file : saved->companionFiles) {
        *call.out << aboutFile(file, Tr::tr("A companion, as an actor of its own.")) << '\n';
    }
    return {};
}

FileResult<> saveEachIntoFolder(const ExportJob& job, const Invocation& call) {
    FileResult<> saved = makeFolder(call.output);
    for (auto subject = job.subjects.begin(); saved && subject != job.subjects.end(); ++subject) {
        const ExportJob one{.subjects = {*subject}, .paper = job.paper, .layout = job.layout};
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
    const FileResult<SheetLayout> layout = layoutFor(call);
    if (!layout) {
        return call.fail(layout.error());
    }
    ExportJob job{.paper = call.paper, .layout = *layout};
    if (const auto added = addFiles(job, call); !added) {
        return call.fail(added.error());
    }
    const bool needsFolder =
        format.contents == Contents::OneCharacter && (job.subjects.size() > 1 || QFileInfo(call.output).isDir());
    const FileResult<> saved = needsFolder ? saveEachIntoFolder(job, call) : saveAndWarn(call.output, job, call);
    return saved ? ExitStatus::Fine : call.fail(saved.error());
}

} // namespace heldenhaus
