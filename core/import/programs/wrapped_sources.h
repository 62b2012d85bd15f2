#pragma once

#include "core/import/programs/loose.h"

namespace heldenhaus::json {

// Sources that come inside something else.

/// The first fenced block, if that is JSON. Otherwise all of the text.
std::string_view withoutFence(std::string_view text);
/// JavaScript can cut a text within an emoji, and then writes the half as an escape. Each such half becomes U+FFFD.
std::string withoutHalfCharacters(std::string_view text);
/// The pages of a Foundry journal as one page of HTML. Empty for any other document.
std::string journalText(Loose document);

} // namespace heldenhaus::json
