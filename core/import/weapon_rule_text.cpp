#include "core/import/weapon_rule_text.h"

#include "core/base/algorithms.h"
#include "core/base/enum_array.h"

namespace heldenhaus {
namespace {

std::optional<AreaOfEffect> areaCalled(const std::string& label) {
    constexpr EnumArray<AreaOfEffect, std::array<std::string_view, 3>> labels{
        {{{},
          {"cone", "kegel", "conetemplate"},
          {"stream", "strahl", "streamtemplate"},
          {"smallblast", "kleineschablone", "sbt"},
          {"mediumblast", "mittlereschablone", "mbt"},
          {"largeblast", "grosseschablone", "lbt"}}}};
    const std::string blast = replaced(replaced(label, "bursttemplate", "blast"), "blasttemplate", "blast");
    for (const AreaOfEffect area : allOf<AreaOfEffect>()) {
        if (!label.empty() && contains(labels[area], replaced(blast, "burst", "blast"))) {
            return area;
        }
    }
    return std::nullopt;
}

std::optional<std::array<Damage, 2>> fartherDamageIn(std::string_view note) {
    if (!note.starts_with("medium/long ") && !note.starts_with("mittel/weit ")) {
        return std::nullopt;
    }
    const std::vector<std::string> rolls = splitList(note.substr(note.find(' ')), "/");
    const auto medium = rolls.size() == 2 ? parseDamage(rolls.front()) : std::nullopt;
    const auto farthest = rolls.size() == 2 ? parseDamage(rolls.back()) : std::nullopt;
    return medium && farthest ? std::optional(std::array{*medium, *farthest}) : std::nullopt;
}

} // namespace

bool readWeaponRule(std::string_view note, ForeignItem& weapon) {
    const std::string label = lettersOf(note);
    const std::optional<int> value = firstNumber(note);
    WeaponRules given{.fartherDamage = fartherDamageIn(note),
                      .noRecoil = isAnyOf(label, {"norecoil", "keinrueckstoss"}),
                      .isHeavy = isAnyOf(label, {"heavyweapon", "hw", "schwerewaffe"})};
    if (const auto area = areaCalled(label)) {
        weapon.area = area;
        return true;
    }
    if (value && isAnyOf(label, {"tohit", "angriff"})) {
        given.toHit = *value;
    } else if (value && isAnyOf(label, {"reload", "nachladen"})) {
        given.reload = std::abs(*value);
    } else if (isAnyOf(label, {"thetargetsweakness", "schwaechedesziels"})) {
        given.kinds = {DamageKind::Bane};
    } else if (const ListedKinds listed = kindsListedIn(note); listed.areAll) {
        given.kinds = listed.kinds;
    }
    weapon.rules = overlaid(weapon.rules, given);
    return given != WeaponRules();
}

WeaponRules overlaid(WeaponRules base, const WeaponRules& given) {
    base.toHit = given.toHit != 0 ? given.toHit : base.toHit;
    base.reload = given.reload != 0 ? given.reload : base.reload;
    base.fartherDamage = given.fartherDamage ? given.fartherDamage : base.fartherDamage;
    base.noRecoil = base.noRecoil || given.noRecoil;
    base.isHeavy = base.isHeavy || given.isHeavy;
    for (const DamageKind kind : given.kinds) {
        if (!contains(base.kinds, kind)) {
            base.kinds.push_back(kind);
        }
    }
    return base;
}

} // namespace heldenhaus
