#include "core/campaign/campaign_edit.h"
#include "core/campaign/party.h"

#include <cmath>

namespace heldenhaus {
namespace {

CampaignVerdict setValues(Adventurer& adventurer, const EnumArray<Aptitude, std::optional<int>>& aptitudes,
                          const EnumArray<Drive, std::optional<double>>& personality) {
    for (const Aptitude aptitude : allOf<Aptitude>()) {
        if (auto objection = setInRange(keyOf(aptitude), adventurer.talents[aptitude], aptitudes[aptitude],
                                        aptitude == Aptitude::Hp ? 1 : 0, highestAptitude)) {
            return objection;
        }
    }
    for (const Drive drive : allOf<Drive>()) {
        if (auto objection = setInRange(keyOf(drive), adventurer.personality[drive], personality[drive], 0, 1)) {
            return objection;
        }
    }
    return std::nullopt;
}

void drawValues(Adventurer& recruit, const AdventurerClass& ownClass, Random& random) {
    const auto draw = [&](Range range, int parts) {
        return random.between(static_cast<int>(std::lround(range.least * parts)),
                              static_cast<int>(std::lround(range.most * parts)));
    };
    for (const Aptitude aptitude : allOf<Aptitude>()) {
        recruit.talents[aptitude] = draw(ownClass.talents[aptitude], 1);
    }
    for (const Drive drive : allOf<Drive>()) {
        recruit.personality[drive] = draw(ownClass.personality[drive], 100) / 100.0;
    }
}

} // namespace

std::string CampaignEdit::drawName(Language language, std::set<std::string>& taken) {
    constexpr int triesBeforeNumbering = 20;
    for (int attempt = 1;; ++attempt) {
        std::string name = m_campaign.random.pick(rules().givenNames);
        name += ' ' + m_campaign.random.pick(rules().bynames).in(language);
        if (attempt > triesBeforeNumbering) {
            name += ' ' + std::to_string(attempt - triesBeforeNumbering + 1);
        }
        if (taken.insert(name).second) {
            return name;
        }
    }
}

CampaignVerdict CampaignEdit::perform(const Recruit& step) {
    const auto found = named(rules().classes, step.vocation);
    if (auto objection = firstObjection({checkFound(found), checkRange("count", step.count, 1, mostRecruitsAtOnce),
                                         checkRange("level", step.level, 1, rules().topLevel)})) {
        return objection;
    }
    if (auto objection = payFromTown(rules().economy.recruitPrice * step.count)) {
        return objection;
    }
    const AdventurerClass& ownClass = **found;
    std::set<std::string> names;
    std::ranges::transform(m_campaign.adventurers, std::inserter(names, names.end()), &Adventurer::name);
    for (int number = 1; number <= step.count; ++number) {
        Adventurer recruit{.id = AdventurerId(nextId("adventurer")),
                           .name = std::string(trimmed(step.name)),
                           .vocation = ownClass.id,
                           .level = step.level,
                           .inParty = ownClass.duty == Duty::Bounties,
                           .archetype = step.archetype.value_or("")};
        if (recruit.name.empty()) {
            recruit.name = drawName(step.language, names);
        } else if (step.count > 1) {
            recruit.name += ' ' + std::to_string(number);
        }
        drawValues(recruit, ownClass, m_campaign.random);
        if (auto objection = setValues(recruit, step.talents, step.personality)) {
            return objection;
        }
        recruit.hp = maxHpOf(recruit, rules());
        record(m_campaign, {.event = Event::Recruited, .who = recruit.name, .vocation = ownClass.id});
        m_campaign.adventurers.push_back(std::move(recruit));
    }
    const auto isHall = [&](const Building& building) {
        return building.stands() && building.type == ownClass.building;
    };
    if (std::ranges::none_of(m_campaign.buildings, isHall)) {
        return ask({.reason = CampaignReason::NoClassBuilding, .subject = ownClass.id.str()});
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::setLoadout(Loadout& loadout, const std::optional<Loadout>& wanted) const {
    if (!wanted) {
        return std::nullopt;
    }
    loadout.stars = wanted->stars;
    loadout.items = wanted->items;
    const Catalogue<CombatItem> items = combatItemsOf(m_campaign, m_setting);
    return firstObjection({checkRange("stars", loadout.stars, 1, rules().combat.mostStars),
                           checkRange("items", loadout.items.size(), 0, rules().combat.mostItems),
                           resolveNames(items, loadout.items)});
}

CampaignVerdict CampaignEdit::setLevelAndValues(Adventurer& adventurer, const EditAdventurer& step) const {
    const int hpBefore = adventurer.hp;
    const bool wasWhole = adventurer.hp == maxHpOf(adventurer, rules());
    if (auto objection = setInRange("level", adventurer.level, step.level, 1, rules().topLevel)) {
        return objection;
    }
    const int mostXp = std::max(0, xpToLeave(adventurer.level, rules()) - 1);
    adventurer.xp = std::min(adventurer.xp, mostXp);
    if (auto objection = firstObjection({setInRange("xp", adventurer.xp, step.xp, 0, mostXp),
                                         setValues(adventurer, step.talents, step.personality)})) {
        return objection;
    }
    const int maxHp = maxHpOf(adventurer, rules());
    if (wasWhole || adventurer.hp > maxHp) {
        adventurer.hp = maxHp;
    }
    if (auto objection = setInRange("hp", adventurer.hp, step.hp, 0, maxHp)) {
        return objection;
    }
    if (adventurer.errand.state == Activity::Lodging && adventurer.hp < hpBefore) {
        return refuse(CampaignReason::LodgerIsSafe, adventurer.name);
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const EditAdventurer& step) {
    const auto found = named(m_campaign.adventurers, step.who);
    if (!found) {
        return found.error();
    }
    Adventurer& adventurer = **found;
    adventurer.gold = step.gold.value_or(adventurer.gold);
    adventurer.inParty = step.inParty.value_or(adventurer.inParty);
    adventurer.archetype = step.archetype.value_or(adventurer.archetype);
    adventurer.partyTraits = step.partyTraits.value_or(adventurer.partyTraits);
    const Catalogue<PartyTrait> traits = partyTraitsOf(m_campaign, m_setting);
    return firstObjection({
        step.name ? setName(adventurer.name, step.name) : std::nullopt,
        setLevelAndValues(adventurer, step),
        checkAmount("gold", adventurer.gold),
        setLoadout(adventurer.loadout, step.loadout),
        setLoadout(adventurer.alternative, step.alternative),
        step.partyTraits ? resolveNames(traits, adventurer.partyTraits) : std::nullopt,
    });
}

CampaignVerdict CampaignEdit::perform(const AwardXp& step) {
    const auto found = named(m_campaign.adventurers, step.who);
    if (auto objection = firstObjection({checkFound(found), checkRange("xp", step.xp, 0, mostXpAtOnce)})) {
        return objection;
    }
    awardXp(m_campaign, **found, step.xp, rules());
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const DismissAdventurer& step) {
    const auto found = named(m_campaign.adventurers, step.who);
    if (!found) {
        return found.error();
    }
    const Adventurer gone = **found;
    record(m_campaign, {.event = Event::Dismissed, .who = gone.name});
    std::erase(m_campaign.adventurers, gone);
    return std::nullopt;
}

} // namespace heldenhaus
