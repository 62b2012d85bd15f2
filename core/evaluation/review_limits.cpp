#include "core/evaluation/review_limits.h"

#include "core/base/algorithms.h"
#include "core/evaluation/holdings/hands.h"

#include <algorithm>
#include <set>
#include <span>

namespace heldenhaus {

namespace {

/// A requirement is judged when its edge is bought, but a hindrance may come later, and an edge may be brought.
void reviewExclusions(const Character& character, Sheet& sheet) {
    std::set<EntryRef> reported;
    for (const Finding& finding : sheet.findings) {
        if (finding.code == FindingCode::RequirementUnmet) {
            reported.insert(finding.subject);
        }
    }
    std::set<HindranceId> hindrances;
    for (const HeldHindrance& held : sheet.hindrances) {
        hindrances.insert(held.hindrance);
    }
    for (const HeldEdge& held : sheet.edges) {
        const Edge* edge = character.rules.edges.find(held.edge);
        if (edge == nullptr) {
            continue;
        }
        Requirements unmet;
        std::ranges::copy_if(edge->requirements, std::back_inserter(unmet), [&](const Requirement& requirement) {
            const auto* need = std::get_if<NeedsNoHindrance>(&requirement.what);
            return need != nullptr && hindrances.contains(need->hindrance);
        });
        if (!unmet.empty() && reported.insert(edge->ref()).second) {
            sheet.findings.push_back(
                {.code = FindingCode::RequirementUnmet, .subject = edge->ref(), .unmet = std::move(unmet)});
        }
    }
}

void reviewRepeats(const Character& character, Sheet& sheet) {
    std::set<std::pair<EdgeId, Rank>> taken;
    for (const HeldEdge& held : sheet.edges) {
        const Edge* edge = character.rules.edges.find(held.edge);
        if (edge != nullptr && edge->repeat == Repeat::OncePerRank && wasPicked(held.from) &&
            held.takenAt != Rank::Legendary && !taken.emplace(held.edge, held.takenAt).second) {
            sheet.findings.push_back({.code = FindingCode::EdgeTwiceInRank, .subject = edge->ref()});
        }
    }
}

/// Deals the highest powers to the highest slots, which succeeds if any dealing does.
void reviewSlots(const Character& character, const Holdings& holdings, Sheet& sheet) {
    std::array<int, enumCount<Rank>> slots{};
    holdings.forEach<StatBonus>([&](const StatBonus& bonus, const ActiveEffect& active) {
        if (bonus.stat == Stat::PowerSlots && active.counts && bonus.amount > 0) {
            // Items and special abilities have no date.
            const bool isUndated = active.source.entry.kind == EntryKind::Item ||
                                   active.source.entry.kind == EntryKind::Template ||
                                   active.source.origin == Origin::SpecialAbility;
            slots.at(static_cast<std::size_t>(isUndated ? sheet.rank : active.takenAt)) += bonus.amount;
        }
    });
    std::vector<const Power*> powers;
    for (const HeldPower& held : sheet.powers) {
        // One above the present rank has its finding already, and any slot holds one of Novice rank.
        const Power* power = character.rules.powers.find(held.power);
        if (power != nullptr && isBought(held.from) && power->rank <= sheet.rank &&
            power->rank > sheet.atCreation.rank) {
            powers.push_back(power);
        }
    }
    std::ranges::stable_sort(powers, std::greater(), &Power::rank);
    for (const Power* power : powers) {
        const std::span highEnough = std::span(slots).subspan(static_cast<std::size_t>(power->rank));
        if (int* slot = findIf(highEnough, [](int free) { return free > 0; })) {
            --*slot;
        } else {
            sheet.findings.push_back({.code = FindingCode::PowerAboveSlot,
                                      .subject = power->ref(),
                                      .unmet = {{.what = NeedsRank{power->rank}}}});
        }
    }
}

} // namespace

void reviewLimits(const Character& character, const Holdings& holdings, Sheet& sheet) {
    reviewExclusions(character, sheet);
    // A free build's edges have no dates.
    if (!character.freeBuild.on) {
        reviewRepeats(character, sheet);
        reviewSlots(character, holdings, sheet);
    }
    if (const int hands = handsNeeded(character, Grip::Least); hands > handCount) {
        sheet.findings.push_back({.code = FindingCode::HandsFull, .amount = hands});
    }
}

} // namespace heldenhaus
