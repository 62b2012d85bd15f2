#include "core/base/algorithms.h"
#include "core/formats/foreign/readers.h"

#include <set>

namespace heldenhaus::json {

namespace {

/// A second copy of an edge has the key "<key>_2".
std::string withoutRepeatMark(const std::string& key) {
    const std::size_t bar = key.rfind('_');
    return bar != std::string::npos && bar + 1 < key.size() && std::ranges::all_of(key.substr(bar + 1), isDigit)
               ? key.substr(0, bar)
               : key;
}

/// New files keep a stub of each chosen entry, old ones the whole catalogue.
Loose definitionOf(Loose file, std::string_view catalogue, const std::string& key) {
    return file[catalogue][key].orElse(file["selected_elements"][catalogue][key]);
}

std::vector<std::string> chosenKeys(Loose file, std::string_view catalogue) {
    std::vector<std::string> chosen;
    const Loose listed = file["selected_" + std::string(catalogue)];
    for (const Loose key : listed.list()) {
        chosen.push_back(key.name());
    }
    for (const auto& [key, entry] :
         listed.exists() ? Loose().members() : file["selected_elements"][catalogue].orElse(file[catalogue]).members()) {
        if (entry["ausgewaehlt"].flag()) {
            chosen.push_back(key);
        }
    }
    return chosen;
}

std::string chosenFolk(Loose file) {
    for (const Loose folks : {file.at("selected_elements.voelker"), file["voelker_selected"], file["voelker"]}) {
        for (const auto& [key, entry] : folks.members()) {
            if (entry.isObject() ? entry["ausgewaehlt"].flag() : entry.flag()) {
                return key;
            }
        }
    }
    return {};
}

void readGeneratorGear(Loose file, ForeignCharacter& character) {
    std::set<std::string> seen;
    for (const auto& [list, type] : {std::pair("selected_waffen", ItemType::Weapon),
                                     {"selected_ruestungen", ItemType::Armor},
                                     {"selected_schilde", ItemType::Shield},
                                     {"selected_allgemeine_ausruestung", ItemType::Gear}}) {
        std::vector<std::string> names;
        std::ranges::transform(file[list].list(), std::back_inserter(names), &Loose::name);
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

/// The rows of `cost_entries`, or else of the history's log. Returns the hindrance points that they spend.
int readPurchases(Loose journal, std::vector<Purchase>& purchases) {
    const Loose rows = journal.isList() ? journal : journal["cost_entries"];
    int hindrancePoints = 0;
    for (const Loose row : (rows.list().empty() ? journal["entries"] : rows).list()) {
        const Loose details = row["details"].orElse(row);
        const std::string kind = nameKey(row["typ"].orElse(row["type"]).name());
        const std::string source = nameKey(details["zahlungsquelle"].orElse(details["kosten_typ"]).name());
        const std::optional<int> sides = details["wert"].orElse(details["nach"]).whole();
        const bool isEdge = isAnyOf(kind, {"talent", "talenthinzugefuegt"});
        if (isEdge || (sides && (kind.starts_with("attribut") || kind.starts_with("fertigkeit")))) {
            purchases.push_back({.name = withoutRepeatMark(details["name"].name()),
                                 .reached = isEdge ? std::nullopt : std::optional(dieOf(sides.value_or(0), 0)),
                                 .isAdvance = source.starts_with("aufstieg")});
            hindrancePoints +=
                source.starts_with("handicap") ? details["kosten"].orElse(details["punkte"]).whole().value_or(0) : 0;
        }
    }
    return hindrancePoints;
}

std::optional<Journal> readJournal(Loose file, const std::string& folk) {
    Journal journal{.finished = file["char_gen_completed"].flag(),
                    .attributePoints = file["maximale_attributsteigerungen"].whole(),
                    .skillPoints = file["maximale_fertigkeitssteigerungen"].whole(),
                    .hindrancePoints = file["gesamt_handicap_punkte"].whole(),
                    .attributesLeft = file["verbleibende_attributsteigerungen"].whole(),
                    .skillsLeft = file["verbleibende_fertigkeitssteigerungen"].whole(),
                    .hindrancePointsLeft = file["verbleibende_handicap_punkte"].whole(),
                    .advancesLeft = file["verbleibende_aufstiege"].amount<Halves>().value_or(Halves{})};
    const int spent = readPurchases(file["steigerungs_journal"], journal.purchases);
    // Earlier versions turned hindrance points into money without a record.
    const int unexplained = journal.hindrancePoints && journal.hindrancePointsLeft
                                ? *journal.hindrancePoints - *journal.hindrancePointsLeft - spent
                                : 0;
    journal.funds = std::clamp(file["startgeld_einloesungen"].whole().value_or(unexplained), 0, largestImported);
    journal.areFundsInferred = journal.funds > 0 && !file["startgeld_einloesungen"].exists();
    for (const std::string_view key : {"talent", "freies_talent"}) {
        for (const Loose name : file["voelker_auswahlen"][folk][key].list()) {
            journal.freeEdges.push_back(name.name());
        }
    }
    // A journal that was begun only in play says nothing of creation.
    const bool coversCreation =
        std::ranges::any_of(journal.purchases, [](const Purchase& purchase) { return !purchase.isAdvance; });
    return coversCreation ? std::optional(journal) : std::nullopt;
}

/// Older versions stored Strength with the bonus of a berserker's rage.
void undoBakedInRage(Loose file, ForeignCharacter& character) {
    ForeignTrait* strength = findBy(character.attributes, &ForeignTrait::name, "Stärke");
    const bool isMigrated = std::ranges::any_of(file["migrationen"].list(),
                                                [](Loose name) { return name.name() == "berserker_temporaer"; });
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
    if (const Loose folk = file["voelker"][character.folk]; folk.isObject()) {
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
    for (const auto& [catalogue, entries] : {std::pair("talente", &character.edges),
                                             {"maechte", &character.powers},
                                             {"superkraefte", &character.abilities},
                                             {"cyberware", &character.abilities}}) {
        for (const std::string& key : chosenKeys(file, catalogue)) {
            entries->push_back(generatorEntry(withoutRepeatMark(key), definitionOf(file, catalogue, key)));
        }
    }
    readGeneratorGear(file, character);
    character.journal = readJournal(file, character.folk);
    const int granted = std::max(0, file["aufstiege_gesamt"].whole().value_or(0));
    character.advances =
        character.journal
            ? granted
            : std::max(0, granted - static_cast<int>(std::ceil(std::clamp(
                                        file["verbleibende_aufstiege"].number().value_or(0), 0.0, 1.0 * granted))));
    if (!character.journal) {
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
