#include "ui/output/text/stat_lines.h"

#include "core/base/algorithms.h"
#include "core/formats/setting_file.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

namespace {

/// A stray bracket or line break would change where a list's entries end.
QString asListEntry(const QString& text) {
    QString plain = text.simplified();
    return plain.count(u'(') == plain.count(u')') ? plain : plain.replace(u'(', u'[').replace(u')', u']');
}

QString traitList(const Character& character, const Sheet& sheet, const CharacterWords& words, bool attributes) {
    QStringList entries;
    for (const TraitLine& trait : sheet.traits) {
        const Skill* skill = character.rules.skills.find(trait.id);
        // An untrained skill is named only where a reader would assume more.
        const bool isNotable = trait.die.isTrained() || trait.die.flat != 0 || (skill != nullptr && skill->core) ||
                               trait.level.parts.size() > 1;
        if (trait.isAttribute() == attributes && isNotable) {
            entries << asListEntry(words.name(trait.id)) + u' ' + dieText(trait.die);
        }
    }
    std::ranges::sort(entries, sortsBefore);
    return joined(entries);
}

std::vector<StatField> derivedFields(const Sheet& sheet) {
    const Derived& derived = sheet.derived;
    std::vector<StatField> fields{
        {term(Stat::Pace), number(derived.pace.total)},
        {term(Stat::Parry), number(derived.parry.total)},
        {term(Stat::Toughness), withDetail(number(derived.toughness.total),
                                           derived.armor().parts.empty() ? QString() : number(derived.armor().total))}};
    if (derived.runningLevel.parts.size() > 1 || !derived.runningRoll.parts.empty()) {
        fields.push_back({Tr::tr("Running Die", "in a stat block"),
                          dieText({.level = derived.runningDie.level, .flat = derived.runningRoll.total})});
    }
    for (const auto& [label, sum] : {std::pair(term(Stat::Size), &derived.size),
                                     {term(Stat::Bennies), &derived.bennies},
                                     {term(Stat::Wounds), &derived.wounds}}) {
        if (sum->parts.size() > 1) {
            fields.push_back({label, number(sum->total)});
        }
    }
    return fields;
}

QString gearEntry(const Possession& row, const Item* item, const CharacterWords& words) {
    QStringList values;
    if (item != nullptr) {
        values << (item->range.empty() ? QString() : Tr::tr("Range") + u' ' + toQString(item->range))
               << (item->damage ? damageText(*item->damage) : QString());
        values << (item->armor != 0 ? signedNumber(item->armor) : QString());
        for (const BodyPart part : contains(item->covers, BodyPart::Torso) ? std::vector<BodyPart>() : item->covers) {
            values << term(part);
        }
        const bool isAside =
            row.placement == Placement::Carried && (item->armor != 0 || item->parry != 0 || !item->effects.empty());
        values << weaponNotes(*item) << (isAside ? Tr::tr("carried", "in a stat block") : QString())
               << (item->cover != 0 ? Tr::tr("Cover") + u' ' + number(-item->cover) : QString());
    }
    return withCount(row.quantity, withDetail(asListEntry(words.name(row.item)).replace(", ", " – "), joined(values)));
}

std::vector<StatField> abilityFields(const Character& character, const CharacterWords& words) {
    std::vector<StatField> fields;
    const Folk* folk = character.rules.folks.find(character.creation.folk);
    for (const std::vector<Ability>& abilities :
         {folk != nullptr ? folk->abilities : std::vector<Ability>(), character.abilities}) {
        for (const Ability& ability : abilities) {
            fields.push_back({localised(ability.name).simplified(),
                              (ability.summary.empty() ? words.describe(ability.effects) : localised(ability.summary))
                                  .simplified()});
        }
    }
    return fields;
}

} // namespace

StatLines statLinesOf(const Character& character, const Sheet& sheet, const Setting& setting) {
    const CharacterWords words(character, sheet, setting);
    StatLines block{.title = withDetail(displayName(character), sheet.wildCard ? "Wild Card" : ""),
                    .prose = toQString(character.profile[ProfileField::Concept]).simplified(),
                    .abilities = abilityFields(character, words)};
    block.prose += block.prose.isEmpty() || block.prose.endsWith(u'.') ? "" : ".";
    const auto list = [](const auto& things, const auto& describe) {
        QStringList entries;
        std::ranges::transform(things, std::back_inserter(entries), describe);
        return joined(entries);
    };
    const auto add = [&](std::vector<StatField> fields) {
        std::erase_if(fields, [](const StatField& field) { return field.text.isEmpty(); });
        if (!fields.empty()) {
            block.lines.push_back(std::move(fields));
        }
    };
    const bool followsPrintedRules = character.rules.id == builtInSettings().front().own.id;
    add({{term(EntryKind::Folk), words.name(character.creation.folk)},
         {Tr::tr("Rank"), term(sheet.rank)},
         {Tr::tr("Setting"), followsPrintedRules ? QString() : localised(character.rules.name)}});
    add({{pluralTerm(EntryKind::Attribute), traitList(character, sheet, words, true)}});
    add({{pluralTerm(EntryKind::Skill), traitList(character, sheet, words, false)}});
    add(derivedFields(sheet));
    add({{pluralTerm(EntryKind::Hindrance), list(sheet.hindrances, [&](const HeldHindrance& held) {
              return words.hindrance(held.hindrance, held.level, asListEntry(toQString(held.detail)).toStdString());
          })}});
    add({{pluralTerm(EntryKind::Edge), list(sheet.edges, [&](const HeldEdge& held) {
              return words.edge(held.edge, asListEntry(toQString(held.detail)).toStdString());
          })}});
    add({{pluralTerm(EntryKind::Power), list(sheet.powers,
                                             [&](const HeldPower& held) {
                                                 return withDetail(words.name(held.power),
                                                                   asListEntry(toQString(held.trapping)));
                                             })},
         {Tr::tr("Power Points", "in a stat block"),
          sheet.derived.powerPoints.parts.empty() ? QString() : number(sheet.derived.powerPoints.total)}});
    std::vector<Possession> gear = character.gear;
    std::erase_if(gear, [](const Possession& row) { return row.placement == Placement::Stored; });
    std::ranges::stable_partition(gear, [](const Possession& row) { return row.placement == Placement::Equipped; });
    add({{Tr::tr("Gear"), list(gear, [&](const Possession& row) {
              return gearEntry(row, character.rules.items.find(row.item), words);
          })}});
    return block;
}

} // namespace heldenhaus
