#include "ui/entries/entry_forms.h"
#include "ui/entries/feat_forms.h"
#include "ui/wording/character/power_words.h"
#include "ui/wording/character/rule_words.h"

namespace heldenhaus {
namespace {

/// Other programs get only the text, so it follows the numbers.
Text inBothLanguages(const std::function<QString()>& word) {
    const auto in = [&](Language language) {
        const InLanguage scope(language);
        return word().toStdString();
    };
    return {.en = in(Language::English), .de = in(Language::German)};
}

void rangeFields(Form& form, Power& power, const Setting& setting) {
    const auto setFactor = [&power, &setting](int factor) {
        power.rangeFactors = {factor};
        power.range = inBothLanguages([&] {
            return RuleWords(setting).name(setting.constants.rangeAttribute) +
                   (factor > 1 ? " ×" + number(factor) : QString());
        });
    };
    const QString attribute = RuleWords(setting).name(setting.constants.rangeAttribute);
    form.flag(Tr::tr("The range grows with %1").arg(attribute), !power.rangeFactors.empty(),
              [&power, setFactor](bool on) {
                  power.rangeFactors.clear();
                  power.range = {};
                  if (on) {
                      setFactor(1);
                  }
              });
    if (power.rangeFactors.empty()) {
        form.text(Tr::tr("Range"), power.range);
        form.flag(Tr::tr("Only on the caster"), power.selfOnly);
    } else {
        form.number(Tr::tr("Inches for each point"), power.rangeFactors.front(), {1, 1000}, setFactor);
    }
}

void durationFields(Form& form, Power& power) {
    const auto set = [&power](Duration duration) {
        power.lasts = {duration};
        power.duration = inBothLanguages([&] { return durationText(duration); });
    };
    const QStringList units = QStringList(Tr::tr("In words")) + termsOf<TimeUnit>();
    const bool isPlain = power.lasts.size() == 1;
    form.oneOf(Tr::tr("Duration"), units, isPlain ? static_cast<int>(power.lasts.front().unit) + 1 : 0,
               [&power, set](int index) {
                   power.lasts.clear();
                   if (index > 0) {
                       set({.unit = static_cast<TimeUnit>(index - 1)});
                   }
               });
    if (power.lasts.empty()) {
        form.text(Tr::tr("In words"), power.duration);
    } else if (!isPlain) {
        form.remark(durationText(Casting{.lasts = power.lasts}));
    } else if (const TimeUnit unit = power.lasts.front().unit; unit != TimeUnit::Instant) {
        form.number(term(unit), power.lasts.front().count, {1, 1000}, [set, unit](int count) { set({count, unit}); });
    }
}

bool editOwnModifier(QWidget* parent, PowerModifier& modifier, const Power& power, const Setting& setting) {
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), modifier.name);
        form.text(Tr::tr("Summary"), modifier.summary);
        form.numbers(Tr::tr("Cost"), modifier.costs);
        tuningsField(form, modifier.tunings, setting);
    };
    const bool isKept =
        editInDialog(parent, term(EntryKind::PowerModifier), build, [&] { return problemIfUnnamed(modifier.name); });
    if (modifier.id.empty()) {
        modifier.id = ModifierId(freshId(modifier.name.in(Language::English), [&](const std::string& id) {
            return findBy(power.modifiers, &PowerModifier::id, ModifierId(id)) != nullptr;
        }));
    }
    return isKept;
}

} // namespace

void entryFields(Form& form, Power& power, const Setting& setting) {
    form.choice(Tr::tr("Rank"), power.rank);
    form.number(term(Stat::PowerPoints), power.cost, 0);
    form.flag(Tr::tr("The cost is a minimum"), power.costVaries);
    rangeFields(form, power, setting);
    durationFields(form, power);
    form.presence(Tr::tr("Does damage"), power.damage, {.count = 2, .sides = 6});
    if (power.damage) {
        damageFields(form, *power.damage);
    }
    form.flag(Tr::tr("It stands among the attacks"), power.isAttack);
    form.choice(Tr::tr("Blast template"), power.area);
    form.flag(Tr::tr("It has two aspects, such as light and darkness"), power.hasTwoAspects);
    form.flag(Tr::tr("It heals Wounds"), power.healsWounds);
    usesField(form, power.uses, setting);
    form.list(
        Tr::tr("Its own modifiers"), power.modifiers,
        [](const PowerModifier& each) { return withDetail(localised(each.name), modifierWithCost(each)); },
        [&power, &setting](QWidget* parent, PowerModifier& modifier) {
            return editOwnModifier(parent, modifier, power, setting);
        });
}

void entryFields(Form& form, PowerModifier& modifier, const Setting& setting) {
    form.numbers(Tr::tr("Cost"), modifier.costs);
    form.choice(Tr::tr("For"), modifier.applies);
    form.flag(Tr::tr("A limitation, which is chosen once and for good"), modifier.isLimitation);
    if (modifier.isLimitation) {
        form.text(Tr::tr("The range becomes"), modifier.range);
    } else {
        tuningsField(form, modifier.tunings, setting);
    }
}

} // namespace heldenhaus
