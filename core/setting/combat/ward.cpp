#include "core/setting/combat/ward.h"

#include "core/base/algorithms.h"

namespace heldenhaus {
namespace {

bool namesAny(const Ward& ward, const DamageKinds& kinds) {
    return std::ranges::any_of(kinds, [&](DamageKind kind) { return contains(ward.kinds, kind); });
}

} // namespace

/// A burning sword still cuts what fire cannot harm, and a magic one what magic cannot. But a magic fire is only fire,
/// and only magic.
bool isImmuneTo(const DamageKinds& kinds, std::span<const Ward> wards) {
    const auto isStopped = [&](DamageKind kind) {
        return std::ranges::any_of(
            wards, [&](const Ward& ward) { return ward.type == WardType::Immunity && contains(ward.kinds, kind); });
    };
    const auto getsThrough = [&](DamageKind kind) { return isPhysical(kind) && !isStopped(kind); };
    return std::ranges::any_of(kinds, isStopped) && std::ranges::none_of(kinds, getsThrough);
}

Exposure exposureTo(const DamageKinds& kinds, bool isHeavy, std::span<const Ward> wards) {
    const bool findsWeakness = contains(kinds, DamageKind::Bane) || std::ranges::any_of(wards, [&](const Ward& ward) {
                                   return ward.type == WardType::Weakness && namesAny(ward, kinds);
                               });
    Exposure exposure{.worst = !findsWeakness && isImmuneTo(kinds, wards) ? WorstHarm::None : WorstHarm::Wounds};
    for (const Ward& ward : wards) {
        const bool getsPast = findsWeakness || namesAny(ward, kinds);
        if ((ward.type == WardType::HarmedOnlyBy && !getsPast) || (ward.type == WardType::HeavyArmor && !isHeavy)) {
            exposure.worst = WorstHarm::None;
        } else if (ward.type == WardType::WoundedOnlyBy && !getsPast) {
            exposure.worst = std::min(exposure.worst, WorstHarm::Shaken);
        } else if (ward.type == WardType::Damage && namesAny(ward, kinds)) {
            exposure.damageBonus += ward.amount;
        }
    }
    return exposure;
}

} // namespace heldenhaus
