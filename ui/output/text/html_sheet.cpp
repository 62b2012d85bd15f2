#include "ui/output/text/html_sheet.h"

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

QString section(const QString& title, const QString& html) {
    return html.isEmpty() ? QString() : element("section", element("h2", escaped(title)) + html);
}

QString tile(const QString& label, const QString& value) {
    return element("div", element("b", escaped(value)) + element("span", escaped(label)));
}

QString entryLine(const QString& name, const QString& text) {
    return element("p", "<b>" + escaped(name) + (text.isEmpty() ? "</b>" : ":</b> " + escaped(text)));
}

QString tableRow(const QStringList& cells, const QString& tag = "td") {
    QString html;
    for (const QString& cell : cells) {
        html += u'<' + tag + u'>' + escaped(cell) + "</" + tag + u'>';
    }
    return element("tr", html);
}

/// Decoded and encoded again, so that nothing but Base64 gets into the attribute.
QString portraitImage(const Portrait& portrait) {
    const QByteArray bytes =
        portrait.base64 ? QByteArray::fromBase64(QByteArray::fromStdString(*portrait.base64)) : QByteArray();
    const QString type = bytes.startsWith("\x89PNG") ? "png" : "jpeg";
    return bytes.isEmpty() ? QString()
                           : R"(<img alt="" src="data:image/)" + type + ";base64," + bytes.toBase64() + "\">";
}

QString entryLines(const NamedTexts& entries) {
    return joinedWords(entries, [](const NamedText& entry) { return entryLine(entry.title(), entry.text); }, {});
}

QString tiles(const Description& description) {
    const QString attributes =
        joinedWords(description.attributes, [](const TraitWords& trait) { return tile(trait.name, trait.roll); }, {});
    const QString values =
        joinedWords(description.valuesOf({Stat::Pace, Stat::RunningDie, Stat::Parry, Stat::Toughness, Stat::Size,
                                          Stat::Bennies, Stat::Wounds, Stat::PowerPoints}),
                    [](const ValueWords& value) { return tile(value.label, value.text); }, {});
    return element("div", attributes, "tiles dice") + element("div", values, "tiles") +
           element("p", escaped(dotted(description.furtherValues)));
}

QString skillTable(const Description& description) {
    const QString rows =
        joinedWords(description.skills, [](const TraitWords& skill) { return tableRow({skill.name, skill.roll}); }, {});
    return section(pluralTerm(EntryKind::Skill), element("table", rows));
}

QString features(const Description& description) {
    QString powers;
    for (const auto* list : {&description.powers, &description.itemPowers}) {
        for (const PowerWords& power : *list) {
            powers += entryLine(
                withDetail(power.name, power.trapping),
                dotted({power.cost, power.range, power.duration, power.limitations, power.effect, power.modifiers}));
        }
    }
    return section(pluralTerm(EntryKind::Hindrance), entryLines(description.hindrances)) +
           section(pluralTerm(EntryKind::Edge), entryLines(description.edges)) +
           section(Tr::tr("Special abilities"), entryLines(description.abilities)) +
           section(pluralTerm(EntryKind::Power), powers) +
           section(Tr::tr("General modifiers"), entryLines(description.generalModifiers));
}

QString attacksAndGear(const Description& description) {
    QString attacks =
        tableRow({Tr::tr("Weapon"), Tr::tr("Roll"), Tr::tr("Damage"), Tr::tr("Range"), Tr::tr("Notes")}, "th");
    for (const AttackWords& attack : description.attacks) {
        attacks +=
            tableRow({attack.name, attack.skill + u' ' + attack.roll, attack.damage, attack.range, attack.notes});
    }
    const QString gear = joinedWords(
        description.gear,
        [](const GearWords& row) { return withDetail(withCount(row.quantity, row.name), row.remark); }, "; ");
    return section(Tr::tr("Attacks"), element("table", attacks)) +
           section(Tr::tr("Gear"), element("p", escaped(gear)) + (description.cash.isEmpty() ? QString() : entryLine(Tr::tr("Cash"), description.cash)));
}

QString htmlSheet(const Description& description) {
    const QString age = description.age.isEmpty() ? QString() : entryLine(term(ProfileField::Age), description.age);
    const QString head = portraitImage(description.portrait) + element("h1", escaped(withCount(description.count, description.name))) +
                         element("p", escaped(dotted({description.role, description.rankAndFolk})));
    const QString columns = element("div", skillTable(description)) + element("div", features(description));
    return element("article", element("header", head) + tiles(description) + element("div", columns, "columns") +
                                  attacksAndGear(description) +
                                  section(Tr::tr("Setting rules"), entryLines(description.houseRules)) +
                                  section(Tr::tr("About"), age + entryLines(description.story)));
}

} // namespace

QString htmlPage(const QString& title, const std::vector<Description>& characters) {
    QFile style(":/sheet.css");
    const QString css = style.open(QIODevice::ReadOnly) ? QString::fromUtf8(style.readAll()) : QString();
    const QString head =
        "<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
        element("title", escaped(title)) + element("style", css);
    return "<!DOCTYPE html>\n<html lang=\"" + toQString(keyOf(currentLanguage())) + "\">\n" + element("head", head) +
           element("body", joinedWords(characters, htmlSheet, "\n")) + "</html>\n";
}

} // namespace heldenhaus
