#pragma once

#include "core/character/character.h"
#include "core/fight/fight_rules.h"
#include "core/fight/move.h"

namespace heldenhaus {

/// Something of a character's that no forecast takes account of.
struct Gap {
    std::string id;
    Text name;
};

/// All that a fight reads of a character.
struct Fighter {
    bool wildCard = true;
    int parry = 0;
    int toughness = 0;
    EnumArray<BodyPart, int> armor;
    int size = 0;
    int scale = 0;
    int pace = 0;
    bool flies = false;
    int runningSides = 0;
    /// It stands with so many, and falls with more.
    int wounds = 0;
    int fatigueLevels = 0;
    int worstPenalty = 0;
    int ignoredWounds = 0;
    int bennies = 0;
    int powerPoints = 0;
    TraitRoll recovery;
    TraitRoll soak;
    TraitRoll vigor;
    TraitRoll evasion;
    /// What helps against Shaken helps against Stunned too.
    int recoveryBonus = 0;
    Die strength;
    TraitId arcaneSkill;
    std::vector<std::pair<TraitId, TraitRoll>> traits;
    EnumArray<Knack, int> knacks;
    std::vector<Strike> strikes;
    std::vector<Move> moves;
    std::vector<Store> stores;
    std::vector<Ward> wards;
    /// By a shield, or by dodging.
    int cover = 0;
    bool isArmedInMelee = false;
    /// It has a knack that changes an attack roll only sometimes.
    bool hasFinesse = false;
    /// It draws more than one card, at least sometimes.
    bool redraws = false;
    /// Something happens as its turn begins.
    bool hasTurnEffects = false;
    /// Those of its moves.
    EnumArray<Trigger, bool> triggers;
    EnumArray<HouseRule, bool> rules;
    std::vector<Gap> gaps;

    /// Untrained if there is no such trait.
    [[nodiscard]] TraitRoll roll(const TraitId& trait) const;
    /// Adds the store unless there is one for that item.
    std::size_t storeFor(const Store& store);
};

TraitRoll rollOf(const Sheet& sheet, const TraitId& trait);
Fighter fighterOf(const Character& character, const Sheet& sheet);

} // namespace heldenhaus
