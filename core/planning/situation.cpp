#include "core/base/algorithms.h"
#include "core/evaluation/trait_table.h"
#include "core/planning/problem.h"

namespace heldenhaus {

namespace {

void noteSpecialties(const Situation& situation, const Specialties& specialties, PlanEdge& planned) {
    const auto attribute = situation.positionOf(specialties.attribute);
    if (!attribute) {
        return;
    }
    const PlanTrait& base = situation.traits[*attribute];
    int left = halfOf(Die{.level = base.exact.value_or(situation.levels[*attribute]), .flat = base.flat}.totalValue());
    for (std::size_t skill = 0; skill < situation.traits.size(); ++skill) {
        if (situation.traits[skill].subjectOf == specialties.skill && left > 0) {
            --left;
            planned.dieSteps.emplace_back(skill, specialties.steps);
        }
    }
}

} // namespace

std::optional<std::size_t> Situation::positionOf(const TraitId& id) const {
    const PlanTrait* found = findBy(traits, &PlanTrait::id, id);
    return found != nullptr ? std::optional(static_cast<std::size_t>(found - traits.data())) : std::nullopt;
}

bool Situation::isHigh(std::size_t skill, int level, std::size_t attribute, int attributeLevel) const {
    return isHighStep({.level = level, .flat = traits[skill].flat},
                      {.level = attributeLevel, .flat = traits[attribute].flat});
}

Situation situationOf(const Character& character, const Sheet& sheet, const Standing& standing) {
    Situation situation{.constants = &character.rules.constants,
                        .attributeCount = character.rules.attributes.size(),
                        .standing = standing};
    for (const TraitLine& line : sheet.traits) {
        const Die die = standing.die(line.id, {.flat = line.die.flat});
        situation.traits.push_back({.id = line.id,
                                    .attribute = line.isAttribute()
                                                     ? std::nullopt
                                                     : std::optional(situation.positionOf(line.linked).value_or(0)),
                                    .flat = die.flat,
                                    .maximum = line.maximum});
        if (const Skill* skill = character.rules.skills.find(line.id)) {
            situation.traits.back().subjectOf = skill->subjectOf;
        }
        situation.levels.push_back(die.level);
    }
    return situation;
}

PlanEdge plannedEdge(const Situation& situation, const Edge& edge, const EdgePick& pick) {
    PlanEdge planned{.pick = pick, .rank = edge.rank};
    for (const Effect& effect : edge.effects) {
        const auto* bonus = std::get_if<TraitBonus>(&effect.what);
        const auto* relink = std::get_if<Relink>(&effect.what);
        const auto* stat = std::get_if<StatBonus>(&effect.what);
        if (bonus != nullptr && bonus->change == TraitChange::DieSteps && effect.when == Condition::Always) {
            if (const auto trait =
                    situation.positionOf(bonus->trait.empty() ? TraitId(planned.pick.detail) : bonus->trait)) {
                planned.dieSteps.emplace_back(*trait, bonus->amount);
            }
        } else if (relink != nullptr) {
            const auto skill = situation.positionOf(relink->skill);
            if (const auto attribute = situation.positionOf(relink->attribute); skill && attribute) {
                planned.relinks.emplace_back(*skill, *attribute);
            }
        } else if (const auto* specialties = std::get_if<Specialties>(&effect.what)) {
            noteSpecialties(situation, *specialties, planned);
        } else if (stat != nullptr) {
            planned.attributePoints += stat->stat == Stat::AttributePoints ? stat->amount : 0;
            planned.skillPoints += stat->stat == Stat::SkillPoints ? stat->amount : 0;
        }
    }
    return planned;
}

} // namespace heldenhaus
