#include "ui/wording/files/file_words.h"

#include "core/base/algorithms.h"
#include "ui/wording/campaign/broken_rule_words.h"

#include <QDir>

namespace heldenhaus {
namespace {

QString otherFormatText(const ReadError& error) {
    QString wanted = error.expected.ends_with("setting") ? Tr::tr("This is not a Heldenhaus setting.")
                                                         : Tr::tr("This is not a Heldenhaus character.");
    if (error.expected.ends_with("campaign")) {
        wanted = Tr::tr("This is not a Heldenhaus campaign.");
    }
    return wanted + u' ' +
           (error.found.empty() ? Tr::tr("It has no key “format”.")
                                : Tr::tr("Its format is “%1”.").arg(toQString(error.found).left(60)));
}

QString causeOf(const ReadError& error) {
    const QString found = toQString(error.found).replace(QChar::Null, u' ').simplified();
    const QString expected = toQString(error.expected);
    const auto wanted = [&](const QString& what) { return Tr::tr("Expected %1, but found %2.").arg(what, found); };
    switch (error.problem) {
    case ReadProblem::Empty: return Tr::tr("The file is empty.");
    case ReadProblem::NotUtf8:
        return (expected.isEmpty() ? Tr::tr("This is not text in UTF-8, nor in UTF-16 with a byte order mark.")
                                   : Tr::tr("This is not text in %1.").arg(expected)) +
               u' ' +
               Tr::tr("If it has another encoding, open it in the editor and choose that, or name it on the command "
                      "line, as in --encoding windows-1252.");
    case ReadProblem::TooLarge: return Tr::tr("The file is larger than %1 MiB.").arg(mostFileBytes >> 20U);
    case ReadProblem::TooDeep: return Tr::tr("The data is nested more than %1 levels deep.").arg(expected);
    case ReadProblem::TooManyEntries: return Tr::tr("The list has more than %1 entries.").arg(expected);
    case ReadProblem::TextTooLong:
        return Tr::tr("The text is longer than %1 MiB. Split it, or copy out the stat blocks.").arg(expected);
    case ReadProblem::TooMuchMarkup:
        return Tr::tr("The HTML has too many tags or attributes. Copy the text out of the page instead.");
    case ReadProblem::TooManyDocuments:
        return Tr::tr("There are more than %1 stat blocks or lines of a pack. Split the file.").arg(expected);
    case ReadProblem::TooMuchToImport:
        return Tr::tr("There are more than %1 entries in all. Split the file.").arg(expected);
    case ReadProblem::Syntax: return Tr::tr("This is not valid JSON, near: %1").arg(found);
    case ReadProblem::CutOff: return Tr::tr("The file ends too early. It was cut off, or a bracket is not closed.");
    case ReadProblem::DuplicateKey: return Tr::tr("This key appears twice.");
    case ReadProblem::DuplicateId: return Tr::tr("The id “%1” appears twice.").arg(expected);
    case ReadProblem::OtherFormat: return otherFormatText(error);
    case ReadProblem::NewerVersion:
        return Tr::tr(
                   "The file has format version %1, and this program reads up to %2. Open it with a newer Heldenhaus.")
            .arg(found, expected);
    case ReadProblem::MissingKey: return Tr::tr("The key “%1” is missing.").arg(expected);
    case ReadProblem::UnknownKey: return Tr::tr("The key “%1” does not belong here.").arg(expected);
    case ReadProblem::ExpectedObject: return wanted(Tr::tr("an object"));
    case ReadProblem::ExpectedList: return wanted(Tr::tr("a list"));
    case ReadProblem::ExpectedText: return wanted(Tr::tr("a text"));
    case ReadProblem::ExpectedFlag: return wanted(Tr::tr("true or false"));
    case ReadProblem::ExpectedNumber: return wanted(Tr::tr("a number"));
    case ReadProblem::ExpectedWholeNumber: return wanted(Tr::tr("a whole number"));
    case ReadProblem::ExpectedDie: return wanted(Tr::tr("a die such as d8"));
    case ReadProblem::ExpectedDamage: return wanted(Tr::tr("damage such as Str+d6 or 2d6+1"));
    case ReadProblem::ExpectedThreeDamages: return Tr::tr("It takes three damages: for short, medium and long range.");
    case ReadProblem::ExpectedOneOf: return Tr::tr("%1 is none of: %2.").arg(found, expected);
    case ReadProblem::OutOfRange: return Tr::tr("%1 is outside %2.").arg(found, expected);
    case ReadProblem::Inconsistent:
        if (const auto rule = enumFromKey<BrokenRule>(error.expected)) {
            return brokenRuleText(*rule, found);
        }
        return Tr::tr("This value breaks the rules, or refers to something that is not there.");
    case ReadProblem::UnknownEntry: return Tr::tr("The setting has no “%1”.").arg(found);
    case ReadProblem::ExpectedDate: return wanted(Tr::tr("a date of the form YYYY-MM-DD"));
    case ReadProblem::NotImportable:
        return Tr::tr("Nothing in here can be read. Heldenhaus reads its own files, characters and settings of the "
                      "Charakter-Generator, Savaged.us exports, Foundry SWADE actors, and stat blocks as text with a "
                      "line such as “Attributes: Agility d6”.");
    case ReadProblem::LevelDbPack:
        return Tr::tr(
            "This is part of a Foundry pack in LevelDB. In Foundry, import its actors into a world and choose “Export "
            "Data” on each, or unpack it with “fvtt package unpack”. Then import the JSON files.");
    case ReadProblem::SavagedBackup:
        return Tr::tr("This is a Savaged.us backup, which holds only numbers for its edges. Use that site's generic "
                      "JSON export.");
    case ReadProblem::TooPrecise: return Tr::tr("%1 is not a multiple of %2.").arg(found, expected);
    }
    return {};
}

QString faultOf(const SettingFinding& finding, const RuleWords& words) {
    const QString key = toQString(finding.key);
    QStringList others;
    for (const EntryRef& other : finding.others) {
        others << words.name(other);
    }
    switch (finding.fault) {
    case SettingFault::UnknownBase: return Tr::tr("It extends “%1”, which is not installed.").arg(key);
    case SettingFault::ExtendsCycle: return Tr::tr("The settings extend each other in a cycle, through “%1”.").arg(key);
    case SettingFault::MissingConstant:
        return Tr::tr("The constant “%1” is missing. Give it, or extend another setting.").arg(key);
    case SettingFault::RanksOutOfOrder: return Tr::tr("A higher rank begins with fewer advances than a lower one.");
    case SettingFault::UnknownReference:
        return Tr::tr("It refers to “%1” (%2), which the setting does not have.")
            .arg(joined(others), term(finding.others.at(0).kind));
    case SettingFault::Cycle:
        return Tr::tr("These need or bring each other in a cycle: %1.").arg((others << others.value(0)).join(" → "));
    case SettingFault::NoLevel: return Tr::tr("It is neither minor nor major.");
    case SettingFault::NoOptions: return Tr::tr("One of its choices has no options.");
    case SettingFault::TraitTwice: return Tr::tr("An attribute has the same id.");
    case SettingFault::SizeAndToughness:
        return Tr::tr("It changes both Size and Toughness. Size already counts toward Toughness.");
    case SettingFault::FolkPoints:
        return Tr::tr("Its abilities add up to %1, and should add up to %2.")
            .arg(signedNumber(finding.amount), signedNumber(finding.wanted));
    case SettingFault::UnreadEntry:
        return toQString(finding.error.place) + ": " + causeOf(finding.error) + u' ' +
               Tr::tr("This entry is left out, and stays in the file.");
    case SettingFault::AbilityMisfit:
        return Tr::tr("It has %1 with a rating, damage or detail that this ability does not take.").arg(joined(others));
    case SettingFault::HiddenUnknown: return Tr::tr("It is hidden, but there is no such entry.");
    }
    return {};
}

} // namespace

QString aboutFile(const QString& path, const QString& message) {
    return QDir::toNativeSeparators(path) + ": " + message;
}

QString readErrorText(const QString& path, const ReadError& error) {
    const QString place = error.line > 0 ? Tr::tr("line %1").arg(error.line) : toQString(error.place);
    return aboutFile(path,
                     joined({error.problem == ReadProblem::NewerVersion ? QString() : place, causeOf(error)}, ": "));
}

QString settingFindingText(const SettingFinding& finding, const RuleWords& words) {
    QString place;
    if (finding.place) {
        place = withDetail(words.name(*finding.place), term(finding.place->kind));
    } else if (const auto fields = constantFields(); finding.fault == SettingFault::UnknownReference) {
        const ConstantField* field = findBy(fields, &ConstantField::key, finding.key);
        place = field != nullptr ? term(*field) : toQString(finding.key);
    }
    return joined({place, faultOf(finding, words)}, ": ");
}

QString unreadEntryText(const QString& path, const UnreadEntry& unread) {
    return aboutFile(path, faultOf({.fault = SettingFault::UnreadEntry, .error = unread.error}, RuleWords(Setting())));
}

QString changedOnDiskText(const QString& path) {
    return aboutFile(path, Tr::tr("This file was changed by another program since it was opened here. If you replace "
                                  "it, that version is kept as a backup."));
}

} // namespace heldenhaus
