#pragma once

#include "core/campaign/apply.h"
#include "core/campaign/state/players_view.h"
#include "ui/wording/character/description.h"

namespace heldenhaus {

QString term(StaffRole value);
QString term(Post value);
QString term(HouseValue value);
QString term(Need value);
QString term(Act value);
QString term(Tincture value);
QString term(Division value);
QString term(Charge value);

/// "Comfort +3, Reputation +0.2 a month".
QString giftsText(const Gifts& gifts);
/// What it gives, and what it needs. `setting` lends the names of traits, and may be null.
QString roomText(const RoomType& type, const Setting* setting, const Campaign& campaign);
/// Being built, damaged, or without its staff. Empty if all is well.
QString roomStateText(const Room& room, const House& house, const Campaign& campaign);
QString roleText(StaffRole role, const House& house, const HouseholdRules& rules);
QString jobText(const Notable& servant);
QString changesText(Money money, const HouseChanges& changes, const Campaign& campaign);
/// What a result does, in numbers.
QString stakesText(const Consequence& consequence, const Matter& matter, const House& house, const Campaign& campaign);
/// The parts of the roll's modifier. Empty if there are none.
QString feastRollText(const FeastSize& size, const House& house, const HouseholdRules& rules);
QString traitName(const TraitId& trait, const Setting* setting);
/// For the sheet of the character in that file: the house, its bonuses and the family.
NamedTexts describeHome(const PlayersView& view, const QString& path);
/// In whole sentences. Empty if there is nothing to tell.
QString digestText(const Digest& digest, const Campaign& campaign);

} // namespace heldenhaus
