#include "ui/output/text/html_sheet.h"

#include "ui/output/print/sheet_style.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QCryptographicHash>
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

QString attribute(const QString& name, const QString& text) {
    return u' ' + name + "=\"" + text.simplified().toHtmlEscaped() + u'"';
}

QString rollButton(const QString& name, const QString& text, const QString& attributesHtml) {
    return "<button" + attribute("data-name", name) + attributesHtml + u'>' + escaped(text) + "</button>\n";
}

QString traitButton(const QString& name, const QString& text, const TraitDice& dice) {
    return rollButton(name, text,
                      attribute("data-sides", QString::number(dice.sides)) +
                          attribute("data-modifier", QString::number(dice.modifier)) +
                          textIf(dice.wildSides > 0, attribute("data-wild", QString::number(dice.wildSides))));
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

QString tickBox(const QString& name, const QString& text, int penalty) {
    return R"(<label><input type="checkbox")" + attribute("aria-label", name) +
           textIf(penalty != 0, attribute("data-penalty", QString::number(penalty))) + "><span>" + escaped(text) +
           "</span></label>";
}

QString trackLine(const Track& track) {
    QString boxes;
    for (int place = 0; const QString& text : track.boxes) {
        const int penalty = place < std::ssize(track.penalties) ? track.penalties[static_cast<std::size_t>(place)] : 0;
        ++place;
        boxes += tickBox(track.label + u' ' + number(place), track.isTally() ? number(place) : text, penalty);
    }
    return element("div", textElement("b", track.label) + boxes,
                   track.kind == TrackKind::Bennies ? "track round" : "track");
}

QString conditionLines(const Description& description) {
    return htmlOfEach(description.conditions, [&](const NamedText& condition) {
        const int penalty = condition.name == term(Status::Distracted) ? description.distractedPenalty : 0;
        return element("div", tickBox(condition.name, {}, penalty) + entryLine(condition.name, condition.text),
                       "track condition");
    });
}

QString tiles(const Description& description) {
    const QString attributes = htmlOfEach(description.attributes, [](const TraitWords& trait) {
        return element("div", traitButton(trait.name, trait.roll, trait.dice) + textElement("span", trait.name));
    });
    const QString values =
        htmlOfEach(description.valuesOf({Stat::Pace, Stat::RunningDie, Stat::Parry, Stat::Toughness, Stat::Size,
                                         Stat::Bennies, Stat::Wounds, Stat::PowerPoints}),
                   [](const ValueWords& value) { return tile(value.label, value.text); });
    return element("div", attributes, "tiles dice") + element("div", values, "tiles") +
           textElement("p", dotted(description.furtherValues)) + entryLines(description.remarks) +
           element("div", htmlOfEach(description.tracks, trackLine), "tracks");
}

QString skillLine(const TraitWords& skill) {
    return element("div", textElement("span", skill.name) + traitButton(skill.name, skill.roll, skill.dice) +
                              textElement("small", skill.remark));
}

QString powerLines(const Description& description) {
    QString html = textElement("p", description.howCastingWorks, "faint");
    for (const auto* list : {&description.powers, &description.itemPowers}) {
        for (const PowerWords& power : *list) {
            html += element("div",
                            textElement("b", withDetail(power.name, power.trapping)) +
                                (power.dice ? traitButton(power.name, power.roll, *power.dice) : QString()) +
                                textElement("p", dotted({power.cost, power.range, power.duration, power.limitations,
                                                         power.effect})) +
                                textElement("small", joined({power.modifiers, power.favourites}, "\n")),
                            "power");
        }
    }
    return description.generalModifiers.empty()
               ? html
               : html + element("details", textElement("summary", Tr::tr("General modifiers")) +
                                               entryLines(description.generalModifiers));
}

QString attackLine(const AttackWords& attack) {
    const QString dice = joinedWords(attack.damageDice, [](int sides) { return QString::number(sides); }, " ");
    const QString damage = dice.isEmpty()
                               ? textElement("b", attack.damage)
                               : rollButton(Tr::tr("Damage"), attack.damage,
                                            attribute("data-dice", dice) +
                                                attribute("data-modifier", QString::number(attack.damageBonus)));
    const QString cells = textElement("b", attack.name) +
                          traitButton(attack.name, attack.skill + u' ' + attack.roll, attack.dice) + damage +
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
    case Section::Conditions: return element("div", conditionLines(description), "tracks");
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

QString htmlSheet(const Description& description, const SheetLayout& layout, int place) {
    const QString head = portraitElement(description.portrait) +
                         textElement("h1", withCount(description.count, description.name)) +
                         textElement("p", dotted({description.role, description.rankAndFolk}));
    std::vector<Section> order = layout.sections;
    std::ranges::stable_partition(order,
                                  [](Section part) { return part == Section::Attacks || part == Section::Powers; });
    QString links;
    QString sections;
    for (const Section part : order) {
        if (const QString html = contentOf(part, description); !html.isEmpty()) {
            const QString id = toQString(keyOf(part)) + u'-' + QString::number(place);
            links += "<a" + attribute("href", u'#' + id) + u'>' + escaped(term(part)) + "</a>\n";
            sections += "<section" + attribute("id", id) + u'>' + textElement("h2", term(part)) + html + "</section>\n";
        }
    }
    // A newer sheet of the same character finds the ticks of the older.
    return "<article" + attribute("data-key", description.name + u' ' + QString::number(place)) + u'>' +
           element("header", head) + element("nav", links) + tiles(description) + sections + "</article>\n";
}

QString resourceText(const QString& path) {
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
}

} // namespace

QString htmlPage(const QString& title, const std::vector<Description>& characters, const SheetLayout& layout) {
    const QString script = resourceText(":/sheet.js");
    const QString policy = "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'sha256-" +
                           QCryptographicHash::hash(script.toUtf8(), QCryptographicHash::Sha256).toBase64() + u'\'';
    const QString head =
        "<meta charset=\"utf-8\">\n<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
        "<meta http-equiv=\"Content-Security-Policy\"" +
        attribute("content", policy) + ">\n" + textElement("title", title) +
        element("style",
                ":root { --accent: " + SheetStyle(layout).accent.name() + "; }\n" + resourceText(":/sheet.css"));
    QString body;
    for (int place = 0; const Description& each : characters) {
        body += htmlSheet(each, layout, ++place);
    }
    body += "<output" + attribute("data-wild", Tr::tr("Wild Die")) +
            attribute("data-critical", Tr::tr("Critical failure")) + "></output>\n";
    return "<!DOCTYPE html>\n<html lang=\"" + toQString(keyOf(currentLanguage())) + "\">\n" + element("head", head) +
           element("body", body + element("script", script)) + "</html>\n";
}

} // namespace heldenhaus
