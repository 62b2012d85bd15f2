#include "app/cli/fight_files.h"

#include "core/steps/apply.h"
#include "ui/storage/script_steps.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/fight/log_words.h"

namespace heldenhaus {

FileResult<Character> requestedCharacter(const RequestedContingent& each, Language language, const Invocation& call) {
    const BestiaryEntry* entry = call.settings->library().findCreature(each.creature);
    if (!each.creature.empty() && entry == nullptr) {
        return std::unexpected(noSuchCreature(toQString(each.creature)));
    }
    FileResult<Character> character =
        each.creature.empty() ? call.characterIn(toQString(each.archetype)) : creatureFrom(*entry, language);
    for (auto id = each.templates.begin(); character && id != each.templates.end(); ++id) {
        const auto setting = call.settings->settingOf(*character);
        const Outcome laid = apply(*character, AddTemplate{*id}, *setting, Confirmed::Yes);
        if (!laid) {
            return std::unexpected(CharacterWords(*character, evaluate(*character), *setting).objection(laid.error()));
        }
        character = *laid;
    }
    if (character && !each.name.empty()) {
        character->profile[ProfileField::Name] = each.name;
    }
    return character;
}

Lineup partyIn(const Campaign& campaign, const Invocation& call, QStringList& missing) {
    Lineup party;
    for (std::size_t member = 0; member < campaign.party.size(); ++member) {
        if (FileResult<Character> character = call.characterIn(toQString(campaign.party[member].archetype))) {
            party.push_back(contingentOf(campaign, member, *std::move(character)));
        } else {
            missing << character.error();
        }
    }
    return party;
}

FileResult<> completeFromFiles(CampaignStep& step, const Campaign& campaign, const Invocation& call) {
    QStringList missing;
    visitStep(Overloaded{[&](StartFight& start) { start.party = partyIn(campaign, call, missing); },
                         [&](EndFight& end) { end = campaign.fight ? endingOf(*campaign.fight, end.outcome) : end; },
                         [&](ChangeHero& change) {
                             QStringList others;
                             for (const Contingent& hero : partyIn(campaign, call, others)) {
                                 if (hero.member != nobody &&
                                     campaign.party[static_cast<std::size_t>(hero.member)].name == change.who) {
                                     change.constitution = constitutionOf(hero.who.fighter());
                                 }
                             }
                         },
                         [&](AddEncounter& encounter) {
                             for (RequestedContingent& each : encounter.members) {
                                 // The core finds a plain creature by itself.
                                 if (each.archetype.empty() && each.templates.empty()) {
                                     continue;
                                 }
                                 if (FileResult<Character> character =
                                         requestedCharacter(each, encounter.language, call)) {
                                     each.character = *std::move(character);
                                 } else {
                                     missing << character.error();
                                 }
                             }
                         },
                         [](auto& /*other*/) {}},
              step);
    return missing.isEmpty() ? FileResult<>() : std::unexpected(missing.join(u'\n'));
}

} // namespace heldenhaus
