#include "core/setting/combat/damage_kind.h"

#include "core/base/algorithms.h"
#include "core/base/enum_array.h"
#include "core/base/text.h"

#include <ranges>

namespace heldenhaus {
namespace {

/// As slugs, each between spaces.
constexpr EnumArray<DamageKind, std::string_view> kindNames{{
    " blunt blunt-weapons bludgeoning wucht wuchtwaffen stumpfe-waffen ",
    " piercing piercing-weapons stich stichwaffen ",
    " slashing slashing-weapons cutting hieb hiebwaffen ",
    " fire flame flames fiery heat feuer flamme flammen hitze ",
    " cold ice frost kaelte eis ",
    " electricity lightning elektrizitaet blitz blitze ",
    " acid saeure ",
    " radiation strahlung ",
    " magic magic-weapons magie magische-waffen ",
    " silver silver-weapons silber silberwaffen ",
    " cold-iron kaltes-eisen kalteisen ",
    " holy holy-water heiliges weihwasser ",
    " poison poisons gift gifte ",
    " fear furcht ",
    " ",
}};

std::optional<DamageKind> kindCalled(std::string_view name) {
    for (const DamageKind kind : allOf<DamageKind>()) {
        if (kindNames[kind].contains(' ' + std::string(name) + ' ')) {
            return kind;
        }
    }
    return std::nullopt;
}

/// "Fireball" and "Eislanze" are one word.
std::optional<DamageKind> kindThatBegins(std::string_view word) {
    using enum DamageKind;
    constexpr auto stems = std::to_array<std::pair<std::string_view, DamageKind>>({{"fire", Fire},
                                                                                   {"flam", Fire},
                                                                                   {"feuer", Fire},
                                                                                   {"frost", Cold},
                                                                                   {"ice", Cold},
                                                                                   {"eis", Cold},
                                                                                   {"kaelte", Cold},
                                                                                   {"blitz", Electricity},
                                                                                   {"elektr", Electricity},
                                                                                   {"electr", Electricity},
                                                                                   {"acid", Acid},
                                                                                   {"saeure", Acid}});
    const auto* stem = findIf(stems, [&](const auto& each) { return word.starts_with(each.first); });
    const bool isIron = word.starts_with("eisen") || word.starts_with("eisern");
    return stem != nullptr && !isIron ? std::optional(stem->second) : kindCalled(word);
}

void addOnce(DamageKinds& kinds, std::optional<DamageKind> kind) {
    if (kind && !contains(kinds, *kind)) {
        kinds.insert(std::ranges::upper_bound(kinds, *kind), *kind);
    }
}

} // namespace

ListedKinds kindsListedIn(std::string_view text) {
    std::string list(text);
    for (const std::string_view joint : {" and ", " or ", " und ", " oder ", ";", "/"}) {
        list = replaced(std::move(list), joint, ",");
    }
    ListedKinds listed;
    for (const auto part : std::views::split(list, ',')) {
        const std::string name = slug(std::string_view(part.begin(), part.end()));
        addOnce(listed.kinds, kindCalled(name));
        listed.areAll = listed.areAll && (name.empty() || kindCalled(name));
    }
    return listed;
}

DamageKinds kindsMentionedIn(std::string_view text) {
    DamageKinds kinds;
    // Cold iron is not cold.
    const std::string words = replaced(slug(text), "cold-iron", "kalteisen");
    for (const auto word : std::views::split(words, '-')) {
        addOnce(kinds, kindThatBegins(std::string_view(word.begin(), word.end())));
    }
    // A cutting wind is no blade, and a gift of the gods no poison.
    std::erase_if(kinds, [](DamageKind kind) { return isPhysical(kind) || isAffliction(kind); });
    return kinds;
}

} // namespace heldenhaus
