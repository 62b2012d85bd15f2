#include "ui/output/text/html_sheet.h"

#include "ui/output/print/sheet_style.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QFile>

namespace heldenhaus {

namespace {

// Every function here takes plain text, unless its parameter says HTML.
QString escaped(const QString& text) { return text.toHtmlEscaped().replace(u'\n', "<br>"); }

QString element(const QString& tag, const QString& html, const QString& style = {}) {
    return html.isEmpty()
               ? QString()
               : u'<' + tag + (style.isEmpty() ? "" : " class=\"" + style + u'"') + u'>' + html + "</" + tag + ">\n";
}

QString textElement(const QString& tag, const QString& text, const QString& style = {}) {
    return element(tag, escaped(text), style);
}

/// The HTML that `write` makes of each element, one after the other.
template <class List, class Write> QString htmlOfEach(const List& list, const Write& write) {
    return joinedWords(list, write, {});
}

QString section(const QString& title, const QString& html) {
    return html.isEmpty() ? QString() : element("section", textElement("h2", title) + html);
}

QString tile(const QString& label, const QString& value) {
    return element("div", textElement("b", value) + textElement("span", label));
}

QString entryLine(const QString& name, const QString& text) {
    return element("p", "<b>" + escaped(name) + (text.isEmpty() ? "</b>" : ":</b> " + escaped(text)));
}

/// Decoded and encoded again, so that nothing but Base64 gets into the attribute.
QString portraitElement(const Portrait& portrait) {
    const QByteArray bytes =
        portrait.base64 ? QByteArray::fromBase64(QByteArray::fromStdString(*portrait.base64)) : QByteArray();
    const QString type = bytes.startsWith("\x89PNG") ? "png" : "jpeg";
    return bytes.isEmpty() ? QString()
                           : R"(<img alt="" src="data:image/)" + type + ";base64," + bytes.toBase64() + "\">";
}

QString entryLines(const NamedTexts& entries) {
    const auto line = [](const NamedText& entry) {
        return entry.isBookkeeping ? QString() : entryLine(entry.title(), entry.text);
    };
    return htmlOfEach(entries, line) + textElement("p", alreadyCountedText(entries), "faint");
}

QString tickBox(const QString& name, const QString& text) {
    return R"(<label><input type="checkbox" aria-label=")" + name.simplified().toHtmlEscaped() + "\"><span>" +
           escaped(text) + "</span></label>";
}

QString trackLine(const Track& track) {
    QString boxes;
    for (int place = 0; const QString& text : track.boxes) {
        ++place;
        boxes += tickBox(track.label + u' ' + number(place), track.isTally() ? number(place) : text);
    }
    return element("div", textElement("b", track.label) + boxes,
                   track.kind == TrackKind::Bennies ? "track round" : "track");
}

QString conditionLine(const NamedText& condition) {
    return element("div", tickBox(condition.name, {}) + entryLine(condition.name, condition.text), "track condition");
}

QString tiles(const Description& description) {
    const QString attributes =
        htmlOfEach(description.attributes, [](const TraitWords& trait) { return tile(trait.name, trait.roll); });
    const QString values =
        htmlOfEach(description.valuesOf({Stat::Pace, Stat::RunningDie, Stat::Parry, Stat::Toughness, Stat::Size,
                                         Stat::Bennies, Stat::Wounds, Stat::PowerPoints}),
                   [](const ValueWords& value) { return tile(value.label, value.text); });
    return element("div", attributes, "tiles dice") + element("div", values, "tiles") +
           textElement("p", dotted(description.furtherValues)) + entryLines(description.remarks) +
           element("div", htmlOfEach(description.tracks, trackLine), "tracks");
}

QString skillLine(const TraitWords& skill) {
    return element("div",
                   textElement("span", skill.name) + textElement("b", skill.roll) + textElement("small", skill.remark));
}

QString powerLines(const Description& description) {
    QString html;
    for (const auto* list : {&description.powers, &description.itemPowers}) {
        for (const PowerWords& power : *list) {
            html += entryLine(
                withDetail(power.name, power.trapping),
                dotted({power.cost, power.range, power.duration, power.limitations, power.effect, power.modifiers}));
        }
    }
    return description.generalModifiers.empty()
               ? html
               : html + element("details", textElement("summary", Tr::tr("General modifiers")) +
                                               entryLines(description.generalModifiers));
}

QString attackLine(const AttackWords& attack) {
    const QString cells = textElement("b", attack.name) + textElement("span", attack.skill + u' ' + attack.roll) +
                          textElement("b", attack.damage) +
                          textElement("small", dotted({attack.range, attack.notes, attack.penalties}));
    return element("div", cells, "attack");
}

QString gearLines(const Description& description) {
    const QString gear = joinedWords(
        description.gear,
        [](const GearWords& row) { return withDetail(withCount(row.quantity, row.name), row.remark); }, "; ");
    return textElement("p", gear) +
           (description.cash.isEmpty() ? QString() : entryLine(Tr::tr("Cash"), description.cash));
}

QString contentOf(Section part, const Description& description) {
    const auto inOne = [](const NamedTexts& entries) {
        return textElement(
            "p", joinedWords(entries, [](const NamedText& each) { return each.name + u' ' + each.text; }, " · "));
    };
    switch (part) {
    case Section::Conditions: return element("div", htmlOfEach(description.conditions, conditionLine), "tracks");
    case Section::Skills: return element("div", htmlOfEach(description.skills, skillLine), "skills");
    case Section::Armor: return inOne(description.armor);
    case Section::Hindrances: return entryLines(description.hindrances);
    case Section::Edges: return entryLines(description.edges);
    case Section::Abilities: return entryLines(description.abilities);
    case Section::Attacks: return htmlOfEach(description.attacks, attackLine);
    case Section::Powers: return powerLines(description);
    case Section::Gear: return gearLines(description);
    case Section::SettingRules: return entryLines(description.houseRules);
    case Section::Home: return entryLines(description.home);
    case Section::Advances: return inOne(description.advances);
    case Section::About:
        return (description.age.isEmpty() ? QString() : entryLine(term(ProfileField::Age), description.age)) +
               entryLines(description.story);
    // Companions have articles of their own.
    case Section::Companions:
    case Section::Lines: break;
    }
    return {};
}

QString htmlSheet(const Description& description, const SheetLayout& layout) {
    const QString head = portraitElement(description.portrait) +
                         textElement("h1", withCount(description.count, description.name)) +
                         textElement("p", dotted({description.role, description.rankAndFolk}));
    const auto written = [&](Section part) { return section(term(part), contentOf(part, description)); };
    return element("article", element("header", head) + tiles(description) + htmlOfEach(layout.sections, written));
}

} // namespace

QString htmlPage(const QString& title, const std::vector<Description>& characters, const SheetLayout& layout) {
    QFile style(":/sheet.css");
    const QString css = style.open(QIODevice::ReadOnly) ? QString::fromUtf8(style.readAll()) : QString();
    const QString head =
        "<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
        textElement("title", title) +
        element("style", ":root { --accent: " + SheetStyle(layout).accent.name() + "; }\n" + css);
    return "<!DOCTYPE html>\n<html lang=\"" + toQString(keyOf(currentLanguage())) + "\">\n" + element("head", head) +
           element("body", joinedWords(
                               characters, [&](const Description& each) { return htmlSheet(each, layout); }, "\n")) +
           "</html>\n";
}

} // namespace heldenhaus
