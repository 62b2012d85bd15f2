#include "core/steps/offers.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/evaluation/casting.h"
#include "core/evaluation/review.h"

namespace heldenhaus {

namespace {

template <class Choice> Offer<Choice> offerOf(Choice choice, Price price, bool isTaken, const Requirements& unmet) {
    const Availability untaken = unmet.empty() ? Availability::Available : Availability::Unmet;
    return {.choice = std::move(choice),
            .price = price,
            .availability = isTaken ? Availability::Taken : untaken,
            .unmet = unmet};
}

/// Adds the offer as one of a wider kind of choice.
template <class Wide, class Narrow> void addAs(Offers<Wide>& offers, Wide choice, const Offer<Narrow>& offer) {
    offers.push_back(
        {.choice = std::move(choice), .price = offer.price, .availability = offer.availability, .unmet = offer.unmet});
}

Offer<EdgePick> edgeFor(const Standing& standing, Price price, const Edge& edge) {
    const bool isTaken = edge.repeat == Repeat::Never && isAlreadyHeld(standing.edges, edge, {});
    return offerOf(EdgePick{.edge = edge.id}, price, isTaken, unmetRequirements(edge, standing));
}

Offers<EdgePick> edgesFor(const Standing& standing, Price price, const RuleBook& book) {
    Offers<EdgePick> offers;
    for (const auto& edge : book.all<Edge>()) {
        offers.push_back(edgeFor(standing, price, *edge));
    }
    return offers;
}

Price priceOfNextEdge(const Character& character, const Sheet& sheet) {
    return hasFreeEdge(character) ? Price() : sheet.budgets.nextEdge;
}

void addReliefs(Offers<Advance::What>& offers, const HeldHindrance& held, const Character& character, Halves left) {
    for (const bool toMinor : {false, true}) {
        if (!toMinor || canBeMadeMinor(held, character)) {
            const Halves price = priceOfRelief(character.rules.constants, held.level, toMinor);
            offers.push_back({.choice = HindranceRelief{held.hindrance, held.detail, toMinor},
                              .price = {.advances = price, .affordable = price <= left}});
        }
    }
}

} // namespace

Offers<EdgePick> edgeOffers(const Character& character, const Sheet& sheet, const Setting& setting) {
    return edgesFor(sheet.forNextPurchase(character), priceOfNextEdge(character, sheet), {character, setting});
}

Offer<EdgePick> edgeOffer(const Edge& edge, const Character& character, const Sheet& sheet) {
    return edgeFor(sheet.forNextPurchase(character), priceOfNextEdge(character, sheet), edge);
}

Offers<TraitId> edgeTraitOffers(const Edge& edge, const Sheet& sheet) {
    const Standing& standing = sheet.forNextEdge;
    Offers<TraitId> offers;
    for (const TraitLine& trait : sheet.traits) {
        if (edge.allows(trait.id)) {
            // The edge's rank is the same for every trait, and so says nothing here.
            Requirements unmet = edge.requirements;
            std::erase_if(unmet, [&](const Requirement& need) { return isMet(need, standing, edge, trait.id.str()); });
            offers.push_back(offerOf(trait.id, {}, isAlreadyHeld(standing.edges, edge, trait.id.str()), unmet));
        }
    }
    return offers;
}

Offers<HindranceId> hindranceOffers(const Character& character, const Sheet& sheet, const Setting& setting) {
    Offers<HindranceId> offers;
    for (const auto& hindrance : RuleBook(character, setting).all<Hindrance>()) {
        const HeldHindrance* held = findBy(sheet.hindrances, &HeldHindrance::hindrance, hindrance->id);
        offers.push_back(offerOf(hindrance->id, {}, held != nullptr, {}));
        if (held != nullptr) {
            offers.back().heldFrom = held->from;
        } else if (const Edge* edge = edgeRuledOutBy(hindrance->id, character, sheet)) {
            offers.back().availability = Availability::Unmet;
            offers.back().heldFrom = entrySource(edge->id);
        }
    }
    return offers;
}

Offers<PowerId> powerOffers(const Character& character, const Sheet& sheet, const Setting& setting) {
    const Price price{.affordable = character.freeBuild.on || sheet.hasOpenPowerSlot()};
    Offers<PowerId> offers;
    for (const auto& power : RuleBook(character, setting).all<Power>()) {
        Requirements unmet;
        if (power->rank > highestPowerRank(sheet)) {
            unmet.push_back({.what = NeedsRank{power->rank}});
        }
        offers.push_back(
            offerOf(power->id, price, findBy(sheet.powers, &HeldPower::power, power->id) != nullptr, unmet));
        if (offers.back().availability != Availability::Taken && !character.freeBuild.on &&
            !isPermitted(power->id, character, sheet)) {
            offers.back().availability = Availability::Unmet;
            offers.back().unmet.clear();
        }
    }
    return offers;
}

Offers<SlotChoice> slotOffers(const ChoiceSlot& slot, const Character& character, const Sheet& sheet,
                              const Setting& setting) {
    Offers<SlotChoice> offers;
    for (const SlotOption& option : slot.options) {
        if (option.pick == Pick::Nothing) {
            offers.push_back({.choice = {.slot = slot.id, .option = option.id}});
        } else if (option.pick == Pick::Edge) {
            for (const Offer<EdgePick>& edge : edgesFor(sheet.atCreation, {}, {character, setting})) {
                addAs(offers, {.slot = slot.id, .option = option.id, .edge = edge.choice}, edge);
            }
        }
        for (const TraitLine& trait : sheet.traits) {
            if (trait.isOfferedBy(option)) {
                offers.push_back({.choice = {.slot = slot.id, .option = option.id, .trait = trait.id}});
            }
        }
    }
    return offers;
}

AdvanceOffers advanceOffers(const Character& character, std::size_t index, const Setting& setting) {
    Character earlier = beforeAdvance(character, index);
    earlier.creation.finished = true;
    earlier.freeBuild.on = false;
    AdvanceOffers result{.then = evaluate(earlier)};
    const Sheet& then = result.then;
    for (const TraitLine& trait : then.traits) {
        if (!trait.next.atMaximum) {
            result.offers.push_back({.choice = TraitStep{trait.id}, .price = trait.next.price});
        }
    }
    for (const HeldHindrance& held : then.hindrances) {
        if (isBought(held.from) && character.rules.hindrances.find(held.hindrance) != nullptr) {
            addReliefs(result.offers, held, character, then.budgets.advances.total);
        }
    }
    for (const Offer<EdgePick>& edge : edgeOffers(earlier, then, setting)) {
        addAs(result.offers, Advance::What(edge.choice), edge);
    }
    return result;
}

bool hasFreeEdge(const Character& character) {
    if (!character.isInCreation()) {
        return false;
    }
    const std::vector<SlotId> open = openSlots(character);
    return std::ranges::any_of(character.folkSlots(), [&](const ChoiceSlot& slot) {
        return contains(open, slot.id) && findBy(slot.options, &SlotOption::pick, Pick::Edge) != nullptr;
    });
}

const Edge* edgeRuledOutBy(const HindranceId& hindrance, const Character& character, const Sheet& sheet) {
    for (const HeldEdge& held : sheet.edges) {
        if (const Edge* edge = character.rules.edges.find(held.edge);
            edge != nullptr && edge->isRuledOutBy(hindrance)) {
            return edge;
        }
    }
    return nullptr;
}

bool canBeMadeMinor(const HeldHindrance& held, const Character& character) {
    const Hindrance* entry = character.rules.hindrances.find(held.hindrance);
    return entry != nullptr && entry->minor && held.level == HindranceLevel::Major;
}

Step stepTaking(const EdgePick& pick, const Character& character) {
    return hasFreeEdge(character) ? Step(FillSlot{{.edge = pick}}) : Step(AddEdge{pick});
}

Step stepSpending(const Advance::What& what) {
    return std::visit(
        Overloaded{
            [](const TraitStep& step) -> Step { return RaiseTrait{step.trait}; },
            [](const EdgePick& pick) -> Step { return AddEdge{pick}; },
            [](const HindranceRelief& relief) -> Step { return RemoveHindrance{relief}; },
            [](const HindrancePick& pick) -> Step { return AddHindrance{pick.hindrance, pick.level, pick.detail}; },
        },
        what);
}

Step stepGrantingAdvance(const Character& character) {
    if (character.freeBuild.on) {
        return SetFreeBuild{.earlierAdvances = character.freeBuild.earlierAdvances + 1};
    }
    return GrantAdvances{whole<Halves>(1)};
}

} // namespace heldenhaus
