#include "app/cli/commands.h"
#include "app/cli/fight_files.h"
#include "core/bundled/bundled.h"
#include "core/files/file_limits.h"
#include "core/files/setting_file.h"
#include "core/scripts/campaign_script.h"
#include "core/scripts/summary.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/storage/campaign/campaign_pack.h"
#include "ui/wording/campaign/campaign_step_words.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/town_words.h"

namespace heldenhaus {
namespace {

const Setting* settingOf(const Campaign& campaign, const Invocation& call) {
    return call.settings->library().find(campaign.setting).get();
}

StepAnswer take(const CampaignScriptStep& step, Campaign& campaign, const Invocation& call) {

    CampaignOutcome outcome =
        step.step ? keptSavable(campaign, apply(campaign, *step.step, call.settings->library(), step.confirmed))
                  : std::unexpected(step.step.error());
    if (outcome && outcome->setting != campaign.setting && settingOf(*outcome, call) == nullptr) {
        outcome = std::unexpected(
            CampaignObjection{.subject = outcome->setting.str(), .other = call.settings->installedIds().toStdString()});
    }
    if (outcome) {
        campaign = *std::move(outcome);
        return {.reason = "ok"};
    }
    const CampaignObjection& objection = outcome.error();
    QStringList text{objectionText(objection, campaign)};
    if (objection.isQuestion) {
        text << wordsFor(objection, campaign).details;
    }
    return {.result = objection.isQuestion ? StepResult::NeedsConfirmation : StepResult::Refused,
            .reason = keyOf(objection.reason),
            .text = text.join(u'\n').toStdString()};
}

std::string jsonSummary(const Campaign& campaign, const Invocation& call) {
    QStringList missing;
    return writeCampaignSummary(campaign, settingOf(campaign, call), partyIn(campaign, call, missing));
}

QString readableSummary(const Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    QStringList lines{dotted({campaignName(campaign), dateText(campaign.day, rules)})};
    for (const Adventurer& each : campaign.adventurers) {
        const QString hp = Tr::tr("%1 HP").arg(number(each.hp) + " / " + number(maxHpOf(each, rules)));
        lines << withDetail(toQString(each.name),
                            joined({Tr::tr("%1, level %2").arg(className(each, rules), number(each.level)), hp})) +
                     ": " + errandText(each, campaign);
    }
    for (const Building& building : campaign.buildings) {
        lines << Tr::tr("Building") + ": " +
                     withDetail(toQString(building.name),
                                joined({localised(rules.buildingTypes.find(building.type)->name),
                                        number(building.condition) + " %"}));
    }
    for (const Bounty& bounty : campaign.bounties) {
        lines << Tr::tr("Bounty") + ": " +
                     withDetail(toQString(bounty.name), joined({term(bounty.kind), goldText(bounty.reward, campaign)}));
    }
    for (const House& house : campaign.houses) {
        lines << Tr::tr("House") + ": " +
                     dotted({toQString(house.name), houseLine(house, rules.household),
                             staffText(house, rules.household), goldText(house.treasury, campaign)});
    }
    const Kinship kinship(campaign.family, rules.household);
    for (const Person& each : campaign.family.people) {
        lines << Tr::tr("Family member") + ": " +
                     joined({toQString(each.name), ageText(each, campaign), statusText(each, kinship)});
    }
    constexpr std::ptrdiff_t latest = 20;
    const auto end = campaign.chronicle.end();
    for (const ChronicleEntry& entry :
         std::ranges::subrange(end - std::min(latest, std::ssize(campaign.chronicle)), end)) {
        lines << dateText(entry.day, rules) + ": " + chronicleText(entry, campaign);
    }
    return lines.join(u'\n') + u'\n';
}

ExitStatus showProfile(const Invocation& call, Options& /*options*/) {
    const auto request = call.load(call.files.front(), readProfileRequest);
    if (!request) {
        return call.fail(request.error());
    }
    *call.out << toQString(writeProfile(combatProfile(*request, builtInTownRules().combat)));
    return ExitStatus::Fine;
}

ExitStatus tickClock(const Invocation& call, Options& options) {
    const RealDay today = options.today();
    if (!options.faults().isEmpty()) {
        return call.fail(options.faults());
    }
    auto campaign = call.campaignIn(call.files.front());
    if (!campaign) {
        return call.fail(campaign.error());
    }
    const int years = yearsBehind(*campaign, today);
    if (years == 0) {
        *call.out << (campaign->liveClock ? Tr::tr("The live clock is up to date.")
                                          : Tr::tr("This campaign's live clock is off."))
                  << '\n';
        return ExitStatus::Fine;
    }
    if (const StepAnswer answer = take({.step = Tick{today}}, *campaign, call); answer.result != StepResult::Ok) {
        return call.fail(aboutFile(call.files.front(), toQString(answer.text)));
    }
    if (const auto saved = saveCampaign(call.files.front(), *campaign); !saved) {
        return call.fail(saved.error());
    }
    *call.out << Tr::tr("Game years that passed: %1. It is now %2.")
                     .arg(number(years), dateInSentence(campaign->day, *campaign->rules))
              << '\n';
    return ExitStatus::Fine;
}

ExitStatus packFolder(const Invocation& call, Options& /*options*/) {
    auto campaign = call.campaignIn(call.files.front());
    if (!campaign) {
        return call.fail(campaign.error());
    }
    const FileResult<Pack> pack =
        packCampaign({.campaign = *std::move(campaign),
                      .path = call.files.front(),
                      .folder = call.output,
                      .characterAt = [&](const QString& path) { return call.characterIn(path); }},
                     *call.settings);
    if (!pack) {
        return call.fail(pack.error());
    }
    for (const QString& missing : pack->missing) {
        *call.err << missing << Qt::endl;
    }
    *call.out << pack->summary() << '\n';
    return pack->missing.isEmpty() ? ExitStatus::Fine : ExitStatus::Faults;
}

} // namespace

ExitStatus runCampaignScript(const Invocation& call, const std::string& text, RealDay today) {
    const auto script = readCampaignScript(text, today);
    if (!script) {
        return call.fail(readErrorText(call.files.front(), script.error()));
    }
    auto campaign = call.on.isEmpty() ? newCampaign(call.settings->library(),
                                                    script->options.setting.value_or(defaultSettingId()), script->seed)
                                      : call.campaignIn(call.on);
    if (!campaign) {
        return call.fail(campaign.error());
    }
    if (call.on.isEmpty()) {
        // The options then refuse a setting that is not installed.
        campaign->setting = defaultSettingId();
    }
    if (const StepAnswer options = take({.step = script->options}, *campaign, call); options.result != StepResult::Ok) {
        return call.fail(aboutFile(call.files.front(), toQString(options.text)));
    }
    std::vector<StepAnswer> answers;
    std::ranges::transform(script->steps, std::back_inserter(answers), [&](CampaignScriptStep step) {
        if (step.step) {
            anchorLinks(*step.step, {call.on, call.output, call.files.front()});
            if (const FileResult<> completed = completeFromFiles(*step.step, *campaign, call); !completed) {
                return StepAnswer{
                    .result = StepResult::Refused, .reason = "unread_file", .text = completed.error().toStdString()};
            }
        }
        return take(step, *campaign, call);
    });
    if (const auto saved = call.output.isEmpty() ? FileResult<>() : call.save(campaignTextFor(*campaign, call.output));
        !saved) {
        return call.fail(saved.error());
    }
    *call.out << toQString(writeRunReport(answers, jsonSummary(*campaign, call)));
    return std::ranges::all_of(answers, [](const StepAnswer& answer) { return answer.result == StepResult::Ok; })
               ? ExitStatus::Fine
               : ExitStatus::Faults;
}

ExitStatus showCampaign(const Invocation& call, bool asJson) {
    const auto campaign = call.campaignIn(call.files.front());
    if (!campaign) {
        return call.fail(campaign.error());
    }
    *call.out << (asJson ? toQString(jsonSummary(*campaign, call)) : readableSummary(*campaign));
    return ExitStatus::Fine;
}

Command profileCommand() {
    return {.name = "profile",
            .usage = Tr::tr("REQUEST"),
            .purpose = Tr::tr("Prints the combat profile of a unit with its items and party traits."),
            .files = Files::One,
            .options = {valueOption("encoding")},
            .run = showProfile};
}

Command tickCommand() {
    return {.name = "tick",
            .usage = Tr::tr("FILE [--today YYYY-MM-DD]"),
            .purpose = Tr::tr("Catches a campaign's live clock up, and saves it."),
            .files = Files::One,
            .options = {valueOption("today"), valueOption("encoding")},
            .run = tickClock};
}

Command packCommand() {
    return {.name = "pack",
            .usage = Tr::tr("CAMPAIGN -o FOLDER"),
            .purpose = Tr::tr(
                "Copies a campaign with its characters and settings into a new folder, for another game master."),
            .files = Files::One,
            .options = {outputOption(), valueOption("encoding")},
            .required = {"output"},
            .run = packFolder};
}

} // namespace heldenhaus
