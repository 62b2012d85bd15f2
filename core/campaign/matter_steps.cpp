#include "core/campaign/campaign_edit.h"
#include "core/household/housekeeping.h"

namespace heldenhaus {

EnumArray<FeastFactor, int> feastRollParts(const FeastSize& size, const House& house, const HouseholdRules& rules) {
    const int cooks =
        std::max(house.roles[StaffRole::Kitchen], house.servants - servantsWithRoles(house) - size.servants);
    EnumArray<FeastFactor, int> parts;
    for (const auto& [factor, holds] : {std::pair(FeastFactor::FewServants, house.servants < size.servants),
                                        {FeastFactor::FewCooks, cooks < size.cooks},
                                        {FeastFactor::FewBeds, benefitsOf(house, rules).beds < size.beds},
                                        {FeastFactor::SpareCook, house.roles[StaffRole::Kitchen] > size.cooks}}) {
        parts[factor] = holds ? rules.estate.feastRoll[factor] : 0;
    }
    return parts;
}

int feastRollModifier(const FeastSize& size, const House& house, const HouseholdRules& rules) {
    const EnumArray<FeastFactor, int> parts = feastRollParts(size, house, rules);
    int modifier = feastModifier(house, rules);
    for (const FeastFactor factor : allOf<FeastFactor>()) {
        modifier += parts[factor];
    }
    return modifier;
}

int pryModifier(const Secret& secret, const Notable* bribed, const House& house, const HouseholdRules& rules) {
    if (bribed != nullptr) {
        return -modifierOfScore(bribed->loyalty, rules);
    }
    return std::min(static_cast<int>(secret.knownBy.size()), rules.estate.mostHelp) -
           modifierOf({.by = Measure::Discretion}, {}, house, rules);
}

CampaignVerdict CampaignEdit::perform(const OpenMatter& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        const auto event = named(rules().household.estate.events, step.event);
        if (!event) {
            return event.error();
        }
        return HouseFate(m_campaign, house, ownersOf(m_campaign, house)).open(**event) ? std::nullopt
                                                                                       : refuse(CampaignReason::NotNow);
    });
}

CampaignVerdict CampaignEdit::bringFoes(const EventFoes& foes, const Text& story) {
    const Language language = m_campaign.language;
    if (foes.reward == Money{}) {
        return addEncounterWith(foes.name.in(language), story.in(language), foes.creature, foes.count, language);
    }
    return perform(PutBounty{{.name = foes.name.in(language),
                              .reward = foes.reward,
                              .fame = rules().economy.fame.least,
                              .distance = rules().distancePerDay,
                              .text = story.in(language),
                              .creature = foes.creature,
                              .count = foes.count}});
}

CampaignVerdict CampaignEdit::perform(const Decide& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        const HouseholdRules& household = rules().household;
        const Matter* matter = findIf(house.matters, [&, open = 0](const Matter& each) mutable {
            return each.day <= m_campaign.day && open++ == step.matter;
        });
        if (matter == nullptr) {
            return refuse(CampaignReason::NotNow);
        }
        const std::vector<EventChoice>& choices = household.estate.events.find(matter->event)->choices;
        if (auto objection = checkRange("choice", step.choice + 1, 1, static_cast<double>(choices.size()))) {
            return objection;
        }
        const auto choice = static_cast<std::size_t>(step.choice);
        if (const Money cost = scaled(choices[choice].cost, house, household); cost > house.treasury) {
            return pay(house, cost, Booking::Event, {});
        }
        const Matter about = *matter;
        const Consequence& consequence =
            HouseFate(m_campaign, house, ownersOf(m_campaign, house))
                .decide(static_cast<std::size_t>(matter - house.matters.data()), choice, step.roll, Event::Decided);
        if (!consequence.foes) {
            return std::nullopt;
        }
        EventFoes foes = *consequence.foes;
        foes.name = filledIn(foes.name, about, house, household);
        return bringFoes(foes, Text(m_campaign.chronicle.back().text));
    });
}

CampaignVerdict CampaignEdit::perform(const HoldFeast& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        const HouseholdRules& household = rules().household;
        if (auto objection =
                checkRange("size", step.size + 1, 1, static_cast<double>(household.estate.feasts.size()))) {
            return objection;
        }
        if (const int next = house.lastFeast ? *house.lastFeast + household.estate.daysBetweenFeasts : 0;
            next > m_campaign.day) {
            return CampaignObjection{.reason = CampaignReason::TooSoon, .fromDay = next};
        }
        const FeastSize& size = household.estate.feasts[static_cast<std::size_t>(step.size)];
        if (auto objection = pay(house, size.cost, Booking::Feast, size.name)) {
            return objection;
        }
        house.lastFeast = m_campaign.day;
        HouseFate fate(m_campaign, house, ownersOf(m_campaign, house));
        const TraitResult rolled = fate.resultOf(step.roll, feastRollModifier(size, house, household));
        const auto successes = static_cast<std::size_t>(std::min(2, rolled.successes()));
        ChronicleEntry entry{.event =
                                 std::array{Event::FeastFlopped, Event::FeastHeld, Event::FeastTriumph}.at(successes),
                             .money = -size.cost,
                             .rolled = rolled.total,
                             .isCritical = rolled.isCritical};
        Consequence consequence;
        consequence.changes[HouseValue::Reputation] = size.reputationWith(successes);
        fate.suffer(consequence, {}, size.name, entry);
        record(m_campaign, house, std::move(entry));
        return std::nullopt;
    });
}

CampaignVerdict CampaignEdit::perform(const Pry& step) {
    return inHouse(step.house, [&](House& house) -> CampaignVerdict {
        const Found<Notable> bribed = step.bribed.empty() ? nullptr : named(house.notables, step.bribed);
        std::string who;
        if (auto objection =
                firstObjection({checkFound(bribed),
                                checkRange("secret", step.secret + 1, 1, static_cast<double>(house.secrets.size())),
                                setName(who, step.who)})) {
            return objection;
        }
        Secret& secret = house.secrets[static_cast<std::size_t>(step.secret)];
        if (secret.isOut) {
            return refuse(CampaignReason::NotNow);
        }
        HouseFate fate(m_campaign, house, ownersOf(m_campaign, house));
        const Notable* servant = *bribed;
        const int successes =
            fate.resultOf(step.roll, pryModifier(secret, servant, house, rules().household)).successes();
        const std::array told = servant != nullptr ? std::array{Event::BribeRefused, Event::BribeTaken}
                                                   : std::array{Event::InquiryFailed, Event::InquiryFound};
        record(m_campaign, house,
               {.event = told.at(successes > 0 ? 1 : 0), .who = who, .other = servant != nullptr ? servant->name : ""});
        if (successes > 0 && !contains(secret.knownBy, who)) {
            secret.knownBy.push_back(who);
        }
        // With a raise there is proof, and the whole town hears of it.
        if (ChronicleEntry entry{.event = Event::SecretOut, .other = secret.text}; successes > 1) {
            fate.expose(secret, entry);
            record(m_campaign, house, std::move(entry));
        }
        return std::nullopt;
    });
}

} // namespace heldenhaus
