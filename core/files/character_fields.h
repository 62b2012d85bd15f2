#pragma once

#include "core/character/character.h"
#include "core/files/setting_fields.h"

// The keys of a character's choices.

namespace heldenhaus::json {

void fields(auto& io, Is<EdgePick> auto& pick) {
    io.required("edge", pick.edge);
    io.optional("detail", pick.detail);
}

void fields(auto& io, Is<HindrancePick> auto& pick) {
    io.required("hindrance", pick.hindrance);
    io.required("level", pick.level);
    io.optional("detail", pick.detail);
}

void fields(auto& io, Is<TraitStep> auto& step) { io.required("trait", step.trait); }

void fields(auto& io, Is<HindranceRelief> auto& relief) {
    io.required("hindrance", relief.hindrance);
    io.optional("detail", relief.detail);
    io.optional("to_minor", relief.toMinor);
}

void fields(auto& io, Is<Advance> auto& advance) { io.template tagged<AdvanceType>("type", advance.what); }

void fields(auto& io, Is<SlotChoice> auto& choice) {
    io.required("slot", choice.slot);
    io.required("option", choice.option);
    io.optional("trait", choice.trait);
    io.optional("edge", choice.edge);
}

inline void stepsField(ObjectReader& io, std::string_view key, TraitSteps& steps) {
    io.forEachMember(key, [&](const std::string& trait, const Node& count) {
        const int bought = readInt(count, {0, 1000});
        if (bought > 0 && !steps.emplace(TraitId(slug(trait)), bought).second) {
            count.fail(ReadProblem::DuplicateKey);
        }
    });
}

inline void stepsField(ObjectWriter& io, std::string_view key, const TraitSteps& steps) {
    Output object;
    for (const auto& [trait, count] : steps) {
        object[trait.str()] = count;
    }
    if (!steps.empty()) {
        io.put(key, std::move(object));
    }
}

void fields(auto& io, Is<Creation> auto& creation) {
    io.required("folk", creation.folk);
    io.optional("choices", creation.choices);
    stepsField(io, "steps", creation.steps);
    stepsField(io, "kept_past_maximum", creation.keptPastMaximum);
    io.optional("hindrances", creation.hindrances);
    io.optional("edges", creation.edges);
    io.bounded("funds", creation.funds, notNegative);
    io.optional("finished", creation.finished);
}

inline void portraitField(ObjectReader& io, Portrait& portrait) {
    std::string base64;
    io.optional("portrait", base64);
    portrait.base64 = base64.empty() ? nullptr : std::make_shared<const std::string>(std::move(base64));
}

inline void portraitField(ObjectWriter& io, const Portrait& portrait) {
    if (portrait.base64) {
        io.required("portrait", *portrait.base64);
    }
}

void fields(auto& io, Is<Profile> auto& profile) {
    for (const ProfileField field : allOf<ProfileField>()) {
        io.optional(keyOf(field), profile[field]);
    }
    io.optional("tags", profile.tags);
    portraitField(io, profile.portrait);
}

void fields(auto& io, Is<Creature> auto& creature) {
    io.optional("kind", creature.kind);
    io.optional("animal", creature.hasAnimalSmarts);
    io.optional("pace", creature.pace);
    io.optional("running_die", creature.runningDie);
}

void fields(auto& io, Is<FreeBuild> auto& freeBuild) {
    io.optional("on", freeBuild.on);
    io.optional("wild_card", freeBuild.wildCard, true);
    io.bounded("earlier_advances", freeBuild.earlierAdvances, notNegative);
    io.optional("game_masters", freeBuild.gameMasters);
    io.optional("creature", freeBuild.creature);
}

void fields(auto& io, Is<PowerPick> auto& pick) {
    io.required("power", pick.power);
    io.optional("background", pick.background);
    io.optional("trapping", pick.trapping);
    io.optional("only_trapping", pick.onlyTrapping);
    io.optional("limitations", pick.limitations);
    io.optional("favourites", pick.favourites);
}

void fields(auto& io, Is<Possession> auto& possession) {
    io.required("item", possession.item);
    io.bounded("quantity", possession.quantity, {1, Possession::mostPieces}, 1);
    io.optional("placement", possession.placement);
}

void fields(auto& io, Is<CashEntry> auto& entry) {
    io.required("amount", entry.amount);
    io.optional("reason", entry.reason);
    io.optional("subject", entry.subject);
    io.bounded("quantity", entry.quantity, {1, Possession::mostPieces}, 1);
}

void choiceFields(auto& io, Is<Character> auto& character) {
    io.optional("profile", character.profile);
    io.optional("free_build", character.freeBuild);
    io.optional("house_rules", character.houseRules);
    io.optional("asks_double_cost", character.asksDoubleCost, true);
    io.required("creation", character.creation);
    io.amount("advances_granted", character.granted);
    io.optional("advances", character.advances);
    abilitiesField(io, character.abilities);
    io.optional("templates", character.templates);
    io.optional("powers", character.powers);
    io.optional("gear", character.gear);
    io.optional("cash", character.cash);
}

} // namespace heldenhaus::json
