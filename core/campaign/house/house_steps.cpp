#include "core/campaign/house/house_steps.h"

#include "core/campaign/house/courtship.h"
#include "core/campaign/house/reasons.h"
#include "core/campaign/house/succession.h"
#include "core/campaign/plans/steps.h"
#include "core/campaign/state/edit.h"
#include "core/household/house_plan.h"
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

CampaignVerdict perform(CampaignEdit& edit, const PutHouse& step) {
    const bool isNew = step.house.empty();
    const Found<House> found = isNew ? &edit.campaign.houses.add(House{.id = HouseId(nextIdIn(edit.campaign, "house"))})
                                     : named(edit.campaign.houses, step.house);
    if (!found) {
        return found.error();
    }
    House& house = **found;
    const bool mayGetNewPlan = !isNew && step.type && hasUntouchedPlan(house);
    const HouseTypeId typeBefore = std::exchange(house.type, step.type.value_or(house.type));
    if (step.standing && *step.standing != house.standing) {
        house.standing = *step.standing;
        house.formerStanding = {};
    }
    if (step.owner && *step.owner != house.owner) {
        nameOwner(edit.campaign, house, *step.owner);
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
            resolveName(edit.household().houseTypes, house.type),
            resolveName(edit.household().standings, house.standing),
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
        house.rooms = {};
        house.plan = {};
        if (auto objection = perform(edit, LayOutPlan{PlanId(house.id.str())})) {
            return objection;
        }
    } else if (house.type != typeBefore && !holdsItsRooms(house, edit.household())) {
        return refuse(PlanReason::NoSpace);
    }
    if (auto objection = step.secrets || step.owner ? objectionToFamily(edit.campaign) : std::nullopt) {
        return objection;
    }
    if (treasury != house.treasury) {
        book(house, {.day = edit.campaign.day,
                     .kind = isNew ? Booking::Opening : Booking::Correction,
                     .amount = treasury - house.treasury});
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, const RemoveHouse& step) {
    HouseId id = step.house;
    if (auto objection = resolveName(edit.campaign.houses, id)) {
        return objection;
    }
    for (Person& each : edit.campaign.family.people.editAll()) {
        if (each.house == id) {
            each.house = {};
        }
    }
    std::erase_if(edit.campaign.houseFights, [&](const HouseFight& each) { return each.house == id; });
    for (Bounty& bounty : edit.campaign.bounties.editAll()) {
        bounty.house = bounty.house == id ? HouseId() : bounty.house;
    }
    return removeNamed(edit.campaign.houses, id);
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const BookEntry& step) {
    if (auto objection =
            firstObjection({checkText(step.reason),
                            checkAmount("amount", step.amount, -house.treasury, largest<Money> - house.treasury),
                            checkRange("reputation", step.reputation, -topScore, topScore)})) {
        return objection;
    }
    book(house, {.day = edit.campaign.day,
                 .amount = step.amount,
                 .reputation = step.reputation,
                 .reason = std::string(trimmed(step.reason))});
    return std::nullopt;
}

CampaignVerdict pay(const CampaignEdit& edit, House& house, Money price, Booking kind, const Text& about) {
    if (price > house.treasury) {
        return CampaignObjection{.reason = HouseReason::CannotPay,
                                 .allowed = {inWholes(price), inWholes(house.treasury)}};
    }
    if (auto objection = checkAmount("treasury", house.treasury - price)) {
        return objection;
    }
    if (price != Money{}) {
        book(house, {.day = edit.campaign.day, .kind = kind, .amount = -price, .about = Shared(about)});
    }
    return std::nullopt;
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const Borrow& step) {
    if (house.troubles[Trouble::Creditors] && step.amount > Money{}) {
        return refuse(HouseReason::NoCredit);
    }
    if (auto objection =
            checkAmount("amount", step.amount, -house.debt,
                        std::max(Money{}, edit.household().houseTypes.find(house.type)->credit - house.debt))) {
        return objection;
    }
    house.debt += step.amount;
    return pay(edit, house, -step.amount, Booking::Loan, {});
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const SetOwner& step) {
    for (const bool isOwner : {true, false}) {
        const std::optional<PersonId>& meant = isOwner ? step.owner : step.heir;
        const Found<const Person> found =
            !meant || meant->empty() ? nullptr : named(std::as_const(edit.campaign.family.people), *meant);
        if (!found || (*found != nullptr && (*found)->died)) {
            return found ? refuse(HouseReason::Dead, (*found)->name) : found.error();
        }
        if (meant && isOwner) {
            handOver(house, *found, edit.household());
        } else if (meant) {
            house.heir = *found != nullptr ? (*found)->id : PersonId();
        }
    }
    return objectionToFamily(edit.campaign);
}

CampaignVerdict perform(CampaignEdit& edit, House& house, const BookTransfer& step) {
    return pay(edit, house, -step.amount, Booking::Transfer, sameInBoth(step.purse));
}

} // namespace heldenhaus
