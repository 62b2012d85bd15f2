#include "core/campaign/campaign_edit.h"
#include "core/campaign/courtship.h"
#include "core/campaign/succession.h"
#include "core/household/floor_plan.h"
#include "core/household/housekeeping.h"

namespace heldenhaus {
namespace {

/// Whoever was there before, by id or else by name, keeps their id. The others get one when the step is finished.
CampaignVerdict replaceNotables(House& house, std::vector<Notable> notables) {
    if (auto objection = checkRange("notables", notables.size(), 0, House::mostNotables)) {
        return objection;
    }
    std::vector<Notable> unclaimed = std::move(house.notables);
    for (Notable& notable : notables) {
        if (auto objection = setName(notable.name, {})) {
            return objection;
        }
        if (std::erase_if(unclaimed, [&](const Notable& old) { return old.id == notable.id; }) == 0) {
            notable.id = {};
        }
    }
    for (Notable& notable : notables) {
        const auto namesake = std::ranges::find(unclaimed, notable.name, &Notable::name);
        if (notable.id.empty() && namesake != unclaimed.end()) {
            notable.id = namesake->id;
            unclaimed.erase(namesake);
        }
    }
    house.notables = std::move(notables);
    return std::nullopt;
}

CampaignVerdict checkText(std::string_view text) {
    return trimmed(text).empty() ? refuse(CampaignReason::TextNeeded) : std::nullopt;
}

CampaignVerdict checkSecrets(const std::vector<Secret>& secrets) {
    if (auto objection = checkRange("secrets", secrets.size(), 0, mostListEntries)) {
        return objection;
    }
    for (const Secret& secret : secrets) {
        if (auto objection = firstObjection(
                {checkText(secret.text), checkRange("gravity", secret.gravity, 1, Consequence::highestGravity)})) {
            return objection;
        }
    }
    return std::nullopt;
}

} // namespace

CampaignVerdict CampaignEdit::perform(const PutHouse& step) {
    const bool isNew = step.house.empty();
    const Found<House> found = isNew ? &m_campaign.houses.emplace_back(House{.id = HouseId(nextId("house"))})
                                     : named(m_campaign.houses, step.house);
    if (!found) {
        return found.error();
    }
    House& house = **found;
    const bool mayGetNewPlan = !isNew && step.type && hasUntouchedPlan(house, rules().household);
    const HouseTypeId typeBefore = std::exchange(house.type, step.type.value_or(house.type));
    house.standing = step.standing.value_or(house.standing);
    if (step.owner && *step.owner != house.owner) {
        nameOwner(m_campaign, house, *step.owner);
    }
    house.notes = step.notes.value_or(house.notes);
    house.arms = step.arms.value_or(house.arms);
    house.archetype = step.archetype.value_or(house.archetype);
    house.pay = step.pay.value_or(house.pay);
    house.income = step.income.value_or(house.income);
    house.secrets = step.secrets.value_or(house.secrets);
    const Money treasury = step.treasury.value_or(house.treasury);
    if (auto objection = firstObjection({
            setName(house.name, step.name),
            resolveName(rules().household.houseTypes, house.type),
            resolveName(rules().household.standings, house.standing),
            setInRange("servants", house.servants, step.servants, 0, House::mostServants),
            setInRange("condition", house.condition, step.condition, 0, topScore),
            setInRange("reputation", house.reputation, step.reputation, 0, topScore),
            setInRange("quality", house.quality, step.quality, 0, topScore),
            setInRange("loyalty", house.loyalty, step.loyalty, 0, topScore),
            setInRange("order", house.order, step.order, 0, topScore),
            checkAmount("income", house.income),
            checkAmount("treasury", treasury),
            replaceNotables(house, step.notables.value_or(house.notables)),
            checkSecrets(house.secrets),
        })) {
        return objection;
    }
    fitRolesToServants(house);
    if (isNew || (house.type != typeBefore && mayGetNewPlan)) {
        house.rooms.clear();
        layOutUsualPlan(house, rules().household);
    } else if (!refitRooms(house, rules().household)) {
        return refuse(CampaignReason::NoSpace);
    }
    if (const auto fault = step.secrets || step.owner ? firstFamilyFault(m_campaign, rules()) : std::nullopt) {
        return fault->objection;
    }
    if (treasury != house.treasury) {
        book(house, {.day = m_campaign.day,
                     .kind = isNew ? Booking::Opening : Booking::Correction,
                     .amount = treasury - house.treasury});
    }
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const RemoveHouse& step) {
    HouseId id = step.house;
    if (auto objection = resolveName(m_campaign.houses, id)) {
        return objection;
    }
    for (Person& each : m_campaign.family.people) {
        if (each.house == id) {
            each.house = {};
        }
    }
    std::erase_if(m_campaign.houses, [&](const House& house) { return house.id == id; });
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const HireServants& step) {
    const auto house = named(m_campaign.houses, step.house);
    if (!house) {
        return house.error();
    }
    if (auto objection = checkRange("count", step.count, 0, House::mostServants - (*house)->servants)) {
        return objection;
    }
    (*house)->servants += step.count;
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const DismissServants& step) {
    const auto house = named(m_campaign.houses, step.house);
    if (!house) {
        return house.error();
    }
    if (auto objection = checkRange("count", step.count, 0, (*house)->servants)) {
        return objection;
    }
    (*house)->servants -= step.count;
    fitRolesToServants(**house);
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const BookEntry& step) {
    const auto found = named(m_campaign.houses, step.house);
    if (!found) {
        return found.error();
    }
    House& house = **found;
    if (auto objection =
            firstObjection({checkText(step.reason),
                            checkAmount("amount", step.amount, -house.treasury, largest<Money> - house.treasury),
                            checkRange("reputation", step.reputation, -topScore, topScore)})) {
        return objection;
    }
    book(house, {.day = m_campaign.day,
                 .amount = step.amount,
                 .reputation = step.reputation,
                 .reason = std::string(trimmed(step.reason))});
    return std::nullopt;
}

CampaignVerdict CampaignEdit::perform(const PutNotable& step) {
    const auto house = named(m_campaign.houses, step.house);
    if (!house) {
        return house.error();
    }
    std::vector<Notable>& notables = (*house)->notables;
    const Found<Notable> found = step.notable.empty() ? &notables.emplace_back() : named(notables, step.notable);
    if (!found) {
        return found.error();
    }
    Notable& notable = **found;
    notable.role = step.role.value_or(notable.role);
    notable.quirk = step.quirk.value_or(notable.quirk);
    notable.secret = step.secret.value_or(notable.secret);
    notable.archetype = step.archetype.value_or(notable.archetype);
    notable.duty = step.duty.value_or(notable.duty);
    notable.post = step.post.value_or(notable.post);
    return firstObjection(
        {notables.size() > House::mostNotables ? refuse(CampaignReason::ListFull, "notables") : std::nullopt,
         setName(notable.name, step.name), setInRange("loyalty", notable.loyalty, step.loyalty, 0, topScore)});
}

CampaignVerdict CampaignEdit::perform(const RemoveNotable& step) {
    const auto house = named(m_campaign.houses, step.house);
    if (!house) {
        return house.error();
    }
    const auto found = named((*house)->notables, step.notable);
    if (!found) {
        return found.error();
    }
    std::erase((*house)->notables, Notable(**found));
    return std::nullopt;
}

} // namespace heldenhaus
