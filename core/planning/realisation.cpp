#include "core/planning/realisation.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/setting/references.h"

namespace heldenhaus {

namespace {

/// Gear, powers and the height of dice are no business of the planner.
bool isLegal(const Sheet& sheet) {
    return std::ranges::none_of(sheet.findings, [](const Finding& finding) {
        const bool isAboutPurchases = finding.code == FindingCode::RequirementMetLate ||
                                      finding.code == FindingCode::AttributeTwiceInRank ||
                                      finding.code == FindingCode::IdleAdvance;
        return isAboutPurchases || (finding.code == FindingCode::Overspent && finding.pool != Pool::Advances) ||
               (finding.code == FindingCode::RequirementUnmet && finding.subject.kind == EntryKind::Edge);
    });
}

class Realisation {
public:
    Realisation(const Character& base, const Situation& situation, const Build& build, const Setting& setting)
        : m_plan{.character = base}, m_situation(&situation), m_build(&build), m_setting(&setting) {}

    std::optional<Plan> make(std::vector<SlotChoice> edgeSlots) && {
        Creation& creation = m_plan.character.creation;
        for (std::size_t trait = 0; trait < m_situation->traits.size(); ++trait) {
            if (const int steps = m_build->created.levels[trait] - m_situation->levels[trait]; steps > 0) {
                creation.steps[m_situation->traits[trait].id] = steps;
            }
        }
        for (std::size_t edge = 0; edge < m_build->goal.edges.size(); ++edge) {
            if (m_build->created.hasEdge[edge] && edgeSlots.empty()) {
                creation.edges.push_back(m_build->goal.edges[edge].pick);
            } else if (m_build->created.hasEdge[edge]) {
                creation.choices.emplace_back(edgeSlots.back()).edge = m_build->goal.edges[edge].pick;
                edgeSlots.pop_back();
            }
        }
        std::ranges::sort(creation.choices, {}, &SlotChoice::slot);
        creation.finished = !m_build->finished.moves.empty();
        int planned = 0;
        for (const PlanMove& move : m_build->finished.moves) {
            planned += move.price;
            if (move.kind == PlanMove::Kind::Wait) {
                fillUntil(planned);
            } else {
                m_plan.character.advances.push_back(
                    {.what = move.kind == PlanMove::Kind::Edge ? Advance::What(m_build->goal.edges[move.position].pick)
                                                               : TraitStep{m_situation->traits[move.position].id}});
            }
        }
        const Sheet sheet = sheetOf(m_plan.character);
        m_plan.character.granted = sheet.budgets.advancesSpent;
        const bool hasDice = std::ranges::all_of(m_situation->traits, [&](const PlanTrait& trait) {
            return !trait.exact || *trait.exact == sheet.forNextEdge.die(trait.id).level;
        });
        if (!hasDice || !isLegal(sheet)) {
            return std::nullopt;
        }
        // Finishing would hide the points and choices that the plan leaves to the user.
        const bool hasAdvances = std::exchange(creation.finished, false);
        creation.finished = hasAdvances && std::ranges::none_of(evaluate(m_plan.character).findings, isLostByFinishing);
        return std::move(m_plan);
    }

private:
    Sheet sheetOf(Character& character) const {
        embedDefinitions(character, *m_setting);
        return evaluate(character);
    }

    /// Skills that the target leaves open come first, then its own purchases that creation can do without, then edges
    /// that change no number.
    [[nodiscard]] std::vector<std::pair<Advance::What, bool>> fillersAt(const Sheet& sheet) const {
        std::vector<std::pair<Advance::What, bool>> fillers;
        std::vector<const TraitLine*> open;
        for (std::size_t skill = m_situation->attributeCount; skill < m_situation->traits.size(); ++skill) {
            if (!m_situation->traits[skill].exact && m_build->goal.levels[skill] == m_situation->levels[skill]) {
                open.push_back(sheet.trait(m_situation->traits[skill].id));
            }
        }
        const std::vector<Advance>& advances = m_plan.character.advances;
        std::ranges::stable_sort(open, {}, [&](const TraitLine* line) {
            const bool repeats = !advances.empty() && advances.back().what == Advance::What(TraitStep{line->id});
            return std::tuple(repeats, line->next.doubled, !line->die.isTrained());
        });
        fillers.reserve(open.size());
        for (const TraitLine* line : open) {
            fillers.emplace_back(TraitStep{line->id}, false);
        }
        const Creation& creation = m_plan.character.creation;
        for (const EdgePick& pick : creation.edges) {
            fillers.emplace_back(pick, true);
        }
        for (const auto& [trait, steps] : creation.steps) {
            if (!sheet.trait(trait)->isAttribute()) {
                fillers.emplace_back(TraitStep{trait}, true);
            }
        }
        for (const auto& edge : m_setting->edges) {
            const bool isPlanned = std::ranges::any_of(
                m_build->goal.edges, [&](const PlanEdge& each) { return each.pick.edge == edge->id; });
            if (edge->effects.empty() && edge->detail == DetailKind::None && !isPlanned &&
                unmetRequirements(*edge, sheet.forNextEdge).empty()) {
                fillers.emplace_back(EdgePick{.edge = edge->id}, false);
            }
        }
        return fillers;
    }

    static void takeFromCreation(Creation& creation, const Advance::What& what) {
        if (const auto* pick = std::get_if<EdgePick>(&what)) {
            creation.edges.erase(std::ranges::find(creation.edges, *pick));
        } else if (const TraitId& trait = std::get<TraitStep>(what).trait; --creation.steps[trait] == 0) {
            creation.steps.erase(trait);
        }
    }

    bool addFiller(const Sheet& before, int most) {
        for (const auto& [what, isMoved] : fillersAt(before)) {
            Character character = m_plan.character;
            if (isMoved) {
                takeFromCreation(character.creation, what);
            }
            character.advances.push_back({.what = what});
            if (const Sheet sheet = sheetOf(character); isLegal(sheet) &&
                                                        sheet.budgets.advancesSpent > before.budgets.advancesSpent &&
                                                        sheet.budgets.advancesSpent.count <= most) {
                Plan earlier = m_plan;
                if (!isMoved) {
                    m_plan.fillers.push_back(character.advances.size() - 1);
                }
                m_plan.character = std::move(character);
                // Half an advance goes into a whole gap only together with a second half.
                const std::int64_t spent = sheet.budgets.advancesSpent.count;
                if ((most - before.budgets.advancesSpent.count) % 2 != 0 || (most - spent) % 2 == 0 ||
                    addFiller(sheet, static_cast<int>(spent) + 1)) {
                    return true;
                }
                m_plan = std::move(earlier);
            }
        }
        return false;
    }

    void fillUntil(int spent) {
        for (Sheet sheet = sheetOf(m_plan.character); sheet.budgets.advancesSpent.count < spent;
             sheet = sheetOf(m_plan.character)) {
            if (!addFiller(sheet, spent) && !addFiller(sheet, spent + m_situation->constants->halvesEdge)) {
                return;
            }
        }
    }

    Plan m_plan;
    const Situation* m_situation;
    const Build* m_build;
    const Setting* m_setting;
};

} // namespace

std::optional<Plan> realise(const Character& base, const std::vector<SlotChoice>& edgeSlots, const Situation& situation,
                            const Build& build, const Setting& setting) {
    return Realisation(base, situation, build, setting).make(edgeSlots);
}

} // namespace heldenhaus
