#include "core/import/figures.h"
#include "core/import/foreign_character.h"
#include "core/import/weapon_rule_text.h"
#include "core/text/words.h"

namespace heldenhaus {
namespace {

/// What the words of an ability say of an attack, outside its list of values.
void readLooseValues(std::string_view text, ForeignItem& attack) {
    for (const TextFigure& figure : figuresIn(text)) {
        for (const auto& [kind, value] :
             {std::pair(FigureKind::Reach, &attack.reach), {FigureKind::ArmorPiercing, &attack.armorPiercing}}) {
            *value = figure.kind == kind && figure.amount > 0 && !*value ? figure.amount : *value;
        }
    }
    const std::vector<Token> words = tokensIn(text.substr(0, text.find(". ")));
    for (std::size_t at = 0; at < words.size(); ++at) {
        ForeignItem named;
        if (words[at].kind == TokenKind::Range && !attack.range) {
            attack.range = words[at].text;
        } else if (words[at].is({"shooting", "schießen"}) && attack.skill.empty()) {
            attack.skill = words[at].text;
        } else if (at + 1 < words.size() && !attack.area &&
                   readWeaponRule(words[at].text + words[at + 1].text, named)) {
            attack.area = named.area;
        }
    }
}

} // namespace

Effect naturalWeaponFrom(const ForeignItem& attack) {
    WeaponRules rules = overlaid(attack.rules, {.kinds = kindsMentionedIn(attack.name)});
    return {.what = NaturalWeapon{.name = sameInBoth(attack.name),
                                  .damage = attack.damage.value_or(Damage()),
                                  .armorPiercing = attack.armorPiercing.value_or(0),
                                  .range = attack.range.value_or(""),
                                  .area = attack.area.value_or(AreaOfEffect::None),
                                  .reach = attack.reach.value_or(0),
                                  .rules = std::move(rules)}};
}

Effects effectsNamedBy(std::string_view name, std::string_view text) {
    const bool textIsNumber = !text.empty() && lettersOf(text.substr(0, text.find_first_of(" .("))).empty();
    const std::string base = splitBracket(name).base;
    const std::string stated = joinedText(
        {firstNumber(base) ? name : base, textIsNumber ? text.substr(0, text.find_first_of(" .(")) : ""}, " ");
    const TextFigures figures = figuresIn(replaced(stated, "Rüstung", "Panzerung") + ", " + std::string(name));
    if (!figures.empty() && (figures.front().kind == FigureKind::Size || figures.front().kind == FigureKind::Armor)) {
        return {{.what = StatBonus{figures.front().kind == FigureKind::Size ? Stat::Size : Stat::Armor,
                                   figures.front().amount}}};
    }
    const ForeignItem weapon = attackIn(name, text);
    return weapon.damage ? Effects{naturalWeaponFrom(weapon)} : Effects();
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
    ForeignItem attack{.name = std::string(name)};
    const std::string_view sentence = text.substr(0, text.find(". "));
    readItemValues(splitBracket(name).inside, attack);
    for (const std::string& part : splitList(sentence, ",;")) {
        const Bracketed parts = splitBracket(part);
        readItemValues(parts.base + ", " + parts.inside, attack);
    }
    if (!attack.damage) {
        attack.damage = damageIn(sentence, DamageWords::OnlyWithStrength);
    }
    readLooseValues(text, attack);

    return attack;
}

} // namespace heldenhaus
