#pragma once

#include "core/base/enums.h"
#include "core/base/id.h"

namespace heldenhaus {

using SettingId = Id<struct SettingTag>;
/// Attributes and skills share their ids.
using TraitId = Id<struct TraitTag>;
using FolkId = Id<struct FolkTag>;
using EdgeId = Id<struct EdgeTag>;
using HindranceId = Id<struct HindranceTag>;
using PowerId = Id<struct PowerTag>;
using ItemId = Id<struct ItemTag>;
using CombatItemId = Id<struct CombatItemTag>;
using BandTraitId = Id<struct BandTraitTag>;
using ClassId = Id<struct ClassTag>;
using RoleId = Id<struct RoleTag>;
using AbilityId = Id<struct AbilityTag>;
using SlotId = Id<struct SlotTag>;
using OptionId = Id<struct OptionTag>;
using ModifierId = Id<struct ModifierTag>;
using NameListId = Id<struct NameListTag>;
using TemplateId = Id<struct TemplateTag>;
using CreatureId = Id<struct CreatureTag>;

KEYED_ENUM(EntryKind, (Attribute, "attribute"), (Skill, "skill"), (Folk, "folk"), (Edge, "edge"),
           (Hindrance, "hindrance"), (Power, "power"), (Item, "item"), (CombatItem, "combat_item"),
           (BandTrait, "party_trait"), (Role, "role"), (Ability, "ability"), (PowerModifier, "power_modifier"),
           (NameList, "name_list"), (Template, "template"));

/// Points at an entry of any kind. A reference to a skill finds an attribute too.
struct EntryRef {
    EntryKind kind = EntryKind::Skill;
    std::string id;

    auto operator<=>(const EntryRef&) const = default;
};

inline EntryRef refTo(const TraitId& id) { return {.kind = EntryKind::Skill, .id = id.str()}; }
inline EntryRef refTo(const FolkId& id) { return {.kind = EntryKind::Folk, .id = id.str()}; }
inline EntryRef refTo(const EdgeId& id) { return {.kind = EntryKind::Edge, .id = id.str()}; }
inline EntryRef refTo(const HindranceId& id) { return {.kind = EntryKind::Hindrance, .id = id.str()}; }
inline EntryRef refTo(const PowerId& id) { return {.kind = EntryKind::Power, .id = id.str()}; }
inline EntryRef refTo(const ItemId& id) { return {.kind = EntryKind::Item, .id = id.str()}; }

inline EntryRef refTo(const AbilityId& id) { return {.kind = EntryKind::Ability, .id = id.str()}; }
inline EntryRef refTo(const ModifierId& id) { return {.kind = EntryKind::PowerModifier, .id = id.str()}; }

inline EntryRef refTo(const TemplateId& id) { return {.kind = EntryKind::Template, .id = id.str()}; }

KEYED_ENUM(Rank, (Novice, "novice"), (Seasoned, "seasoned"), (Veteran, "veteran"), (Heroic, "heroic"),
           (Legendary, "legendary"));

KEYED_ENUM(HindranceLevel, (Minor, "minor"), (Major, "major"));

} // namespace heldenhaus
