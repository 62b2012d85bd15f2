#include "app/cli/commands.h"
#include "app/cli/fight_files.h"
#include "core/campaign/state/step_checks.h"
#include "core/generator/bestiary.h"
#include "core/scripts/encounter_request.h"
#include "core/steps/apply.h"
#include "ui/storage/script_steps.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/files/file_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QDir>
#include <QTextStream>

namespace heldenhaus {

namespace {

struct AskedFight {
    Encounter encounter;
    /// Whose numbers count.
    SettingId setting;
};

FileResult<AskedFight> encounterInList(const Invocation& call, const QString& name) {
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
    for (RequestedContingent each : request->members) {
        each.archetype = QFileInfo(call.files.front()).dir().filePath(toQString(each.archetype)).toStdString();
        const FileResult<Character> character = requestedCharacter(each, currentLanguage(), call);
        if (!character) {
            return std::unexpected(character.error());
        }
        encounter.members.push_back({.who = Participant(*character), .count = each.count, .side = each.side});
    }
    encounter.members = lineupOf(encounter, {});
    const auto setting = call.namedSetting(request->setting);
    if (!setting) {
        return std::unexpected(setting.error());
    }
    return AskedFight{.encounter = std::move(encounter), .setting = (*setting)->id};
}

/// With the party among its members.
FileResult<AskedFight> encounterInCampaign(const Invocation& call, const QString& name, bool isFresh) {
    const FileResult<Campaign> campaign = call.campaignIn(call.files.front());
    if (!campaign) {
        return std::unexpected(campaign.error());
    }
    const SharedList<Encounter>& all = campaign->encounters;
    const auto found = named(all, name.isEmpty() && all.size() == 1 ? all.front().id : EncounterId(name.toStdString()));
    if (!found) {
        const QString names = joinedWords(all, [](const Encounter& each) { return toQString(each.name); });
        return std::unexpected(aboutFile(
            call.files.front(), all.empty() ? Tr::tr("This campaign has no encounters.")
                                            : Tr::tr("Name one of its encounters with --encounter: %1.").arg(names)));
    }
    QStringList missing;
    Lineup party = partyIn(*campaign, call, missing);
    if (!missing.isEmpty()) {
        return std::unexpected(missing.front());
    }
    for (Contingent& hero : party) {
        hero.state = isFresh ? HeroState() : hero.state;
    }
    Encounter encounter = **found;
    encounter.members = lineupOf(encounter, party, campaign->settingRules);
    return AskedFight{.encounter = std::move(encounter), .setting = campaign->setting};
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
    const FileResult<AskedFight> asked = call.isCampaign(call.files.front())
                                             ? encounterInCampaign(call, name, options.has("fresh"))
                                             : encounterInList(call, name);
    if (!asked) {
        return call.fail(asked.error());
    }
    const FightRules& rules = call.settings->library().rulesOf(asked->setting).fight;
    const Lineup& lineup = asked->encounter.members;
    if (const auto problem = problemWith(lineup)) {
        return call.fail(aboutFile(call.files.front(), problemText(*problem)));
    }
    order.plan.tactics.values.fill(tactics.value_or(asked->encounter.tactics));
    order.plan.distance = asked->encounter.distance;
    const FightForecast forecast = forecastFight(lineup, order, rules);
    if (options.has("json")) {
        *call.out << toQString(writeForecast(lineup, forecast, rules, asUtf8(warningTexts(lineup, forecast, rules)),
                                             asUtf8(notModelledIn(lineup, rules))));
        return ExitStatus::Fine;
    }
    QStringList lines{verdictText(lineup, forecast, rules),
                      joined({forecastText(forecast), ploysText(lineup, forecast)}, "\n"),
                      Tr::tr("Risk of going down") + u':'};
    for (std::size_t index = 0; index < lineup.size(); ++index) {
        if (lineup[index].side == Side::Heroes) {
            lines << "  " + nameOf(lineup[index]) + ": " + chanceText(forecast.riskOf(lineup, index));
        }
    }
    lines << warningTexts(lineup, forecast, rules) << estimateText(forecast)
          << "  " + notModelledIn(lineup, rules).join("\n  ");
    *call.out << lines.join(u'\n') << Qt::endl;
    return ExitStatus::Fine;
}

} // namespace

Command forecastCommand() {
    return {
        .name = "forecast",
        .usage = Tr::tr(
            "FILE [--encounter NAME] [--fresh] [--tactics plain|canny] [--fights N] [--seed N] [--threads N] [--json]"),
        .purpose = Tr::tr("Simulates a fight, from a list of both sides or from a campaign's encounter."),
        .files = Files::One,
        .options = {valueOption("encounter"), valueOption("tactics"), valueOption("fights"), valueOption("seed"),
                    valueOption("threads"), flagOption("json"), flagOption("fresh"), valueOption("encoding")},
        .run = forecastEncounter};
}

} // namespace heldenhaus
