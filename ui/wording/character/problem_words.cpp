#include "core/base/algorithms.h"
#include "core/base/read_error.h"
#include "ui/wording/character/character_words.h"

namespace heldenhaus {

namespace {

QString notPermittedText(const QString& power) {
    return Tr::tr("The arcane background does not permit %1.").arg(power);
}

/// An exclusion is said so that it reads right whichever of the two is being taken.
QString unmetText(const RuleWords& words, const QString& subject, const Requirements& unmet) {
    const auto* exclusion = unmet.size() == 1 ? std::get_if<NeedsNoHindrance>(&unmet.front().what) : nullptr;
    if (exclusion != nullptr) {
        return Tr::tr("%1 and %2 rule each other out.").arg(subject, words.name(exclusion->hindrance));
    }
    return Tr::tr("%1 needs %2.").arg(subject, words.describe(unmet));
}

} // namespace

QString CharacterWords::slotName(const SlotId& slot) const {
    const Folk* folk = m_character->rules.folks.find(m_character->creation.folk);
    const ChoiceSlot* found = folk != nullptr ? findBy(folk->choices, &ChoiceSlot::id, slot) : nullptr;
    return found != nullptr ? localised(found->name) : toQString(slot.str());
}

QString CharacterWords::finding(const Finding& finding) const {
    const QString subject = name(finding.subject);
    const QString amount = number(finding.amount);
    const Derived& derived = m_sheet->derived;
    switch (finding.code) {
    case FindingCode::Overspent:
        return (finding.pool == Pool::Advances
                    ? Tr::tr("%1 too many spent. Grant more, or take a purchase back.")
                    : Tr::tr("%1 too many spent. Take a hindrance, or take a purchase back."))
            .arg(pointsText(finding.pool, finding.amount));
    case FindingCode::TooManyPowers:
        return Tr::tr("Powers beyond the slots: %1. Remove a power, or gain more slots.").arg(amount);
    case FindingCode::TooManyEffects:
        return Tr::tr(
            "There are more effects than can be counted, so the numbers lack some. Remove abilities or edges.");
    case FindingCode::RequirementUnmet: return unmetText(*this, subject, finding.unmet);
    case FindingCode::RequirementMetLate:
        return Tr::tr("%1 was taken before it had %2. Take it at a later advance.")
            .arg(subject, describe(finding.unmet));
    case FindingCode::AttributeTwiceInRank:
        return Tr::tr("%1 is one attribute step too many for its rank. Move it to a later advance.").arg(subject);
    case FindingCode::BeyondUsualDice:
        return Tr::tr("%1 is above %2.").arg(subject, dieText(m_character->rules.constants.highestUsualDie));
    case FindingCode::BeyondMaximum:
        return Tr::tr("%1 is higher than points can buy. Lower it, or use a free build.").arg(subject);
    case FindingCode::Overloaded:
        return Tr::tr("Carries %1, and the limit is %2. Store something.")
            .arg(weightText(derived.load.total), weightText(derived.loadLimit.total));
    case FindingCode::BelowMinStrength:
        return Tr::tr("%1 needs more Strength. Raise it, or use something lighter.").arg(subject);
    case FindingCode::InDebt:
        return Tr::tr("%1 in debt. Sell something, or enter income.").arg(money(-derived.cash.total));
    case FindingCode::UnknownEntry:
        return Tr::tr("“%1” has no definition and so no effect. Remove it, or update from the setting.").arg(subject);
    case FindingCode::IdleAdvance:
        return Tr::tr("The advance “%1” changes nothing and costs nothing. Replace or remove it.")
            .arg(advance(finding.advance.value_or(0)));
    case FindingCode::EdgeTwiceInRank:
        return Tr::tr("%1 can be taken only once a rank. Move it to a later advance.").arg(subject);
    case FindingCode::PowerAboveSlot:
        return Tr::tr("%1 needs a power slot that was gained at %2 or later. Learn a lower power, or gain a new slot.")
            .arg(subject, describe(finding.unmet));
    case FindingCode::HandsFull: return Tr::tr("What is in hand needs %1 hands. Put something away.").arg(amount);
    case FindingCode::PowerNotPermitted: return notPermittedText(subject);
    default: return note(finding);
    }
}

QString CharacterWords::note(const Finding& finding) const {
    const QString subject = name(finding.subject);
    switch (finding.code) {
    case FindingCode::UnspentPoints: return Tr::tr("%1 left to spend.").arg(pointsText(finding.pool, finding.amount));
    case FindingCode::OpenChoice: return Tr::tr("Still to choose: %1.").arg(slotName(finding.slot));
    case FindingCode::OpenPowerSlots: return Tr::tr("Powers still to choose: %1.").arg(finding.amount);
    case FindingCode::DoubleCostPaid:
        return finding.advance
                   ? Tr::tr("%1 cost double, as it went above its attribute.").arg(advance(*finding.advance))
                   : Tr::tr("%1 costs %2 extra for being above its attribute. Raising that returns the surcharge.")
                         .arg(subject, pointsText(Pool::Skill, finding.amount));
    case FindingCode::HindrancePointsCapped:
        return Tr::tr("Only %1 count; the further hindrances give none.")
            .arg(pointsText(Pool::Hindrance, m_character->rules.constants.hindranceCap));
    case FindingCode::SameSkillTwiceInAdvance:
        return Tr::tr("%1 rises twice in one advance, which is meant for two skills.").arg(subject);
    case FindingCode::CountsOnce: return Tr::tr("%1 comes from two sources and counts once.").arg(subject);
    case FindingCode::RestingSteps:
        return Tr::tr("A bonus pushed %1 past its maximum. The surplus steps rest and cost nothing.").arg(subject);
    default: return {};
    }
}

QString CharacterWords::question(const Objection& objection) const {
    const QString subject = name(objection.subject);
    const DoubleCost& cost = objection.doubleCost;
    switch (objection.reason) {
    case Reason::DoubleCost:
        return Tr::tr("%1 %2 is above its attribute, %3 %4. The step costs %5 instead of %6.")
            .arg(subject, dieText(cost.skillDie), name(cost.attribute), dieText(cost.attributeDie),
                 pointsText(objection.pool, cost.price), pointsText(objection.pool, cost.usualPrice));
    case Reason::RequirementUnmet: return unmetText(*this, subject, objection.unmet);
    case Reason::BeyondCash:
        return Tr::tr("%1 costs %2 more than the cash in hand.").arg(subject, money(objection.cashLacking));
    case Reason::DefinitionsChange:
        return Tr::tr("The setting's definitions differ from those that the character carries.");
    case Reason::LosesFolkOrMoney:
        return Tr::tr("A creature has neither a folk nor money. The folk with its choices, the starting money and all "
                      "cash entries would be lost.");
    default: break;
    }
    const auto ifLost = [this](const Finding& each) { return isLostByFinishing(each) ? finding(each) : QString(); };
    return Tr::tr("What is unused cannot be spent in play.") + u'\n' + joinedWords(m_sheet->findings, ifLost, "\n");
}

QString CharacterWords::objection(const Objection& objection) const {
    const QString subject = name(objection.subject);
    switch (objection.reason) {
    case Reason::UnknownEntry:
        return Tr::tr("The setting has no entry “%1” of that kind.").arg(toQString(objection.subject.id));
    case Reason::NotEnoughPoints:
        return joined({Tr::tr("That is %1 short.").arg(pointsText(objection.pool, objection.lacking)),
                       objection.pool == Pool::Advances ? Tr::tr("Grant an advance first.")
                                                        : Tr::tr("Take a hindrance, or take a purchase back.")},
                      " ");
    case Reason::AtMaximum: return Tr::tr("%1 is at its maximum.").arg(subject);
    case Reason::AtStartingDie: return Tr::tr("%1 is at its starting die.").arg(subject);
    case Reason::NoAdvanceSpent:
        return Tr::tr("No advance was spent on %1. Reopen creation to change it.").arg(subject);
    case Reason::AlreadyTaken: return Tr::tr("The character already has %1.").arg(subject);
    case Reason::NotTaken: return Tr::tr("The character does not have %1.").arg(subject);
    case Reason::ComesWithSource:
        return Tr::tr("%1 comes with %2 and cannot be removed alone.").arg(subject, source(objection.source));
    case Reason::NoSuchLevel: return Tr::tr("%1 does not have that level.").arg(subject);
    case Reason::NoSuchSlot: return Tr::tr("The folk %1 offers no such choice.").arg(subject);
    case Reason::NotAnOption: return Tr::tr("%1 cannot be chosen here.").arg(subject);
    case Reason::DetailNeeded: return Tr::tr("%1 needs a detail that says what it is for.").arg(subject);
    case Reason::RatingOutOfRange: return ratingRefusal(AbilityId(objection.subject.id));
    case Reason::TakesNoDamage: return Tr::tr("%1 takes no damage roll.").arg(subject);
    case Reason::NeedsFreeBuild: return Tr::tr("Only a free build can set its dice directly.");
    case Reason::NeedsCreature: return Tr::tr("Only a creature has that.");
    case Reason::CompanionHasCompanions:
        return Tr::tr("A companion cannot have companions of its own. Remove them from it first.");
    case Reason::BelowGivenDie:
        return Tr::tr("%1 cannot go that low, as it starts higher or is raised by something else.").arg(subject);
    case Reason::TakesNoDetail: return Tr::tr("%1 takes no detail.").arg(subject);
    case Reason::NotPermitted: return notPermittedText(subject);
    case Reason::RuleOfSetting:
        return Tr::tr("The setting has this rule for all its characters. Change it in the setting editor.");
    case Reason::CreationFinished: return Tr::tr("Creation is finished. Reopen it to change this.");
    case Reason::CreationOpen: return Tr::tr("Creation is not finished.");
    case Reason::NoPowerSlot:
        return Tr::tr("There is no free slot for %1. Edges such as an arcane background give slots.").arg(subject);
    case Reason::NameNeeded: return Tr::tr("A name or reason is needed.");
    case Reason::NotCustom: return Tr::tr("%1 belongs to the setting and cannot be removed.").arg(subject);
    case Reason::StillInUse: return Tr::tr("%1 is still in use. Lower it first.").arg(subject);
    case Reason::OutOfRange: return Tr::tr("That number is out of range.");
    case Reason::ListFull:
        return Tr::tr("The character could no longer be saved: its file holds up to %1 MiB, %2 entries in a list, %3 "
                      "edges and hindrances, %5 companions and %4 levels of nesting. Shorten a text, or remove "
                      "something first.")
            .arg(mostFileBytes >> 20U)
            .arg(number(mostListEntries), number(mostEdgesAndHindrances))
            .arg(mostNesting)
            .arg(mostCompanions);
    default: return question(objection);
    }
}

} // namespace heldenhaus
