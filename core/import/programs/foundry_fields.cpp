#include "core/import/programs/foundry_fields.h"

#include "core/base/algorithms.h"
#include "core/text/words.h"

#include <map>

namespace heldenhaus::foundry {

std::string asHtml(const std::string& text) {
    std::string html = text;
    for (const auto& [sign, entity] :
         {std::pair("&", "&amp;"), {"<", "&lt;"}, {">", "&gt;"}, {"\"", "&quot;"}, {"\n", "<br>"}}) {
        html = replaced(std::move(html), sign, entity);
    }
    // Foundry would roll "[[/r d6]]" and follow "@UUID[...]".
    return text.empty() ? "" : "<p>" + replaced(std::move(html), "[", "&#91;") + "</p>";
}

std::string detailInWords(const HeldEdge& held, const Setting& rules, Language language) {
    const Edge* edge = rules.edges.find(held.edge);
    const DetailKind kind = edge != nullptr ? edge->detail : DetailKind::Text;
    const Described* named =
        kind == DetailKind::Weapon || kind == DetailKind::Trait
            ? rules.find({kind == DetailKind::Weapon ? EntryKind::Item : EntryKind::Skill, held.detail})
            : nullptr;
    return named != nullptr ? named->name.in(language) : held.detail;
}

std::string reachInWords(int reach, Language language) {
    return reach > 0 ? Text{.en = "Reach ", .de = "Waffenlänge "}.in(language) + std::to_string(reach) : "";
}

Output prototypeToken(const Character& character, const Sheet& sheet) {
    constexpr int sizeForASquare = 4;
    const int squares = 1 + (std::max(0, sheet.derived.size.total) / sizeForASquare);
    const bool isFoe = character.freeBuild.gameMasters || character.creature() != nullptr;
    return {{"name", character.profile[ProfileField::Name]},
            {"actorLink", sheet.wildCard},
            {"disposition", isFoe ? -1 : 1},
            {"width", squares},
            {"height", squares}};
}

Output actorSystem(const Character& character, const Sheet& sheet, Output attributes, Language language) {
    const Derived& derived = sheet.derived;
    const Profile& profile = character.profile;
    const Constants& constants = character.rules.constants;
    const auto full = [](int value) { return Output{{"value", value}, {"max", value}}; };
    const auto ifAny = [](const Sum<int>& pace) { return pace.total > 0 ? Output(pace.total) : Output(); };
    const auto advances =
        (character.freeBuild.on ? character.freeBuild.earlierAdvances : 0) + (sheet.budgets.advancesSpent.count / 2);
    const int runningModifier = derived.runningRoll.total + derived.runningDie.modifier();
    const Folk* folk = character.rules.folks.find(character.creation.folk);
    constexpr std::array ranks = keys("Novice", "Seasoned", "Veteran", "Heroic", "Legendary");
    // Foundry allows 10 kg for each step of Strength.
    constexpr std::int64_t gramsPerStep = 10'000;
    attributes["strength"]["encumbranceSteps"] =
        (derived.loadLimit.total.count / gramsPerStep) - sheet.die(constants.strengthAttribute).level;
    attributes["spirit"]["unShakeBonus"] = derived.recovery.total;
    attributes["vigor"]["soakBonus"] = derived.soak.total;
    attributes["smarts"]["animal"] = character.creature() != nullptr && character.creature()->hasAnimalSmarts;
    return {{"attributes", attributes},
            {"stats",
             {{"toughness", {{"value", derived.toughness.total}, {"armor", derived.armor().total}}},
              {"parry", {{"value", derived.parry.total}}},
              {"size", derived.size.total},
              {"speed",
               {{"value", derived.pace.total},
                {"runningDie", derived.runningDie.sides()},
                {"runningMod", runningModifier}}}}},
            {"pace",
             {{"base", "ground"},
              {"ground", derived.pace.total},
              {"fly", ifAny(derived.flyingPace)},
              {"swim", ifAny(derived.swimmingPace)},
              {"burrow", ifAny(derived.burrowingPace)},
              {"running", {{"die", derived.runningDie.sides()}, {"mod", runningModifier}}}}},
            {"details",
             {{"autoCalcToughness", false},
              {"autoCalcParry", false},
              {"archetype", profile[ProfileField::Concept]},
              {"species", {{"name", folk != nullptr ? folk->name.in(language) : ""}}},
              {"appearance", asHtml(profile[ProfileField::Looks])},
              {"notes", asHtml(profile[ProfileField::Notes])},
              {"biography", {{"value", asHtml(profile[ProfileField::Background])}}},
              {"currency", json::write(derived.cash.total)}}},
            {"wildcard", sheet.wildCard},
            {"initiative",
             {{"hasQuick", derived.knacks[Knack::RedrawsUpTo] > 0},
              {"hasLevelHeaded", derived.knacks[Knack::ExtraCards] == 1},
              {"hasImpLevelHeaded", derived.knacks[Knack::ExtraCards] > 1},
              {"hasHesitant", derived.knacks[Knack::WorseCards] > 0}}},
            {"bennies", full(derived.bennies.total)},
            {"wounds", {{"value", 0}, {"max", derived.wounds.total}, {"ignored", derived.ignoredWoundPenalty.total}}},
            {"fatigue", {{"value", 0}, {"max", constants.fatigueLevels}}},
            {"powerPoints", {{"general", full(derived.powerPoints.total)}}},
            {"advances",
             {{"mode", "legacy"}, {"value", advances}, {"rank", ranks.at(static_cast<std::size_t>(sheet.rank))}}}};
}

Output rollEffects(const Character& character, const Sheet& sheet, Language language) {
    // By name and by whether it follows from the gear, which an import works out anew.
    std::map<std::pair<std::string, bool>, std::map<std::string, int>> changes;
    for (const TraitLine& trait : sheet.traits) {
        const Skill* skill = character.rules.skills.find(trait.id);
        const std::string key = skill != nullptr ? "@Skill{" + skill->name.in(language) + "}[system.die.modifier]"
                                                 : "system.attributes." + trait.id.str() + ".die.modifier";
        for (const auto& [source, amount, counts] : trait.roll.parts) {
            const Described* entry = character.rules.find(source.entry);
            const Text& name = source.label.empty() && entry != nullptr ? entry->name : source.label;
            if (counts && (skill == nullptr || isListed(trait))) {
                changes[{(name.empty() ? Text{.en = "Load", .de = "Traglast"} : name).in(language),
                         source.origin == Origin::Overload || source.origin == Origin::MinStrength}][key] += amount;
            }
        }
    }
    Output effects = Output::array();
    for (const auto& [source, amounts] : changes) {
        Output list = Output::array();
        for (const auto& [key, amount] : amounts) {
            list.push_back({{"key", key}, {"mode", 2}, {"value", std::to_string(amount)}});
        }
        effects.push_back({{"name", source.first},
                           {"disabled", false},
                           {"changes", list},
                           {"flags", {{"heldenhaus", {{"followsFromGear", source.second}}}}}});
    }
    return effects;
}

} // namespace heldenhaus::foundry
