#include "core/import/foreign_character.h"
#include "core/import/list_text.h"
#include "core/setting/ability_catalogue.h"

namespace heldenhaus {

namespace {

/// From the name, from the text's first word, or for a way of moving from behind "Pace".
std::optional<int> ratingIn(const ForeignEntry& entry, bool isMovement) {
    if (const auto named = findDie(entry.name) ? std::nullopt : firstNumber(entry.name)) {
        return named;
    }
    std::string_view text = entry.text;
    const std::string lower = lowerCase(text);
    for (const std::string_view label : {"pace", "bewegungsweite", "bw "}) {
        if (const std::size_t at = lower.find(label); isMovement && at != std::string::npos) {
            constexpr std::size_t reach = 24;
            return firstNumber(std::string_view(lower).substr(at, reach));
        }
    }
    text = text.substr(0, text.find_first_of(" .("));
    return lettersOf(text).empty() ? firstNumber(text) : std::nullopt;
}

/// `bracket` is what stood behind the name, unless the pick holds that.
void keepSourceText(Ability& ability, const ForeignEntry& entry, const std::string& bracket) {
    const std::string text = joinedText({lettersOf(bracket).empty() ? "" : bracket, entry.text}, ". ");
    if (!text.empty() && entry.text != ability.summary.en && entry.text != ability.summary.de) {
        ability.summary = sameInBoth(text);
    }
}

bool hasBonus(const AbilityEntry& entry, std::initializer_list<Stat> stats) {
    return std::ranges::any_of(entry.effects, [&](const Effect& effect) {
        const auto* bonus = std::get_if<StatBonus>(&effect.what);
        return bonus != nullptr && std::ranges::count(stats, bonus->stat) > 0;
    });
}

} // namespace

std::optional<Ability> cataloguedAbility(const ForeignEntry& entry, const NameIndex& names) {
    const Bracketed parts = splitBracket(entry.name);
    // We write an attack's armour piercing behind its name.
    const std::size_t piercing = std::min(parts.base.find(" AP "), parts.base.find(" PB "));
    const std::string label = lettersOf(parts.base.substr(0, piercing));
    const bool isVery = isAnyOf(label, {"veryresilient", "sehrwiderstandsfaehig", "sehrzaeh"});
    const auto* whole = names.find<AbilityEntry>(isVery ? "resilient" : entry.name);
    const auto* known = whole != nullptr ? whole : names.find<AbilityEntry>(label);
    if (known == nullptr || known->choice || known->detail > AbilityDetail::Text) {
        return std::nullopt;
    }
    AbilityPick pick;
    if (known->detail == AbilityDetail::Text && whole == nullptr && !lettersOf(parts.inside).empty()) {
        pick.detail = sameInBoth(parts.inside);
    }
    if (known->damage) {
        const ForeignItem attack = attackIn(entry.name, entry.text);
        pick.damage = attack.damage ? attack.damage : damageIn(entry.text, DamageWords::AnyLikely);
        const std::optional<int> named = piercing != std::string::npos ? firstNumber(parts.base) : attack.armorPiercing;
        pick.rating = known->rating ? named : std::nullopt;
        const Ability usual = abilityFrom(*known, pick, names.setting());
        const bool isUsual = entry.text == usual.summary.en || entry.text == usual.summary.de;
        // Its own range or skill makes it the source's own attack, and without damage nothing is made up.
        if (!pick.damage || (!isUsual && (attack.range || !attack.skill.empty()))) {
            return std::nullopt;
        }
    } else if (known->rating) {
        pick.rating =
            isVery ? 2 : ratingIn(entry, hasBonus(*known, {Stat::FlyingPace, Stat::SwimmingPace, Stat::BurrowingPace}));
        if (!pick.rating && !known->effects.empty() && !hasBonus(*known, {Stat::Wounds})) {
            return std::nullopt;
        }
    }
    if (faultOf(pick, *known, names.setting())) {
        return std::nullopt;
    }
    Ability ability = abilityFrom(*known, pick, names.setting());
    keepSourceText(ability, entry, whole == nullptr && pick.detail.empty() ? parts.inside : "");
    return ability;
}

} // namespace heldenhaus
