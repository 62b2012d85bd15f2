#pragma once

#include "core/base/enums.h"

class QWidget;

namespace heldenhaus {

/// In the order of reading. A key is the name of the page's file in each language.
KEYED_ENUM(GuidePage, (Character, "character"), (Creatures, "creatures"), (Library, "library"), (Printing, "printing"),
           (Encounters, "encounters"), (Table, "table"), (Evening, "evening"), (Plans, "plans"), (House, "house"),
           (Town, "town"), (BetweenGames, "between-games"), (Exchange, "exchange"), (OwnRules, "own-rules"),
           (Files, "files"), (Questions, "questions"));

/// F1 opens that page while the widget is in view.
void explainIn(GuidePage page, QWidget& widget);
/// That of the innermost widget in view. A dialog that has none takes its owner's.
GuidePage guidePageOf(const QWidget& window);

} // namespace heldenhaus
