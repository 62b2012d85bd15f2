#pragma once

#include "core/campaign/state/places.h"
#include "core/campaign/state/players_view.h"

#include <QString>

#include <map>

namespace heldenhaus {

enum class Repair : std::uint8_t { Sound, BuildingSite, Damaged };

struct ShownSpace {
    int number = 0;
    QString name;
    /// Such as how long its building takes.
    QString state;
    QString readAloud;
    QString note;
    Repair repair = Repair::Sound;

    bool operator==(const ShownSpace&) const = default;
};

/// A plan with its key in words. All that draws one takes this.
struct ShownPlan {
    QString title;
    QString subtitle;
    Shared<FloorPlan> plan;
    std::map<SpaceId, ShownSpace> key;

    /// Empty for one that has no number.
    [[nodiscard]] const ShownSpace& of(const Space& space) const;
    /// Those that have a number, in its order.
    [[nodiscard]] std::vector<const Space*> keyOf(int floor) const;
};

ShownPlan showPlan(const PlanOwner& owner, const Campaign& campaign);
/// Its key has only numbers and names.
ShownPlan showPlan(const PlayersView& view, const PlanId& id);

} // namespace heldenhaus
