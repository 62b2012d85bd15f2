#include "core/evaluation/sheet.h"

#include "core/base/algorithms.h"
#include "core/evaluation/creation_ledger.h"
#include "core/evaluation/derived.h"
#include "core/evaluation/review.h"
#include "core/evaluation/timeline.h"

namespace heldenhaus {
namespace {

void priceCreation(const Character& character, Timeline& timeline, Sheet& sheet) {
    const CreationLedger ledger(character, timeline.holdings(), timeline.traits());
    ledger.writeBudgets(sheet.budgets);
    ledger.addFindings(sheet.findings);
    if (character.creature() == nullptr) {
        sheet.derived.cash = startingCash(character, timeline.holdings());
    }
    sheet.atCreation =
        timeline.standing(character.has(HouseRule::IgnoreRankAtCreation) ? Rank::Legendary : Rank::Novice);
    sheet.traits.reserve(character.rules.attributes.size() + character.rules.skills.size());
    for (const TraitState& trait : timeline.traits()) {
        TraitLine& line = sheet.traits.emplace_back(TraitLine{.id = *trait.id});
        const Creature* creature = character.creature();
        line.isAnimal =
            creature != nullptr && creature->hasAnimalSmarts && line.id == character.rules.constants.animalAttribute;
        line.restingSteps = stepsFor(character.creation.steps, line.id) - trait.bought;
        if (character.isInCreation()) {
            line.next = ledger.nextStep(trait);
        }
    }
}

void priceAdvances(const Character& character, Timeline& timeline, Sheet& sheet) {
    for (const Advance& advance : character.advances) {
        sheet.advances.push_back(timeline.spend(advance));
    }
    Budgets& budgets = sheet.budgets;
    budgets.advancesSpent = timeline.spent();
    budgets.advances.add(Origin::Base, character.granted);
    budgets.advances.add(Origin::Advances, character.freeBuild.on ? Halves{} : -timeline.spent());
    const auto inAdvances = [&](Halves price) {
        return Price{.advances = price, .affordable = price <= budgets.advances.total};
    };
    if (character.isInPlay()) {
        budgets.nextEdge = inAdvances({character.rules.constants.halvesEdge});
    }
    auto line = sheet.traits.begin();
    for (const TraitState& trait : timeline.netTraits()) {
        if (character.isInPlay()) {
            line->next = {.price = inAdvances(timeline.priceOfStep(trait)),
                          .atMaximum = trait.die().level >= trait.maximum,
                          .doubled = isHighStep(trait)};
        } else if (character.freeBuild.on) {
            line->next = {.atMaximum = trait.die().level >= Die::topLevel};
        }
        line->canLower = trait.advanced > 0 || (trait.bought > 0 && !character.isInPlay());
        ++line;
    }
    sheet.rank = timeline.rank();
    sheet.forNextEdge = timeline.standing(timeline.rank(budgets.nextEdge.advances));
    sheet.wildCard = sheet.forNextEdge.wildCard;
    if (character.freeBuild.on) {
        sheet.atCreation = sheet.forNextEdge;
    }
}

void writeDice(const TraitTable& traits, Sheet& sheet) {
    auto line = sheet.traits.begin();
    for (const TraitState& trait : traits) {
        if (trait.skill != nullptr) {
            line->linked = trait.linked != nullptr ? *trait.linked->id : trait.skill->attribute;
        }
        line->die = trait.die();
        line->level = trait.start;
        line->level.add(Origin::Creation, trait.bought);
        line->level.add(Origin::Advances, trait.advanced);
        line->level.keepAtLeast(trait.lowestLevel());
        line->stepsPastMaximum = trait.pastMaximum;
        line->maximum = trait.maximum;
        line->flat = trait.flat;
        line->roll = trait.roll;
        ++line;
    }
}

} // namespace

const TraitLine* Sheet::trait(const TraitId& id) const { return findBy(traits, &TraitLine::id, id); }

Die Sheet::die(const TraitId& id) const {
    const TraitLine* line = trait(id);
    return line != nullptr ? line->die : Die{};
}

const Standing& Sheet::forNextPurchase(const Character& character) const {
    return character.creation.finished ? forNextEdge : atCreation;
}

Sheet evaluate(const Character& character) {
    Sheet sheet;
    Timeline timeline(character);
    priceCreation(character, timeline, sheet);
    priceAdvances(character, timeline, sheet);

    const Holdings holdings = gatherHoldings(character, timeline.picks(), GearUse::Counted);
    TraitTable& traits = timeline.netTraits();
    traits.applyEffects(holdings);
    writeDice(traits, sheet);
    sheet.edges = holdings.edges;
    sheet.hindrances = holdings.hindrances;
    deriveValues(character, holdings, sheet);
    sheet.attacks = listAttacks(character, holdings, sheet);
    Money transactions;
    for (const CashEntry& entry : character.cash) {
        transactions += entry.amount;
    }
    sheet.derived.cash.add(Origin::Transactions, transactions);
    review(character, holdings, sheet);
    return sheet;
}

Character beforeAdvance(Character character, std::size_t index) {
    character.advances.resize(std::min(index, character.advances.size()));
    return character;
}

} // namespace heldenhaus
