#include "ui/output/text/text_export.h"

#include "core/formats/foreign/foundry_export.h"
#include "ui/output/text/stat_lines.h"
#include "ui/wording/terms.h"

#include <QRegularExpression>

namespace heldenhaus {

namespace {

QString markdownEscaped(const QString& text) {
    static const QRegularExpression special(R"(([\\`*_\[\]<>#|~&]|^[-+=]|(?<=^\d|^\d\d)[.)]))");
    return QString(text).replace(special, R"(\\1)");
}

QString statBlock(const ExportedCharacter& exported, bool asMarkdown) {
    const StatLines block = statLinesOf(exported.character, evaluate(exported.character), *exported.setting);
    const auto words = [&](const QString& text) {
        return QString(asMarkdown ? markdownEscaped(text) : text).replace(QChar::Nbsp, u' ');
    };
    const auto field = [&](const StatField& each) {
        const QString label = words(each.label) + (each.text.isEmpty() ? "" : ":");
        return joined({asMarkdown ? "**" + label + "**" : label, words(each.text)}, " ");
    };
    QStringList lines{(asMarkdown ? "## " : "") + words(block.title), words(block.prose)};
    for (const std::vector<StatField>& line : block.lines) {
        QStringList fields;
        std::ranges::transform(line, std::back_inserter(fields), field);
        lines << fields.join("; ");
    }
    QStringList abilities;
    for (const StatField& ability : block.abilities) {
        abilities << (asMarkdown ? "- " : "• ") + field(ability);
    }
    if (!abilities.isEmpty()) {
        lines << field({Tr::tr("Special Abilities", "in a stat block") + u':', {}}) << abilities.join(u'\n');
    }
    return joined(lines, asMarkdown ? "\n\n" : "\n") + u'\n';
}

} // namespace

QString exportedText(TextFormat format, const std::vector<ExportedCharacter>& characters) {
    const Character& first = characters.front().character;
    if (format == TextFormat::Foundry) {
        return toQString(writeFoundryActor(first, evaluate(first), currentLanguage()));
    }
    QStringList parts;
    for (const ExportedCharacter& each : characters) {
        parts << (format == TextFormat::Html ? htmlSheet(each) : statBlock(each, format == TextFormat::Markdown));
    }
    const QString all = parts.join(u'\n');
    return format == TextFormat::Html
               ? htmlPage(characters.size() == 1 ? displayName(first) : Tr::tr("Character sheets"), all)
               : all;
}

QString suffixOf(TextFormat format) { return termFrom(format, "txt", "md", "html", "json"); }

} // namespace heldenhaus
