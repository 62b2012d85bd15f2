#include "ui/campaign/fight/counter_chips.h"

#include "core/fight/tracker/tracked_fight.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {
namespace {

constexpr int mostPipsInRow = 9;

void addStepper(Chips& chips, const QString& label, int value, int most, const std::function<void(int)>& set) {
    chips.push_back(labelChip(label));
    for (const auto& [sign, wanted] : {std::pair("−", value - 1), {"+", value + 1}}) {
        chips.push_back({.text = sign, .press = [set, wanted, most] {
                             if (wanted >= 0 && wanted <= most) {
                                 set(wanted);
                             }
                         }});
    }
}

} // namespace

void addPips(Chips& chips, const QString& label, int value, int count, Tone tone, const std::function<void(int)>& set) {
    if (count > mostPipsInRow) {
        addStepper(chips, label + u' ' + number(value), value, count, set);
        return;
    }
    chips.push_back(labelChip(label));
    for (int pip = 1; pip <= count; ++pip) {
        chips.push_back({Chip::Look::Pip, label + u' ' + number(pip), [=] { set(pip == value ? pip - 1 : pip); },
                         pip <= value, tone});
    }
}

void addBennyPips(Chips& chips, const QString& label, int value, const std::function<void(int)>& set) {
    addPips(chips, label, value, std::clamp(value + 1, 4, mostBennies), Tone::Good, set);
}

Chips counterChips(const Fighter& fighter, const Vitals& vitals, const std::function<void(Counter, int)>& set) {
    const auto setter = [&](Counter counter) { return [set, counter](int value) { set(counter, value); }; };
    Chips chips;
    for (const auto& [counter, tone] : {std::pair(Counter::Wounds, Tone::Error), {Counter::Fatigue, Tone::Warning}}) {
        addPips(chips, term(counter), vitals.*memberOf(counter), highestOf(counter, fighter), tone, setter(counter));
        if (Chip& last = chips.back(); last.look == Chip::Look::Pip) {
            last.tone = Tone::Normal;
            last.text = withDetail(last.text, Tr::tr("Out of the fight"));
        }
    }
    if (fighter.wildCard) {
        addBennyPips(chips, term(Counter::Bennies), vitals.bennies, setter(Counter::Bennies));
    }
    if (fighter.powerPoints > 0) {
        addStepper(chips, Tr::tr("%1 PP").arg(number(vitals.powerPoints) + u'/' + number(fighter.powerPoints)),
                   vitals.powerPoints, fighter.powerPoints, setter(Counter::PowerPoints));
    }
    if (const int most = highestOf(Counter::Conviction, fighter); most > 0 && fighter.wildCard) {
        addPips(chips, term(Counter::Conviction), vitals.conviction, std::min(most, vitals.conviction + 1),
                Tone::Accent, setter(Counter::Conviction));
    }
    return chips;
}

} // namespace heldenhaus
