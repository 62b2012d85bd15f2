#include "ui/wording/fight/feat_words.h"

#include "core/fight/tuning.h"
#include "ui/wording/terms.h"

namespace heldenhaus {
namespace {

QString numbersText(const Tuning& tuning) {
    return joined({textIf(tuning.damageDice > 0, Tr::tr("More damage dice") + ": " + number(tuning.damageDice)),
                   textIf(tuning.damageSides > 0, damageText({.count = 1, .sides = tuning.damageSides})),
                   textIf(tuning.armorPiercing > 0, Tr::tr("AP") + u' ' + number(tuning.armorPiercing)),
                   textIf(tuning.area != AreaOfEffect::None, term(tuning.area)),
                   textIf(tuning.rangeFactor > 1, u'×' + number(tuning.rangeFactor))});
}

} // namespace

QString term(Trigger trigger) {
    using enum Trigger;
    return termFrom(trigger, is<Action>(Tr::tr("As an action")), is<Start>(Tr::tr("As the fight begins")),
                    is<Turn>(Tr::tr("Each turn")), is<Charge>(Tr::tr("On closing in")), is<Hit>(Tr::tr("With a hit")),
                    is<Raise>(Tr::tr("With a raise on an attack")),
                    is<Harm>(Tr::tr("With a hit that Shakes or wounds")), is<Wound>(Tr::tr("With a hit that wounds")),
                    is<Struck>(Tr::tr("When hit in melee without a Wound")), is<Hurt>(Tr::tr("When Shaken or wounded")),
                    is<Down>(Tr::tr("When going down")));
}

QString term(Aim aim) {
    using enum Aim;
    return termFrom(aim, is<Foe>(Tr::tr("a foe")), is<AllFoes>(Tr::tr("all foes")), is<Ally>(Tr::tr("an ally")),
                    is<Followers>(Tr::tr("all allied Extras")), is<Self>(Tr::tr("oneself")));
}

QString term(Victim victim) {
    using enum Victim;
    return termFrom(victim, is<Any>(Tr::tr("anyone")), is<Held>(Tr::tr("only the Entangled or Bound")),
                    is<Bound>(Tr::tr("only the Bound")), is<HoldsClub>(Tr::tr("only who holds a Club")));
}

QString term(Until until) {
    using enum Until;
    return termFrom(until, is<Time>(Tr::tr("until its time is up")), is<Hurt>(Tr::tr("until the target is hurt")),
                    is<NextTurn>(Tr::tr("until the target’s next turn")),
                    is<Death>(Tr::tr("kills when its time is up")), is<Never>(Tr::tr("for good")));
}

QString term(RollReason reason) {
    using enum RollReason;
    return termFrom(
        reason, is<Own>(Tr::tr("Base", "of a roll")), is<Wounds>(term(Stat::Wounds)), is<Fatigue>(Tr::tr("Fatigue")),
        is<Distracted>(term(Status::Distracted)), is<Joker>(Tr::tr("Joker")), is<Support>(Tr::tr("Support")),
        is<Actions>(Tr::tr("Actions")), is<Footing>(Tr::tr("Footing")), is<Light>(Tr::tr("Light", "how well one sees")),
        is<Scale>(Tr::tr("Scale")), is<Unarmed>(Tr::tr("Unarmed defender")), is<Target>(Tr::tr("Hard to hit")),
        is<Shield>(Tr::tr("Shield or Dodge")), is<Cover>(Tr::tr("Cover")), is<Vulnerable>(term(Status::Vulnerable)),
        is<Drop>(term(Twist::Drop)), is<Prone>(term(Status::Prone)), is<GangUp>(Tr::tr("Gang Up")),
        is<Range>(Tr::tr("Range")), is<Recoil>(Tr::tr("Recoil")), is<Wild>(term(Twist::Wild)),
        is<CalledShot>(Tr::tr("Called Shot")), is<Weapon>(Tr::tr("Handling")), is<Aim>(term(Twist::Aimed)),
        is<SteadyAim>(Tr::tr("Standing still")), is<LowCard>(Tr::tr("Low card")),
        is<DoubleTap>(Tr::tr("Second bullet")), is<WoundedTarget>(Tr::tr("Wounded target")),
        is<Duel>(Tr::tr("One against one")), is<Reroll>(Tr::tr("Reroll")), is<ByHand>(Tr::tr("Modifier")));
}

QString term(Cover cover) {
    return termFrom(cover, is<Cover::None>(Tr::tr("No cover")), is<Cover::Light>(Tr::tr("Light cover")),
                    is<Cover::Medium>(Tr::tr("Medium cover")), is<Cover::Heavy>(Tr::tr("Heavy cover")),
                    is<Cover::NearTotal>(Tr::tr("Near total cover")));
}

QString term(Light light) {
    return termFrom(light, is<Light::Good>(Tr::tr("Good light")), is<Light::Dim>(Tr::tr("Dim light")),
                    is<Light::Dark>(Tr::tr("Darkness")), is<Light::Pitch>(Tr::tr("Pitch darkness")));
}

QString term(CalledShot shot) {
    return termFrom(shot, is<CalledShot::None>(term(BodyPart::Torso)), is<CalledShot::Limb>(Tr::tr("Limb")),
                    is<CalledShot::Head>(term(BodyPart::Head)));
}

QString term(Twist twist) {
    using enum Twist;
    return termFrom(twist, is<Wild>(Tr::tr("Wild Attack")), is<Drop>(Tr::tr("The Drop")), is<Aimed>(Tr::tr("Aimed")),
                    is<Sweep>(Tr::tr("Sweep")), is<OffHand>(Tr::tr("Off hand")), is<Moved>(Tr::tr("Has moved")),
                    is<Running>(Tr::tr("Running")), is<Unsteady>(Tr::tr("Unsteady")),
                    is<Improvised>(Tr::tr("Improvised")));
}

QString term(RangeBand range) {
    using enum RangeBand;
    return termFrom(range, is<Melee>(Tr::tr("In melee")), is<Short>(Tr::tr("Short range")),
                    is<Medium>(Tr::tr("Medium range")), is<Long>(Tr::tr("Long range")));
}

QString shortTerm(Cover cover, const FightRules& rules) {
    return signedNumber(-static_cast<std::int64_t>(cover) * rules.coverStep);
}
QString shortTerm(Light light, const FightRules& rules) {
    return signedNumber(-static_cast<std::int64_t>(light) * rules.lightStep);
}
QString shortTerm(CalledShot shot, const FightRules& /*rules*/) { return term(shot); }
QString shortTerm(RangeBand range, const FightRules& rules) {
    return range == RangeBand::Melee ? term(range) : signedNumber(rangePenalty(range, rules));
}

QString impactText(const Impact& impact, const RuleWords& words) {
    const auto statuses = [](const std::vector<Status>& list) {
        return joinedWords(list, [](Status status) { return term(status); });
    };
    const auto counted = [](const QString& label, int amount) {
        return textIf(amount != 0, label + u' ' + signedNumber(amount));
    };
    return joined({statuses(impact.gives), textIf(!impact.ends.empty(), Tr::tr("ends %1").arg(statuses(impact.ends))),
                   counted(term(Stat::Wounds), impact.wounds), counted(Tr::tr("Fatigue"), impact.fatigue),
                   counted(term(Stat::PowerPoints), impact.powerPoints), counted(term(Stat::Bennies), impact.bennies),
                   counted(Tr::tr("Support"), impact.support),
                   impact.damage ? Tr::tr("Damage") + u' ' + damageText(*impact.damage) : QString(),
                   impact.drains ? term(Stat::PowerPoints) + " −" + damageText(*impact.drains) : QString(),
                   textIf(impact.frightens, Tr::tr("Panic, or the Fear table")),
                   textIf(impact.dispels, Tr::tr("Ends powers")), textIf(impact.stabilises, Tr::tr("Stops a bleeding")),
                   textIf(impact.strikes, Tr::tr("A free melee attack")), words.describe(impact.effects)});
}

QString featText(const Feat& feat, const RuleWords& words) {
    const QString resisting = joined(
        {feat.isTest() ? Tr::tr("the linked attribute") : words.name(feat.resistedBy), modifierText(feat.resistance)},
        " ");
    const QString raise = feat.raise && *feat.raise != feat.impact ? impactText(*feat.raise, words) : QString();
    const QString better = feat.skill.empty() && feat.trigger != Trigger::Action ? Tr::tr("critical failure")
                                                                                 : Tr::tr("Raise", "of a roll");
    return dotted({textIf(feat.trigger != Trigger::Action, term(feat.trigger)),
                   textIf(feat.victim != Victim::Any, term(feat.victim)),
                   textIf(feat.isTest() || !feat.resistedBy.empty(), Tr::tr("against %1").arg(resisting)),
                   withDetail(impactText(feat.impact, words), textIf(!raise.isEmpty(), better + ": " + raise)),
                   textIf(!feat.shakenOffBy.empty(), Tr::tr("%1 ends it").arg(words.name(feat.shakenOffBy))),
                   textIf(feat.until != Until::Time, term(feat.until))});
}

QString tuningText(const Tuning& tuning, const RuleWords& words) {
    return joined(
        {localised(tuning.name), numbersText(tuning), textIf(tuning.isHeavy, Tr::tr("Heavy Weapon")),
         textIf(tuning.lingers, Tr::tr("The damage comes again")),
         textIf(tuning.addsRecipient, Tr::tr("Paid for each further target")),
         textIf(tuning.resistance != 0, Tr::tr("Harder or easier to resist") + u' ' + signedNumber(tuning.resistance)),
         textIf(tuning.stronger != 0, Tr::tr("Stronger by") + u' ' + number(tuning.stronger)),
         tuning.stat ? term(*tuning.stat) : QString(), tuning.adds ? impactText(*tuning.adds, words) : QString()});
}

QString strengthText(const PowerModifier& modifier, int strength) {
    const Tuning tuning =
        strength < std::ssize(modifier.tunings) ? modifier.tunings[static_cast<std::size_t>(strength)] : Tuning();
    const QString name = localised(tuning.name.empty() ? modifier.name : tuning.name);
    return Tr::tr("%1 PP").arg(signedNumber(costOf(modifier, strength))) + ": " + withDetail(name, numbersText(tuning));
}

} // namespace heldenhaus
