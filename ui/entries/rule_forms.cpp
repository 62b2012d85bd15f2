#include "ui/entries/rule_forms.h"

#include "core/base/algorithms.h"
#include "core/setting/ability_catalogue.h"
#include "ui/entries/entry_options.h"
#include "ui/entries/feat_forms.h"
#include "ui/wording/character/rule_words.h"

namespace heldenhaus {
namespace {

Options traitsOrChosen(const Setting& setting) {
    return withNone(traitOptions(setting), Tr::tr("The trait that the character chooses"));
}

void stopField(Form& form, StatBonus& bonus) {
    if (bonus.stat != Stat::Size && bonus.stat != Stat::RunningDie) {
        bonus.stopsAt.reset();
        return;
    }
    const bool isDie = bonus.stat == Stat::RunningDie;
    form.flag(isDie ? Tr::tr("As a penalty, it stops at %1").arg(dieText({.level = Die::d4Level}))
                    : Tr::tr("As a penalty, it stops at some Size"),
              bonus.stopsAt.has_value(), [&bonus, first = isDie ? Die::d4Level : 0](bool on) {
                  bonus.stopsAt = on ? std::optional(first) : std::nullopt;
              });
    if (bonus.stopsAt && !isDie) {
        form.number(term(Stat::Size), *bonus.stopsAt);
    }
}

void kindsField(Form& form, DamageKinds& kinds) {
    // Magic is what one most often comes for.
    DamageKinds offered;
    constexpr auto all = allOf<DamageKind>();
    std::ranges::rotate_copy(all, std::ranges::find(all, DamageKind::Magic), std::back_inserter(offered));
    form.checklist(Tr::tr("Kinds of damage"), kinds, offered);
}

void wardFields(Form& form, Ward& ward) {
    form.choice(Tr::tr("In a fight"), ward.type);
    if (ward.type == WardType::Damage) {
        form.number(Tr::tr("By"), ward.amount);
    }
    if (ward.type != WardType::HeavyArmor) {
        kindsField(form, ward.kinds);
    }
}

void effectFields(Form& form, Effect::What& what, const Setting& setting) {
    const auto skill = [&](TraitId& id) { form.entry(term(EntryKind::Skill), id, optionsOf(setting.skills)); };
    const auto attribute = [&](TraitId& id) {
        form.entry(term(EntryKind::Attribute), id, optionsOf(setting.attributes));
    };
    std::visit(
        Overloaded{
            [&](StatBonus& bonus) {
                form.choice(Tr::tr("Value"), bonus.stat);
                form.number(Tr::tr("By"), bonus.amount);
                stopField(form, bonus);
            },
            [&](TraitBonus& bonus) {
                form.entry(Tr::tr("Trait"), bonus.trait, traitsOrChosen(setting));
                form.choice(Tr::tr("Change"), bonus.change);
                form.number(Tr::tr("By"), bonus.amount, -Die::topLevel, Die::topLevel);
            },
            [&](StartsUntrained& start) { skill(start.skill); },
            [&](Relink& link) {
                skill(link.skill);
                attribute(link.attribute);
            },
            [&](LinkedSkillPoints& points) {
                attribute(points.attribute);
                form.number(term(Pool::Skill), points.amount, 0);
            },
            [&](Specialties& free) {
                skill(free.skill);
                attribute(free.attribute);
                form.number(term(TraitChange::DieSteps), free.steps, 1, Die::d12Level);
            },
            [&](StartingMoney& money) { form.number(Tr::tr("Percent"), money.percent, 0, 100'000); },
            [&](GrantEdge& grant) { form.entry(term(EntryKind::Edge), grant.edge, optionsOf(setting.edges)); },
            [&](GrantHindrance& grant) {
                form.entry(term(EntryKind::Hindrance), grant.hindrance, optionsOf(setting.hindrances));
                form.choice(Tr::tr("Level"), grant.level);
                form.flag(Tr::tr("Only show it, without its effects"), grant.shownOnly);
            },
            [&](GrantPower& grant) { form.entry(term(EntryKind::Power), grant.power, optionsOf(setting.powers)); },
            [&](NaturalWeapon& weapon) {
                form.text(term(ProfileField::Name), weapon.name);
                damageFields(form, weapon.damage);
                form.number(Tr::tr("Armor piercing"), weapon.armorPiercing, 0);
                form.flag(Tr::tr("Counts as an unarmed attack"), weapon.countsAsUnarmed);
                form.entry(term(EntryKind::Skill), weapon.skill,
                           withNone(optionsOf(setting.skills), Tr::tr("As in melee")));
                form.text(Tr::tr("Range"), weapon.range, {}, Tr::tr("Such as 12/24/48; empty in melee"));
                form.number(Tr::tr("Reach"), weapon.reach, 0);
                weaponRuleFields(form, weapon.rules, weapon.area, weapon.damage);
            },
            [&](Ward& ward) { wardFields(form, ward); },
            [&](GrantFeat& grant) { featFields(form, grant.feat.edit(), setting); },
            [&](FightKnack& effect) {
                form.choice(Tr::tr("In a fight"), effect.knack);
                form.number(Tr::tr("By"), effect.amount, 0, 20);
            },
            [&](SituationalBonus& bonus) {
                form.text(Tr::tr("Situation"), bonus.situation);
                form.number(Tr::tr("By"), bonus.amount);
                form.flag(Tr::tr("A free reroll"), bonus.reroll);
                form.checklist(Tr::tr("Traits (none for any)"), bonus.traits, traitOptions(setting));
            },
        },
        what);
}

QString problemWith(const Effect& effect, const Setting& setting) {
    if (const auto* weapon = std::get_if<NaturalWeapon>(&effect.what)) {
        return problemIfUnnamed(weapon->name);
    }
    if (const auto* bonus = std::get_if<SituationalBonus>(&effect.what); bonus != nullptr && bonus->situation.empty()) {
        return Tr::tr("Say in which situation it holds.");
    }
    const auto* grant = std::get_if<GrantHindrance>(&effect.what);
    const Hindrance* hindrance = grant != nullptr ? setting.hindrances.find(grant->hindrance) : nullptr;
    return hindrance != nullptr && hindrance->form(grant->level) == nullptr
               ? Tr::tr("%1 does not have that level.").arg(localised(hindrance->name))
               : QString();
}

/// A fresh effect or requirement names a real trait, since "the chosen one" means nothing for most entries.
template <class WithTrait, class What> void presetTrait(What& what, std::size_t& shownType, const Setting& setting) {
    auto* fresh = std::exchange(shownType, what.index()) != what.index() ? std::get_if<WithTrait>(&what) : nullptr;
    if (fresh != nullptr && !setting.attributes.empty()) {
        fresh->trait = (*setting.attributes.begin())->id;
    }
}

bool editEffect(QWidget* parent, Effect& effect, const Setting& setting, Rated rated) {
    std::size_t shownType = effect.what.index();
    return editInDialog(
        parent, Tr::tr("Effect"),
        [&](Form& form) {
            form.alternative<EffectType>(Tr::tr("Kind"), effect.what);
            presetTrait<TraitBonus>(effect.what, shownType, setting);
            effectFields(form, effect.what, setting);
            if (rated == Rated::Yes) {
                form.flag(Tr::tr("Multiplied by the rating"), effect.perRating);
            }
            form.choice(Tr::tr("Applies"), effect.when);
            form.text(Tr::tr("Group"), effect.group, {},
                      Tr::tr("Optional. Of effects in one group, only the largest counts."));
        },
        [&] { return problemWith(effect, setting); });
}

bool editRequirement(QWidget* parent, Requirement& requirement, const Setting& setting) {
    std::size_t shownType = requirement == Requirement() ? std::variant_npos : requirement.what.index();
    return editInDialog(parent, Tr::tr("Requirement"), [&](Form& form) {
        form.alternative<RequirementType>(Tr::tr("Kind"), requirement.what);
        presetTrait<NeedsTrait>(requirement.what, shownType, setting);
        std::visit(Overloaded{
                       [&](NeedsTrait& need) {
                           form.entry(Tr::tr("Trait"), need.trait, traitsOrChosen(setting));
                           form.die(Tr::tr("At least"), need.die);
                       },
                       [&](NeedsEdge& need) {
                           form.entry(term(EntryKind::Edge), need.edge, optionsOf(setting.edges));
                           form.flag(Tr::tr("For the same weapon or trait"), need.sameDetail);
                       },
                       [&](NeedsHindrance& need) {
                           form.entry(term(EntryKind::Hindrance), need.hindrance, optionsOf(setting.hindrances));
                       },
                       [&](NeedsNoHindrance& need) {
                           form.entry(term(EntryKind::Hindrance), need.hindrance, optionsOf(setting.hindrances));
                       },
                       [&](NeedsFolk& need) { form.entry(term(EntryKind::Folk), need.folk, optionsOf(setting.folks)); },
                       [&](NeedsRank& need) { form.choice(Tr::tr("At least"), need.rank); },
                       [&](NeedsArcaneSkill& need) { form.die(Tr::tr("At least"), need.die); },
                       [&](NeedsAnyOf& need) { requirementsField(form, Tr::tr("Options"), need.options, setting); },
                       [](const NeedsArcaneBackground&) {},
                       [](const NeedsWildCard&) {},
                   },
                   requirement.what);
    });
}

} // namespace

QString problemIfUnnamed(const Text& name) { return name.empty() ? Tr::tr("Enter a name.") : QString(); }

void effectsField(Form& form, const QString& label, Effects& effects, const Setting& setting, Rated rated) {
    form.list(
        label, effects, [&setting](const Effect& effect) { return RuleWords(setting).describe(effect); },
        [&setting, rated](QWidget* parent, Effect& effect) { return editEffect(parent, effect, setting, rated); });
}

void requirementsField(Form& form, const QString& label, Requirements& requirements, const Setting& setting) {
    form.list(
        label, requirements,
        [&setting](const Requirement& requirement) { return RuleWords(setting).describe(requirement); },
        [&setting](QWidget* parent, Requirement& requirement) {
            return editRequirement(parent, requirement, setting);
        });
}

void weaponRuleFields(Form& form, WeaponRules& rules, AreaOfEffect& area, const Damage& damage) {
    form.number(Tr::tr("Bonus to hit"), rules.toHit);
    form.choice(Tr::tr("Blast template"), area);
    form.flag(Tr::tr("Other damage from afar"), rules.fartherDamage.has_value(), [&rules, &damage](bool on) {
        rules.fartherDamage = on ? std::optional(std::array{damage, damage}) : std::nullopt;
    });
    if (rules.fartherDamage) {
        damageFields(form, rules.fartherDamage->front(), Tr::tr("Medium range"));
        damageFields(form, rules.fartherDamage->back(), Tr::tr("Long range"));
    }
    form.number(Tr::tr("Actions to reload"), rules.reload, 0);
    form.flag(Tr::tr("Has no Recoil"), rules.noRecoil);
    form.flag(Tr::tr("Heavy Weapon"), rules.isHeavy);
    kindsField(form, rules.kinds);
}

void damageFields(Form& form, Damage& damage, const QString& range) {
    std::vector<Damage> rolls{{.addsStrength = true}};
    for (const auto& [addsStrength, count] :
         {std::pair(true, 1), {false, 1}, {false, 2}, {false, 3}, {false, 4}, {false, 5}}) {
        for (int level = Die::d4Level; level <= Die::d12Level; ++level) {
            rolls.push_back({.addsStrength = addsStrength, .count = count, .sides = Die{.level = level}.sides()});
        }
    }
    const Damage current{.addsStrength = damage.addsStrength,
                         .count = damage.count,
                         .sides = damage.sides,
                         .leadSides = damage.leadSides};
    if (!contains(rolls, current)) {
        rolls.push_back(current);
    }
    QStringList names;
    std::ranges::transform(rolls, std::back_inserter(names), [](Damage roll) { return damageText(roll); });
    form.oneOf(withDetail(Tr::tr("Damage"), range), names,
               static_cast<int>(std::ranges::find(rolls, current) - rolls.begin()), [&damage, rolls](int index) {
                   const int bonus = damage.bonus;
                   damage = rolls.at(static_cast<std::size_t>(index));
                   damage.bonus = bonus;
               });
    form.number(withDetail(Tr::tr("Damage bonus"), range), damage.bonus, -99, 99);
}

void originFields(Form& form, Described& entry) {
    form.text(Tr::tr("Book"), entry.printedIn.book, {}, Tr::tr("Optional"));
    form.number(Tr::tr("Page"), entry.printedIn.page, 0, 100'000);
    erasField(form, Tr::tr("Only in these eras"), entry.eras);
}

void erasField(Form& form, const QString& label, Eras& eras) {
    form.checklist(label, eras, {Era::Medieval, Era::Frontier, Era::Modern, Era::Future});
}

} // namespace heldenhaus
