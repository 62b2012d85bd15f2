#include "core/fight/tracker/seats.h"

namespace heldenhaus {

std::vector<Seat> seatsOf(const TrackedFight& fight) {
    std::vector<Seat> seats;
    std::vector<std::size_t> seatOf(fight.combatants.size(), fight.combatants.size());
    const auto sitsWith = [&](const Seat& seat, const Combatant& each) {
        const Combatant& first = fight.at(seat.figures.front().who);
        return first.contingent == each.contingent &&
               (first.vitals.stage == TurnStage::OnHold) == (each.vitals.stage == TurnStage::OnHold);
    };
    for (const int who : fight.order) {
        const Combatant& each = fight.at(who);
        const Fighter& fighter = fight.fighter(who);
        if (each.vitals.fate == Fate::Removed) {
            continue;
        }
        Seat* seat =
            fighter.wildCard ? nullptr : findIf(seats, [&](const Seat& other) { return sitsWith(other, each); });
        if (seat == nullptr) {
            seat = &seats.emplace_back(Seat{.name = fight.contingentOf(who).who.character().profile[ProfileField::Name],
                                            .side = fight.contingentOf(who).side,
                                            .card = each.card,
                                            .mostWounds = fighter.wounds,
                                            .mostPoints = fighter.powerPoints});
        }
        seat->figures.push_back({who, each.number, fight.stands(who), who == fight.acting(), each.vitals});
        seatOf[static_cast<std::size_t>(who)] = static_cast<std::size_t>(seat - seats.data());
    }
    for (const Marker& marker : fight.markers) {
        if (const std::size_t seat = seatOf[static_cast<std::size_t>(marker.target)];
            seat < seats.size() && !contains(seats[seat].markers, marker.what->name)) {
            seats[seat].markers.push_back(marker.what->name);
        }
    }
    for (Seat& seat : seats) {
        std::ranges::sort(seat.figures, {}, &Figure::who);
    }
    return seats;
}

} // namespace heldenhaus
