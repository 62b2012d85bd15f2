#include "core/fight/tracker/tracker.h"

#include <ranges>

namespace heldenhaus {

std::optional<Side> TrackedFight::winner() const {
    EnumArray<Side, int> standing;
    for (int who = 0; has(who); ++who) {
        standing[contingentOf(who).side] += stands(who) ? 1 : 0;
    }
    for (const Side side : allOf<Side>()) {
        if (standing[opposite(side)] == 0) {
            return side;
        }
    }
    return std::nullopt;
}

int TrackedFight::woundsToSoak() const {
    if (pending.empty()) {
        return 0;
    }
    const PendingHit& hit = pending.front();
    return woundsFrom(hit, fighter(hit.target), at(hit.target).vitals);
}

const FightNote* TrackedFight::openArea() const {
    const auto newestFirst = std::views::reverse(log);
    const auto last = std::ranges::find_if(
        newestFirst, [](const FightNote& note) { return note.deed == Deed::Attack || note.deed == Deed::Round; });
    const bool isOpen =
        last != newestFirst.end() && last->deed == Deed::Attack && last->amount > 0 &&
        fighter(last->who).strikes.at(static_cast<std::size_t>(last->strike)).area != AreaOfEffect::None;
    return isOpen ? &*last : nullptr;
}

bool TrackedFight::isConsistent() const {
    const auto isThere = [this](int who) { return has(who); };
    const auto fits = [this](const Combatant& each) {
        return each.contingent < std::ssize(lineup) &&
               each.shotsUsed.size() == lineup[static_cast<std::size_t>(each.contingent)].who.fighter().strikes.size();
    };
    const auto namesOnlyWhatIsThere = [this](const FightNote& note) {
        return has(note.who) && has(note.target) &&
               (note.deed != Deed::Attack || note.strike < std::ssize(fighter(note.who).strikes));
    };
    return !problemWith(lineup) && std::ranges::is_permutation(deck.cards, Deck().cards) &&
           deck.left <= deck.discardsFrom && turn < std::ssize(order) && std::ranges::all_of(combatants, fits) &&
           std::ranges::all_of(order, isThere) && std::ranges::all_of(pending, isThere, &PendingHit::target) &&
           std::ranges::all_of(log, namesOnlyWhatIsThere);
}

bool TrackedFight::enlist(const Lineup& newcomers) {
    for (const Contingent& each : newcomers) {
        if (each.count < 1 || headCount(lineup) + each.count > mostCombatants) {
            return false;
        }
        for (int number = 1; number <= each.count; ++number) {
            order.push_back(static_cast<int>(combatants.size()));
            combatants.push_back({.contingent = static_cast<int>(lineup.size()),
                                  .number = each.count > 1 ? number : 0,
                                  .vitals = freshVitals(each.who.fighter()),
                                  .shotsUsed = std::vector<int>(each.who.fighter().strikes.size())});
        }
        lineup.push_back(each);
    }
    return true;
}

int highestOf(Counter counter, const Fighter& fighter) {
    return std::array{fighter.wounds + 1, fighter.fatigueLevels + 1, mostBennies, fighter.powerPoints}.at(
        static_cast<std::size_t>(counter));
}

} // namespace heldenhaus
