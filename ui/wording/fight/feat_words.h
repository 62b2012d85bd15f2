#pragma once

#include "core/fight/modifiers.h"
#include "ui/wording/character/rule_words.h"
#include "ui/wording/character/sheet_words.h"

namespace heldenhaus {

QString term(Trigger trigger);
QString term(Aim aim);
QString term(Victim victim);
QString term(Until until);
QString term(RollReason reason);
QString term(Cover cover);
QString term(Light light);
QString term(CalledShot shot);
QString term(Twist twist);
QString term(RangeBand range);

// For beside their heading.
QString shortTerm(Cover cover, const FightRules& rules);
QString shortTerm(Light light, const FightRules& rules);
QString shortTerm(CalledShot shot, const FightRules& rules);
QString shortTerm(RangeBand range, const FightRules& rules);

QString impactText(const Impact& impact, const RuleWords& words);
/// When, against what, and what it does, in a line.
QString featText(const Feat& feat, const RuleWords& words);
/// What it does. Empty if it only costs.
QString tuningText(const Tuning& tuning, const RuleWords& words);
/// "Armor Piercing: AP 4, +2 PP".
QString strengthText(const PowerModifier& modifier, int strength);

} // namespace heldenhaus
