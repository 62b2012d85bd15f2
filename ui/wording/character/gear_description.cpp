#include "ui/wording/character/gear_description.h"

#include "core/base/algorithms.h"
#include "core/import/list_text.h"
#include "ui/wording/character/play_description.h"
#include "ui/wording/language.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

namespace {

QString statBlockValues(const Item& item, Placement placement) {
    QStringList values;
    if (!item.range.empty()) {
        values << Tr::tr("Range") + u' ' + toQString(item.range);
    }
    if (item.damage) {
        // Foundry's importer finds only damage that starts with Strength or has this label.
        values << (item.damage->addsStrength ? QString() : Tr::tr("Damage") + u' ') + damageText(*item.damage);
    }
    values << modifierText(item.armor);
    if (!contains(item.covers, BodyPart::Torso)) {
        values << joinedWords(item.covers, [](BodyPart part) { return term(part); });
    }
    values << weaponNotes(item);
    if (placement == Placement::Carried && (item.armor != 0 || item.parry != 0 || !item.effects.empty())) {
        values << Tr::tr("carried", "in a stat block");
    }
    if (item.cover != 0) {
        values << Tr::tr("Cover") + u' ' + number(-item.cover);
    }
    return joined(values);
}

} // namespace

AttackWords describeAttack(const Attack& attack, const Character& character, const CharacterWords& words) {
    const Item* weapon = character.rules.items.find(attack.item);
    return {.name = words.attackName(attack),
            .skill = words.name(attack.skill),
            .roll = attackRollText(attack),
            .damage = attack.damage ? damageText(*attack.damage, attack.strength) : "–",
            .range = attackRangeText(attack),
            .notes = joined(attackNotes(attack, weapon)),
            .penalties = penaltiesIn(attack.modifier, words)};
}

GearWords describeGear(const Possession& row, const Character& character, const CharacterWords& words) {
    GearWords gear{.name = words.name(row.item), .quantity = row.quantity, .placement = row.placement};
    const Item* item = character.rules.items.find(row.item);
    if (item == nullptr) {
        return gear;
    }
    gear.isWeapon = item->type == ItemType::Weapon;
    gear.remark = joined(
        {row.placement == Placement::Carried ? QString() : term(row.placement, item->type),
         gear.isWeapon ? joined({words.describe(item->effects), words.heldPowers(*item)}) : words.describe(*item),
         item->custom ? localised(item->summary) : QString()},
        "; ");
    if (item->weightOnOwner() > Weight{}) {
        gear.weight = weightText(item->weight * row.quantity);
    }
    if (const int pieces = piecesIn(item->name.en); pieces > 1 && !item->custom) {
        gear.byTheShot = QString::number(std::int64_t{row.quantity} * pieces) + u' ' + gear.name.section(" (", 0, -2);
    }
    if (item->type != ItemType::Vehicle) {
        gear.inStatBlock = statBlockValues(*item, row.placement);
    }
    return gear;
}

} // namespace heldenhaus
