#include "core/planning/planner.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/evaluation/holdings/holdings.h"
#include "core/evaluation/review.h"
#include "core/planning/realisation.h"
#include "core/planning/target_reading.h"

namespace heldenhaus {

namespace {

using Dice = std::map<TraitId, Die>;

/// A character with the folk's choices made, but for the edges in `edgeSlots`.
struct StartingPoint {
    Character character;
    std::vector<SlotChoice> edgeSlots;
};

bool helpsAPlan(const SlotOption& option) {
    return std::ranges::any_of(option.effects, [](const Effect& effect) {
        const auto* bonus = std::get_if<TraitBonus>(&effect.what);
        const auto* stat = std::get_if<StatBonus>(&effect.what);
        return (bonus != nullptr && bonus->change < TraitChange::Roll) ||
               (stat != nullptr && (stat->stat == Stat::SkillPoints || stat->stat == Stat::AttributePoints));
    });
}

/// The choices for one slot that could help. Without any, it stays open.
std::vector<SlotChoice> choicesFor(const ChoiceSlot& slot, const Character& character, const Dice& dice) {
    std::vector<SlotChoice> choices;
    const Sheet sheet = evaluate(character);
    for (const SlotOption& option : slot.options) {
        const SlotChoice plain{.slot = slot.id, .option = option.id};
        if (option.pick == Pick::Edge || (option.pick == Pick::Nothing && helpsAPlan(option))) {
            choices.emplace_back(plain).edge = option.pick == Pick::Edge ? std::optional(EdgePick()) : std::nullopt;
        }
        for (const TraitLine& trait : sheet.traits) {
            const auto wanted = dice.find(trait.id);
            if (trait.isOfferedBy(option) &&
                (wanted != dice.end() ? wanted->second.level >= trait.die.level + option.steps
                                      : trait.isAttribute() || !option.among.empty())) {
                choices.emplace_back(plain).trait = trait.id;
            }
        }
    }
    return choices;
}

std::vector<StartingPoint> openingsOf(const Character& base, const Dice& dice) {
    constexpr std::size_t mostOpenings = 100;
    std::vector<StartingPoint> openings{{.character = base}};
    for (const SlotId& id : openSlots(base)) {
        for (const StartingPoint& earlier : std::exchange(openings, {})) {
            const ChoiceSlot& slot = *findBy(base.folkSlots(), &ChoiceSlot::id, id);
            const std::vector<SlotChoice> choices = choicesFor(slot, earlier.character, dice);
            for (const SlotChoice& choice : choices) {
                StartingPoint& opening = openings.emplace_back(earlier);
                (choice.edge ? opening.edgeSlots : opening.character.creation.choices).push_back(choice);
            }
            // Open is worth trying unless a free edge or die is on offer, or every option is tried anyway.
            if (choices.size() < slot.options.size() && std::ranges::none_of(choices, [](const SlotChoice& choice) {
                    return choice.edge || !choice.trait.empty();
                })) {
                openings.push_back(earlier);
            }
        }
        openings.resize(std::min(openings.size(), mostOpenings));
    }
    return openings;
}

CreationBudget budgetOf(const StartingPoint& opening, const Sheet& sheet, const Situation& situation) {
    CreationBudget budget{.attributePoints = sheet.budgets.attributeGiven,
                          .skillPoints = sheet.budgets.skillGiven,
                          .linkedPoints = std::vector<int>(situation.attributeCount + 1),
                          .hindrancePoints = sheet.budgets.hindrance.total,
                          .freeEdges = static_cast<int>(opening.edgeSlots.size()),
                          .ignoresRank = opening.character.has(HouseRule::IgnoreRankAtCreation)};
    gatherHoldings(opening.character, creationPicks(opening.character), GearUse::Ignored)
        .forEach<LinkedSkillPoints>([&](const LinkedSkillPoints& points, const ActiveEffect& active) {
            if (active.counts && points.amount > 0) {
                budget.linkedPoints[std::min(situation.positionOf(points.attribute).value_or(situation.attributeCount),
                                             situation.attributeCount)] += points.amount;
                budget.skillPoints -= points.amount;
            }
        });
    return budget;
}

/// A die is given as it is printed, with any flat modifier, or without it.
int levelFor(Die die, int flat) {
    if (die.sides() == Die{}.sides() && die.modifier() == Die{.flat = flat}.modifier()) {
        return Die::untrainedLevel;
    }
    return die.level >= Die::d12Level && flat != 0 && die.modifier() != 0
               ? Die::d12Level + std::max(0, die.modifier() - flat)
               : die.level;
}

void fixDice(Situation& situation, const Dice& dice) {
    for (PlanTrait& trait : situation.traits) {
        if (const auto wanted = dice.find(trait.id); wanted != dice.end()) {
            trait.exact = levelFor(wanted->second, trait.flat);
        }
    }
}

/// `base` has its folk and hindrances, and no purchases. `dice` and `edges` use ids.
PlanOutcome planFrom(const Character& base, const Dice& dice, std::vector<EdgePick> edges, const Setting& setting,
                     PlanTime limit) {
    const Setting rules = extended(setting, {.own = base.rules});
    const Standing given = evaluate(base).atCreation;
    for (const HeldEdge& held : given.edges) {
        if (const auto brought = std::ranges::find(edges, held.edge, &EdgePick::edge); brought != edges.end()) {
            edges.erase(brought);
        }
    }
    std::optional<Plan> best;
    PlanObstacle obstacle;
    bool isExhaustive = true;
    SearchState state{.deadline = std::chrono::steady_clock::now() + limit};
    const std::vector<StartingPoint> openings = openingsOf(base, dice);
    for (const Thoroughness thoroughness : {Thoroughness::Quick, Thoroughness::Thorough}) {
        for (StartingPoint opening : openings) {
            embedDefinitions(opening.character, rules);
            const Sheet sheet = evaluate(opening.character);
            Situation situation = situationOf(opening.character, sheet, sheet.atCreation);
            fixDice(situation, dice);
            state.accept = [&](const Build& build) {
                std::optional<Plan> made = realise(opening.character, opening.edgeSlots, situation, build, rules);
                const bool holds = made.has_value();
                isExhaustive = isExhaustive && holds && !build.finished.mayHaveBetter;
                state.rejections += holds ? 0 : 1;
                if (made && (!best || made->character.granted <= best->character.granted)) {
                    best = std::move(made);
                }
                return holds;
            };
            const Goals goals = goalsFor(situation, edges, rules);
            if (goals.ways.empty()) {
                obstacle = goals.obstacle;
            }
            isExhaustive = isExhaustive && goals.areAll;
            for (const Goal& goal : goals.ways) {
                searchCreation(situation, goal, budgetOf(opening, sheet, situation), thoroughness, state);
            }
        }
    }
    if (!best) {
        return std::unexpected(obstacle);
    }
    best->isProvenBest =
        best->character.granted.count == state.bound && (state.bound == 0 || (isExhaustive && !state.ranOutOfTime));
    return *std::move(best);
}

std::vector<Waypoint> waypointsOf(const Situation& situation, const Goal& goal, const std::vector<PlanMove>& moves) {
    std::vector<Waypoint> way;
    Levels levels = situation.levels;
    for (const PlanMove& move : moves) {
        Waypoint& point =
            move.kind == PlanMove::Kind::Wait && !way.empty() && !way.back().what ? way.back() : way.emplace_back();
        point.price += {move.price};
        if (move.kind == PlanMove::Kind::Edge) {
            point.what = goal.edges[move.position].pick;
        } else if (move.kind == PlanMove::Kind::Trait) {
            point.what = TraitStep{situation.traits[move.position].id};
            point.reached = {.level = ++levels[move.position], .flat = situation.traits[move.position].flat};
        }
    }
    return way;
}

} // namespace

PlanOutcome plan(const PlanTarget& target, const Setting& setting, PlanTime limit) {
    const auto known = lookUp(target, setting);
    return known ? planFrom(known->base, known->dice, known->edges, setting, limit) : std::unexpected(known.error());
}

PlanOutcome planAnew(const Character& character, const Setting& setting, PlanTime limit) {
    const Sheet sheet = evaluate(character);
    Character base = character;
    base.freeBuild = {};
    base.advances.clear();
    base.creation = {
        .folk = character.creation.folk, .choices = character.creation.choices, .unknown = character.creation.unknown};
    if (base.creation.folk.empty()) {
        base.creation.folk = setting.constants.defaultFolk;
        embedDefinitions(base, setting);
    }
    std::erase_if(base.creation.choices, [](const SlotChoice& choice) { return choice.edge || !choice.trait.empty(); });
    for (const HeldHindrance& held : sheet.hindrances) {
        if (isBought(held.from)) {
            base.creation.hindrances.push_back(
                {.hindrance = held.hindrance, .level = held.level, .detail = held.detail});
        }
    }
    Dice dice;
    for (const TraitLine& trait : sheet.traits) {
        dice[trait.id] = sheet.forNextEdge.die(trait.id, {.flat = trait.die.flat});
    }
    std::vector<EdgePick> edges;
    for (const HeldEdge& held : sheet.forNextEdge.edges) {
        if (character.rules.edges.find(held.edge) == nullptr) {
            return blocked(PlannerFault::UnknownEntry, refTo(held.edge));
        }
        edges.push_back({.edge = held.edge, .detail = held.detail});
    }
    return planFrom(base, dice, edges, setting, limit);
}

std::expected<std::vector<Waypoint>, PlanObstacle> shortestWay(const Character& character, const EdgeId& edge,
                                                               const Setting& setting) {
    const Setting rules = extended(setting, {.own = character.rules});
    const Edge* wanted = rules.edges.find(edge);
    if (wanted == nullptr) {
        return blocked(PlannerFault::UnknownEntry, refTo(edge));
    }
    const Sheet sheet = evaluate(character);
    const Situation situation = situationOf(character, sheet, sheet.forNextEdge);
    Progress start{.levels = situation.levels};
    for (std::size_t index = 0; index < character.advances.size(); ++index) {
        start.spent += static_cast<int>(sheet.advances[index].price.count);
        const auto* step = std::get_if<TraitStep>(&character.advances[index].what);
        if (step != nullptr && !sheet.advances[index].idle && character.rules.attributes.find(step->trait) != nullptr) {
            start.lastPeriod = attributePeriod(character.rules.constants, {start.spent});
        }
    }
    const Dice dice(situation.standing.dice.begin(), situation.standing.dice.end());
    const Goals goals = goalsFor(
        situation,
        {{.edge = edge, .detail = wanted->detail == DetailKind::Trait ? traitForEdge(*wanted, dice).str() : ""}},
        rules);
    std::optional<std::vector<Waypoint>> way;
    int bound = std::numeric_limits<int>::max();
    for (const Goal& goal : goals.ways) {
        start.hasEdge.assign(goal.edges.size(), false);
        if (const std::optional<Progress> end = bestSchedule(situation, goal, start, bound)) {
            bound = end->spent;
            way = waypointsOf(situation, goal, end->moves);
        }
    }
    if (!way) {
        return std::unexpected(goals.obstacle);
    }
    return *std::move(way);
}

} // namespace heldenhaus
