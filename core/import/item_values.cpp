#include "core/base/algorithms.h"
#include "core/import/foreign_character.h"
#include "core/import/weapon_rule_text.h"

namespace heldenhaus {

namespace {

std::optional<BodyPart> bodyPartNamed(std::string_view word) {
    constexpr std::array german = keys("kopf", "torso", "arme", "beine");
    for (const BodyPart part : allOf<BodyPart>()) {
        if (isAnyOf(word, {keyOf(part), german.at(static_cast<std::size_t>(part))})) {
            return part;
        }
    }
    return std::nullopt;
}

bool readLabelledNumber(const std::string& label, int value, ForeignItem& item) {
    struct Labelled {
        std::optional<int> ForeignItem::* member;
        std::array<std::string_view, 3> labels;
    };
    constexpr auto table = std::to_array<Labelled>({{&ForeignItem::armorPiercing, {"ap", "pb"}},
                                                    {&ForeignItem::rateOfFire, {"rof", "fr", "feuerrate"}},
                                                    {&ForeignItem::shots, {"shots", "schuss"}},
                                                    {&ForeignItem::reach, {"reach", "reichweite", "rw"}},
                                                    {&ForeignItem::parry, {"parry", "parade"}},
                                                    {&ForeignItem::cover, {"cover", "deckung"}},
                                                    {&ForeignItem::armor, {"armor", "armour", "panzerung"}}});
    const Labelled* row =
        label.empty() ? nullptr : findIf(table, [&](const Labelled& each) { return contains(each.labels, label); });
    if (row != nullptr) {
        item.*row->member = row->member == &ForeignItem::parry ? value : std::abs(value);
    }
    return row != nullptr;
}

bool readValue(std::string_view part, ForeignItem& item) {
    const std::string label = lettersOf(part);
    const std::string_view afterLabel = part.substr(std::min(part.find(' '), part.size()));
    const bool saysDamage = label.starts_with("damage") || label.starts_with("schaden");
    const std::optional<int> value = firstNumber(part);
    const std::string_view roll = saysDamage ? afterLabel : part;
    const std::size_t lastWord = std::min(roll.rfind(' '), roll.size());
    if (const auto damage = parseDamage(stripped(
            isAnyOf(roll.substr(lastWord), {"damage", "dmg", "schaden"}) ? roll.substr(0, lastWord) : roll, " .:"))) {
        if (item.damage) {
            return false;
        }
        item.damage = damage;
    } else if (isAnyOf(label, {"fighting", "shooting", "athletics", "throwing", "kaempfen", "schiessen", "athletik",
                               "werfen"}) &&
               !value) {
        item.skill = std::string(stripped(part, " ."));
    } else if (value && std::ranges::count(part, '/') == 2 && isAnyOf(label, {"", "range", "reichweite", "rw"})) {
        item.range = replaced(std::string(part.substr(part.find_first_of("0123456789"))), " ", "");
    } else if (const auto covered = bodyPartNamed(label);
               covered || (label.empty() && part.starts_with('+') && value)) {
        if (value) {
            item.armor = std::abs(*value);
        }
        if (covered && !(item.covers && contains(*item.covers, *covered))) {
            (item.covers ? *item.covers : item.covers.emplace()).push_back(*covered);
        }
    } else if (isAnyOf(label, {"carried", "notworn", "imgepaeck", "angelegt", "worn", "equipped"})) {
        item.placement = isAnyOf(label, {"angelegt", "worn", "equipped"}) ? Placement::Equipped : Placement::Carried;
    } else if (isAnyOf(label,
                       {"twohands", "twohanded", "oneortwohands", "zweihaendig", "zweihaende", "einoderzweihaendig"})) {
        item.twoHanded = true;
    } else {
        return (value && readLabelledNumber(label, *value, item)) || isAnyOf(label, {"rangemelee"}) ||
               (item.damage && readWeaponRule(part, item));
    }
    return true;
}

std::optional<ItemType> typeShownBy(const ForeignItem& item) {
    if (item.damage || item.range) {
        return ItemType::Weapon;
    }
    if (item.armor) {
        return ItemType::Armor;
    }
    return item.parry || item.cover ? std::optional(ItemType::Shield) : std::nullopt;
}

} // namespace

std::string readItemValues(std::string_view values, ForeignItem& item) {
    std::string rest;
    for (const std::string& part : splitList(values, ",;")) {
        if (!readValue(part, item)) {
            rest.append(rest.empty() ? "" : ", ").append(part);
        }
    }
    return rest;
}

Item overlaid(Item base, const ForeignItem& foreign, const NameIndex& names) {
    const auto take = [](auto& value, const auto& given) { value = given.value_or(value); };
    take(base.type, base.type == ItemType::Gear && !foreign.type ? typeShownBy(foreign) : foreign.type);
    take(base.price, foreign.price);
    take(base.weight, foreign.weight);
    take(base.range, foreign.range);
    take(base.twoHanded, foreign.twoHanded);
    take(base.parry, foreign.parry);
    take(base.area, foreign.area);
    base.rules = overlaid(base.rules, foreign.rules);
    if (foreign.minStrength) {
        base.minStrength = foreign.minStrength;
    }
    if (foreign.damage) {
        base.damage = foreign.damage;
    }
    for (const auto& [value, given] : {std::pair(&base.armorPiercing, foreign.armorPiercing),
                                       {&base.rateOfFire, foreign.rateOfFire},
                                       {&base.shots, foreign.shots},
                                       {&base.reach, foreign.reach},
                                       {&base.armor, foreign.armor},
                                       {&base.cover, foreign.cover}}) {
        *value = std::abs(given.value_or(*value));
    }
    if (foreign.covers && !std::ranges::is_permutation(*foreign.covers, base.covers)) {
        base.covers = *foreign.covers;
    } else if (!foreign.covers && base.type == ItemType::Armor && base.covers.empty()) {
        base.covers = {BodyPart::Torso};
    }
    if (base.type == ItemType::Weapon && base.skill.empty() && (!foreign.skill.empty() || !base.range.empty())) {
        const bool isThrown = base.damage && base.damage->addsStrength;
        const std::string_view usual = isThrown ? "Athletics" : "Shooting";
        base.skill = names.trait(
            foreign.skill.empty() || isAnyOf(foreign.skill, {"throwing", "werfen"}) ? usual : foreign.skill);
        if (base.skill == names.setting().constants.parrySkill) {
            base.skill = TraitId();
        }
    }
    if (base.effects.empty()) {
        base.effects = foreign.effects;
    }
    return base;
}

Effects effectsNamedBy(std::string_view name, std::string_view text) {
    const std::string base = splitBracket(name).base;
    const std::string label = lettersOf(base);
    const bool textIsNumber = !text.empty() && lettersOf(text.substr(0, text.find_first_of(" .("))).empty();
    const std::optional<int> value =
        firstNumber(base).or_else([&] { return textIsNumber ? firstNumber(text) : std::nullopt; });
    if (value && isAnyOf(label, {"armor", "armour", "panzerung", "ruestung", "size", "groesse"})) {
        return {{.what = StatBonus{isAnyOf(label, {"size", "groesse"}) ? Stat::Size : Stat::Armor, *value}}};
    }
    const ForeignItem weapon = attackIn(name, text);
    if (!weapon.damage) {
        return {};
    }
    return {{.what = NaturalWeapon{.name = sameInBoth(std::string(name)),
                                   .damage = *weapon.damage,
                                   .armorPiercing = weapon.armorPiercing.value_or(0),
                                   .range = weapon.range.value_or(""),
                                   .area = weapon.area.value_or(AreaOfEffect::None),
                                   .rules = weapon.rules}}};
}

std::optional<Damage> damageIn(std::string_view text, DamageWords wanted) {
    const std::string tight = replaced(replaced(std::string(text), " +", "+"), "+ ", "+");
    const std::vector<std::string> words =
        splitList(wanted == DamageWords::AnyLikely ? replaced(tight, "(", " ") : tight, " ");
    for (std::size_t at = 0; at < words.size(); ++at) {
        const auto damage = parseDamage(stripped(words[at], "(),;.:"));
        if (!damage) {
            continue;
        }
        const bool isLikely =
            damage->count > 1 || (at + 1 < words.size() && isAnyOf(words[at + 1], {"damage", "schaden"}));
        if ((damage->addsStrength && damage->count > 0) || (wanted == DamageWords::AnyLikely && isLikely)) {
            return damage;
        }
    }
    return std::nullopt;
}

ForeignItem attackIn(std::string_view name, std::string_view text) {
    ForeignItem attack;
    const std::string_view sentence = text.substr(0, text.find(". "));
    readItemValues(splitBracket(name).inside, attack);
    for (const std::string& part : splitList(sentence, ",;")) {
        const Bracketed parts = splitBracket(part);
        readItemValues(parts.base + ", " + parts.inside, attack);
    }
    if (!attack.damage) {
        attack.damage = damageIn(sentence, DamageWords::OnlyWithStrength);
    }
    return attack;
}

} // namespace heldenhaus
