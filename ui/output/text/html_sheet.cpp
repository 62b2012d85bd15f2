#include "ui/output/text/stat_lines.h"
#include "ui/output/text/text_export.h"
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

QString tiles(const Sheet& sheet, const CharacterWords& words) {
    const Derived& derived = sheet.derived;
    QString attributes;
    for (const TraitLine& trait : sheet.traits) {
        attributes += trait.isAttribute()
                          ? tile(words.name(trait.id), withDetail(dieText(trait.die), modifierText(trait.roll.total)))
                          : QString();
    }
    const QString values =
        tile(term(Stat::Pace), number(derived.pace.total)) + tile(Tr::tr("Running die"), words.runningDie()) +
        tile(term(Stat::Parry), number(derived.parry.total)) + tile(term(Stat::Toughness), words.toughness()) +
        tile(term(Stat::Size), number(derived.size.total)) + tile(term(Stat::Bennies), number(derived.bennies.total)) +
        tile(term(Stat::Wounds), number(derived.wounds.total)) +
        (derived.powerPoints.total > 0 ? tile(term(Stat::PowerPoints), number(derived.powerPoints.total)) : QString());
    return element("div", attributes, "tiles dice") + element("div", values, "tiles");
}

QString skillTable(const Sheet& sheet, const CharacterWords& words) {
    std::map<QString, QString, decltype(&sortsBefore)> rows(sortsBefore);
    for (const TraitLine& trait : sheet.traits) {
        if (!trait.isAttribute() && trait.die.isTrained()) {
            rows[words.name(trait.id)] +=
                tableRow({words.name(trait.id), withDetail(dieText(trait.die), modifierText(trait.roll.total))});
        }
    }
    QString html;
    for (const auto& [name, row] : rows) {
        html += row;
    }
    return section(pluralTerm(EntryKind::Skill), element("table", html));
}

QString features(const ExportedCharacter& exported, const Sheet& sheet, const CharacterWords& words) {
    QString hindrances;
    for (const HeldHindrance& held : sheet.hindrances) {
        hindrances += entryLine(words.hindrance(held.hindrance, held.level, held.detail),
                                words.hindranceSummary(held.hindrance, held.level));
    }
    QString edges;
    for (const HeldEdge& held : sheet.edges) {
        edges += entryLine(words.edge(held.edge, held.detail), words.summary(refTo(held.edge)));
    }
    QString abilities;
    for (const StatField& ability : statLinesOf(exported.character, sheet, *exported.setting).abilities) {
        abilities += entryLine(ability.label, ability.text);
    }
    QString powers;
    for (const HeldPower& held : sheet.powers) {
        const Power* power = exported.character.rules.powers.find(held.power);
        powers +=
            entryLine(withDetail(words.name(held.power), toQString(held.trapping)),
                      power != nullptr ? dotted({RuleWords::describe(*power), localised(power->summary)}) : QString());
    }
    return section(pluralTerm(EntryKind::Hindrance), hindrances) + section(pluralTerm(EntryKind::Edge), edges) +
           section(Tr::tr("Special abilities"), abilities) + section(pluralTerm(EntryKind::Power), powers);
}

QString attacksAndGear(const Character& character, const Sheet& sheet, const CharacterWords& words) {
    QString attacks =
        tableRow({Tr::tr("Weapon"), Tr::tr("Roll"), Tr::tr("Damage"), Tr::tr("Range"), Tr::tr("Notes")}, "th");
    for (const Attack& attack : sheet.attacks) {
        const Item* weapon = character.rules.items.find(attack.item);
        attacks +=
            tableRow({words.attackName(attack), words.name(attack.skill) + u' ' + attackRollText(attack),
                      attack.damage ? damageText(*attack.damage, attack.strength) : "–",
                      weapon != nullptr ? toQString(weapon->range) : QString(), joined(attackNotes(attack, weapon))});
    }
    QStringList gear;
    for (const Possession& row : character.gear) {
        const Item* item = character.rules.items.find(row.item);
        gear << withDetail(withCount(row.quantity, words.name(row.item)),
                           item != nullptr && item->type != ItemType::Weapon ? words.describe(*item) : QString());
    }
    return section(Tr::tr("Attacks"), element("table", attacks)) +
           section(Tr::tr("Gear"), element("p", escaped(joined(gear, "; "))) +
                                       entryLine(Tr::tr("Cash"), words.money(sheet.derived.cash.total)));
}

} // namespace

QString htmlSheet(const ExportedCharacter& exported) {
    const Character& character = exported.character;
    const Sheet sheet = evaluate(character);
    const CharacterWords words(character, sheet, *exported.setting);
    QString story;
    for (const ProfileField field :
         {ProfileField::Age, ProfileField::Looks, ProfileField::Background, ProfileField::Notes}) {
        story +=
            character.profile[field].empty() ? QString() : entryLine(term(field), toQString(character.profile[field]));
    }
    const QString head =
        portraitImage(character.profile.portrait) + element("h1", escaped(displayName(character))) +
        element("p", escaped(dotted({toQString(character.profile[ProfileField::Concept]), words.rankAndFolk()})));
    const QString columns = element("div", skillTable(sheet, words)) + element("div", features(exported, sheet, words));
    return element("article", element("header", head) + tiles(sheet, words) + element("div", columns, "columns") +
                                  attacksAndGear(character, sheet, words) + section(Tr::tr("About"), story));
}

QString htmlPage(const QString& title, const QString& sheets) {
    QFile style(":/sheet.css");
    const QString css = style.open(QIODevice::ReadOnly) ? QString::fromUtf8(style.readAll()) : QString();
    const QString head =
        "<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n" +
        element("title", escaped(title)) + element("style", css);
    return "<!DOCTYPE html>\n<html lang=\"" + toQString(keyOf(currentLanguage())) + "\">\n" + element("head", head) +
           element("body", sheets) + "</html>\n";
}

} // namespace heldenhaus
