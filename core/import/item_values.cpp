#include "core/base/algorithms.h"
#include "core/import/figures.h"
#include "core/import/foreign_character.h"
#include "core/import/list_text.h"
#include "core/import/weapon_rule_text.h"

#include <span>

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
    struct Row {
        std::optional<int> ForeignItem::* member;
        std::array<std::string_view, 4> labels;
    };
    constexpr auto table = std::to_array<Row>({{&ForeignItem::armorPiercing, {"ap", "pb"}},
                                               {&ForeignItem::rateOfFire, {"rof", "fr", "feuerrate"}},
                                               {&ForeignItem::shots, {"shots", "schuss"}},
                                               {&ForeignItem::reach, {"reach", "reichweite", "rw", "waffenlaenge"}},
                                               {&ForeignItem::parry, {"parry", "parade"}},
                                               {&ForeignItem::cover, {"cover", "deckung"}},
                                               {&ForeignItem::armor, {"armor", "armour", "panzerung"}}});
    const Row* row =
        label.empty() ? nullptr : findIf(table, [&](const Row& each) { return contains(each.labels, label); });
    if (row != nullptr) {
        item.*row->member = row->member == &ForeignItem::parry ? value : std::abs(value);
    }
    return row != nullptr;
}

/// "12/24/48", or "R12" for the short range.
bool readRange(std::string_view part, const std::string& label, ForeignItem& item) {
    const std::vector<Token> tokens = tokensIn(replaced(replaced(std::string(part), " /", "/"), "/ ", "/"));
    const bool hasOneNumber =
        std::ranges::count_if(tokens, [](const Token& each) { return isDigit(each.text.front()); }) == 1;
    const Token* range = findBy(tokens, &Token::kind, TokenKind::Range);
    if (const int near = firstNumber(part).value_or(0); hasOneNumber && label == "r" && range == nullptr && near > 0) {
        item.range = joinedText({std::to_string(near), std::to_string(2 * near), std::to_string(4 * near)}, "/");
        return true;
    }
    if (hasOneNumber && range != nullptr && isAnyOf(label, {"", "r", "range", "reichweite", "rw"})) {
        item.range = range->text;
        return true;
    }
    return false;
}

std::optional<int> onlyNumberIn(std::string_view part) {
    const std::size_t end =
        part.find_first_not_of("0123456789", std::min(part.find_first_of("0123456789"), part.size()));
    return firstNumber(part.substr(std::min(end, part.size()))) ? std::nullopt : firstNumber(part);
}

bool namesAttackSkill(std::string_view word) {
    return isAnyOf(word,
                   {"fighting", "shooting", "athletics", "throwing", "kaempfen", "schiessen", "athletik", "werfen"});
}

/// Of "Fighting d6", the die stays as text, as it is the skill's and not the damage.
bool takeSkillWithDie(std::string_view part, ForeignItem& item) {
    const auto die = findDie(part);
    const bool isSkill = die && die->second == part.size() && namesAttackSkill(part.substr(0, die->first));
    item.skill = isSkill ? std::string(stripped(part.substr(0, die->first), " :")) : item.skill;
    return isSkill;
}

bool readValue(std::string_view part, ForeignItem& item) {
    const std::string label = lettersOf(part);
    if (readRange(part, label, item)) {
        return true;
    }
    if (const auto die = findDie(part);
        die && isAnyOf(part.substr(0, die->first), {"minstr", "minstrength", "mindeststaerke"})) {
        item.minStrength = parseDie(part.substr(die->first));
        return item.minStrength.has_value();
    }
    const std::string_view afterLabel = part.substr(std::min(part.find(' '), part.size()));
    const bool saysDamage = label.starts_with("damage") || label.starts_with("schaden");
    const std::optional<int> value = onlyNumberIn(part);
    const std::string_view roll = saysDamage ? afterLabel : part;
    const std::size_t lastWord = std::min(roll.rfind(' '), roll.size());
    if (const auto damage = parseDamage(stripped(
            isAnyOf(roll.substr(lastWord), {"damage", "dmg", "schaden"}) ? roll.substr(0, lastWord) : roll, " .:"))) {
        if (item.damage) {
            return false;
        }
        item.damage = damage;
    } else if (namesAttackSkill(label) && !value) {
        item.skill = std::string(stripped(part, " ."));
    } else if (const auto covered = bodyPartNamed(label);
               covered || (label.empty() && part.starts_with('+') && value && !item.damage)) {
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
        return (value && readLabelledNumber(label, *value, item)) ||
               isAnyOf(label, {"rangemelee", "reichweitenah", "reichweitenahkampf"}) ||
               (item.damage && readWeaponRule(part, item));
    }
    return true;
}

/// Values without commas between them, as in "2d8 R20 AP 2". All words must be read, or none is.
bool readRunOfValues(std::string_view part, ForeignItem& item) {
    constexpr std::size_t mostWords = 16;
    constexpr std::size_t wordsOfAValue = 3;
    const std::vector<std::string> words = splitList(part, " ");
    if (words.size() > mostWords || !firstNumber(part)) {
        return false;
    }
    ForeignItem read = item;
    for (std::size_t first = 0; first < words.size();) {
        std::size_t length = std::min(wordsOfAValue, words.size() - first);
        for (; length > 0; --length) {
            std::string value;
            for (const std::string& word : std::span(words).subspan(first, length)) {
                appendPart(value, word, " ");
            }
            // A single die behind a skill is that skill's.
            const bool isSkillDie = first > 0 && namesAttackSkill(words[first - 1]) && parseDie(value);
            if ((!isSkillDie && readValue(value, read)) ||
                (length == 1 && isAnyOf(value, {"damage", "schaden", "with", "and", "mit", "und"}))) {
                break;
            }
        }
        if (length == 0) {
            return false;
        }
        first += length;
    }
    item = std::move(read);
    return true;
}

bool endsAWord(std::string_view name, std::initializer_list<std::string_view> endings) {
    return std::ranges::any_of(tokensIn(name), [&](const Token& word) {
        return std::ranges::any_of(endings, [&](std::string_view ending) { return word.text.ends_with(ending); });
    });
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
    for (const std::string& sentence :
         splitList(replaced(replaced(std::string(values), "Min. ", "Min "), ". ", "\n"), "\n")) {
        std::vector<std::string> parts = splitList(sentence, ",;");
        // A weapon's rules can be read only once its damage is known.
        for (int pass = 0; pass < 2; ++pass) {
            std::erase_if(parts, [&](const std::string& part) {
                return !takeSkillWithDie(part, item) && (readValue(part, item) || readRunOfValues(part, item));
            });
        }
        for (const std::string& part : parts) {
            appendPart(rest, part, &part == parts.data() ? ". " : ", ");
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
        const bool isThrown =
            (base.damage && base.damage->addsStrength && !endsAWord(foreign.name, {"bow", "bows", "bogen"})) ||
            (base.area >= AreaOfEffect::Small && base.shots == 0 &&
             endsAWord(foreign.name.substr(foreign.name.rfind(' ') + 1),
                       {"bomb", "bombs", "bombe", "grenade", "grenades", "granate", "flask"}));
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

} // namespace heldenhaus
