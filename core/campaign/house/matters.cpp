#include "core/campaign/house/matters.h"

#include "core/base/algorithms.h"
#include "core/fight/procedure/resolution.h"
#include "core/household/housekeeping.h"

#include <ranges>

namespace heldenhaus {

HouseFate::HouseFate(Campaign& campaign, House& house) : HouseFate(campaign, house, Owners()) {
    if (!house.ownerPerson.empty()) {
        m_owners.owner = findBy(campaign.family.people, &Person::id, house.ownerPerson);
        m_owners.marriage = findIf(campaign.family.matches, [&](const Match& match) {
            return match.stage == Stage::Married && match.involves(house.ownerPerson);
        });
    }
}

bool HouseFate::has(Need need) const {
    switch (need) {
    case Need::Servant: return m_house->servants > 0;
    case Need::Secret: return findBy(m_house->secrets, &Secret::isOut, false) != nullptr;
    case Need::Room: return std::ranges::any_of(*m_house->rooms, &Room::isUsable);
    case Need::Marriage: return m_owners.marriage != nullptr && has(Need::AdultOwner);
    case Need::Child: return m_house->youngChildren > 0;
    case Need::ServantSecret:
        return std::ranges::any_of(m_house->notables, [](const Notable& each) { return !each.secret.empty(); });
    case Need::AdultOwner: break;
    }
    return m_owners.owner != nullptr &&
           m_owners.owner->ageOn(m_campaign->day, m_campaign->rules->calendar.daysPerYear()) >=
               ageLimitsOf(m_campaign->family)[AgeLimit::Courtship];
}

bool HouseFate::open(const HouseEvent& event) {
    if (m_house->matters.size() >= House::mostMatters ||
        !std::ranges::all_of(event.needs, [this](Need need) { return has(need); }) ||
        (event.needsRole && m_house->roles[*event.needsRole] == 0)) {
        return false;
    }
    // Whatever can befall any room means one indoors.
    const Room* room = pickAmong(*m_house->rooms, m_campaign->random, [&](const Room& each) {
        return each.isUsable() &&
               (event.needsRoom.empty() ? !m_rules->rooms.find(each.type)->isLand : each.type == event.needsRoom);
    });
    const bool isServantsOwn = contains(event.needs, Need::ServantSecret);
    const Notable* notable = pickAmong(m_house->notables, m_campaign->random, [&](const Notable& each) {
        return (event.needsPost == Post::None || each.post == event.needsPost) &&
               !(isServantsOwn && each.secret.empty());
    });
    if ((room == nullptr && (!event.needsRoom.empty() || contains(event.needs, Need::Room))) ||
        (notable == nullptr && (isServantsOwn || event.needsPost != Post::None))) {
        return false;
    }
    const Secret* secret =
        pickAmong(m_house->secrets, m_campaign->random, [](const Secret& each) { return !each.isOut; });
    const std::string ofHouse = secret != nullptr ? secret->text : "";
    m_house->matters.push_back(
        {.event = event.id,
         .day = m_campaign->day,
         .notable = notable != nullptr ? notable->id : NotableId(),
         .servant = notable != nullptr ? notable->name : m_campaign->random.pick(m_campaign->rules->givenNames),
         .secret = isServantsOwn ? notable->secret : ofHouse,
         .room = room != nullptr ? room->id : RoomId(),
         .isSecret = isServantsOwn || event.needsPost == Post::Spy});
    m_house->memory.edit().of(event.id).day = m_campaign->day;
    return true;
}

EventUrn HouseFate::urnOf(const Catalogue<HouseEvent>& table) const {
    const EnumArray<Measure, int>& scores = m_house->history.back().scores;
    EnumArray<Need, bool> isMet;
    for (const Need need : allOf<Need>()) {
        isMet[need] = has(need);
    }
    EventUrn urn(table.size());
    for (const auto& event : table) {
        const int high = event->whenHigh ? scores[*event->whenHigh] : middleScore;
        const int reach = event->whenLow ? topScore - scores[*event->whenLow] : high;
        const int weight = event->weight * reach * reach;
        if (std::ranges::all_of(event->needs, [&](Need need) { return isMet[need]; })) {
            urn.add(*event, event->lessenedBy ? weight / (1 + m_house->roles[*event->lessenedBy]) : weight);
        }
    }
    return urn;
}

void HouseFate::drawMatter() {
    constexpr int mostTries = 12;
    EventUrn urn = urnOf(m_rules->events);
    for (int tries = 0; tries < mostTries; ++tries) {
        const HouseEvent* event = urn.takeOne(m_campaign->random);
        if (event == nullptr) {
            return;
        }
        // Nobody follows more houses than these closely enough to notice a twin.
        constexpr std::ptrdiff_t followed = 8;
        const bool isUnderWay =
            std::ranges::any_of(std::as_const(m_campaign->houses) | std::views::take(followed), [&](const House& any) {
                return findBy(any.matters, &Matter::event, event->id) != nullptr;
            });
        if (!isUnderWay && !m_house->memory->hasHeardAfter(m_campaign->day - m_rules->daysBeforeRepeat, event->id) &&
            open(*event)) {
            return;
        }
    }
}

TraitResult resultOf(const OwnersRoll& roll, int modifier, Random& random) {
    Dice dice{.random = {random.next()}};
    return roll.total ? TraitResult{.total = *roll.total} : rollTrait(dice, roll.dice.plus(modifier), true);
}

const Consequence& HouseFate::decide(std::size_t matter, std::size_t choice, const OwnersRoll& roll, Occasion toldAs) {
    Matter taken = m_house->matters.at(matter);
    m_house->matters.erase(m_house->matters.begin() + static_cast<std::ptrdiff_t>(matter));
    const HouseEvent& event = *m_rules->events.find(taken.event);
    const EventChoice& chosen = event.choices.at(choice);
    const std::optional<TraitResult> rolled = chosen.roll.transform([&](const EventRoll& asked) {
        return resultOf(roll, modifierOf(asked, taken, *m_house, *m_rules), m_campaign->random);
    });
    m_hero = roll.hero;
    const Consequence& consequence = rolled && rolled->successes() == 0 ? chosen.failure : chosen.success;
    const auto mentions = [&](std::string_view placeholder) {
        return std::ranges::any_of(std::array{&event.name, &consequence.text}, [&](const Text* text) {
            return text->en.contains(placeholder) || text->de.contains(placeholder);
        });
    };
    const bool isOfRoom = !event.needsRoom.empty() || contains(event.needs, Need::Room) || mentions("{room}");
    const Room* room = isOfRoom ? findBy(*m_house->rooms, &Room::id, taken.room) : nullptr;
    const bool isOfSecret = contains(event.needs, Need::Secret) || mentions("{secret}");
    // Once the secret is out, the way there can be told too.
    taken.isSecret = (taken.isSecret || isOfSecret) && !(isOfSecret && contains(consequence.acts, Act::ExposesSecret));
    taken.isSecret = taken.isSecret || (room != nullptr && m_house->spaceOf(*room).isHidden);
    const Text title = filledIn(event.name, taken, *m_house, *m_rules);
    const Text result = filledIn(consequence.text, taken, *m_house, *m_rules);
    const PartyMember* roller =
        rolled && !roll.hero.empty() ? findBy(m_campaign->party, &PartyMember::archetype, roll.hero) : nullptr;
    ChronicleEntry entry{.day = m_campaign->day,
                         .occasion = toldAs,
                         .who = roller != nullptr ? roller->name : "",
                         .subject = m_house->name,
                         .other = isOfSecret ? taken.secret : "",
                         .house = m_house->id,
                         .text = titled(title, result),
                         .money = -scaled(chosen.cost, *m_house, *m_rules),
                         .rolled = rolled ? std::optional(rolled->total) : std::nullopt,
                         .isCritical = rolled && rolled->isCritical,
                         .room = room != nullptr ? room->id : RoomId()};
    if (entry.money != Money{}) {
        book(*m_house, {.day = m_campaign->day, .kind = Booking::Event, .amount = entry.money, .about = Shared(title)});
    }
    suffer(consequence, taken, title, entry);
    m_campaign->chronicle.add(std::move(entry));
    return consequence;
}

} // namespace heldenhaus
