#include "core/campaign/rule_adoption.h"
#include "core/files/campaign/town_rules_file.h"
#include "core/household/scores.h"
#include "ui/wording/campaign/campaign_step_words.h"
#include "ui/wording/campaign/town_words.h"

namespace heldenhaus {
namespace {

QString townChangeText(const TownEntryChange& change) {
    const QString kind = termFrom(
        change.kind, is<TownEntryKind::Class>(Tr::tr("Class")), is<TownEntryKind::BuildingType>(Tr::tr("Building")),
        is<TownEntryKind::Enemy>(Tr::tr("Foe")), is<TownEntryKind::HouseType>(Tr::tr("House")),
        is<TownEntryKind::Standing>(Tr::tr("Standing")), is<TownEntryKind::Event>(Tr::tr("Event")),
        is<TownEntryKind::Room>(Tr::tr("Room")), is<TownEntryKind::HouseEvent>(Tr::tr("Event to decide")));
    const QString name = withDetail(localised(change.name), kind);
    switch (change.fate) {
    case TownEntryFate::Added: return Tr::tr("%1 is added.").arg(name);
    case TownEntryFate::Changed: return Tr::tr("%1 gets other rules or words.").arg(name);
    case TownEntryFate::Removed: return Tr::tr("%1 is unused and not in the current rules, so it goes.").arg(name);
    case TownEntryFate::KeptInUse:
        return Tr::tr("%1 is not in the current rules. The campaign uses it, and keeps it.").arg(name);
    }
    return {};
}

QString townChangeText(const TownValueChange& change) {
    const QString key = toQString(change.key);
    if (change.before && change.after) {
        return Tr::tr("The rule “%1”: %2 → %3").arg(key, decimalText(*change.before, 6), decimalText(*change.after, 6));
    }
    return Tr::tr("The list “%1” changes.").arg(key);
}

QString loadoutText(const Loadout& loadout) {
    return Tr::tr("%1, items: %2").arg(QString(loadout.stars, u'★'), number(std::ssize(loadout.items)));
}

/// The labels and values that a game master would notice.
std::vector<std::pair<QString, QString>> figuresOf(const Campaign& campaign) {
    const TownRules& rules = *campaign.rules;
    std::vector<std::pair<QString, QString>> figures{{Tr::tr("Today"), dateText(campaign.day, rules)}};
    const auto add = [&](const std::string& name, const QString& label, const QString& value) {
        figures.emplace_back(toQString(name) + ", " + label, value);
    };
    for (const Adventurer& each : campaign.adventurers) {
        add(each.name, Tr::tr("Level", "of an adventurer"), number(each.level));
        for (const Rating rating : allOf<Rating>()) {
            add(each.name, term(rating), ratingText(rating, ratingOf(each, rating, rules)));
        }
        add(each.name, Tr::tr("Doing"), term(each.errand.state));
        add(each.name, Tr::tr("Loadout"), loadoutText(each.loadout));
        add(each.name, Tr::tr("Alternative"), loadoutText(each.alternative));
    }
    for (const House& house : campaign.houses) {
        add(house.name, Tr::tr("Monthly cost"), goldText(monthlyCost(house, rules.household), campaign));
    }
    for (const Person& each : campaign.family.people) {
        add(each.name, term(ProfileField::Age), number(each.ageOn(campaign.day, rules.calendar.daysPerYear())));
    }
    return figures;
}

} // namespace

QStringList describeAdoption(const Campaign& campaign, const TownRules& offered) {
    QStringList lines;
    for (const TownValueChange& change : valueChanges(*campaign.rules, offered)) {
        lines << townChangeText(change);
    }
    for (const TownEntryChange& change : entryChanges(campaign, offered)) {
        lines << townChangeText(change);
    }
    Campaign adopted = campaign;
    if (const auto objection = adoptRules(adopted, offered)) {
        return lines << objectionText(*objection, campaign);
    }
    const auto before = figuresOf(campaign);
    const auto after = figuresOf(adopted);
    for (std::size_t index = 0; index < before.size(); ++index) {
        if (before[index] != after[index]) {
            lines << before[index].first + ": " + before[index].second + " → " + after[index].second;
        }
    }
    return lines.isEmpty() ? QStringList{Tr::tr("Only the order of entries changes.")} : lines;
}

} // namespace heldenhaus
