#include "core/base/algorithms.h"
#include "core/campaign/house/matters.h"
#include "core/campaign/state/heroes.h"
#include "core/household/housekeeping.h"

#include <utility>

namespace heldenhaus {

void HouseFate::loseServant(NotableId notable) {
    if (const Notable* named = findBy(m_house->notables, &Notable::id, notable);
        named != nullptr && named->duty && m_house->roles[*named->duty] > 0) {
        --m_house->roles[*named->duty];
    }
    std::erase_if(m_house->notables, [&](const Notable& each) { return each.id == notable; });
    m_house->servants = std::max(0, m_house->servants - 1);
    fitRolesToServants(*m_house);
}

void HouseFate::change(HouseValue value, int by, const Matter& matter, ChronicleEntry& entry) {
    Notable* servant = findBy(m_house->notables, &Notable::id, matter.notable);
    const std::array<int*, enumCount<HouseValue>> places{
        &m_house->reputation, &m_house->order,
        &m_house->loyalty,    &m_house->quality,
        &m_house->condition,  m_owners.marriage != nullptr ? &m_owners.marriage->satisfaction : nullptr,
        &m_house->servants,   servant != nullptr ? &servant->loyalty : nullptr};
    if (int* place = places.at(static_cast<std::size_t>(value))) {
        const int before = std::exchange(
            *place, std::clamp(*place + by, 0, value == HouseValue::Servants ? House::mostServants : topScore));
        entry.changes[value] += *place - before;
        if (value == HouseValue::ServantLoyalty && servant != nullptr) {
            servant->leaning =
                servant->leaning.transform([&](int old) { return std::clamp(old + by, -topScore, topScore); });
        }
        // The daily drift would otherwise undo it within a week.
        if (value == HouseValue::Order || value == HouseValue::Loyalty) {
            int& left = value == HouseValue::Order ? m_house->aftermath.order : m_house->aftermath.loyalty;
            left = std::clamp(left + *place - before, -Aftermath::largest, Aftermath::largest);
        }
    }
    fitRolesToServants(*m_house);
}

void HouseFate::expose(Secret& secret, ChronicleEntry& entry) {
    if (std::exchange(secret.isOut, true)) {
        return;
    }

    change(HouseValue::Reputation, m_rules->reputationPerGravity * secret.gravity, {}, entry);
    change(HouseValue::Satisfaction,
           secret.isAffair ? m_rules->satisfactionPerAffair : m_rules->satisfactionPerGravity * secret.gravity, {},
           entry);
}

void HouseFate::act(Act what, const Matter& matter, ChronicleEntry& entry) {
    Secret* secret = findBy(m_house->secrets, &Secret::text, matter.secret);
    const Room* room = findBy(*m_house->rooms, &Room::id, matter.room);
    const bool isStillHere = m_house->servants > 0 && (matter.notable.empty() || findBy(m_house->notables, &Notable::id,
                                                                                        matter.notable) != nullptr);
    if (what == Act::ServantLeaves && isStillHere) {
        loseServant(matter.notable);
        --entry.changes[HouseValue::Servants];
    } else if (what == Act::DamagesRoom && room != nullptr && room->isUsable()) {
        findBy(m_house->rooms.edit(), &Room::id, matter.room)->isDamaged = true;
    } else if (what == Act::ExposesSecret && secret != nullptr) {
        expose(*secret, entry);
    }
    // A buried secret stays the game master's note; only nobody knows it any more.
    else if (what == Act::BuriesSecret && secret != nullptr) {
        secret->knownBy.clear();
        secret->gravity = std::max(1, secret->gravity - 1);
    } else if (what == Act::ServantLearnsSecret && secret != nullptr && !contains(secret->knownBy, matter.servant)) {
        secret->knownBy.push_back(matter.servant);
    } else if (what == Act::RaisesPay) {
        m_house->pay = m_house->pay == Pay::Low ? Pay::Normal : Pay::High;
    } else if (what == Act::HalvesDebt) {
        m_house->debt.count /= 2;
    }
}

void HouseFate::bear(const Fallout& fallout, const Matter& matter, const Text& title, ChronicleEntry& entry) {
    // Nobody can take more than is there.
    if (const Money money = std::clamp(scaled(fallout.money, *m_house, *m_rules), -m_house->treasury,
                                       largest<Money> - m_house->treasury);
        money != Money{}) {
        // A small event has no title to say what the money went on.
        const Booking ifNoTheft = entry.occasion == Occasion::Mishap ? Booking::Mishap : Booking::Event;
        const Booking kind = entry.occasion == Occasion::Theft ? Booking::Theft : ifNoTheft;
        book(*m_house, {.day = m_campaign->day, .kind = kind, .amount = money, .about = Shared(title)});
        entry.money += money;
    }
    for (const HouseValue value : allOf<HouseValue>()) {
        if (fallout.changes[value] != 0) {
            change(value, fallout.changes[value], matter, entry);
        }
    }
    for (const Act what : fallout.acts) {
        act(what, matter, entry);
    }
    if (fallout.keepsake && stakesOf(*m_campaign) != nullptr) {
        Keepsake keepsake = *fallout.keepsake;
        keepsake.name = filledIn(keepsake.name, matter, *m_house, *m_rules);
        keepsake.text = filledIn(keepsake.text, matter, *m_house, *m_rules);
        deliver(*m_campaign,
                {.hero = m_hero.empty() ? m_house->archetype : m_hero, .from = title, .keepsake = std::move(keepsake)});
    }
}

void HouseFate::settle(const HouseFight& fight, FightIssue issue) {
    const StakeRules* stakes = stakesOf(*m_campaign);
    if (stakes == nullptr) {
        return;
    }
    const Fallout outcome = fight.foes.outcomes[issue].value_or(stakes->fightOutcomes[issue]);
    ChronicleEntry entry{.day = m_campaign->day,
                         .occasion = issue == FightIssue::Ignored ? Occasion::LeftAlone : Occasion::Decided,
                         .subject = m_house->name,
                         .house = m_house->id,
                         .text = titled(fight.foes.name, filledIn(outcome.text, fight.about, *m_house, *m_rules)),
                         .isPublic = fight.about.isSecret ? std::optional(false) : std::nullopt};
    bear(outcome, fight.about, fight.foes.name, entry);
    m_campaign->chronicle.add(std::move(entry));
}

void HouseFate::suffer(const Consequence& consequence, Matter matter, const Text& title, ChronicleEntry& entry) {
    matter.isSecret =
        matter.isSecret || consequence.isPrivate || !consequence.newSecret.empty() || consequence.isAffair;
    if (matter.isSecret) {
        entry.isPublic = false;
    }
    bear(consequence, matter, title, entry);
    if (const StakeRules* stakes = stakesOf(*m_campaign);
        stakes != nullptr && consequence.foes && m_campaign->houseFights.size() < mostListEntries) {
        EventFoes foes = *consequence.foes;
        foes.name = filledIn(foes.name, matter, *m_house, *m_rules);
        foes.reward = scaled(foes.reward, *m_house, *m_rules);
        m_campaign->houseFights.push_back({.id = HouseFightId(nextIdIn(*m_campaign, "fight")),
                                           .house = m_house->id,
                                           .foes = std::move(foes),
                                           .story = entry.text,
                                           .about = matter,
                                           .dueOn = m_campaign->day + stakes->daysToFight});
    }
    // Whatever a setting's event says, only an adult has an affair.
    if (consequence.isAffair && !has(Need::AdultOwner)) {
        return;
    }
    constexpr std::size_t mostSecretsByChance = 30;
    if (!consequence.newSecret.empty()) {
        matter.secret = filledIn(consequence.newSecret, matter, *m_house, *m_rules).in(m_campaign->language);
        if (m_house->secrets.size() < mostSecretsByChance &&
            findBy(m_house->secrets, &Secret::text, matter.secret) == nullptr) {
            m_house->secrets.push_back(
                {.text = matter.secret, .gravity = consequence.gravity, .isAffair = consequence.isAffair});
        }
    }
    if (!consequence.next.empty() && m_house->matters.size() < House::mostMatters) {
        matter.event = consequence.next;
        matter.day = m_campaign->day + consequence.inDays;
        m_house->matters.push_back(std::move(matter));
    }
}

} // namespace heldenhaus
