#pragma once

#include "core/character/character.h"

#include <QString>

namespace heldenhaus {

enum class TextFormat : std::uint8_t { Text, Markdown, Html, Foundry };
constexpr auto keysOf(TextFormat /*tag*/) { return keys("text", "markdown", "html", "foundry"); }

struct ExportedCharacter {
    Character character;
    /// Lends names that the character lacks.
    std::shared_ptr<const Setting> setting;
};

/// In the current language. A Foundry actor holds only the first.
QString exportedText(TextFormat format, const std::vector<ExportedCharacter>& characters);
/// Without the dot.
QString suffixOf(TextFormat format);

/// One character's part of the HTML page, and the page around such parts.
QString htmlSheet(const ExportedCharacter& exported);
QString htmlPage(const QString& title, const QString& sheets);

} // namespace heldenhaus
