#include "ui/entries/feat_forms.h"

#include "ui/entries/entry_options.h"
#include "ui/entries/rule_forms.h"
#include "ui/wording/fight/feat_words.h"

namespace heldenhaus {
namespace {

template <class E> std::vector<E> everyValue() {
    constexpr auto all = allOf<E>();
    return {all.begin(), all.end()};
}

void impactFields(Form& form, Impact& impact, const Setting& setting) {
    form.checklist(Tr::tr("Gives"), impact.gives, everyValue<Status>());
    form.checklist(Tr::tr("Ends"), impact.ends, everyValue<Status>());
    form.number(term(Stat::Wounds), impact.wounds);
    form.number(Tr::tr("Fatigue"), impact.fatigue);
    form.flag(Tr::tr("Its Fatigue puts nobody out"), impact.isMild);
    form.number(term(Stat::PowerPoints), impact.powerPoints);
    form.presence(Tr::tr("Does damage"), impact.damage, {.count = 2, .sides = 6});
    if (impact.damage) {
        damageFields(form, *impact.damage);
    }
    form.flag(Tr::tr("Panic, or the Fear table"), impact.frightens);
    form.flag(Tr::tr("Ends powers"), impact.dispels);
    form.flag(Tr::tr("Stops a bleeding"), impact.stabilises);
    form.flag(Tr::tr("A free melee attack"), impact.strikes);
    effectsField(form, Tr::tr("While it lasts"), impact.effects, setting);
}

/// As a list of one or none, which keeps the form short.
void impactField(Form& form, const QString& label, std::optional<Impact>& impact, const Setting& setting) {
    form.list(
        label,
        {.describe = [&] { return impact ? QStringList(impactText(*impact, RuleWords(setting))) : QStringList(); },
         .edit =
             [&, label](QWidget* parent, std::size_t /*index*/) {
                 Impact draft = impact.value_or(Impact());
                 const bool isKept =
                     editInDialog(parent, label, [&](Form& inner) { impactFields(inner, draft, setting); });
                 impact = isKept ? draft : impact;
                 return isKept;
             },
         .remove = [&](std::size_t /*index*/) { impact.reset(); }});
}

void tuningFields(Form& form, Tuning& tuning, const Setting& setting) {
    form.text(term(ProfileField::Name), tuning.name);
    form.number(Tr::tr("More damage dice"), tuning.damageDice, 0, 10);
    form.number(Tr::tr("Armor piercing"), tuning.armorPiercing, 0);
    form.flag(Tr::tr("Heavy Weapon"), tuning.isHeavy);
    form.flag(Tr::tr("The damage comes again"), tuning.lingers);
    form.choice(Tr::tr("Blast template"), tuning.area);
    form.number(Tr::tr("Range times"), tuning.rangeFactor, 1, 10);
    form.number(Tr::tr("Harder or easier to resist"), tuning.resistance);
    form.number(Tr::tr("Stronger by"), tuning.stronger);
    form.flag(Tr::tr("Paid for each further target"), tuning.addsRecipient);
    impactField(form, Tr::tr("Besides"), tuning.adds, setting);
}

} // namespace

void featFields(Form& form, Feat& feat, const Setting& setting) {
    const Options traits = withNone(traitOptions(setting), Tr::tr("No roll"));
    form.text(term(ProfileField::Name), feat.name);
    form.choice(Tr::tr("When"), feat.trigger);
    form.choice(Tr::tr("Target"), feat.aim);
    if (feat.isHostile()) {
        form.choice(Tr::tr("For"), feat.victim);
        form.choice(Tr::tr("Blast template"), feat.area);
        form.number(Tr::tr("Range in inches"), feat.range, 0);
    }
    form.entry(Tr::tr("Its user rolls"), feat.skill, traits);
    form.entry(Tr::tr("The target rolls"), feat.resistedBy, traits);
    if (!feat.resistedBy.empty()) {
        form.flag(Tr::tr("An opposed roll"), feat.isOpposed);
        form.number(Tr::tr("Harder or easier to resist"), feat.resistance);
    }
    impactFields(form, feat.impact, setting);
    impactField(form, Tr::tr("With a raise, instead"), feat.raise, setting);
    if (!feat.impact.effects.empty()) {
        form.number(Tr::tr("Rounds (0 for no limit)"), feat.rounds, 0);
        form.choice(Tr::tr("Duration"), feat.until);
        form.entry(Tr::tr("A roll each turn ends it"), feat.shakenOffBy, traits);
    }
    form.checklist(Tr::tr("Kinds of damage"), feat.kinds, everyValue<DamageKind>());
    form.number(Tr::tr("From round"), feat.fromRound, 0);
    form.flag(Tr::tr("Once a fight"), feat.isOnce);
}

void usesField(Form& form, std::vector<Shared<Feat>>& uses, const Setting& setting) {
    form.list(
        Tr::tr("In a fight"), uses,
        [&setting](const Shared<Feat>& use) {
            return joined({localised(use->name), featText(*use, RuleWords(setting))}, ": ");
        },
        [&setting](QWidget* parent, Shared<Feat>& use) {
            Feat& feat = use.edit();
            return editInDialog(parent, Tr::tr("In a fight"), [&](Form& inner) { featFields(inner, feat, setting); });
        });
}

void tuningsField(Form& form, std::vector<Tuning>& tunings, const Setting& setting) {
    form.list(
        Tr::tr("In a fight, for each cost"), tunings,
        [&setting](const Tuning& tuning) { return tuningText(tuning, RuleWords(setting)); },
        [&setting](QWidget* parent, Tuning& tuning) {
            return editInDialog(parent, Tr::tr("In a fight"),
                                [&](Form& inner) { tuningFields(inner, tuning, setting); });
        });
}

} // namespace heldenhaus
