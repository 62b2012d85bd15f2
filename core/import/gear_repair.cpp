#include "core/import/foreign_character.h"
#include "core/import/import_limits.h"
#include "core/import/list_text.h"
#include "core/import/weapon_rule_text.h"
#include "core/text/words.h"

#include <charconv>
#include <span>

namespace heldenhaus {
namespace {

/// Savaged.us writes "Axe, Hand", which a list splits in two, and counts bare hands among the weapons.
void joinSplitNames(std::vector<ForeignItem>& gear, const NameIndex& names) {
    std::vector<ForeignItem> mended;
    for (ForeignItem& item : gear) {
        const bool followsBareName = !mended.empty() && !mended.back().damage && !mended.back().armor &&
                                     !mended.back().price && names.find<Item>(item.name) == nullptr;
        if (const Item* joined = followsBareName ? names.find<Item>(item.name + ' ' + mended.back().name) : nullptr) {
            item.name = joined->name.en;
            item.quantity *= mended.back().quantity;
            mended.pop_back();
        }
        if (!isAnyOf(item.name, {"unarmed", "waffenlos", "unbewaffnet"}) || item.damage.value_or(Damage()).count > 0) {
            mended.push_back(std::move(item));
        }
    }
    gear = std::move(mended);
}

/// The pack whose name is this but for its count: "Arrows (20)" for "Arrows".
const Item* packOf(std::string_view name, const NameIndex& names) {
    const auto* pack = findIf(names.setting().items, [key = nameKey(name)](const auto& item) {
        return item->name.en.ends_with(')') && piecesIn(item->name.en) > 1 &&
               (nameKey(splitLastBracket(item->name.en).base) == key ||
                nameKey(splitLastBracket(item->name.de).base) == key);
    });
    return pack != nullptr ? pack->get() : nullptr;
}

/// Others count "40 Arrows", and we two packs.
void countInPacks(ForeignItem& item, const NameIndex& names, ImportNotes& notes) {
    const std::size_t digits = item.name.find_first_not_of("0123456789");
    const bool isCounted = digits > 0 && digits != std::string::npos && item.name[digits] == ' ';
    const Item* pack = isCounted || item.isByTheShot || item.quantity > 1
                           ? packOf(item.name.substr(isCounted ? digits : 0), names)
                           : nullptr;
    if (pack == nullptr || item.isTextOwn) {
        return;
    }
    const int size = piecesIn(pack->name.en);
    int pieces = item.quantity;
    if (isCounted) {
        std::from_chars(item.name.data(), &item.name[digits], pieces);
    }
    item.quantity = std::max(1, (std::min(pieces, largestImported * size) + size - 1) / size);
    if (pieces != item.quantity * size) {
        notes.push_back({.remark = Remark::ReadAs,
                         .subject = isCounted ? item.name : std::to_string(pieces) + " × " + item.name,
                         .other = std::to_string(item.quantity) + " × " + pack->name.en});
    }
    item = {.name = pack->name.en, .quantity = item.quantity, .placement = item.placement};
}

/// A "rusty long sword" cuts as the catalogue's long sword does, and a "silver dagger" is of silver.
void giveKindsOfDamage(ForeignItem& item, const NameIndex& names) {
    if (!item.damage || names.find<Item>(item.name) != nullptr) {
        return;
    }
    DamageKinds kinds = kindsMentionedIn(replaced(item.name, "ilvered", "ilver"));
    std::erase_if(kinds, [](DamageKind kind) { return kind < DamageKind::Magic; });
    constexpr std::size_t longestName = 40;
    for (std::size_t space = item.name.find(' ', item.name.size() - std::min(item.name.size(), longestName));
         space != std::string::npos; space = item.name.find(' ', space + 1)) {
        if (const auto* like = names.find<Item>(item.name.substr(space))) {
            std::ranges::copy_if(like->rules.kinds, std::back_inserter(kinds), isPhysical);
            break;
        }
    }
    item.rules = overlaid(item.rules, {.kinds = kinds});
}

/// What the catalogue or the gear has is a weapon, and anything else a part of the body.
void placeAttack(ForeignItem attack, ForeignCharacter& foreign, const NameIndex& names) {
    const auto isSame = [key = nameKey(attack.name)](const auto& other) { return nameKey(other.name) == key; };
    ForeignItem* listed = findIf(foreign.gear, isSame);
    const ForeignEntry* ability = findIf(foreign.abilities, isSame);
    if (listed != nullptr && !listed->damage) {
        attack.quantity = listed->quantity;
        *listed = std::move(attack);
    } else if (listed == nullptr &&
               (names.find<Item>(attack.name) != nullptr || attack.shots || attack.parry || attack.rateOfFire ||
                isAnyOf(attack.name, {"unarmed", "waffenlos", "unbewaffnet"}))) {
        foreign.gear.push_back(std::move(attack));
    } else if (listed != nullptr ? attack.damage && attack.damage != listed->damage : !attack.damage) {
        foreign.unread.push_back(
            joinedText({attack.name, attack.damage ? toString(*attack.damage) : "", attack.text}, ": "));
    } else if (listed == nullptr && (ability == nullptr || ability->effects.empty())) {
        const auto labelled = [](const char* label, std::optional<int> value) {
            return value ? label + std::to_string(*value) : "";
        };
        foreign.abilities.push_back(
            {.name = attack.name,
             .text = joinedText({toString(attack.damage.value_or(Damage())), attack.skill, attack.range.value_or(""),
                                 labelled("AP ", attack.armorPiercing), labelled("Reach ", attack.reach), attack.text},
                                ", "),
             .effects = {naturalWeaponFrom(attack)},
             .mayBeCatalogued = true});
    }
}

} // namespace

void mendGear(ForeignCharacter& foreign, const NameIndex& names) {
    for (std::size_t place = 0; place < foreign.attacks.size(); ++place) {
        if (place < mostEntriesOfKind) {
            placeAttack(foreign.attacks[place], foreign, names);
        } else {
            foreign.unread.push_back(foreign.attacks[place].name);
        }
    }
    joinSplitNames(foreign.gear, names);
    for (ForeignItem& item : std::span(foreign.gear).first(std::min(foreign.gear.size(), mostEntriesOfKind))) {
        countInPacks(item, names, foreign.notes);
        if (!foreign.journal) {
            giveKindsOfDamage(item, names);
        }
    }
}

} // namespace heldenhaus
