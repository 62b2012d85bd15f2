#include "core/base/algorithms.h"
#include "core/import/programs/charakter_generator_parts.h"
#include "core/import/programs/readers.h"

namespace heldenhaus::json {

namespace {

std::string chosenFolk(Loose file) {
    for (const Loose folks : {file.at("selected_elements.voelker"), file["voelker_selected"], file["voelker"]}) {
        for (const auto& [key, entry] : folks.members()) {
            if (entry.isObject() ? entry["ausgewaehlt"].flag(file["voelker_selected"].members().size() == 1 &&
                                                             file["voelker_selected"][key].isObject())
                                 : entry.flag()) {
                return key;
            }
        }
    }
    return {};
}

/// Older versions stored Strength with the bonus of a berserker's rage.
void undoBakedInRage(Loose file, ForeignCharacter& character) {
    ForeignTrait* strength = findBy(character.attributes, &ForeignTrait::name, "Stärke");
    const bool isMigrated = contains(file["migrationen"].names(), "berserker_temporaer");
    if (isMigrated || strength == nullptr || strength->die.level <= Die::d4Level ||
        findBy(character.edges, &ForeignEntry::name, "Berserker") == nullptr) {
        return;
    }
    const auto buysIt = [&](const Purchase& purchase) {
        return purchase.name == strength->name && purchase.reached == strength->die;
    };
    if (!character.journal || std::ranges::none_of(character.journal->purchases, buysIt)) {
        character.notes.push_back({.remark = Remark::ReadAs,
                                   .subject = "Stärke " + toString(strength->die, Language::German) + " (Berserker)",
                                   .other = toString(strength->die.raised(-1), Language::German)});
        strength->die = strength->die.raised(-1);
    }
}

void readGeneratorProfile(Loose file, ForeignCharacter& character) {
    for (const auto& [key, value] : file["profil_daten"].members()) {
        const std::string field = nameKey(key);
        if (field == "name" || field == "konzept") {
            character.profile[field == "name" ? ProfileField::Name : ProfileField::Concept] = value.name();
        } else if (field == "alter") {
            character.profile[ProfileField::Age] = value.name();
        } else {
            addLine(character.profile[ProfileField::Notes], key, value.text());
        }
    }
    for (const auto& [rule, isOn] : file["settingregeln"].members()) {
        if (isOn.flag() && isAnyOf(rule, {"mehrfertigkeitspunkte", "keinemachtpunkte"})) {
            character.houseRules.push_back(isAnyOf(rule, {"keinemachtpunkte"}) ? HouseRule::NoPowerPoints
                                                                               : HouseRule::MoreSkillPoints);
        } else if (isOn.flag()) {
            character.unread.push_back("Settingregel: " + rule);
        }
    }
    std::ranges::sort(character.houseRules);
    if (file["erschoepfung"].flag()) {
        character.unread.push_back("Erschöpfung: " + file["erschoepfung"].name());
    }
}

} // namespace

ForeignCharacter readGeneratorCharacter(Loose file) {
    ForeignCharacter character{
        .setting = file["active_setting_name"].name(), .folk = chosenFolk(file), .cash = file["vermoegen"].cash()};
    if (const Loose folk = file["voelker"][character.folk].orElse(file["voelker_selected"][character.folk]);
        folk.isObject()) {
        character.defineFolk = [folk](Folk& entry, const NameIndex& names, ImportNotes& notes) {
            readGeneratorFolk(folk, entry, names, notes);
        };
    }
    readGeneratorProfile(file, character);
    for (const auto& [name, attribute] : file["attribute"].members()) {
        character.attributes.push_back(
            {.name = name,
             .die = dieOf(attribute["wert"].whole().value_or(0), attribute["modifier"].whole().value_or(0)),
             .isUnreadable = !attribute["wert"].whole()});
    }
    for (const auto& [name, skill] : file["fertigkeiten"].members()) {
        const Die die =
            dieOf(skill.at("wuerfel.value").whole().value_or(0), skill.at("wuerfel.modifier").whole().value_or(0));
        character.skills.push_back({.name = oneLine(name),
                                    .die = die,
                                    .attribute = skill["attribut"].name(),
                                    .isUnreadable = !skill.at("wuerfel.value").whole()});
    }
    for (const std::string& key : chosenKeys(file, "handicaps")) {
        character.hindrances.push_back(
            generatorHindrance(withoutRepeatMark(key), definitionOf(file, "handicaps", key)));
    }
    for (const auto& [catalogue, entries] : {std::pair("talente", &character.edges), {"maechte", &character.powers}}) {
        for (const std::string& key : chosenKeys(file, catalogue)) {
            entries->push_back(generatorEntry(withoutRepeatMark(key), definitionOf(file, catalogue, key)));
        }
    }
    if (ForeignEntry* nimble = findBy(character.edges, &ForeignEntry::name, "Behände");
        nimble != nullptr && findBy(character.edges, &ForeignEntry::name, "Flink") != nullptr) {
        nimble->effects.clear();
    }
    readGeneratorBelongings(file, character);
    character.journal = readJournal(file, character.folk);
    const int granted = std::max(0, file["aufstiege_gesamt"].whole().value_or(0));
    character.advances = granted;
    if (!character.journal) {
        const double unspent = std::clamp(file["verbleibende_aufstiege"].number().value_or(0), 0.0, 1.0 * granted);
        character.advances = granted - static_cast<int>(std::ceil(unspent));
        character.notes.push_back({.remark = Remark::NoJournal});
    }
    undoBakedInRage(file, character);
    if (!contains(character.houseRules, HouseRule::NoPowerPoints)) {
        character.printed[Stat::PowerPoints] = file["machtpunkte"].whole();
    }
    character.printed[Stat::PowerSlots] = file["anzahl_maechte"].whole();
    return character;
}

} // namespace heldenhaus::json
