#include "core/evaluation/holdings/holdings.h"

#include "core/base/algorithms.h"
#include "core/evaluation/holdings/gatherer.h"
#include "core/evaluation/holdings/stacking.h"

namespace heldenhaus {

Sum<int> Holdings::bonus(Stat stat) const {
    Sum<int> sum;
    forEach<StatBonus>([&](const StatBonus& what, const ActiveEffect& active) {
        if (what.stat == stat) {
            sum.add(active.source, what.amount, active.counts);
        }
    });
    return sum;
}

HindranceKey hindranceKey(const Setting& rules, const HindranceId& id, std::string_view detail) {
    const Hindrance* hindrance = rules.hindrances.find(id);
    return {id, hindrance == nullptr || hindrance->asksDetail ? slug(detail) : ""};
}

const Effects& effectsAt(const Setting& rules, const HindranceId& id, HindranceLevel level) {
    static const Effects none;
    const Hindrance* hindrance = rules.hindrances.find(id);
    const HindranceForm* form = hindrance != nullptr ? hindrance->form(level) : nullptr;
    return form != nullptr ? form->effects : none;
}

Picks creationPicks(const Character& character) {
    const Creation& creation = character.creation;
    Picks picks;
    for (const SlotChoice& choice : creation.choices) {
        if (choice.edge && chosenOption(character, choice) != nullptr) {
            picks.edges.push_back(
                {choice.edge->edge, choice.edge->detail, {.origin = Origin::Choice, .entry = refTo(creation.folk)}});
        }
    }
    for (const EdgePick& pick : creation.edges) {
        picks.edges.push_back({pick.edge, pick.detail, {.origin = Origin::Creation}});
    }
    for (const HindrancePick& pick : creation.hindrances) {
        picks.hindrances.push_back({pick.hindrance, pick.level, pick.detail, {.origin = Origin::Creation}});
    }
    return picks;
}

Holdings gatherHoldings(const Character& character, const Picks& picks, GearUse gearUse) {
    Holdings holdings = Gatherer(character, picks, gearUse).finish();
    markOutranked(holdings.effects);
    return holdings;
}

void dropBroughtPicks(Character& character) {
    const Holdings holdings = gatherHoldings(character, creationPicks(character), GearUse::Counted);
    const auto drop = [](auto& picks, const auto& all, const auto& isSame) {
        for (const auto& held : all) {
            const auto pick = std::ranges::find_if(picks, [&](const auto& each) { return isSame(each, held); });
            if (pick != picks.end() && !wasPicked(held.from)) {
                picks.erase(pick);
            }
        }
    };
    drop(character.creation.edges, holdings.edges,
         [](const EdgePick& pick, const HeldEdge& held) { return pick.edge == held.edge; });
    drop(character.creation.hindrances, holdings.grantedHindrances,
         [](const HindrancePick& pick, const HeldHindrance& held) {
             return pick.hindrance == held.hindrance && pick.level <= held.level && pick.detail.empty();
         });
}

std::vector<const Item*> equippedItems(const Character& character) {
    std::vector<const Item*> items;
    for (const Possession& possession : character.gear) {
        const Item* item = character.rules.items.find(possession.item);
        if (item != nullptr && possession.placement == Placement::Equipped) {
            items.push_back(item);
        }
    }
    return items;
}

bool meansWeapon(const std::string& detail, const Item& item) {
    return item.type == ItemType::Weapon && (detail.empty() || isNamedBy(item, item.id.str(), detail));
}

} // namespace heldenhaus
