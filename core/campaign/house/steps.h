#pragma once

#include "core/campaign/house/family_steps.h"
#include "core/campaign/house/house_steps.h"
#include "core/campaign/house/matter_steps.h"
#include "core/campaign/house/reasons.h"
#include "core/campaign/house/room_steps.h"
#include "core/campaign/house/staff_steps.h"
#include "core/campaign/house/stake_steps.h"
#include "core/campaign/house/wooing_steps.h"

namespace heldenhaus {

using HouseStep = std::variant<PutHouse, RemoveHouse, BookEntry, Borrow, BookTransfer, SetOwner, HireServants,
                               DismissServants, SetRoles, PutNotable, RemoveNotable, RollUpServant, HireAsGuard,
                               BuildRoom, EditRoom, RepairRoom, RemoveRoom, OpenMatter, Decide, HoldFeast, Pry,
                               PutPerson, RemovePerson, SetAgeLimits, MatchStep, AddSuitors, Woo, HoldWedding,
                               RefuseSuitor, Renovate, PrepareHouseFight, SettleHouseFight, DropDelivery, FollowFile>;

} // namespace heldenhaus
