#pragma once

#include "core/text/words.h"

namespace heldenhaus::tests {

/// Vigor d8 and Fighting d6, with an effect of +1 on Toughness that belongs to the edge Brawler.
inline std::string foundryActor(const std::string& payload, const std::string& system, const std::string& effect,
                                const std::string& worn) {
    return replaced(
        R"({"name": "Bo", "type": "npc", "PAYLOAD": {"attributes": {"agility": {"die": {"sides": 6}}, "vigor": {"die": {"sides": 8}}, "strength": {"die": {"sides": 14}}}, )" +
            system +
            R"(}, "items": [{"type": "skill", "name": "Fighting", "PAYLOAD": {"die": {"sides": 6}}}, {"type": "skill", "name": "Unskilled Attempt", "PAYLOAD": {"die": {"sides": 4, "modifier": -2}}},
            {"type": "edge", "name": "Brawler", "effects": [)" +
            effect + R"(]}, {"type": "armor", "name": "Hide", "PAYLOAD": {"armor": 2, "weight": "10", )" + worn +
            "}}]}",
        "PAYLOAD", payload);
}

/// The same actor in each data model, oldest first, and once more without its effect.
inline std::vector<std::string> foundryGenerations() {
    const std::string old = foundryActor(
        "data",
        R"j("stats": {"speed": {"value": 8, "sprintDie": "1d6"}, "toughness": {"value": "9(2)"}, "parry": {"value": 5}})j",
        "", R"("equipped": true)");
    const std::string middle = foundryActor(
        "system",
        R"("stats": {"speed": {"value": 8}, "toughness": {"value": 99}}, "details": {"autoCalcToughness": true})",
        R"({"changes": [{"key": "system.stats.toughness.value", "mode": 2, "value": "1"}]})", R"("equipStatus": 3)");
    const std::string newest = foundryActor(
        "system", R"("pace": {"ground": 8}, "stats": {"speed": {}})",
        R"({"system": {"changes": [{"key": "system.stats.toughness.value", "type": "add", "value": 1}]}}, {"disabled": true, "changes": [{"key": "system.pace", "mode": 2, "value": "9"}]})",
        R"("equipStatus": 3)");
    const std::string withoutEffect = foundryActor("system", R"("pace": {"ground": 8})", "", R"("equipStatus": 3)");
    return {old, middle, newest, withoutEffect};
}

} // namespace heldenhaus::tests
