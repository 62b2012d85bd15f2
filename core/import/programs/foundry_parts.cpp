#include "core/import/programs/foundry_parts.h"

#include "core/base/algorithms.h"
#include "core/import/list_text.h"
#include "core/import/programs/readers.h"

namespace heldenhaus::json {

namespace {

void readFoundryWeapon(Loose values, ForeignItem& item) {
    // An "x" lets a die explode, as every damage die does.
    item.damage = parseDamage(replaced(replaced(values["damage"].name(), "@", ""), "x", ""));
    if (item.damage) {
        item.damage->bonus = std::clamp(item.damage->bonus + values.at("actions.dmgMod").whole().value_or(0),
                                        -largestImported, largestImported);
    }
    std::string modifier = values.at("actions.traitMod").orElse(values.at("actions.skillMod")).name();
    // A bonus is the weapon's own. A penalty may be for too little Strength, which our rules add by themselves.
    if (const std::string bonus = modifier.substr(0, modifier.find('-'));
        bonus.starts_with('+') && bonus.size() > 1 && std::ranges::all_of(bonus.substr(1), isDigit)) {
        item.rules.toHit = firstNumber(bonus).value_or(0);
        modifier.erase(0, bonus.size());
    }
    if (!modifier.empty() && modifier != "0") {
        addLine(item.text, "Attack", modifier);
        item.isTextOwn = true;
    }
    item.rules.isHeavy = values["isHeavyWeapon"].flag();
    for (const AreaOfEffect area : allOf<AreaOfEffect>()) {
        if (!item.area && values["templates"][keyOf(area)].flag()) {
            item.area = area;
        }
    }
    const std::string range = values["range"].name();
    item.range =
        range.contains('/') || (range != "0" && range != "1" && std::ranges::all_of(range, isDigit)) ? range : "";
    item.armorPiercing = values["ap"].whole();
    item.reach = attackIn({}, plainFromHtml(values["notes"].text())).reach;

    item.rateOfFire = item.range == "" ? std::nullopt : values["rof"].whole();
    item.shots = values["shots"].whole();
    item.skill = values.at("actions.trait").orElse(values.at("actions.skill")).name();
    addLine(item.text, "Damage", item.damage ? "" : values["damage"].name());
}

void readFoundryArmor(Loose values, ForeignItem& item) {
    item.armor = values["armor"].whole();
    item.covers.emplace();
    for (const BodyPart part : allOf<BodyPart>()) {
        if (values["locations"][keyOf(part)].flag(part == BodyPart::Torso)) {
            item.covers->push_back(part);
        }
    }
}

} // namespace

Loose payloadOf(Loose document) { return document["system"].orElse(document["data"]); }

Placement foundryPlacement(Loose values) {
    constexpr int carried = 1;
    const int status = values["equipStatus"].whole().value_or(values["equipped"].flag() ? carried + 1 : carried);
    if (status < carried) {
        return Placement::Stored;
    }
    return status == carried ? Placement::Carried : Placement::Equipped;
}

ForeignItem foundryItem(const std::string& type, Loose values, const ForeignEntry& entry) {
    ForeignItem item{.name = entry.name,
                     .text = entry.text,
                     .quantity = values["quantity"].whole().value_or(1),
                     .placement = foundryPlacement(values),
                     .type = enumFromKey<ItemType>(type),
                     .price = values["price"].amount<Money>(),
                     .weight = values["weight"].amount<Weight>(gramsPerPound),
                     .minStrength = parseDie(values["minStr"].name()),
                     .parry = values["parry"].whole(),
                     .cover = values["cover"].whole(),
                     .effects = entry.effects,
                     .isByTheShot = values["isAmmo"].flag()};
    if (type == "weapon") {
        readFoundryWeapon(values, item);
    } else if (type == "armor") {
        readFoundryArmor(values, item);
    } else if (type != "shield") {
        item.type.reset();
    }
    return item;
}

void readFoundryProfile(Loose actor, ForeignCharacter& character) {
    const Loose system = payloadOf(actor);
    const Loose details = system["details"];
    Profile& profile = character.profile;
    profile[ProfileField::Name] = actor["name"].name();
    profile[ProfileField::Concept] = details["archetype"].name();
    profile[ProfileField::Age] = actor.at("flags.heldenhaus.age").name();
    profile[ProfileField::Looks] = plainFromHtml(details["appearance"].text());
    profile[ProfileField::Background] = plainFromHtml(details.at("biography.value").text());
    profile[ProfileField::Notes] =
        joinedText({plainFromHtml(details["notes"].text()), plainFromHtml(details["goals"].text()),
                    plainFromHtml(system.at("advances.details").text())},
                   "\n");
    int advances = 0;
    for (const Loose advance : system.at("advances.list").list()) {
        advances += advance["planned"].flag() ? 0 : 1;
        addLine(profile[ProfileField::Notes],
                (advance["planned"].flag() ? "Planned advance " : "Advance ") + advance["sort"].name(),
                plainFromHtml(advance["notes"].text()));
    }
    const bool isCounted = advances == 0 || isAnyOf(system.at("advances.mode").name(), {"legacy"});
    character.advances =
        std::clamp(isCounted ? system.at("advances.value").whole().value_or(0) : advances, 0, largestImported);
    character.setting = actor.at("flags.heldenhaus.setting").name();
    if (actor.at("flags.heldenhaus.noPowerPoints").flag()) {
        character.houseRules = {HouseRule::NoPowerPoints};
    }
    character.folk = details.at("species.name").name();
    character.wildCard = system["wildcard"].flag(isAnyOf(actor["type"].name(), {"character"}));
    character.isCreature = isAnyOf(actor["type"].name(), {"npc"});
    character.isFromHeldenhaus = actor.at("flags.heldenhaus").exists();
    character.leansOnEffects = !character.isFromHeldenhaus;
    character.hasAnimalSmarts = system.at("attributes.smarts.animal").flag();
    character.cash = details["currency"].cash();
    for (const auto& [key, stat] : system["additionalStats"].members()) {
        if (!stat["value"].name().empty()) {
            character.unread.push_back((stat["label"].exists() ? stat["label"].name() : key) + ": " +
                                       stat["value"].name());
        }
    }
}

bool isStockAction(Loose item) {
    const Loose values = payloadOf(item);
    const auto isStock = [](const std::string& name) {
        return isAnyOf(name, {"aim",
                              "calledshot",
                              "calledshots",
                              "crush",
                              "defend",
                              "desperateattack",
                              "disarm",
                              "evasion",
                              "evade",
                              "finishingmove",
                              "firingintomelee",
                              "gangup",
                              "grapple",
                              "grappling",
                              "breakfree",
                              "healing",
                              "hold",
                              "multiaction",
                              "naturalhealing",
                              "network",
                              "networking",
                              "push",
                              "reload",
                              "run",
                              "soak",
                              "support",
                              "suppressivefire",
                              "test",
                              "thedrop",
                              "touchattack",
                              "treatwounds",
                              "unshake",
                              "wildattack"});
    };
    return isAnyOf(values["category"].name(), {"situationalrules", "situationsregeln"}) ||
           isStock(values["swid"].name()) || isStock(splitLabel(splitBracket(item["name"].name()).base).name);
}

void readDamageFromAttribute(Loose values, Loose attributes, ForeignItem& item) {
    const std::string formula = lowerCase(values["damage"].name());
    for (const auto& [name, attribute] : attributes.members()) {
        const std::string mark = '@' + name.substr(0, 3);
        const int sides = attribute.at("die.sides").whole().value_or(0);
        if (const auto damage = formula.starts_with(mark) ? parseDamage('d' + std::to_string(sides) +
                                                                        replaced(formula.substr(mark.size()), "x", ""))
                                                          : std::nullopt) {
            item.damage = damage;
            item.damage->bonus = std::clamp(damage->bonus + attribute.at("die.modifier").whole().value_or(0) +
                                                values.at("actions.dmgMod").whole().value_or(0),
                                            -largestImported, largestImported);
        }
    }
}

} // namespace heldenhaus::json
