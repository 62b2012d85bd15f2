#include "core/base/algorithms.h"
#include "core/steps/edit.h"

#include <set>
#include <utility>

namespace heldenhaus {
namespace {

/// The edge, and all that need one another for the same detail.
std::set<EdgeId> lineOf(const EdgeId& edge, const Setting& rules) {
    std::set<EdgeId> line{edge};
    for (std::size_t known = 0; std::exchange(known, line.size()) != line.size();) {
        for (const auto& each : rules.edges) {
            for (const Requirement& requirement : each->requirements) {
                const auto* need = std::get_if<NeedsEdge>(&requirement.what);
                if (need != nullptr && need->sameDetail && (line.contains(need->edge) || line.contains(each->id))) {
                    line.insert({need->edge, each->id});
                }
            }
        }
    }
    return line;
}

std::vector<EdgePick*> edgePicksOf(Character& character) {
    std::vector<EdgePick*> picks;
    picks.reserve(character.creation.choices.size() + character.creation.edges.size());
    for (SlotChoice& choice : character.creation.choices) {
        picks.push_back(choice.edge ? &*choice.edge : nullptr);
    }
    for (EdgePick& pick : character.creation.edges) {
        picks.push_back(&pick);
    }
    for (Advance& advance : character.advances) {
        picks.push_back(std::get_if<EdgePick>(&advance.what));
    }
    std::erase(picks, nullptr);
    return picks;
}

} // namespace

Verdict perform(Edit& edit, const SetEdgeDetail& step) {
    EdgePick wanted{.edge = step.pick.edge, .detail = step.detail};
    EdgePick former = step.pick;
    if (Verdict objection = edit.resolve(wanted)) {
        return objection;
    }
    if (Verdict objection = former.detail.empty() ? Verdict() : edit.resolve(former)) {
        return objection;
    }
    const auto edge = edit.book().byId<Edge>(wanted.edge.str());
    const std::vector<EdgePick*> picks = edgePicksOf(edit.character);
    const auto* meant = findIf(picks, [&](const EdgePick* pick) {
        return pick->edge == edge->id && isSameDetail(pick->detail, former.detail);
    });
    if (meant == nullptr && former.detail.empty()) {
        meant = findBy(picks, &EdgePick::edge, edge->id);
    }
    if (meant == nullptr) {
        return refuse(Reason::NotTaken, edge->ref());
    }
    if (edge->detail == DetailKind::None) {
        return refuse(Reason::TakesNoDetail, edge->ref());
    }
    const std::string old = (*meant)->detail;
    if (edge->repeat == Repeat::PerDetail && !isSameDetail(old, wanted.detail) &&
        isAlreadyHeld(edit.before.edges, *edge, wanted.detail)) {
        return refuse(Reason::AlreadyTaken, edge->ref());
    }

    const std::set<EdgeId> line = lineOf(edge->id, edit.original->rules);
    for (EdgePick* pick : picks) {
        if (line.contains(pick->edge) && isSameDetail(pick->detail, old)) {
            pick->detail = wanted.detail;
        }
    }
    const Findings after = edit.evaluateChange().findings;
    const Finding* unmet = findIf(after, [&](const Finding& finding) {
        return finding.code == FindingCode::RequirementUnmet && !contains(edit.before.findings, finding);
    });
    return unmet != nullptr ? edit.askIfUnmet(unmet->subject, unmet->unmet) : Verdict();
}

} // namespace heldenhaus
