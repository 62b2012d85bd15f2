#include "core/evaluation/creation_ledger.h"

#include "core/base/algorithms.h"

namespace heldenhaus {
namespace {

/// A skill whose attribute is missing is priced against the lowest die.
Die attributeDieOf(const TraitState& skill) {
    return skill.linked != nullptr ? skill.linked->die() : Die{.level = Die::d4Level};
}

const TraitId& attributeIdOf(const TraitState& skill) {
    return skill.linked != nullptr ? *skill.linked->id : skill.skill->attribute;
}

} // namespace

CreationLedger::CreationLedger(const Character& character, const Holdings& holdings, const TraitTable& traits)
    : m_character(&character), m_constants(&character.rules.constants), m_holdings(&holdings), m_traits(&traits) {
    countGiven();
    countHindrancePoints();
    if (!character.freeBuild.on) {
        countSpent();
    }
    m_balance = settle(m_spending);
}

void CreationLedger::countGiven() {
    m_attributeGiven = fromBase(m_constants->attributePoints, m_holdings->bonus(Stat::AttributePoints));
    m_attributeGiven.keepAtLeast(0);
    m_skillGiven.add(Origin::Base, m_constants->skillPoints);
    m_skillGiven.add(Origin::HouseRule,
                     m_character->has(HouseRule::MoreSkillPoints) ? m_constants->houseRuleSkillPoints : 0);
    m_skillGiven.add(m_holdings->bonus(Stat::SkillPoints));
    m_skillGiven.keepAtLeast(0);
    m_holdings->forEach<LinkedSkillPoints>([&](const LinkedSkillPoints& points, const ActiveEffect& active) {
        if (active.counts && points.amount > 0) {
            m_linkedGiven.add(active.source, points.amount);
            m_linkedPoints[points.attribute] += points.amount;
        }
    });
}

void CreationLedger::countHindrancePoints() {
    std::map<HindranceKey, int> broughtPoints;
    for (const HeldHindrance& granted : m_holdings->grantedHindrances) {
        int& points = broughtPoints[hindranceKey(m_character->rules, granted.hindrance, granted.detail)];
        points = std::max(points, m_constants->pointsFor(granted.level));
    }
    for (const HindrancePick& pick : m_character->creation.hindrances) {
        const int brought = broughtPoints[hindranceKey(m_character->rules, pick.hindrance, pick.detail)];
        m_hindranceGiven.add(entrySource(pick.hindrance), std::max(0, m_constants->pointsFor(pick.level) - brought));
    }
    m_hindrancePointsOverCap = std::max(0, m_hindranceGiven.total - m_constants->hindranceCap);
    m_hindranceGiven.keepAtMost(m_constants->hindranceCap);
}

void CreationLedger::countSpent() {
    for (const TraitState& trait : *m_traits) {
        if (trait.skill == nullptr) {
            m_spending.attributeSteps += trait.bought;
        } else if (trait.bought > 0) {
            m_spending.skillPoints[attributeIdOf(trait)] += priceOfSkill(trait, attributeDieOf(trait));
        }
    }
    for (const HeldEdge& held : m_holdings->edges) {
        if (held.from.origin == Origin::Creation) {
            m_otherPurchases.add(entrySource(held.edge), -m_constants->hindrancePriceEdge);
        }
    }
    m_otherPurchases.add(Origin::Funds, -m_character->creation.funds * m_constants->hindrancePriceFunds);
    m_spending.otherHindrancePoints = -m_otherPurchases.total;
}

int CreationLedger::priceOfSkill(const TraitState& skill, Die attribute) const {
    int price = 0;
    for (int step = 1; step <= skill.bought; ++step) {
        price +=
            isHighStep(skill.die(-step), attribute) ? m_constants->highSkillStepPrice : m_constants->skillStepPrice;
    }
    return price;
}

CreationLedger::Balance CreationLedger::settle(const Spending& spending) const {
    int general = m_skillGiven.total;
    int linked = m_linkedGiven.total;
    for (const auto& [attribute, points] : spending.skillPoints) {
        const auto own = m_linkedPoints.find(attribute);
        const int fromOwn = own != m_linkedPoints.end() ? std::min(points, own->second) : 0;
        linked -= fromOwn;
        general -= points - fromOwn;
    }
    const int attribute = m_attributeGiven.total - spending.attributeSteps;
    Balance balance{.attribute = std::max(0, attribute),
                    .skill = std::max(0, general) + linked,
                    .attributeOverflow = std::max(0, -attribute),
                    .skillOverflow = std::max(0, -general)};
    balance.hindrance = m_hindranceGiven.total - spending.otherHindrancePoints -
                        (balance.attributeOverflow * m_constants->hindrancePriceAttribute) -
                        (balance.skillOverflow * m_constants->hindrancePriceSkillPoint);
    return balance;
}

Price CreationLedger::priceOf(const Spending& spending, const Spending& withRefund) const {
    const Balance after = settle(spending);
    return {.attributePoints = m_balance.attribute - after.attribute,
            .skillPoints = m_balance.skill - after.skill,
            .hindrancePoints = m_balance.hindrance - after.hindrance,
            .affordable = settle(withRefund).hindrance >= std::min(0, m_balance.hindrance)};
}

Price CreationLedger::priceInHindrancePoints(int points) const {
    Spending spending = m_spending;
    spending.otherHindrancePoints += m_character->freeBuild.on ? 0 : points;
    return priceOf(spending, spending);
}

NextStep CreationLedger::nextStep(const TraitState& trait) const {
    NextStep next{.atMaximum = trait.die().level >= trait.maximum};
    Spending spending = m_spending;
    if (trait.skill != nullptr) {
        next.doubled = isHighStep(trait.die(), attributeDieOf(trait));
        spending.skillPoints[attributeIdOf(trait)] +=
            next.doubled ? m_constants->highSkillStepPrice : m_constants->skillStepPrice;
        next.price = priceOf(spending, spending);
        return next;
    }
    ++spending.attributeSteps;
    for (const TraitState& skill : *m_traits) {
        if (skill.linked == &trait) {
            next.returnedSkillPoints += priceOfSkill(skill, trait.die()) - priceOfSkill(skill, trait.die(1));
        }
    }
    Spending withRefund = spending;
    withRefund.skillPoints[*trait.id] -= next.returnedSkillPoints;
    next.price = priceOf(spending, withRefund);
    return next;
}

void CreationLedger::writeBudgets(Budgets& budgets) const {
    budgets.attribute = m_attributeGiven;
    budgets.skill = m_skillGiven;
    budgets.skill.add(m_linkedGiven);
    budgets.hindrance = m_hindranceGiven;
    budgets.attributeGiven = budgets.attribute.total;
    budgets.skillGiven = budgets.skill.total;
    budgets.hindranceGiven = budgets.hindrance.total;
    for (const TraitState& trait : *m_traits) {
        if (trait.bought == 0 || m_character->freeBuild.on) {
            continue;
        }
        if (trait.skill == nullptr) {
            budgets.attribute.add(entrySource(*trait.id), -trait.bought);
        } else {
            budgets.skill.add(entrySource(*trait.id), -priceOfSkill(trait, attributeDieOf(trait)));
        }
    }
    budgets.attribute.add(Origin::PaidWithHindrancePoints, m_balance.attributeOverflow);
    budgets.skill.add(Origin::PaidWithHindrancePoints, m_balance.skillOverflow);
    budgets.hindrance.add(Origin::AttributeOverflow,
                          -m_balance.attributeOverflow * m_constants->hindrancePriceAttribute);
    budgets.hindrance.add(Origin::SkillOverflow, -m_balance.skillOverflow * m_constants->hindrancePriceSkillPoint);
    budgets.hindrance.add(m_otherPurchases);
    budgets.nextEdge = priceInHindrancePoints(m_constants->hindrancePriceEdge);
    budgets.nextFunds = priceInHindrancePoints(m_constants->hindrancePriceFunds);
}

void CreationLedger::addFindings(Findings& findings) const {
    if (m_character->freeBuild.on) {
        return;
    }
    if (m_balance.hindrance < 0) {
        findings.push_back({.code = FindingCode::Overspent, .pool = Pool::Hindrance, .amount = -m_balance.hindrance});
    }
    for (const auto& [pool, left] :
         {std::pair(Pool::Attribute, m_balance.attribute), std::pair(Pool::Skill, m_balance.skill),
          std::pair(Pool::Hindrance, m_balance.hindrance)}) {
        if (left > 0 && !m_character->creation.finished) {
            findings.push_back({.code = FindingCode::UnspentPoints, .pool = pool, .amount = left});
        }
    }
    if (m_hindrancePointsOverCap > 0) {
        findings.push_back({.code = FindingCode::HindrancePointsCapped, .amount = m_hindrancePointsOverCap});
    }
    for (const TraitState& trait : *m_traits) {
        const int surcharge = trait.skill != nullptr ? priceOfSkill(trait, attributeDieOf(trait)) -
                                                           (trait.bought * m_constants->skillStepPrice)
                                                     : 0;
        // Once creation is finished, raising the attribute returns nothing.
        if (surcharge > 0 && !m_character->creation.finished) {
            findings.push_back({.code = FindingCode::DoubleCostPaid,
                                .subject = refTo(*trait.id),
                                .pool = Pool::Skill,
                                .amount = surcharge});
        }
    }
}

Sum<Money> startingCash(const Character& character, const Holdings& atCreation) {
    const Constants& constants = character.rules.constants;
    Sum<Money> cash;
    cash.add(Origin::Base, constants.startingMoney);
    atCreation.forEach<StartingMoney>([&](const StartingMoney& effect, const ActiveEffect& active) {
        if (active.counts) {
            cash.add(active.source, std::min(percentOf(cash.total, effect.percent), largest<Money>) - cash.total);
        }
    });
    cash.add(Origin::Funds, fundsAmount(constants) * character.creation.funds);
    return cash;
}

} // namespace heldenhaus
