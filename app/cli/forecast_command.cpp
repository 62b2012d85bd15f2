#include "app/cli/commands.h"
#include "core/campaign/state/step_checks.h"
#include "core/generator/bestiary.h"
#include "core/scripts/encounter_request.h"
#include "core/steps/apply.h"
#include "ui/storage/script_steps.h"
#include "ui/wording/character_words.h"
#include "ui/wording/file_words.h"
#include "ui/wording/forecast_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/town_words.h"

#include <QDir>
#include <QTextStream>

namespace heldenhaus {

namespace {

FileResult<Character> requestedCharacter(const RequestedContingent& each, const Invocation& call) {
    const BestiaryEntry* entry = findCreature(each.creature);
    if (!each.creature.empty() && entry == nullptr) {
        return std::unexpected(noSuchCreature(toQString(each.creature)));
    }
    FileResult<Character> character =
        each.creature.empty()
            ? call.characterIn(QFileInfo(call.files.front()).dir().filePath(toQString(each.archetype)))
            : builtInCreature(*entry, currentLanguage());
    for (auto id = each.templates.begin(); character && id != each.templates.end(); ++id) {
        const auto setting = call.settings->settingOf(*character);
        const Outcome laid = apply(*character, AddTemplate{*id}, *setting, Confirmed::Yes);
        if (!laid) {
            return std::unexpected(CharacterWords(*character, evaluate(*character), *setting).objection(laid.error()));
        }
        character = *laid;
    }
    return character;
}

FileResult<Encounter> encounterInList(const Invocation& call, const QString& name) {
    const auto request = call.load(call.files.front(), readEncounterRequest);
    if (!request) {
        return std::unexpected(request.error());
    }
    if (!name.isEmpty()) {
        return std::unexpected(Tr::tr("--encounter goes only with a campaign."));
    }
    if (request->members.size() > mostCombatants) {
        return std::unexpected(problemText(LineupProblem::TooMany));
    }
    Encounter encounter{.distance = request->distance};
    for (const RequestedContingent& each : request->members) {
        const FileResult<Character> character = requestedCharacter(each, call);
        if (!character) {
            return std::unexpected(character.error());
        }
        encounter.members.push_back({.who = Participant(*character), .count = each.count, .side = each.side});
    }
    return encounter;
}

/// With the party among its members.
FileResult<Encounter> encounterInCampaign(const Invocation& call, const QString& name) {
    FileResult<Campaign> campaign = call.campaignIn(call.files.front());
    if (!campaign) {
        return std::unexpected(campaign.error());
    }
    std::vector<Encounter>& all = campaign->encounters;
    const auto found = named(all, name.isEmpty() && all.size() == 1 ? all.front().id : EncounterId(name.toStdString()));
    if (!found) {
        const QString names = joinedWords(all, [](const Encounter& each) { return toQString(each.name); });
        return std::unexpected(aboutFile(
            call.files.front(), all.empty() ? Tr::tr("This campaign has no encounters.")
                                            : Tr::tr("Name one of its encounters with --encounter: %1.").arg(names)));
    }
    Lineup party;
    for (const PartyMember& member : campaign->party) {
        const FileResult<Character> character = call.characterIn(toQString(member.archetype));
        if (!character) {
            return std::unexpected(character.error());
        }
        party.push_back({.who = Participant(*character), .count = member.count, .side = Side::Heroes});
    }
    (*found)->members = withParty(party, **found);
    return **found;
}

std::vector<std::string> asUtf8(const QStringList& texts) {
    std::vector<std::string> converted;
    std::ranges::transform(texts, std::back_inserter(converted), &QString::toStdString);
    return converted;
}

ExitStatus forecastEncounter(const Invocation& call, Options& options) {
    ForecastOrder order{.seed = options.seed()};
    order.fights = options.number("fights", 1, ForecastOrder::mostFights).value_or(order.fights);
    order.threads = options.number("threads", 1, ForecastOrder::mostThreads).value_or(order.threads);
    const std::optional<Tactics> tactics = options.choice<Tactics>("tactics");
    const QString name = options.text("encounter");
    if (!options.faults().isEmpty()) {
        return call.fail(options.faults());
    }
    const FileResult<Encounter> encounter =
        call.isCampaign(call.files.front()) ? encounterInCampaign(call, name) : encounterInList(call, name);
    if (!encounter) {
        return call.fail(encounter.error());
    }
    const Lineup& lineup = encounter->members;
    if (const auto problem = problemWith(lineup)) {
        return call.fail(aboutFile(call.files.front(), problemText(*problem)));
    }
    order.plan.tactics.values.fill(tactics.value_or(encounter->tactics));
    order.plan.distance = encounter->distance;
    const FightForecast forecast = forecastFight(lineup, order, builtInFightRules());
    if (options.has("json")) {
        *call.out << toQString(
            writeForecast(lineup, forecast, asUtf8(warningTexts(lineup, forecast)), asUtf8(notModelledIn(lineup))));
        return ExitStatus::Fine;
    }
    QStringList lines{verdictText(forecast), forecastText(forecast), Tr::tr("Risk of going down") + u':'};
    for (std::size_t index = 0; index < lineup.size(); ++index) {
        if (lineup[index].side == Side::Heroes) {
            lines << "  " + nameOf(lineup[index]) + ": " + chanceText(forecast.riskOf(lineup, index));
        }
    }
    lines << warningTexts(lineup, forecast) << estimateText(forecast) << "  " + notModelledIn(lineup).join("\n  ");
    *call.out << lines.join(u'\n') << Qt::endl;
    return ExitStatus::Fine;
}

} // namespace

Command forecastCommand() {
    return {.name = "forecast",
            .usage = Tr::tr(
                "FILE [--encounter NAME] [--tactics plain|canny] [--fights N] [--seed N] [--threads N] [--json]"),
            .purpose = Tr::tr("Simulates a fight, from a list of both sides or from a campaign's encounter."),
            .files = Files::One,
            .options = {valueOption("encounter"), valueOption("tactics"), valueOption("fights"), valueOption("seed"),
                        valueOption("threads"), flagOption("json"), valueOption("encoding")},
            .run = forecastEncounter};
}

} // namespace heldenhaus
