#pragma once

#include "app/cli/invocation.h"
#include "core/campaign/apply.h"

namespace heldenhaus {

/// From its file or the bestiary, with its templates and its name.
FileResult<Character> requestedCharacter(const RequestedContingent& each, Language language, const Invocation& call);
/// Those whose files can be read, in their present state. `missing` gets why the others cannot.
Lineup partyIn(const Campaign& campaign, const Invocation& call, QStringList& missing);
/// Gives a script's step what the core can neither read nor word.
FileResult<> completeFromFiles(CampaignStep& step, const Campaign& campaign, const Invocation& call);

} // namespace heldenhaus
