#pragma once

#include "core/character/character.h"
#include "ui/storage/file_io.h"

namespace heldenhaus {

// Money between a purse and a treasury changes two files. A note beside the campaign comes first, so that a crash after
// the archetype's file was written cannot leave the campaign's behind.

/// `paid` is the owner with the transfer as the last cash entry, and `campaignText` what the campaign's file will hold.
FileResult<> noteTransfer(const QString& campaignPath, const std::string& campaignText, const QString& ownerPath,
                          const Character& paid);
void forgetTransfer(const QString& campaignPath);

/// What the file with these `bytes` was about to hold, if only the owner's side of a transfer was written.
std::optional<std::string> campaignAfterTransfer(const QString& campaignPath, const std::string& bytes);
bool hasPendingTransfer(const QString& campaignPath);
/// Writes the campaign's side of such a transfer, if there is one.
FileResult<> finishPendingTransfer(const QString& campaignPath);

} // namespace heldenhaus
