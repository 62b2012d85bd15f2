#include "ui/wording/character/plan_words.h"

#include "core/base/algorithms.h"
#include "core/evaluation/review.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

namespace {

QString labelledList(const QString& label, const QStringList& entries) {
    return joined(entries).isEmpty() ? QString() : label + ": " + joined(entries);
}

QString paidWith(const Sum<int>& hindrancePoints, Origin origin, const CharacterWords& words) {
    const auto* part = findBy(hindrancePoints.parts, &Sum<int>::Part::source, Source{.origin = origin});
    return part != nullptr ? withDetail(words.source(part->source), pointsText(Pool::Hindrance, -part->amount))
                           : QString();
}

template <class E> QString idsOf(const Catalogue<E>& entries) {
    return joinedWords(entries, [](const auto& entry) { return toQString(entry->id.str()); });
}

} // namespace

QString obstacleText(const PlanObstacle& obstacle, const RuleWords& words) {
    const QString subject = words.name(obstacle.subject);
    switch (obstacle.fault) {
    case PlannerFault::UnknownEntry:
        return Tr::tr("The setting has no “%1” (%2).").arg(subject, term(obstacle.subject.kind));
    case PlannerFault::NoSuchLevel: return Tr::tr("%1 does not come at that level.").arg(subject);
    case PlannerFault::DetailNeeded: return Tr::tr("%1 needs a trait to apply to.").arg(subject);
    case PlannerFault::DetailNotAllowed: return Tr::tr("%1 cannot apply to that trait.").arg(subject);
    case PlannerFault::GivenTwice: return Tr::tr("The target gives two different dice for %1.").arg(subject);
    case PlannerFault::BelowStartingDie:
        return Tr::tr("%1 cannot be lower than %2 for this character.").arg(subject, dieText(obstacle.die));
    case PlannerFault::AboveMaximum: return Tr::tr("%1 cannot be bought above %2.").arg(subject, dieText(obstacle.die));
    case PlannerFault::DieTooLow:
        return Tr::tr("%1 needs %2, but the target gives %3.")
            .arg(subject, words.describe(obstacle.requirement), dieText(obstacle.die));
    case PlannerFault::RequirementOutOfReach:
        return Tr::tr("%1 needs %2, which no advance can buy for this character.")
            .arg(subject, words.describe(obstacle.requirement));
    case PlannerFault::NoLegalOrder: break;
    }
    return Tr::tr("No legal order of purchases was found.");
}

QString planHeadline(const Plan& plan) {
    const Halves spent = plan.character.granted;
    if (spent == Halves{}) {
        return Tr::tr("Creation pays for all of it.");
    }
    const QString figure =
        withDetail(pointsText(Pool::Advances, spent.count), term(plan.character.rules.constants.rankAt(spent)));
    return (plan.isProvenBest ? Tr::tr("%1. No build takes fewer.")
                              : Tr::tr("%1. This is the best that the search found; a shorter build may exist."))
        .arg(figure);
}

QStringList planLines(const Plan& plan, const Setting& setting) {
    const Character& character = plan.character;
    const Sheet sheet = evaluate(character);
    const Sheet created = evaluate(beforeAdvance(character, 0));
    const CharacterWords words(character, sheet, setting);
    QStringList attributes;
    QStringList skills;
    for (const TraitLine& trait : created.traits) {
        if (character.creation.steps.contains(trait.id)) {
            (trait.isAttribute() ? attributes : skills) << words.name(trait.id) + u' ' + dieText(trait.die);
        }
    }
    QStringList free;
    for (const SlotChoice& choice : character.creation.choices) {
        free << (choice.edge ? words.edge(choice.edge->edge, choice.edge->detail) : words.name(choice.trait));
    }
    QStringList bought{paidWith(sheet.budgets.hindrance, Origin::AttributeOverflow, words),
                       paidWith(sheet.budgets.hindrance, Origin::SkillOverflow, words)};
    for (const EdgePick& pick : character.creation.edges) {
        bought << words.edge(pick.edge, pick.detail);
    }
    QStringList open;
    if (const Folk* folk = character.rules.folks.find(character.creation.folk)) {
        const std::vector<SlotId> openIds = openSlots(character);
        for (const ChoiceSlot& slot : folk->choices) {
            open << (contains(openIds, slot.id) ? localised(slot.name) : QString());
        }
    }
    const Budgets& left = sheet.budgets;
    QStringList lines{
        labelledList(Tr::tr("Attributes at creation"), attributes),
        labelledList(Tr::tr("Skills at creation"), skills),
        labelledList(Tr::tr("The folk's free choices"), free),
        labelledList(Tr::tr("Still to choose"), open),
        labelledList(Tr::tr("With hindrance points"), bought),
        labelledList(Tr::tr("Not needed"), {CharacterWords::price({.attributePoints = left.attribute.total,
                                                                   .skillPoints = left.skill.total,
                                                                   .hindrancePoints = left.hindrance.total})})};
    std::map<int, QStringList> byNumber;
    for (std::size_t index = 0; index < sheet.advances.size(); ++index) {
        byNumber[sheet.advances[index].number] << withDetail(
            words.advance(index), contains(plan.fillers, index) ? Tr::tr("only to reach the rank") : QString());
    }
    for (const auto& [advance, purchases] : byNumber) {
        lines << labelledList(Tr::tr("Advance %1").arg(advance), purchases);
    }
    lines.removeAll(QString());
    return lines;
}

QString wayText(const std::vector<Waypoint>& way, const RuleWords& words) {
    QStringList steps;
    Halves total;
    for (const Waypoint& point : way) {
        total += point.price;
        const auto* step = point.what ? std::get_if<TraitStep>(&*point.what) : nullptr;
        const auto* pick = point.what ? std::get_if<EdgePick>(&*point.what) : nullptr;
        if (step != nullptr) {
            steps << words.name(step->trait) + QChar::Nbsp + dieText(point.reached);
        } else {
            steps << (pick != nullptr ? words.edge(pick->edge, pick->detail)
                                      : Tr::tr("%1 on anything").arg(halvesText(point.price)));
        }
    }
    return Tr::tr("Shortest way, in %1: %2").arg(pointsText(Pool::Advances, total.count), steps.join(" → "));
}

QString refusalText(GeneratorRefusal refusal, const Order& order, const Setting& setting) {
    switch (refusal) {
    case GeneratorRefusal::UnknownRole:
        return Tr::tr("There is no role “%1”. The setting has: %2.")
            .arg(toQString(order.role.str()), idsOf(setting.roles));
    case GeneratorRefusal::UnknownFolk:
        return Tr::tr("There is no folk “%1”. The setting has: %2.")
            .arg(toQString(order.folk.str()), idsOf(setting.folks));
    case GeneratorRefusal::NoOtherDraw: return Tr::tr("No other draw was found that leaves the rest as it is.");
    case GeneratorRefusal::RoleDoesNotFit: break;
    }
    return Tr::tr("A free build takes a role for Extras, and any other character one of the other roles.");
}

QString term(Aspect aspect) {
    using enum Aspect;
    return termFrom(aspect, is<Name>(term(ProfileField::Name)), is<Looks>(term(ProfileField::Looks)),
                    is<Motive>(Tr::tr("Motive")), is<Hindrances>(pluralTerm(EntryKind::Hindrance)),
                    is<TraitsAndEdges>(Tr::tr("Traits and edges")), is<Powers>(pluralTerm(EntryKind::Power)),
                    is<Gear>(Tr::tr("Gear")));
}

} // namespace heldenhaus
