#include "ui/campaign/fight/action_chips.h"
#include "ui/wording/fight/feat_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {

Chips circumstanceChips(const Fighter& fighter, const FightRules& rules, Circumstances& how,
                        const std::function<void()>& changed) {
    Chips chips;
    // A second click takes it back.
    const auto option = [&]<class T>(const QString& text, T& value, T wanted, T usual, const QString& detail = {}) {
        chips.push_back({Chip::Look::Toggle, text,
                         [&value, wanted, usual, changed] {
                             value = value == wanted ? usual : wanted;
                             changed();
                         },
                         value == wanted, Tone::Accent, detail});
    };
    const auto numbers = [&](const QString& label, int& value, int usual, int most, const auto& word) {
        chips.insert(chips.end(), most > usual ? 1 : 0, labelChip(label));
        for (int each = usual + 1; each <= most; ++each) {
            option(word(each), value, each, usual);
        }
    };
    const auto values = [&]<class E>(const QString& label, E& value, E usual) {
        chips.push_back(labelChip(label));
        for (const E each : allOf<E>()) {
            if (each != usual) {
                option(shortTerm(each, rules), value, each, usual, term(each));
            }
        }
    };
    const bool shoots = !std::ranges::all_of(fighter.strikes, &Strike::isMelee);
    int mostDice = 1;
    for (const Strike& strike : fighter.strikes) {
        mostDice = std::max(mostDice, mostDiceOf(fighter, strike, rules));
    }
    numbers(term(RollReason::GangUp), how.allies, 0, rules.mostGangUp, signedNumber);
    numbers(term(RollReason::Actions), how.actions, 1, rules.mostActions, number);
    numbers(Tr::tr("Dice"), how.dice, 1, mostDice, number);
    if (shoots) {
        values(withKey(term(RollReason::Range), u'G'), how.range, RangeBand::Short);
    }
    values(term(RollReason::Cover), how.cover, Cover::None);
    values(term(RollReason::Light), how.light, Light::Good);
    values(term(RollReason::CalledShot), how.calledShot, CalledShot::None);
    chips.push_back(labelChip(term(RollReason::ByHand) + u' ' + signedNumber(how.modifier)));
    for (const auto& [sign, step] : {std::pair("−", -1), {"+", 1}}) {
        chips.push_back({.text = sign, .press = [&how, step, changed] {
                             how.modifier += step;
                             changed();
                         }});
    }
    EnumArray<Twist, bool> hidden;
    hidden[Twist::Aimed] = !shoots;
    hidden[Twist::Sweep] = fighter.knacks[Knack::Sweep] == 0;
    hidden[Twist::Moved] = fighter.knacks[Knack::SteadyAim] + fighter.knacks[Knack::WildLeap] == 0;
    chips.push_back(labelChip({}));
    for (const Twist twist : allOf<Twist>()) {
        if (!hidden[twist]) {
            option(twist == Twist::Wild ? withKey(term(twist), u'W') : term(twist), how.twists[twist], true, false);
        }
    }
    return chips;
}

} // namespace heldenhaus
