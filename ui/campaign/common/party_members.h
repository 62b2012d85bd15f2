#pragma once

#include "core/steps/step.h"
#include "ui/documents/workspace.h"

namespace heldenhaus {

/// The member as it is in its open document, or else in its file.
FileResult<Character> characterOf(const PartyMember& member, const Workspace& workspace);
/// Adds those of the archetype files that are not in the party yet, as one undo step of the campaign.
void joinParty(Workspace& workspace, const QStringList& paths, QWidget* parent);
/// Offers to look for the file if it has moved.
void openMember(Workspace& workspace, std::size_t index, QWidget* parent);
/// Those whose files can be read, in their present state. `missing` gets why the others cannot.
Lineup partyOf(const Workspace& workspace, QStringList* missing = nullptr);

/// Asks for a folder, saves them there, and adds them to the party. False if that was cancelled or failed.
bool saveAsParty(Workspace& workspace, const std::vector<Character>& characters, QWidget* parent);

/// Opens each member that has steps or gets an advance, takes them, and saves the steps' result if nothing else was
/// unsaved. Bundled ones get files first. It tells for each whether all went through, and nothing if it was cancelled.
std::optional<std::vector<bool>> changeHeroes(Workspace& workspace, const std::vector<PartyMember>& members,
                                              const std::vector<std::vector<Step>>& steps, bool advances,
                                              QWidget* parent);

/// Opens every member and grants it an advance, which is one undo step of each. Bundled ones get files first.
void grantPartyAnAdvance(Workspace& workspace, QWidget* parent);

} // namespace heldenhaus
