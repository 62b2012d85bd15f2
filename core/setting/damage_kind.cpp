#include "core/setting/damage_kind.h"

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
        addOnce(kinds, kindCalled(std::string_view(word.begin(), word.end())));
    }
    return kinds;
}

} // namespace heldenhaus
