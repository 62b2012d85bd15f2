#include "core/base/algorithms.h"
#include "core/import/import_limits.h"
#include "core/import/programs/readers.h"

#include <set>

namespace heldenhaus::json {

namespace {

/// Such as "(Unskilled)" and "(Unarmored)".
bool isPlaceholder(Loose row) { return row["name"].name().starts_with('('); }

/// Below d12 the modifier holds only roll bonuses and passing penalties.
ForeignTrait savagedTrait(Loose row) {
    constexpr int mostSides = 12;
    const int sides = row["dieValue"].whole().value_or(0);
    return {.name = row["name"].name(),
            .die =
                sides == 0 ? Die{} : dieOf(sides, sides >= mostSides ? std::max(0, row["mod"].whole().value_or(0)) : 0),
            .attribute = row["attribute"].name(),
            .mayIncludeRollBonus = true,
            .isUnreadable = !row["dieValue"].whole()};
}

ForeignEntry savagedEntry(Loose row) {
    return {.name = row["name"].name(),
            .text = plainFromHtml(joinedText({row["description"].text(), row["customDescription"].text()}, "\n"))};
}

void readSavagedValues(Loose row, ForeignItem& item) {
    item.minStrength = parseDie(row["minStr"].name());
    if (item.type == ItemType::Weapon) {
        item.damage = parseDamage(row["damage"].name());
        item.range = row["range"].name().contains('/') ? row["range"].name() : "";
        item.armorPiercing = row["ap"].whole();
        item.rateOfFire = row["rof"].whole();
        item.shots = row["shots"].whole();
        item.reach = row["reach"].whole();
        const std::vector<Loose> profiles = row["profiles"].list();
        item.parry = profiles.empty() ? std::nullopt : profiles.front()["parry_modifier"].whole();
        addLine(item.text, "Damage", item.damage ? "" : row["damage"].name());
    } else if (item.type == ItemType::Armor) {
        item.armor = row["armor"].whole();
        item.covers.emplace();
        for (const BodyPart part : allOf<BodyPart>()) {
            if (row["covers" + std::string(keyOf(part))].flag()) {
                item.covers->push_back(part);
            }
        }
    } else if (item.type == ItemType::Shield) {
        item.parry = row["parry"].whole();
        item.cover = row["cover"].whole();
    }
}

/// Returns the weight of all that it added, in pounds.
double readSavagedGear(Loose holder, ForeignCharacter& character) {
    double all = 0;
    for (const auto& [key, type] : {std::pair("weapons", ItemType::Weapon),
                                    {"armor", ItemType::Armor},
                                    {"shields", ItemType::Shield},
                                    {"gear", ItemType::Gear},
                                    {"cyberware", ItemType::Cyberware}}) {
        for (const Loose row : holder[key].list()) {
            if (isPlaceholder(row) || row["notes"].name().starts_with("Power, ") ||
                (row["innate"].flag() && isAnyOf(row["name"].name(), {"unarmed"}))) {
                continue;
            }
            if (row["innate"].flag()) {
                character.abilities.push_back({.name = row["name"].name(),
                                               .text = row["damage"].name(),
                                               .effects = effectsNamedBy(row["name"].name(), row["damage"].name())});
                continue;
            }
            ForeignItem item{.name = row["name"].name(),
                             .text = plainFromHtml(row["notes"].text()),
                             .quantity = std::max(1, row["quantity"].whole().value_or(1)),
                             .placement = row["equipped"].flag(type == ItemType::Cyberware) && type != ItemType::Gear
                                              ? Placement::Equipped
                                              : Placement::Carried,
                             .type = type == ItemType::Gear ? std::nullopt : std::optional(type),
                             .price = row["cost"].amount<Money>()};
            readSavagedValues(row, item);
            // Gear is weighed by the stack, and a container with its contents.
            const double stack = row["weight"].number().value_or(0) * (type == ItemType::Gear ? 1 : item.quantity);
            const double own = (stack - readSavagedGear(row["contains"], character)) / item.quantity;
            item.weight = Loose(Input(own)).amount<Weight>(gramsPerPound);
            all += stack;
            character.gear.push_back(std::move(item));
            checkLimit(character.gear.size(), mostImportedEntries, ImportLimit::Entries);
        }
    }
    return all;
}

void readSavagedPowers(Loose file, ForeignCharacter& character) {
    // Later edges only become notes.
    std::vector<std::pair<std::string, ForeignEntry*>> backgroundEdges;
    for (ForeignEntry& edge : character.edges) {
        if (backgroundEdges.size() < mostEntriesOfKind && namesArcaneBackground(edge.name)) {
            backgroundEdges.emplace_back(nameKey(edge.name), &edge);
        }
    }
    int points = 0;
    for (const Loose background : file["abs"].list()) {
        points += background["powerPointsMax"].whole().value_or(0);
        const std::string key = nameKey(background["name"].name());
        for (const auto& [edgeKey, edge] : backgroundEdges) {
            if (edgeKey.ends_with(key)) {
                edge->arcaneSkill = background["arcaneSkill"].name();
            }
        }
        checkLimit(character.powers.size(), mostImportedEntries, ImportLimit::Entries);
        for (const Loose row : background["powers"].list()) {
            ForeignEntry& power = character.powers.emplace_back(savagedEntry(row));
            if (!row["originalName"].name().empty()) {
                power.name = row["originalName"].name();
            }
            power.detail = joinedText(
                {row["customName"].name() == power.name ? "" : row["customName"].name(), row["trappings"].name()},
                ", ");
            power.rank = rankNamed(row["rank"].name()).value_or(Rank::Novice);
            power.cost = row["powerPoints"].whole().value_or(0);
            power.range = row["range"].name();
            power.duration = row["duration"].name();
        }
    }
    if (file["noPowerPoints"].flag()) {
        character.houseRules = {HouseRule::NoPowerPoints};
    } else if (points > 0) {
        character.printed[Stat::PowerPoints] = std::min(points, largestImported);
    }
}

void readSavagedProfile(Loose file, ForeignCharacter& character) {
    Profile& profile = character.profile;
    profile[ProfileField::Name] = file["name"].name();
    profile[ProfileField::Concept] = file["professionOrTitle"].name();
    profile[ProfileField::Age] = file["age"].name();
    profile[ProfileField::Looks] = plainFromHtml(file["description"].text());
    profile[ProfileField::Background] = plainFromHtml(file["background"].text());
    addLine(profile[ProfileField::Notes], "Player", file["playerName"].name());
    addLine(profile[ProfileField::Notes], "Gender", file["gender"].name());
    for (const Loose advance : file["advances"].list()) {
        addLine(profile[ProfileField::Notes], "Advance " + advance["number"].name(), advance["name"].name());
    }
    for (const std::string_view key : {"alliedExtras", "vehicles", "journal"}) {
        for (const Loose row : file[key].list()) {
            character.unread.push_back(
                joinedText({key, row["name"].orElse(row["title"]).name(), plainFromHtml(row["text"].text())}, ": "));
        }
    }
}

} // namespace

ForeignCharacter readSavagedExport(Loose file) {
    ForeignCharacter character{.folk = file["race"].name(),
                               .wildCard = file["wildcard"].flag(true),
                               .advances = file["advancesCount"].whole(),
                               .rank = rankNamed(file["rankName"].name()),
                               .cash = file["wealth"].cash()};
    readSavagedProfile(file, character);
    std::ranges::transform(file["attributes"].list(), std::back_inserter(character.attributes), savagedTrait);
    std::set<std::string> skillNames;
    for (const Loose row : file["skills"].list()) {
        if (!isPlaceholder(row)) {
            character.skills.push_back(savagedTrait(row));
            skillNames.insert(character.skills.back().name);
        }
    }
    for (const Loose row : file["languages"].list()) {
        const std::string name =
            row["name"].name().contains('(') ? row["name"].name() : "Language (" + row["name"].name() + ')';
        if (skillNames.insert(name).second) {
            character.skills.emplace_back(savagedTrait(row)).name = name;
        }
    }
    std::ranges::transform(file["edges"].list(), std::back_inserter(character.edges), savagedEntry);
    std::ranges::transform(file["abilities"].list(), std::back_inserter(character.abilities), savagedEntry);
    for (const Loose row : file["hindrances"].list()) {
        character.hindrances.emplace_back(savagedEntry(row)).level =
            row["major"].flag() ? HindranceLevel::Major : HindranceLevel::Minor;
    }
    readSavagedPowers(file, character);
    readSavagedGear(file, character);
    character.printed[Stat::Parry] = file["parryTotal"].flag() ? file["parryTotal"].whole() : std::nullopt;
    character.printed[Stat::Toughness] = file["toughnessTotal"].whole();
    character.printed[Stat::Armor] = file["armorValue"].whole();
    character.printed[Stat::Wounds] = character.wildCard ? file["woundsMax"].whole() : std::nullopt;
    character.printed[Stat::RunningDie] =
        parseDie(file["runningDie"].name()).transform([](Die die) { return std::max(die.level, Die::d4Level); });
    character.printed[Stat::Bennies] = file["benniesMax"].whole();
    // Their Size leaves out hindrances, and their Pace holds the load of the moment.
    character.printed[Stat::Size] = file["size"].flag() ? file["size"].whole() : std::nullopt;
    if (file["load"].number().value_or(0) < file["loadLimit"].number().value_or(1)) {
        character.printed[Stat::Pace] = file["paceTotal"].whole();
    }
    return character;
}

} // namespace heldenhaus::json
