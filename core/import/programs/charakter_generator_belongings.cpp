#include "core/import/programs/charakter_generator_parts.h"

#include <set>

namespace heldenhaus::json {

namespace {

void readGeneratorGear(Loose file, ForeignCharacter& character) {
    std::set<std::string> seen;
    // These are no possessions.
    for (const Loose listed : {file["natuerliche_waffen"], file["selected_cyberware"]}) {
        std::ranges::transform(listed.list(), std::inserter(seen, seen.end()), &Loose::name);
    }
    for (const auto& [list, type] : {std::pair("selected_waffen", ItemType::Weapon),
                                     {"selected_ruestungen", ItemType::Armor},
                                     {"selected_schilde", ItemType::Shield},
                                     {"selected_allgemeine_ausruestung", ItemType::Gear}}) {
        std::vector<std::string> names = file[list].names();
        if (type == ItemType::Gear) {
            std::ranges::move(chosenKeys(file, "ausruestung"), std::back_inserter(names));
        }
        for (const std::string& name : names) {
            if (!seen.insert(name).second) {
                continue;
            }
            const Loose entry = definitionOf(file, "ausruestung", name);
            ForeignItem& item = character.gear.emplace_back(generatorItem(name, entry));
            if (type != ItemType::Gear) {
                item.type = type;
            }
            item.quantity =
                file["ausruestung_mengen"][name].orElse(entry["menge"]).orElse(entry["anzahl"]).whole().value_or(1);
            item.placement = entry["angelegt"].flag(true) ? std::nullopt : std::optional(Placement::Carried);
        }
    }
}

void readWebGear(Loose file, ForeignCharacter& character) {
    for (const auto& [name, row] : file["ausruestung_selected"].members()) {
        character.gear.push_back({.name = oneLine(name),
                                  .quantity = row["anzahl"].whole().value_or(1),
                                  .isUnworn = !row["angelegt"].flag()});
    }
    if (!character.cash) {
        character.spent = file["ausruestung_ausgegeben"].amount<Money>();
    }
    character.extraFunds = std::max(0, file["startgeld_bonus_punkte"].whole().value_or(0));
    if (file["geld_angepasst"].flag()) {
        character.unread.push_back("Geld angepasst: " + file["geld_angepasst"].name());
    }
}

ForeignEntry superPower(const std::string& name, Loose definition) {
    ForeignEntry power = generatorEntry(name, definition);
    const Loose points = definition["gewaehlte_kosten"].orElse(definition["punkte"]);
    std::string facts = points.exists() ? "Superkraft, " + points.name() + " Punkte" : "Superkraft";
    for (const Loose modifier : definition["gewaehlte_modifikatoren"].list()) {
        appendPart(facts, modifier["name"].name() + " (" + modifier["kosten"].name() + ")", "; ");
    }
    for (const auto& [modifier, cost] :
         definition["gewaehlte_kosten"].exists() ? Loose().members() : definition["modifikatoren"].members()) {
        appendPart(facts, modifier + " (" + cost.name() + ")", "; ");
    }
    power.text = joinedText({facts, power.text}, ". ");
    return power;
}

ForeignEntry implant(const std::string& name, Loose piece, bool isActive) {
    ForeignEntry entry{.name = oneLine(name),
                       .text = joinedText({isActive ? "Cyberware" : "Cyberware, inaktiv",
                                           piece["stress"].exists() ? "Stress " + piece["stress"].name() : "",
                                           piece["beschreibung"].text()},
                                          ". ")};
    if (const Loose effects = piece["effekte"]; isActive) {
        addStatBonus(entry.effects, Stat::Toughness, effects["robustheit_bonus"].whole());
        addStatBonus(entry.effects, Stat::Pace, effects["bewegungsweite_bonus"].whole());
        if (const Loose armor = effects["panzerung_bonus"]; effects["natuerliche_panzerung"].flag()) {
            addStatBonus(entry.effects, Stat::Armor, armor.whole());
        } else if (armor.flag()) {
            appendPart(entry.text, "Panzerung " + armor.name() + ", nicht eingerechnet", " ");
        }
    }
    return entry;
}

void readCyberware(Loose file, ForeignCharacter& character) {
    constexpr int mostOfOneKind = 20;
    std::set<std::string> installed;
    for (const auto& [key, piece] : file.at("selected_elements.cyberware").members()) {
        const std::string name = piece["name"].exists() ? piece["name"].name() : key;
        installed.insert(name);
        if (piece["installiert"].flag(true)) {
            character.abilities.push_back(implant(name, piece, piece["aktiv"].flag(true)));
        }
    }
    for (const std::string& name : file["selected_cyberware"].names()) {
        if (!installed.contains(name)) {
            character.abilities.push_back(implant(name, file["cyberware"][name], true));
        }
    }
    std::set<std::string> inactive;
    std::ranges::transform(file["cyberware_inaktiv"].list(), std::inserter(inactive, inactive.end()), &Loose::name);
    for (const auto& [name, count] : file["cyberware_installationen"].members()) {
        character.abilities.insert(
            character.abilities.end(),
            static_cast<std::size_t>(std::clamp(count.whole().value_or(1), 0, mostOfOneKind)),
            implant(name, {}, !inactive.contains(name) && !file["cyberware_inaktiv"][name].flag()));
        // The web version's file has neither their price nor their effects.
        character.notes.push_back({.remark = Remark::NoValues, .subject = name});
    }
}

} // namespace

std::string withoutRepeatMark(const std::string& key) {
    const std::size_t bar = key.rfind('_');
    return bar != std::string::npos && bar + 1 < key.size() && std::ranges::all_of(key.substr(bar + 1), isDigit)
               ? key.substr(0, bar)
               : key;
}

Loose definitionOf(Loose file, std::string_view catalogue, const std::string& key) {
    return file[catalogue][key].orElse(file["selected_elements"][catalogue][key]);
}

std::vector<std::string> chosenKeys(Loose file, std::string_view catalogue) {
    if (const Loose listed = file["selected_" + std::string(catalogue)]; listed.exists()) {
        return listed.names();
    }
    std::vector<std::string> chosen;
    for (const auto& [key, entry] : file["selected_elements"][catalogue].orElse(file[catalogue]).members()) {
        if (entry["ausgewaehlt"].flag()) {
            chosen.push_back(key);
        }
    }
    return chosen;
}

void readGeneratorBelongings(Loose file, ForeignCharacter& character) {
    readGeneratorGear(file, character);
    readWebGear(file, character);
    readCyberware(file, character);
    for (const auto& [name, power] : file["selected_superkraefte"].members()) {
        character.abilities.push_back(superPower(name, power));
    }
    for (const std::string& key :
         file["selected_superkraefte"].isObject() ? std::vector<std::string>() : chosenKeys(file, "superkraefte")) {
        character.abilities.push_back(superPower(
            withoutRepeatMark(key), file.at("selected_elements.superkraefte")[key].orElse(file["superkraefte"][key])));
    }
}

} // namespace heldenhaus::json
