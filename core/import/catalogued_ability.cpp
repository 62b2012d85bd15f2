#include "core/import/foreign_character.h"
#include "core/import/list_text.h"
#include "core/import/movement_text.h"
#include "core/setting/ability_catalogue.h"

namespace heldenhaus {

namespace {

/// From the name, from the text's first word, or for a way of moving from behind "Pace".
std::optional<int> ratingIn(const ForeignEntry& entry, bool isMovement) {
    if (const auto named = findDie(entry.name) ? std::nullopt : firstNumber(entry.name)) {
        return named;
    }
    if (const std::vector<StatedPace> paces = isMovement ? pacesIn(entry.name, entry.text) : std::vector<StatedPace>();
        !paces.empty()) {
        const StatedPace* other = findIf(paces, [](const StatedPace& each) { return each.stat != Stat::Pace; });
        return (other != nullptr ? *other : paces.front()).amount;
    }
    std::string_view text = entry.text;
    text = text.substr(0, text.find_first_of(" .("));
    return lettersOf(text).empty() ? firstNumber(text) : std::nullopt;
}

/// A stat block of ours has plain hyphens, and an attack's values behind the summary.
bool isOurSummary(const std::string& text, const Text& summary) {
    const std::string plain = replaced(text, "−", "-");
    return std::ranges::any_of(allOf<Language>(), [&](Language language) {
        const std::string ours = replaced(summary.in(language), "−", "-");
        ForeignItem values;
        return plain.starts_with(ours) && readItemValues(plain.substr(ours.size()), values).empty();
    });
}

/// `bracket` is what stood behind the name, unless the pick holds that.
void keepSourceText(Ability& ability, const ForeignEntry& entry, const std::string& bracket) {
    const std::string text = joinedText({lettersOf(bracket).empty() ? "" : bracket, entry.text}, ". ");
    if (!text.empty() && !isOurSummary(entry.text, ability.summary)) {
        ability.summary = sameInBoth(text);
    }
}

/// What a ward is against, from the first clause of "Immune to fire, but not to cold".
Text wardedKindsIn(const ForeignEntry& entry, const AbilityEntry& known) {
    const bool isOpenWard = std::ranges::any_of(known.effects, [](const Effect& effect) {
        const auto* ward = std::get_if<Ward>(&effect.what);
        return ward != nullptr && ward->kinds.empty();
    });
    const std::size_t end =
        std::min({entry.text.find(". "), entry.text.find(';'), entry.text.find("but "), entry.text.find("aber ")});
    std::string kinds;
    for (const DamageKind kind : isOpenWard && !isOurSummary(entry.text, known.summary)
                                     ? kindsMentionedIn(entry.text.substr(0, end))
                                     : DamageKinds()) {
        appendPart(kinds, replaced(std::string(keyOf(kind)), "_", " "), ", ");
    }
    return sameInBoth(kinds);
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
    const bool isVery = isAnyOf(label, {"veryresilient", "sehrwiderstandsfaehig", "sehrzaeh", "sehrunverwuestlich"});
    const auto* whole = names.find<AbilityEntry>(isVery ? "resilient" : entry.name);
    const auto* known = whole != nullptr ? whole : names.find<AbilityEntry>(label);
    if (known == nullptr || known->choice || known->detail > AbilityDetail::Text) {
        return std::nullopt;
    }
    AbilityPick pick;
    if (known->detail == AbilityDetail::Text && whole == nullptr && !lettersOf(parts.inside).empty()) {
        pick.detail = sameInBoth(parts.inside);
    } else if (known->detail == AbilityDetail::Text) {
        pick.detail = wardedKindsIn(entry, *known);
    }
    if (known->damage) {
        const ForeignItem attack = attackIn(entry.name, entry.text);
        pick.damage = attack.damage ? attack.damage : damageIn(entry.text, DamageWords::AnyLikely);
        const std::optional<int> named = piercing != std::string::npos ? firstNumber(parts.base) : attack.armorPiercing;
        pick.rating = known->rating ? named : std::nullopt;
        const Ability usual = abilityFrom(*known, pick, names.setting());
        const bool isUsual = isOurSummary(entry.text, usual.summary);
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
