#include "core/campaign/state/heroes.h"

#include "core/household/troubles.h"

#include <map>

namespace heldenhaus {

const House* homeOfHero(const Campaign& campaign, const std::string& link) {
    if (link.empty()) {
        return nullptr;
    }
    if (const House* owned = findBy(campaign.houses, &House::archetype, link)) {
        return owned;
    }
    const Person* self =
        findIf(campaign.family.people, [&](const Person& each) { return each.archetype == link && !each.died; });
    return self != nullptr ? findBy(campaign.houses, &House::id, self->house) : nullptr;
}

Character withHome(Character hero, const Campaign& campaign, const std::string& link) {
    const House* home = homeOfHero(campaign, link);
    if (Effects effects =
            home != nullptr ? homeEffectsOf(*home, campaign.rules->household, stakesOf(campaign)) : Effects();
        !effects.empty()) {
        hero.abilities.push_back({.name = sameInBoth(home->name), .effects = std::move(effects)});
        giveIds(hero.abilities);
    }
    return hero;
}

void relink(Campaign& campaign, const std::string& from, const std::string& to) {
    if (from.empty() || from == to) {
        return;
    }
    const auto follow = [&](std::string& link) { link = link == from ? to : link; };
    for (PartyMember& member : campaign.party) {
        follow(member.archetype);
    }
    for (Person& person : campaign.family.people.editAll()) {
        follow(person.archetype);
    }
    for (House& house : campaign.houses.editAll()) {
        follow(house.archetype);
    }
    for (Delivery& delivery : campaign.deliveries) {
        follow(delivery.hero);
    }
}

void deliver(Campaign& campaign, Delivery delivery) {
    if (campaign.deliveries.size() < Delivery::most && !(delivery.hero.empty() && campaign.party.empty())) {
        campaign.deliveries.push_back(std::move(delivery));
    }
}

void deliverNewAges(Campaign& campaign, const Campaign& before) {
    const auto agesIn = [](const Campaign& any) {
        std::map<std::string, std::pair<int, const Person*>> ages;
        for (const Person& each : any.family.people) {
            if (!each.archetype.empty() && !each.archetype.starts_with(":/")) {
                ages[each.archetype] = {each.ageOn(any.day, any.rules->calendar.daysPerYear()), &each};
            }
        }
        return ages;
    };
    const auto earlier = agesIn(before);
    for (const auto& [link, now] : agesIn(campaign)) {
        if (const auto old = earlier.find(link); old != earlier.end() && old->second.first != now.first) {
            std::erase_if(campaign.deliveries, [&](const Delivery& each) { return each.age && each.hero == link; });
            // They stand first and in one order, so that two spans equal their sum.
            const auto place = std::ranges::find_if(
                campaign.deliveries, [&](const Delivery& each) { return !each.age || each.hero > link; });
            campaign.deliveries.insert(place, {.hero = link, .from = sameInBoth(now.second->name), .age = now.first});
        }
    }
}

Step stepFor(const Delivery& delivery, const Setting& herosRules, Language language) {
    const Keepsake& what = delivery.keepsake;
    if (delivery.age) {
        return SetProfile{{{ProfileField::Age, std::to_string(*delivery.age)}}};
    }
    if (what.kind == KeepsakeKind::Cash) {
        return ChangeCash{what.cash, delivery.from.in(language)};
    }
    if (what.kind == KeepsakeKind::Item && herosRules.items.share(what.id)) {
        return AddItem{.item = ItemId(what.id), .price = Money()};
    }
    if (what.kind == KeepsakeKind::Item) {
        Item item;
        item.name = what.name;
        item.summary = what.text;
        item.effects = what.effects;
        item.custom = true;
        return AddItem{.item = std::move(item), .price = Money()};
    }
    if (what.kind == KeepsakeKind::Hindrance && herosRules.hindrances.share(what.id)) {
        return AddHindrance{HindranceId(what.id), HindranceLevel::Minor, what.text.in(language)};
    }
    return PutAbility{.ability = {.name = what.name, .summary = what.text, .effects = what.effects}};
}

std::int64_t shareOf(std::int64_t amount, std::size_t taker, std::size_t takers) {
    return (amount + static_cast<std::int64_t>(takers - 1 - taker)) / static_cast<std::int64_t>(takers);
}

std::vector<SpoilShare> sharesOf(const Spoil& spoil, std::span<const std::size_t> takers) {
    std::vector<SpoilShare> shares;
    for (std::size_t place = 0; place < takers.size(); ++place) {
        if (const auto quantity = static_cast<int>(shareOf(spoil.quantity, place, takers.size())); quantity > 0) {
            shares.push_back({takers[place], {spoil.item, quantity, place == 0 ? spoil.lacks : 0}});
        }
    }
    return shares;
}

} // namespace heldenhaus
