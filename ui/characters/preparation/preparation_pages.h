#pragma once

#include "ui/characters/preparation/preparation.h"
#include "ui/kit/forms/form.h"

namespace heldenhaus {

/// Closes the dialog, and then does that. It may be empty.
using Finish = std::function<void(std::function<void()>)>;

// `parent` is for the questions that come after the dialog.
QWidget* makeGeneratorPage(Workspace& workspace, Way way, QWidget* parent, const Finish& finish);
QWidget* makePlannerPage(Workspace& workspace, const Finish& finish);
QWidget* makeFinishingPage(CharacterDocument& document, QWidget* parent, const Finish& finish);

/// Those for Wild Cards, for Extras, or both.
Options roleOptions(const Setting& setting, std::initializer_list<bool> extras);

} // namespace heldenhaus
