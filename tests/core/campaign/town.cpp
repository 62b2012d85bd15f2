#include "tests/core/campaign/town.h"

#include "core/bundled/bundled.h"
#include "core/campaign/town/band.h"
#include "core/files/campaign/campaign_file.h"
#include "core/scripts/campaign_script.h"

#include <stdexcept>

namespace heldenhaus::tests {

Town::Town(std::uint64_t seed)
    : m_campaign{.setting = SettingId("heldenhaus"),
                 .events = false,
                 .random = {seed},
                 .rules = builtInLibrary().rulesOf({}).town} {}

void Town::use(const Setting* setting) {
    std::vector<SettingSource> sources;
    if (setting != nullptr) {
        SettingSource& whole = sources.emplace_back(
            SettingSource{.own = *setting, .givenConstants = builtInSettings().front().givenConstants});
        whole.own.id = m_campaign.setting;
    }
    m_library = std::make_shared<const Library>(SettingLibrary(sources), builtInLibrary().creatures(),
                                                builtInLibrary().rulesOf({}), std::map<SettingId, WorldRules>(),
                                                builtInPlanStock);
}

Town& Town::take(const std::string& json) {
    if (const QString reason = answer(json); reason != "ok") {
        throw std::logic_error(reason.toStdString() + ": " + json);
    }
    return *this;
}

Town& Town::take(const CampaignStep& step) {
    if (const QString reason = answer(step, Confirmed::Yes); reason != "ok") {
        throw std::logic_error(reason.toStdString() + ": " + m_lastObjection.subject);
    }
    return *this;
}

Town& Town::build(const std::string& name, const std::string& type) {
    return take(AddBuilding{name, BuildingTypeId(type)});
}

Town& Town::recruit(const std::string& name, const std::string& classId, const Aptitudes& aptitudes) {
    Recruit step{.vocation = ClassId(classId), .name = name, .personality = {{0.5, 0.4, 0.8, 0.2}}};
    std::ranges::copy(aptitudes.values, step.aptitudes.values.begin());
    return take(step);
}

Town& Town::raiseTo(const std::string& name, int level) {
    return take(AwardXp{AdventurerId(name), xpToReach(who(name), level, *m_campaign.rules)});
}

Town& Town::lodge(const std::string& name, const std::string& building) {
    return take(settingHp(name, 10)).take(Lodge{AdventurerId(name), BuildingId(building)});
}

QString Town::answer(const CampaignStep& step, Confirmed confirmed) {
    CampaignOutcome outcome = heldenhaus::apply(m_campaign, step, library(), confirmed);
    if (!outcome) {
        m_lastObjection = outcome.error();
        return text(keyOf(m_lastObjection.reason));
    }
    m_campaign = *std::move(outcome);
    return "ok";
}

QString Town::answer(const std::string& json) {
    const CampaignScriptStep read = readCampaignScript(R"({"steps": [)" + json + "]}").value().steps.at(0);
    return read.step ? answer(*read.step, read.confirmed) : text(keyOf(read.step.error().reason));
}

const Adventurer& Town::who(const std::string& name) const {
    const Adventurer* found = findBy(m_campaign.adventurers, &Adventurer::name, name);
    if (found == nullptr) {
        throw std::logic_error("Nobody is called " + name);
    }
    return *found;
}

double Town::rating(const std::string& name, Rating which) const {
    return ratingOf(who(name), which, *m_campaign.rules);
}

QStringList Town::lodgers() const {
    QStringList names;
    for (const Adventurer* lodger : lodgersOf(m_campaign, m_campaign.buildings.at(0).id)) {
        names << text(lodger->name);
    }
    return names;
}

CombatProfile Town::profile(const std::string& name) const {
    const TownRules& rules = *m_campaign.rules;
    return combatProfile(profileRequestFor(who(name), who(name).loadout,
                                           combatItemsOf(m_campaign, library().find(m_campaign.setting).get()),
                                           bandTraitStates(m_campaign, library().find(m_campaign.setting).get()),
                                           rules),
                         rules.combat);
}

SharedTownRules changedRules(const std::function<void(TownRules&)>& change) {
    TownRules rules = builtInTownRules();
    change(rules);
    return SharedTownRules(std::move(rules));
}

Campaign busyCampaign() { return readCampaign(sample("version-1-busy.campaign")).value(); }

CampaignStep settingHp(const std::string& name, int hp) { return EditAdventurer{.who = AdventurerId(name), .hp = hp}; }

Bounty bountyFor(const std::string& name, int reward, BountyKind kind) {
    return {.name = name, .kind = kind, .reward = whole<Money>(reward), .fame = 0.5, .danger = 0.5, .distance = 10};
}

} // namespace heldenhaus::tests
