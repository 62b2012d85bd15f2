#include "ui/wording/character/version_words.h"

#include "core/evaluation/versions.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/description.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {
namespace {

/// By name, what there is to say of each.
using Facts = std::vector<std::pair<QString, QString>>;

Facts factsOf(const Description& description) {
    Facts facts{{term(ProfileField::Name), description.name}, {term(ProfileField::Concept), description.role},
                {term(EntryKind::Folk), description.folk},    {Tr::tr("Rank"), description.rank},
                {term(ProfileField::Age), description.age},   {Tr::tr("Cash"), description.cash}};
    for (const auto* traits : {&description.attributes, &description.skills}) {
        for (const TraitWords& trait : *traits) {
            facts.emplace_back(trait.name, trait.roll);
        }
    }
    for (const ValueWords& value : description.values) {
        facts.emplace_back(value.label, value.text);
    }
    return facts;
}

QStringList changedFacts(const Facts& before, const Facts& after) {
    const auto valueIn = [](const Facts& facts, const QString& name) {
        const auto* fact = findBy(facts, &Facts::value_type::first, name);
        return fact != nullptr && !fact->second.isEmpty() ? fact->second : QString("–");
    };
    QStringList lines;
    for (const Facts* facts : {&after, &before}) {
        for (const auto& [name, any] : *facts) {
            if (valueIn(before, name) != valueIn(after, name)) {
                lines << name + ": " + valueIn(before, name) + " → " + valueIn(after, name);
            }
        }
    }
    lines.removeDuplicates();
    return lines;
}

template <class List, class Name>
QStringList changedList(const QString& title, const List& before, const List& after, const Name& nameOf) {
    const auto only = [&](const List& own, const List& other) {
        return joinedWords(own, [&](const auto& each) {
            return textIf(std::ranges::none_of(other, [&](const auto& known) { return nameOf(known) == nameOf(each); }),
                          nameOf(each));
        });
    };
    const QString gained = only(after, before);
    const QString lost = only(before, after);
    return {textIf(!gained.isEmpty(), Tr::tr("%1, new: %2").arg(title, gained)),
            textIf(!lost.isEmpty(), Tr::tr("%1, gone: %2").arg(title, lost))};
}

QStringList grantsBetween(const Character& before, const Character& after, const CharacterWords& words,
                          const Sheet& sheet) {
    const Windfalls windfalls = windfallsBetween(before, after);
    QStringList lines;
    for (const auto& [item, pieces] : windfalls.gear) {
        lines << Tr::tr("Not paid for: %1").arg(withCount(pieces, words.name(item)));
    }
    for (const ItemId& item : windfalls.changedItems) {
        lines << Tr::tr("The item itself was changed: %1").arg(words.name(item));
    }
    for (const Ability& ability : after.abilities) {
        lines << textIf(!contains(before.abilities, ability),
                        Tr::tr("A special ability is new or changed: %1").arg(localised(ability.name)));
    }
    lines << textIf(windfalls.cash > Money{}, Tr::tr("Cash from no sale: %1").arg(words.money(windfalls.cash)))
          << textIf(after.granted > before.granted,
                    Tr::tr("Further advances were granted: %1").arg(number((after.granted - before.granted).count / 2)))
          << textIf(after.freeBuild.on && !before.freeBuild.on,
                    Tr::tr("It has become a free build, which nothing limits."))
          << textIf(after.freeBuild.on && before.freeBuild.on && after.creation != before.creation,
                    Tr::tr("A free build was changed."))
          << textIf(after.templates != before.templates, Tr::tr("Its templates differ."))
          << textIf(windfalls.hasOtherRules, Tr::tr("The rules in its file differ."));
    const Sheet old = evaluate(before);
    for (const Finding& finding : sheet.findings) {
        lines << textIf(isFault(finding) && !contains(old.findings, finding), words.finding(finding));
    }
    return lines;
}

} // namespace

QStringList VersionWords::lines() const {
    QStringList all;
    std::ranges::transform(marked, std::back_inserter(all), [](const QString& line) { return "! " + line; });
    return all + others;
}

VersionWords compareVersions(const Character& before, const Character& after, const Setting& setting) {
    const Description old = describe(before, setting);
    const Description now = describe(after, setting);
    const Sheet sheet = evaluate(after);
    const auto title = [](const NamedText& each) { return each.title(); };
    VersionWords words{.marked = grantsBetween(before, after, CharacterWords(after, sheet, setting), sheet)};
    words.others << changedFacts(factsOf(old), factsOf(now))
                 << changedList(term(Section::Edges), old.edges, now.edges, title)
                 << changedList(term(Section::Hindrances), old.hindrances, now.hindrances, title)
                 << changedList(term(Section::Abilities), old.abilities, now.abilities, title)
                 << changedList(term(Section::Powers), old.powers, now.powers,
                                [](const PowerWords& each) {
                                    return withDetail(each.name, joined({each.trapping, each.limitations}));
                                })
                 << changedList(term(Section::Gear), old.gear, now.gear,
                                [](const GearWords& each) { return withCount(each.quantity, each.name); })
                 << changedList(term(Section::Companions), old.companions, now.companions,
                                [](const Description& each) { return withCount(each.count, each.name); });
    for (const ProfileField field : {ProfileField::Looks, ProfileField::Background, ProfileField::Notes}) {
        words.others << textIf(before.profile[field] != after.profile[field],
                               Tr::tr("%1: other words").arg(term(field)));
    }
    for (const Companion& each : after.companions) {
        words.marked << textIf(!contains(before.companions, each),
                               Tr::tr("A companion is new or changed: %1").arg(displayName(*each.character)));
    }
    words.marked.removeAll(QString());
    words.others.removeAll(QString());
    if (words.lines().isEmpty() && before != after) {
        words.others << Tr::tr("They differ only in details, such as the portrait or what is carried.");
    }
    return words;
}

} // namespace heldenhaus
