#include "core/evaluation/review.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/evaluation/casting.h"
#include "core/evaluation/holdings/held_index.h"
#include "core/evaluation/review_limits.h"

namespace heldenhaus {
namespace {

/// Rank is judged at the purchase. Anything else that was lacking then may have come since.
void addUnmet(const Edge& edge, const std::string& detail, Requirements unmet, std::optional<std::size_t> advance,
              const HeldIndex& heldNow, Sheet& sheet) {
    if (unmet.empty()) {
        return;
    }
    const Requirements unmetNow = heldNow.unmetRequirements(edge, sheet.forNextEdge, detail);
    Requirements still = unmet;
    std::erase_if(still, [&](const Requirement& requirement) {
        return !std::holds_alternative<NeedsRank>(requirement.what) && !contains(unmetNow, requirement);
    });
    const bool isMetNow = still.empty();
    sheet.findings.push_back({.code = isMetNow ? FindingCode::RequirementMetLate : FindingCode::RequirementUnmet,
                              .subject = edge.ref(),
                              .unmet = isMetNow ? std::move(unmet) : std::move(still),
                              .advance = advance});
}

void reviewCreation(const Character& character, const Holdings& holdings, const HeldIndex& heldNow, Sheet& sheet) {
    const HeldIndex heldThen(character.rules, sheet.atCreation.edges, sheet.atCreation.hindrances);
    for (const HeldEdge& held : sheet.atCreation.edges) {
        const Edge* edge = character.rules.edges.find(held.edge);
        if (edge != nullptr && (held.from.origin == Origin::Creation || held.from.origin == Origin::Choice)) {
            addUnmet(*edge, held.detail, heldThen.unmetRequirements(*edge, sheet.atCreation, held.detail), {}, heldNow,
                     sheet);
        }
    }
    if (holdings.isCutShort) {
        sheet.findings.push_back({.code = FindingCode::TooManyEffects});
    }
    for (const HeldEdge& held : holdings.redundantEdges) {
        sheet.findings.push_back({.code = FindingCode::CountsOnce, .subject = refTo(held.edge)});
    }
    std::set<HindranceKey> granted;
    for (const HeldHindrance& held : holdings.grantedHindrances) {
        granted.insert(hindranceKey(character.rules, held.hindrance, held.detail));
    }
    for (const HindrancePick& pick : character.creation.hindrances) {
        if (granted.contains(hindranceKey(character.rules, pick.hindrance, pick.detail))) {
            sheet.findings.push_back({.code = FindingCode::CountsOnce, .subject = refTo(pick.hindrance)});
        }
    }
    if (character.isInCreation()) {
        for (const SlotId& slot : openSlots(character)) {
            sheet.findings.push_back(
                {.code = FindingCode::OpenChoice, .subject = refTo(character.creation.folk), .slot = slot});
        }
    }
}

void reviewAdvances(const Character& character, const HeldIndex& heldNow, Sheet& sheet) {
    std::set<std::int64_t> periodsUsed;
    std::set<std::pair<int, TraitId>> skillsByNumber;
    Halves spent;
    for (std::size_t index = 0; index < character.advances.size(); ++index) {
        const AdvanceLine& line = sheet.advances[index];
        const auto report = [&](FindingCode code, const EntryRef& subject) {
            sheet.findings.push_back({.code = code, .subject = subject, .pool = Pool::Advances, .advance = index});
        };
        spent += line.price;
        const Advance::What& what = character.advances[index].what;
        const auto* step = std::get_if<TraitStep>(&what);
        if (line.idle) {
            report(FindingCode::IdleAdvance, {});
        } else if (const auto* pick = std::get_if<EdgePick>(&what); pick != nullptr && !line.unmet.empty()) {
            addUnmet(*character.rules.edges.find(pick->edge), pick->detail, line.unmet, index, heldNow, sheet);
        } else if (step == nullptr || character.freeBuild.on) {
            continue;
        } else if (character.rules.attributes.find(step->trait) != nullptr) {
            if (!periodsUsed.insert(attributePeriod(character.rules.constants, spent)).second) {
                report(FindingCode::AttributeTwiceInRank, refTo(step->trait));
            }
        } else if (line.doubled) {
            report(FindingCode::DoubleCostPaid, refTo(step->trait));
        } else if (!skillsByNumber.emplace(line.number, step->trait).second) {
            report(FindingCode::SameSkillTwiceInAdvance, refTo(step->trait));
        }
    }
    if (const auto left = static_cast<int>(sheet.budgets.advances.total.count); left != 0 && !character.freeBuild.on) {
        sheet.findings.push_back({.code = left < 0 ? FindingCode::Overspent : FindingCode::UnspentPoints,
                                  .pool = Pool::Advances,
                                  .amount = std::abs(left)});
    }
}

void reviewTraits(const Character& character, Sheet& sheet) {
    for (const TraitLine& trait : sheet.traits) {
        if (trait.die.level > character.rules.constants.highestUsualDie.level && character.creature() == nullptr) {
            sheet.findings.push_back({.code = FindingCode::BeyondUsualDice, .subject = refTo(trait.id)});
        }
        if (trait.stepsPastMaximum > 0 && !character.freeBuild.on) {
            sheet.findings.push_back(
                {.code = FindingCode::BeyondMaximum, .subject = refTo(trait.id), .amount = trait.stepsPastMaximum});
        }
        if (trait.restingSteps > 0) {
            sheet.findings.push_back(
                {.code = FindingCode::RestingSteps, .subject = refTo(trait.id), .amount = trait.restingSteps});
        }
    }
}

void reviewPowersAndGear(const Character& character, Sheet& sheet) {
    const int freeSlots = sheet.derived.powerSlots.total - static_cast<int>(sheet.powers.size());
    if (freeSlots != 0 && !character.freeBuild.on) {
        sheet.findings.push_back({.code = freeSlots < 0 ? FindingCode::TooManyPowers : FindingCode::OpenPowerSlots,
                                  .amount = std::abs(freeSlots)});
    }
    for (const HeldPower& held : sheet.powers) {
        const Power* power = character.rules.powers.find(held.power);
        if (power != nullptr && isBought(held.from) && power->rank > highestPowerRank(sheet)) {
            sheet.findings.push_back({.code = FindingCode::RequirementUnmet,
                                      .subject = power->ref(),
                                      .unmet = {{.what = NeedsRank{power->rank}}}});
        }
        if (isBought(held.from) && !character.freeBuild.on && !isPermitted(held.power, character, sheet)) {
            sheet.findings.push_back({.code = FindingCode::PowerNotPermitted, .subject = refTo(held.power)});
        }
    }
    if (sheet.derived.load.total > sheet.derived.loadLimit.total) {
        sheet.findings.push_back({.code = FindingCode::Overloaded});
    }
    if (sheet.derived.cash.total < Money{} && character.countsMoney()) {
        sheet.findings.push_back({.code = FindingCode::InDebt});
    }
}

void reviewDefinitions(const Character& character, Sheet& sheet) {
    std::set<EntryRef> unknown;
    const auto check = [&](const EntryRef& ref) {
        if (character.rules.find(ref) == nullptr && unknown.insert(ref).second) {
            sheet.findings.push_back({.code = FindingCode::UnknownEntry, .subject = ref});
        }
    };
    std::ranges::for_each(chosenEntries(character), check);
    std::ranges::for_each(sheet.edges, check, [](const HeldEdge& held) { return refTo(held.edge); });
    std::ranges::for_each(sheet.hindrances, check, [](const HeldHindrance& held) { return refTo(held.hindrance); });
    std::ranges::for_each(sheet.powers, check, [](const HeldPower& held) { return refTo(held.power); });
}

} // namespace

std::int64_t attributePeriod(const Constants& constants, Halves spent) {
    const Halves pastLegendary = std::max(Halves{}, spent - whole<Halves>(constants.legendaryFrom));
    return static_cast<int>(constants.rankAt(spent)) +
           (pastLegendary.count / whole<Halves>(constants.legendaryAttributeInterval).count);
}

std::vector<SlotId> openSlots(const Character& character) {
    std::vector<SlotId> open;
    for (const ChoiceSlot& slot : character.folkSlots()) {
        const SlotChoice* choice = findBy(character.creation.choices, &SlotChoice::slot, slot.id);
        if (choice == nullptr || chosenOption(character, *choice) == nullptr) {
            open.push_back(slot.id);
        }
    }
    return open;
}

void review(const Character& character, const Holdings& holdings, Sheet& sheet) {
    const HeldIndex heldNow(character.rules, sheet.forNextEdge.edges, sheet.forNextEdge.hindrances);
    reviewCreation(character, holdings, heldNow, sheet);
    reviewAdvances(character, heldNow, sheet);
    reviewTraits(character, sheet);
    reviewPowersAndGear(character, sheet);
    reviewLimits(character, holdings, sheet);
    reviewDefinitions(character, sheet);
    std::ranges::stable_sort(sheet.findings, {}, &Finding::code);
}

} // namespace heldenhaus
