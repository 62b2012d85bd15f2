#pragma once

#include "core/campaign/apply.h"
#include "ui/storage/file_io.h"

// A link to an archetype is absolute in memory, and relative to the campaign in its file.

namespace heldenhaus {

struct OpenedCampaign {
    Campaign campaign;
    /// A message for each link of version 1 that could mean two files. It names the one that was taken.
    QStringList doubts;
};

FileResult<OpenedCampaign> openCampaignFile(const QString& path, const Encoding& encoding = {});
/// For a copy that lies elsewhere than the campaign at `home`, from which its links start.
FileResult<OpenedCampaign> openCampaignFile(const QString& path, const QString& home, const Encoding& encoding = {});

/// What a campaign's file at that path would hold.
std::string campaignTextFor(Campaign campaign, const QString& path);

/// The folder that the links in a file start from, which is where it really lies.
QString realFolderOf(const QString& path);

/// As a campaign at `path` stores it. It stays absolute if `path` is empty.
QString storedLink(const std::string& link, const QString& path);

/// Makes the links in a script's step absolute. Each starts from the folder of the first of `files` from which it leads
/// to a file, or else from that of the first. Empty paths are skipped.
void anchorLinks(CampaignStep& step, QStringList files);

/// "name: message", where there is a name.
QString aboutLinked(const std::string& name, const QString& message);

} // namespace heldenhaus
