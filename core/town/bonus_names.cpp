#include "core/base/algorithms.h"
#include "core/town/combat_profile.h"

#include <cmath>

namespace heldenhaus {
namespace {

enum class Reading : std::uint8_t { Flat, Fraction, Percent };

struct ItemKey {
    std::string_view key;
    Bonus bonus;
    Reading reading;
};

constexpr auto itemKeys = std::to_array<ItemKey>({
    {"AD", Bonus::AdPct, Reading::Fraction},
    {"AP", Bonus::ApFlat, Reading::Flat},
    {"AS", Bonus::AsPct, Reading::Percent},
    {"Health", Bonus::HpFlat, Reading::Flat},
    {"Armor", Bonus::Armor, Reading::Flat},
    {"MagicResist", Bonus::Mr, Reading::Flat},
    {"CritChance", Bonus::CritChance, Reading::Percent},
    {"Mana", Bonus::ManaFlat, Reading::Flat},
    {"DamageAmp", Bonus::DamageAmp, Reading::Fraction},
    {"BonusDamage", Bonus::DamageAmp, Reading::Fraction},
});

double readAs(Reading reading, double value) {
    return reading == Reading::Flat || (reading == Reading::Fraction && std::abs(value) <= 1) ? value : value / 100;
}

/// "MRBonus" gives "mr" and "bonus"; "team_ap" gives "team" and "ap".
std::vector<std::string> tokensOf(std::string_view name) {
    const auto isUpper = [&](std::size_t at) { return at < name.size() && name[at] >= 'A' && name[at] <= 'Z'; };
    const auto isLower = [&](std::size_t at) { return at < name.size() && name[at] >= 'a' && name[at] <= 'z'; };
    std::vector<std::string> tokens(1);
    for (std::size_t at = 0; at < name.size(); ++at) {
        const bool isLetter = isUpper(at) || isLower(at);
        if (!isLetter || (at > 0 && isUpper(at) && (isLower(at - 1) || isLower(at + 1)))) {
            tokens.emplace_back();
        }
        tokens.back() += isLetter ? lowerCase(name.substr(at, 1)) : "";
    }
    return tokens;
}

} // namespace

std::optional<BonusPart> readItemNumber(const NamedNumber& number) {
    const ItemKey* known = findBy(itemKeys, &ItemKey::key, number.name);
    return known != nullptr
               ? std::optional(BonusPart{.bonus = known->bonus, .amount = readAs(known->reading, number.value)})
               : std::nullopt;
}

std::optional<BonusPart> readTraitNumber(const NamedNumber& number, const CombatRules& rules) {
    const std::vector<std::string> tokens = tokensOf(number.name);
    const auto has = [&](std::string_view token) { return contains(tokens, token); };
    if (number.name.starts_with('{') || std::ranges::any_of(rules.mechanicTokens, has)) {
        return std::nullopt;
    }
    const double flat = number.value;
    const double fraction = readAs(Reading::Fraction, flat);
    const bool isHealth = has("health") || has("hp");
    const std::array<std::tuple<bool, Bonus, double>, enumCount<Bonus>> readings{{
        {has("ad"), Bonus::AdPct, fraction},
        {has("ap"), Bonus::ApFlat, fraction * 100},
        {has("as") || (has("attack") && has("speed")), Bonus::AsPct, fraction},
        {isHealth && flat > 1 && !has("percent"), Bonus::HpFlat, flat},
        {isHealth, Bonus::HpPct, fraction},
        {has("armor"), Bonus::Armor, flat},
        {has("mr") || (has("magic") && has("resist")), Bonus::Mr, flat},
        {has("crit") && !has("damage"), Bonus::CritChance, fraction},
        {has("crit"), Bonus::CritDamage, fraction},
        {has("mana"), Bonus::ManaFlat, flat},
        {has("amp"), Bonus::DamageAmp, fraction},
        {has("durability") || has("dr") || (has("damage") && has("reduction")), Bonus::Dr, fraction},
    }};
    for (const auto& [matches, bonus, amount] : readings) {
        if (matches) {
            return BonusPart{.bonus = bonus, .amount = amount};
        }
    }
    return std::nullopt;
}

std::vector<std::string> knownItemKeys() {
    std::vector<std::string> names;
    std::ranges::transform(itemKeys, std::back_inserter(names),
                           [](const ItemKey& each) { return std::string(each.key); });
    return names;
}

std::vector<std::string> usualTraitVariables() {
    return {"BonusAD",     "TeamAP",     "AttackSpeed", "BonusHealth", "PercentHealth", "BonusArmor",
            "MagicResist", "CritChance", "CritDamage",  "BonusMana",   "DamageAmp",     "DamageReduction"};
}

} // namespace heldenhaus
