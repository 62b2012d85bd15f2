#include "ui/output/text/stat_block.h"

#include "core/base/algorithms.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QRegularExpression>

namespace heldenhaus {

namespace {

/// A stray bracket or line break would change where a list's entries end.
QString asListEntry(const QString& text) {
    QString plain = text.simplified();
    if (plain.count(u'(') == plain.count(u')')) {
        return plain;
    }
    return plain.replace(u'(', u'[').replace(u')', u']');
}

/// Likewise for "name (detail)", whose own brackets stay.
QString asDetailedEntry(const QString& text) {
    const qsizetype open = text.indexOf(" (");
    if (open < 0 || !text.endsWith(u')') || text.count(u'(') == text.count(u')')) {
        return asListEntry(text);
    }
    return withDetail(text.left(open), asListEntry(text.mid(open + 2).chopped(1)));
}

/// The dice alone, as the modifiers come back with the edges that give them.
QString traitList(const std::vector<TraitWords>& traits, const std::vector<TraitWords>& more = {}) {
    QStringList entries;
    for (const auto* list : {&traits, &more}) {
        for (const TraitWords& trait : *list) {
            entries << joined({asListEntry(trait.name), dieText(trait.die), trait.mark}, " ");
        }
    }
    std::ranges::sort(entries, sortsBefore);
    return joined(entries);
}

QString featureList(const NamedTexts& features) {
    return joinedWords(
        features, [](const NamedText& each) { return joined(QStringList(each.times, asDetailedEntry(each.name))); });
}

QString gearList(std::vector<GearWords> gear) {
    std::erase_if(gear, [](const GearWords& row) { return row.placement == Placement::Stored; });
    std::ranges::stable_partition(gear, [](const GearWords& row) { return row.placement == Placement::Equipped; });
    return joinedWords(gear, [](const GearWords& row) {
        if (!row.byTheShot.isEmpty()) {
            return asListEntry(row.byTheShot).replace(", ", " – ");
        }
        return (row.quantity > 1 ? QString::number(row.quantity) + "x " : QString()) +
               withDetail(asListEntry(row.name).replace(", ", " – "), row.inStatBlock);
    });
}

/// The fields of each line. One without a text is left out.
std::vector<NamedTexts> linesOf(const Description& description) {
    const auto value = [&](Stat stat, const QString& label = {}) {
        const ValueWords& found = *findBy(description.values, &ValueWords::stat, stat);
        return NamedText{label.isEmpty() ? found.label : label, found.inStatBlock};
    };
    const QString powers = joinedWords(description.powers, [](const PowerWords& power) {
        return withDetail(power.name, asListEntry(power.trapping).replace(u',', u';'));
    });
    return {
        {{term(EntryKind::Folk), description.folk},
         {Tr::tr("Rank"), description.rank},
         {Tr::tr("Setting"), description.followsPrintedRules ? QString() : description.setting}},
        {{pluralTerm(EntryKind::Attribute), traitList(description.attributes)}},
        {{pluralTerm(EntryKind::Skill), traitList(description.skills, description.untrainedSkills)}},
        {value(Stat::Pace), value(Stat::Parry), value(Stat::Toughness), value(Stat::Size), value(Stat::Bennies),
         value(Stat::Wounds)},
        {{pluralTerm(EntryKind::Hindrance), featureList(description.hindrances)}},
        {{pluralTerm(EntryKind::Edge), featureList(description.edges)}},
        {{pluralTerm(EntryKind::Power), powers}, value(Stat::PowerPoints, Tr::tr("Power Points", "in a stat block"))},
        {{Tr::tr("Gear"), gearList(description.gear)}}};
}

/// Foundry's importer reads Size and the running die only from abilities.
NamedTexts abilitiesWithValues(const Description& description) {
    NamedTexts abilities;
    for (const NamedText& each : description.abilities) {
        // A reader would take "Free attribute step: Strength" for an attack.
        // The values stand above, so only a name like "Armor +2" tells a reader more.
        const bool saysNothing =
            each.isBookkeeping && std::ranges::none_of(each.name, [](QChar sign) { return sign.isDigit(); });
        if (!each.isChoice && !saysNothing) {
            abilities.push_back({each.nameInStatBlock, each.textInStatBlock});
        }
    }
    if (const QString die = findBy(description.values, &ValueWords::stat, Stat::RunningDie)->inStatBlock;
        !die.isEmpty()) {
        abilities.push_back({Tr::tr("Speed", "in a stat block"), Tr::tr("%1 running die.").arg(die)});
    }
    const ValueWords& size = *findBy(description.values, &ValueWords::stat, Stat::Size);
    const bool isNamed =
        std::ranges::any_of(abilities, [&](const NamedText& each) { return each.name.startsWith(size.label); });
    if (!isNamed && !size.inStatBlock.isEmpty() && size.inStatBlock != "0") {
        abilities.push_back({size.label + (size.inStatBlock.front().isDigit() ? " +" : " ") + size.inStatBlock, {}});
    }
    return abilities;
}

QString markdownEscaped(const QString& text) {
    // Signs that mean something anywhere, at the start of a line, and in an address, which would become a link.
    static const QRegularExpression special(R"(([\\`*_\[\]<>#|~&$@]|^[-+=]|:(?=/)|(?<=www)\.))",
                                            QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression listNumber(R"(^(\d+)([.)]))");
    return QString(text).replace(special, R"(\\1)").replace(listNumber, R"(\1\\2)");
}

} // namespace

QString statBlock(const Description& description, Markup markup) {
    const bool asMarkdown = markup == Markup::Markdown;
    const auto words = [&](const QString& text) {
        // Other programs' readers know only the hyphen as a minus sign.
        const QString plain = text.simplified().replace(u'−', u'-');
        return asMarkdown ? markdownEscaped(plain) : plain;
    };
    const auto field = [&](const NamedText& each) {
        const QString label = words(each.name) + (each.text.isEmpty() ? "" : ":");
        return joined({asMarkdown && !label.isEmpty() ? "**" + label + "**" : label, words(each.text)}, " ");
    };
    QString role = description.role.simplified();
    if (!role.isEmpty() && !role.endsWith(u'.')) {
        role += u'.';
    }
    QStringList lines{(asMarkdown ? "## " : "") + words(description.name), description.wildCard ? "Wild Card" : "",
                      words(role)};
    for (const NamedTexts& line : linesOf(description)) {
        lines << joinedWords(
            line, [&](const NamedText& each) { return each.text.isEmpty() ? QString() : field(each); }, "; ");
    }
    if (const NamedTexts abilities = abilitiesWithValues(description); !abilities.empty()) {
        lines << field({Tr::tr("Special Abilities", "in a stat block") + u':'})
              << joinedWords(
                     abilities, [&](const NamedText& each) { return (asMarkdown ? "- " : "• ") + field(each); }, "\n");
    }
    return joined(lines, asMarkdown ? "\n\n" : "\n") + u'\n';
}

} // namespace heldenhaus
