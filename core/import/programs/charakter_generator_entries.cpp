#include "core/base/algorithms.h"
#include "core/import/programs/charakter_generator_parts.h"
#include "core/import/programs/readers.h"

namespace heldenhaus::json {

namespace {

std::string descriptionOf(Loose entry) {
    const std::string text = joinedText({entry["effekt"].text(), entry["beschreibung"].text()}, " ");
    return text == "-" ? "" : text;
}

/// "Arkane Fertigkeit: Zaubern (Verstand)".
std::string arcaneSkillIn(const std::string& text) {
    constexpr std::string_view label = "arkane fertigkeit:";
    const std::size_t at = lowerCase(text).find(label);
    const std::string_view rest = at == std::string::npos ? "" : std::string_view(text).substr(at + label.size());
    return oneLine(rest.substr(0, rest.find_first_of("(].,;\n")));
}

void readWeapon(Loose values, ForeignItem& item) {
    const std::string damage = values["Schaden"].name();
    const std::string range = values["Reichweite"].name();
    item.damage = parseDamage(damage);
    item.armorPiercing = values["PB"].whole();
    item.rateOfFire = values["FR"].whole();
    item.shots = values["Schuss"].whole();
    if (range.contains('/')) {
        item.range = range;
    } else {
        item.reach = values["Reichweite"].whole();
    }
    // Parry and two hands stand only in the description.
    ForeignItem described;
    readItemValues(item.text, described);
    item.parry = described.parry;
    item.twoHanded = described.twoHanded;
    addLine(item.text, "Schaden", item.damage || damage == "-" ? "" : damage);
    addLine(item.text, "Flächenschablone", values["Flächenschablone"].name());
}

void readArmor(Loose entry, ForeignItem& item) {
    for (const auto& [key, part] : {std::pair("kopf", BodyPart::Head),
                                    {"torso", BodyPart::Torso},
                                    {"arme", BodyPart::Arms},
                                    {"beine", BodyPart::Legs}}) {
        if (const int armor = entry[key].whole().value_or(0); armor > 0) {
            item.armor = part == BodyPart::Torso ? armor : item.armor.value_or(armor);
            (item.covers ? *item.covers : item.covers.emplace()).push_back(part);
        }
    }
}

} // namespace

ForeignEntry generatorEntry(const std::string& key, Loose entry) {
    ForeignEntry read{.name = oneLine(key),
                      .text = descriptionOf(entry),
                      .rank = rankNamed(entry["rang"].name()).value_or(Rank::Novice),
                      .cost = entry["machtpunkte"].whole().value_or(0),
                      .range = entry["reichweite"].name(),
                      .duration = entry["dauer"].name()};
    read.effects = effectsByName(key);
    read.arcaneSkill = namesArcaneBackground(key) ? arcaneSkillIn(read.text) : "";
    addStatBonus(read.effects, Stat::PowerSlots, entry["neue_maechte"].whole());
    addStatBonus(read.effects, Stat::PowerPoints, entry["machtpunkte"].whole());
    return read;
}

ForeignEntry generatorHindrance(const std::string& key, Loose entry) {
    ForeignEntry read{.name = oneLine(replaced(key, "_", " ")),
                      .text = descriptionOf(entry),
                      .level = levelNamed(entry["stufe"].name())};
    const std::size_t space = read.name.rfind(' ');
    if (const auto level = space != std::string::npos ? levelNamed(read.name.substr(space)) : std::nullopt) {
        read.level = read.level.value_or(*level);
        read.name.resize(space);
    }
    if (!read.level && entry["punkte"].flag()) {
        read.level = entry["punkte"].whole() > 1 ? HindranceLevel::Major : HindranceLevel::Minor;
    }
    read.effects = effectsByName(read.name);
    return read;
}

Effects effectsByName(std::string_view name) {
    struct Named {
        std::string_view key;
        Stat stat;
        int amount;
        Condition when = Condition::Always;
    };
    constexpr auto table = std::to_array<Named>({{"herdritter", Stat::Parry, 1},
                                                 {"behaende", Stat::Pace, 2},
                                                 {"juengererthas", Stat::Toughness, 1},
                                                 {"ahzaubererabnormeblutlinie", Stat::Toughness, 1},
                                                 {"ahzaubererdaemonischeblutlinie", Stat::Toughness, 1},
                                                 {"ahzaubererdrachenblutlinie", Stat::Toughness, 2},
                                                 {"kaempferischedisziplin", Stat::Toughness, 1, Condition::NoArmor},
                                                 {"schlank", Stat::Toughness, -1},
                                                 {"verringertevitalitaet", Stat::Toughness, -1},
                                                 {"zerbrechlich", Stat::Toughness, -1},
                                                 {"zauberbuecher", Stat::PowerSlots, 1}});
    if (isAnyOf(name, {"naturgespuer"})) {
        return {{.what = Relink{TraitId("survival"), TraitId("spirit")}}};
    }
    const Named* named = findBy(table, &Named::key, nameKey(name));
    return named != nullptr ? Effects{{.what = StatBonus{named->stat, named->amount}, .when = named->when}} : Effects();
}

ForeignItem generatorItem(const std::string& key, Loose entry) {
    ForeignItem item{.name = entry["name"].name().empty() ? oneLine(key) : entry["name"].name(),
                     .text = descriptionOf(entry),
                     .price = entry["kosten"].amount<Money>(),
                     .weight = entry["gewicht"].amount<Weight>(),
                     .minStrength = parseDie(entry["mindeststaerke"].name())};
    const std::string category = nameKey(entry["kategorie"].name());
    if (category == "waffe") {
        item.type = ItemType::Weapon;
        readWeapon(entry["eigenschaften"], item);
    } else if (category == "ruestung") {
        item.type = ItemType::Armor;
        readArmor(entry, item);
    } else if (category == "schild") {
        item.type = ItemType::Shield;
        item.parry = entry["parade"].whole();
        item.cover = entry["deckung"].whole();
    } else if (category == "cyberware") {
        item.type = ItemType::Cyberware;
        for (const auto& [name, stat] : {std::pair("panzerung_bonus", Stat::Armor),
                                         {"robustheit_bonus", Stat::Toughness},
                                         {"bewegungsweite_bonus", Stat::Pace}}) {
            addStatBonus(item.effects, stat, entry["effekte"][name].whole());
        }
    }
    return item;
}

Effects generatorGrants(Loose holder, const NameIndex& names, std::vector<std::string>& dangling, Loose hindrances) {
    Effects effects;
    const auto grant = [&]<class E>(std::string_view key, const auto& effectFor) {
        for (const std::string& name : holder[key].names()) {
            const ForeignEntry entry =
                std::is_same_v<E, Hindrance> ? generatorHindrance(name, hindrances[name]) : ForeignEntry{.name = name};
            if (const E* found = names.find<E>(entry.name)) {
                effects.push_back({.what = effectFor(*found, entry)});
            } else {
                dangling.push_back(name);
            }
        }
    };
    grant.operator()<Edge>("auto_talente", [](const Edge& edge, const ForeignEntry&) { return GrantEdge{edge.id}; });
    for (const std::string_view key : {"auto_handicaps", "handicaps"}) {
        grant.operator()<Hindrance>(key, [](const Hindrance& hindrance, const ForeignEntry& entry) {
            const bool isMajor = !hindrance.minor || (entry.level == HindranceLevel::Major && hindrance.major);
            return GrantHindrance{hindrance.id, isMajor ? HindranceLevel::Major : HindranceLevel::Minor};
        });
    }
    for (const std::string_view key : {"auto_maechte", "auto_mächte"}) {
        grant.operator()<Power>(key, [](const Power& power, const ForeignEntry&) { return GrantPower{power.id}; });
    }
    return effects;
}

} // namespace heldenhaus::json
