#include "tests/core/floor_plan/plan_rules.h"

#include "core/bundled/bundled.h"

#include <map>
#include <set>

namespace heldenhaus::tests {
namespace {

class PlanJudge {
public:
    explicit PlanJudge(const FloorPlan& plan) : m_plan(&plan) {
        for (const Space& space : plan.spaces) {
            for (const Square square :
                 space.enclosure == Enclosure::Open ? std::vector<Square>() : space.shape.squares()) {
                check(m_spaces.emplace(std::pair(space.floor, square), &space).second, "overlaps", &space);
            }
        }
    }

    void judgeWays() {
        judgeOpenings();
        for (const auto& [place, space] : m_spaces) {
            check(place.first <= 0 || isRoofed(at(place.first - 1, place.second)), "stands on nothing", space);
        }
        for (const Stairs& each : m_plan->stairs) {
            const Space* foot = at(each.floor, each.at);
            const Space* head = at(each.floor + 1, each.at);
            check(foot != nullptr && head != nullptr && !foot->isHidden && !head->isHidden, "stairs lead nowhere",
                  foot);
            m_links.insert({{foot, head}, {head, foot}});
        }
        std::set<const Space*> reached{nullptr};
        for (std::size_t known = 0; known < reached.size();) {
            known = reached.size();
            for (const auto& [from, to] : m_links) {
                if (reached.contains(from) &&
                    (from == nullptr || (!from->isHidden && from->type.str() != "bedchamber"))) {
                    reached.insert(to);
                }
            }
        }
        for (const Space& each : m_plan->spaces) {
            check(each.enclosure == Enclosure::Open || reached.contains(&each), "cannot be reached", &each);
        }
        judgeFurniture();
    }

    void judgeLooks() {
        int corridors = 0;
        int all = 0;
        int withOuterWall = 0;
        int withWindow = 0;
        for (const Space& each : m_plan->spaces) {
            const Frame bounds = each.shape.bounds();
            const bool isCorridor = each.type.str() == "corridor";
            if (each.enclosure != Enclosure::Room) {
                continue;
            }
            all += each.shape.area();
            corridors += isCorridor ? each.shape.area() : 0;
            check(isCorridor || (bounds.width <= 3 * bounds.height && bounds.height <= 3 * bounds.width), "is too thin",
                  &each);
            check(each.isSpare || isFurnished(each), "is empty", &each);
            withOuterWall += each.floor >= 0 && !each.isHidden && hasOuterWall(each) ? 1 : 0;
            withWindow += m_lit.contains(&each) ? 1 : 0;
            if (each.type.str() == "pantry" || each.type.str() == "dining-hall") {
                check(std::ranges::any_of(m_links,
                                          [&](const auto& link) {
                                              return link.first == &each && link.second != nullptr &&
                                                     link.second->type.str() == "kitchen";
                                          }),
                      "has no door to the kitchen", &each);
            }
        }
        check(corridors * 4 <= all, "too much corridor", nullptr);
        check(withWindow * 2 > withOuterWall || withOuterWall == 1, "too few windows", nullptr);
    }

    [[nodiscard]] QStringList broken() const { return m_broken; }

private:
    void check(bool holds, const char* otherwise, const Space* space) {
        if (!holds) {
            m_broken << QString::fromStdString(space != nullptr ? space->id.str() + ' ' : "") + otherwise;
        }
    }

    [[nodiscard]] const Space* at(int floor, Square square) const {
        const auto found = m_spaces.find({floor, square});
        return found != m_spaces.end() ? found->second : nullptr;
    }

    static bool isRoofed(const Space* space) { return space != nullptr && space->enclosure == Enclosure::Room; }

    [[nodiscard]] bool hasOuterWall(const Space& space) const {
        return std::ranges::any_of(space.shape.squares(), [&](Square square) {
            return std::ranges::any_of(allOf<Direction>(),
                                       [&](Direction side) { return !isRoofed(at(space.floor, square.next(side))); });
        });
    }

    [[nodiscard]] bool isFurnished(const Space& space) const {
        return std::ranges::any_of(m_plan->furniture,
                                   [&](const Piece& each) { return at(each.floor, squareOfMetre(each.at)) == &space; });
    }

    void judgeOpenings() {
        for (const Opening& each : m_plan->openings) {
            const Space* here = at(each.floor, each.place.at);
            const Space* there = at(each.floor, each.place.beyond());
            check(here != there, "has an opening in no wall", here);
            if (each.kind == OpeningKind::Window) {
                check(isRoofed(here) && !isRoofed(there) && each.floor >= 0, "has a window that looks on nothing",
                      here);
                m_lit.insert(here);
                continue;
            }
            const bool hides = (here != nullptr && here->isHidden) || (there != nullptr && there->isHidden);
            check(hides == (each.kind == OpeningKind::SecretDoor), "has the wrong kind of door", here);
            check(each.floor == 0 || (here != nullptr && there != nullptr), "has a door into the air", here);
            m_links.insert({{here, there}, {there, here}});
            m_doorSquares.insert({{each.floor, each.place.at}, {each.floor, each.place.beyond()}});
        }
    }

    void judgeFurniture() {
        for (const Piece& piece : m_plan->furniture) {
            const Space* space = at(piece.floor, squareOfMetre(piece.at));
            check(builtInPlanStock().symbols.find(piece.symbol) != nullptr, "has an unknown symbol", space);
            for (const Square metre : builtInPlanStock().frameOf(piece).squares()) {
                const Square square = squareOfMetre(metre);
                check(at(piece.floor, square) == space && (space != nullptr || piece.floor == 0),
                      "has furniture in a wall", space);
                check(!m_doorSquares.contains({piece.floor, square}), "has furniture in front of a door", space);
                check(m_plan->stairsAt(piece.floor, square) == nullptr, "has furniture on the stairs", space);
            }
        }
    }

    const FloorPlan* m_plan;
    std::map<std::pair<int, Square>, const Space*> m_spaces;
    /// Null is the outside.
    std::set<std::pair<const Space*, const Space*>> m_links;
    std::set<std::pair<int, Square>> m_doorSquares;
    std::set<const Space*> m_lit;
    QStringList m_broken;
};

} // namespace

QStringList brokenWaysOf(const FloorPlan& plan) {
    PlanJudge judge(plan);
    judge.judgeWays();
    return judge.broken();
}

QStringList brokenRulesOf(const FloorPlan& plan) {
    PlanJudge judge(plan);
    judge.judgeWays();
    judge.judgeLooks();
    return judge.broken();
}

} // namespace heldenhaus::tests
