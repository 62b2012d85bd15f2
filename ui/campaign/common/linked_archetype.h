#pragma once

#include "ui/documents/workspace.h"

namespace heldenhaus {

/// Asks for a file to link. Empty if cancelled.
QString askForArchetype(QWidget* parent);

/// Offers the open characters first, and has one saved that has no file yet.
QString askForArchetype(const Workspace& workspace, QWidget* parent);

/// The path as the system writes it, or that there is no file to it.
QString linkText(const QString& path);

/// Names the linked file. Empty without one.
QString linkToolTip(const std::string& link);

/// A bundled archetype has no file that could take a change. This offers to save copies of those among `links`, and
/// gives the links with the copies in their place. Nothing if that was declined or failed.
std::optional<QStringList> withOwnCopies(const Workspace& workspace, QWidget* parent, QStringList links);

/// Asks for a folder, and gives their new files. Nothing if that was cancelled or failed.
std::optional<QStringList> saveInFolder(const Workspace& workspace, QWidget* parent,
                                        const std::vector<Character>& characters);

/// Opens a linked archetype. It offers to look for one that has moved, and to copy one that is bundled. `relink` gets
/// the path that was opened. Null if it is not open afterwards.
CharacterDocument* openLinked(Workspace& workspace, QWidget* parent, const std::string& link,
                              const std::function<void(const std::string&)>& relink);

} // namespace heldenhaus
