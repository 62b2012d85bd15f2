#pragma once

#include "ui/documents/workspace.h"

namespace heldenhaus {

/// The member as it is in its open document, or else in its file.
FileResult<Character> characterOf(const PartyMember& member, const Workspace& workspace);
/// Adds those of the archetype files that are not in the party yet, as one undo step of the campaign.
void joinParty(Workspace& workspace, const QStringList& paths, QWidget* parent);
/// Offers to look for the file if it has moved.
void openMember(Workspace& workspace, std::size_t index, QWidget* parent);
/// Opens every member and grants it an advance, which is one undo step of each. Bundled ones get files first.
void grantPartyAnAdvance(Workspace& workspace, QWidget* parent);

} // namespace heldenhaus
