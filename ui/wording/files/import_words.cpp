#include "ui/wording/files/import_words.h"

#include "ui/wording/character/character_words.h"
#include "ui/wording/files/file_words.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

namespace {

QString formatName(ImportFormat format) {
    using enum ImportFormat;
    return termFrom(format, is<Archetype>(Tr::tr("Character file")),
                    is<GeneratorCharacter>(Tr::tr("Character of the Charakter-Generator")),
                    is<GeneratorSetting>(Tr::tr("Setting of the Charakter-Generator")),
                    is<StatBlock>(Tr::tr("Stat block")), is<SavagedExport>(Tr::tr("Savaged.us export")),
                    is<FoundryActor>(Tr::tr("Foundry actor")));
}

QString statName(Stat stat) {
    if (stat == Stat::RunningDie) {
        return Tr::tr("Running die");
    }
    return stat == Stat::Armor ? Tr::tr("Armor") : term(stat);
}

QString statValue(Stat stat, int value) { return stat == Stat::RunningDie ? dieText({.level = value}) : number(value); }

QString noteText(const ImportNote& note, const Setting& rules) {
    constexpr qsizetype longestQuote = 120;
    const QString whole = toQString(note.subject).simplified();
    QString subject = whole.size() > longestQuote ? whole.left(longestQuote) + u'…' : whole;
    const QString other = toQString(note.other);
    switch (note.remark) {
    case Remark::CustomEntry: return subject;
    case Remark::ReadAs: return Tr::tr("“%1” was read as “%2”.").arg(subject, other);
    case Remark::NoFolk: return Tr::tr("No folk is named.");
    case Remark::NoDie:
        return Tr::tr("The source has no die for %1, so it keeps its starting die.")
            .arg(RuleWords(rules).name(TraitId(note.subject)));
    case Remark::NoLevel: return Tr::tr("“%1” has no level, and counts as minor.").arg(subject);
    case Remark::RankFromEdges:
        return Tr::tr("No rank is named. The edges and powers ask for: %1.").arg(term(static_cast<Rank>(note.ours)));
    case Remark::FreeEdge: return Tr::tr("“%1” was not bought, so it is the folk's free edge.").arg(subject);
    case Remark::FreeStep: return Tr::tr("A step of %1 was not bought, so it is the folk's free choice.").arg(subject);
    case Remark::EmbeddedStep:
        return Tr::tr("%1: no purchase explains %2 in die steps. That is now a bonus among the special abilities.")
            .arg(subject, signedNumber(note.ours));
    case Remark::EmbeddedGrant:
        return Tr::tr("“%1” was neither bought nor gave points. It now comes with a special ability.").arg(subject);
    case Remark::Adjusted:
        return Tr::tr("%1 is %2 in the source and %3 by our rules. A special ability makes up the difference.")
            .arg(statName(note.stat), statValue(note.stat, note.theirs), statValue(note.stat, note.ours));
    case Remark::CountedOnce:
        return Tr::tr("“%1” repeats a change of %2, which counts once.").arg(subject, statName(note.stat));
    case Remark::FundsInferred:
        return Tr::tr("Hindrance points that are gone without a purchase count as extra funds: %1.").arg(note.ours);
    case Remark::NoJournal: return Tr::tr("The file has no purchase journal, so this is a free build.");
    case Remark::FolkBrings:
        return Tr::tr("The source does not list “%1”, but our folk brings it.")
            .arg(RuleWords(rules).name(HindranceId(note.subject)));
    case Remark::Priced: return Tr::tr("The journal does not cover “%1”, so it was priced by our rules.").arg(subject);
    case Remark::Stated: return Tr::tr("%1: taken from the text of “%2”.").arg(term(note.stat), subject);
    case Remark::OnlyText: return Tr::tr("Kept as text, and changes no number: %1").arg(subject);
    case Remark::Unread: return Tr::tr("Moved to the notes: %1").arg(subject);
    case Remark::NoValues: return Tr::tr("The source gives no values for “%1”.").arg(subject);
    case Remark::PointsDiffer:
        return Tr::tr("The source has %1, and our prices give %2.")
            .arg(pointsText(note.pool, note.theirs), pointsText(note.pool, note.ours));
    case Remark::OursKept:
        return Tr::tr("%2: the source has other values for %1. Ours stay.")
            .arg(subject.isEmpty() ? statName(note.stat) : subject, other);
    case Remark::DanglingName: return Tr::tr("%2: “%1” has no effect here.").arg(subject, other);
    }
    return {};
}

QString counted(EntryKind kind, std::size_t count) {
    return count > 0 ? pluralTerm(kind) + QChar::Nbsp + QString::number(count) : QString();
}

QStringList reportLines(const QString& title, const QStringList& kept, const ImportNotes& notes, const Setting& rules) {
    QStringList custom;
    QStringList guessed;
    QStringList unclear;
    for (const ImportNote& note : notes) {
        std::array{&custom, &guessed, &unclear}
            .at(static_cast<std::size_t>(groupOf(note.remark)))
            ->append(noteText(note, rules));
    }
    QStringList lines{title, "  " + Tr::tr("Kept") + ": " + joined(kept)};
    if (!custom.isEmpty()) {
        lines << "    " + Tr::tr("As custom entries: %1").arg(joined(custom, "; "));
    }
    for (const auto& [heading, group] : {std::pair(Tr::tr("Guessed"), guessed), {Tr::tr("Not understood"), unclear}}) {
        lines << "  " + heading + (group.isEmpty() ? ": " + Tr::tr("nothing") : ":\n    " + group.join("\n    "));
    }
    return lines;
}

QStringList characterLines(const ImportedCharacter& imported) {
    const Character& character = imported.character;
    const Sheet sheet = evaluate(character);
    const auto trained = static_cast<std::size_t>(std::ranges::count_if(
        sheet.traits, [](const TraitLine& trait) { return !trait.isAttribute() && trait.die.isTrained(); }));
    const QString title =
        withDetail(displayName(character), dotted({CharacterWords(character, sheet, character.rules).rankAndFolk(),
                                                   Tr::tr("Setting: %1").arg(localised(character.rules.name))}));
    return reportLines(title,
                       {pluralTerm(EntryKind::Attribute), counted(EntryKind::Skill, trained),
                        counted(EntryKind::Hindrance, sheet.hindrances.size()),
                        counted(EntryKind::Edge, sheet.edges.size()), counted(EntryKind::Power, sheet.powers.size()),
                        counted(EntryKind::Item, character.gear.size()),
                        character.abilities.empty()
                            ? QString()
                            : Tr::tr("Special abilities") + QChar::Nbsp + QString::number(character.abilities.size())},
                       imported.notes, character.rules);
}

} // namespace

QString importReport(const Import& import, const QString& source) {
    QStringList lines{aboutFile(source, formatName(import.format))};
    for (const ImportedCharacter& each : import.characters) {
        lines << characterLines(each);
    }
    if (import.setting) {
        const Setting& own = import.setting->source.own;
        QStringList kept;
        forEachEntryType([&]<class E>() { kept << counted(E::kind, own.of<E>().size()); });
        lines << reportLines(localised(own.name), kept, import.setting->notes, own);
    }
    for (const std::string& skipped : import.skipped) {
        lines << Tr::tr("Passed over, as it is no character: %1").arg(toQString(skipped));
    }
    return lines.join(u'\n');
}

int countRemarks(const Import& import, RemarkGroup group) {
    std::ptrdiff_t count = group == RemarkGroup::NotUnderstood ? std::ssize(import.skipped) : 0;
    const auto add = [&](const ImportNotes& notes) {
        count += std::ranges::count(notes, group, [](const ImportNote& note) { return groupOf(note.remark); });
    };
    std::ranges::for_each(import.characters, add, &ImportedCharacter::notes);
    add(import.setting ? import.setting->notes : ImportNotes());
    return static_cast<int>(count);
}

} // namespace heldenhaus
