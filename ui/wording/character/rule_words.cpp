#include "ui/wording/character/rule_words.h"

#include "core/base/algorithms.h"
#include "core/setting/ability_catalogue.h"
#include "ui/wording/fight/feat_words.h"

namespace heldenhaus {
namespace {

QString labelled(const QString& label, int value) {
    return value == 0 ? QString() : label + QChar::Nbsp + number(value);
}

QString handsText(const Item& item) {
    if (!item.twoHanded) {
        return {};
    }
    return item.alsoOneHanded ? Tr::tr("one or two hands") : Tr::tr("two hands");
}

QString kindsText(const DamageKinds& kinds) {
    return joinedWords(kinds, [](DamageKind kind) { return term(kind); });
}

QString wardText(const Ward& ward) {
    const bool isBane = ward.kinds.empty() && ward.type <= WardType::WoundedOnlyBy;
    return withDetail(joined({term(ward.type), isBane ? Tr::tr("its weakness") : kindsText(ward.kinds)}, " "),
                      ward.type == WardType::Damage ? signedNumber(ward.amount) : QString());
}

QString fartherDamageText(const WeaponRules& rules) {
    return rules.fartherDamage
               ? Tr::tr("medium/long %1/%2")
                     .arg(damageText(rules.fartherDamage->front()), damageText(rules.fartherDamage->back()))
               : QString();
}

QString describeBonus(const StatBonus& bonus) {
    QString text = term(bonus.stat) + u' ' + signedNumber(bonus.amount);
    if (!bonus.stopsAt || !canStop(bonus)) {
        return text;
    }
    const QString lowest = bonus.stat == Stat::RunningDie ? dieText({.level = *bonus.stopsAt}) : number(*bonus.stopsAt);
    return withDetail(text, Tr::tr("not below %1").arg(lowest));
}

QString describeBonus(const QString& trait, const TraitBonus& bonus) {
    const QString amount = signedNumber(bonus.amount);
    const QString steps = Tr::tr("%1 %2 die step(s)", nullptr, std::abs(bonus.amount));
    return termFrom(bonus.change, is<TraitChange::DieSteps>(steps), is<TraitChange::Flat>(QStringLiteral("%1 %2")),
                    is<TraitChange::Maximum>(Tr::tr("Maximum of %1 %2")), is<TraitChange::Roll>(Tr::tr("%1 rolls %2")),
                    is<TraitChange::WildDie>(Tr::tr("Wild Die of %1 %2")))
        .arg(trait, amount);
}

} // namespace

const Described* RuleWords::find(const EntryRef& ref) const {
    const Described* entry = m_rules->find(ref);
    return entry != nullptr ? entry : m_fallback->find(ref);
}

QString RuleWords::name(const EntryRef& ref) const {
    const Described* entry = find(ref);
    return entry != nullptr ? localised(entry->name) : toQString(ref.id);
}

QString RuleWords::summary(const EntryRef& ref) const {
    const Described* entry = find(ref);
    QString text = entry != nullptr ? localised(entry->summary) : QString();
    if (entry != nullptr && ref.kind == EntryKind::Ability) {
        const auto own = m_rules->abilities.share(ref.id);
        return summary(abilityFrom(*(own ? own : m_fallback->abilities.share(ref.id)), {}, *m_rules));
    }
    if (entry != nullptr && text.isEmpty() && ref.kind == EntryKind::Edge) {
        const auto own = m_rules->edges.share(ref.id);
        text = describe((own ? own : m_fallback->edges.share(ref.id))->effects);
    }
    return text;
}

QString RuleWords::summary(const Ability& ability) const {
    return ability.summary.empty() ? describe(ability.effects) : localised(ability.summary);
}

QString RuleWords::edge(const EdgeId& id, const std::string& detail) const {
    const Edge* entry = m_rules->edges.find(id);
    const DetailKind kind = entry != nullptr ? entry->detail : DetailKind::Text;
    const EntryRef named{.kind = kind == DetailKind::Weapon ? EntryKind::Item : EntryKind::Skill, .id = detail};
    return withDetail(name(id),
                      kind == DetailKind::Weapon || kind == DetailKind::Trait ? name(named) : toQString(detail));
}

QString RuleWords::hindrance(const HindranceId& id, HindranceLevel level, const std::string& detail) const {
    return withDetail(name(id), joined({term(level), toQString(detail)}, ": "));
}

QString RuleWords::hindranceSummary(const HindranceId& id, HindranceLevel level) const {
    const Hindrance* entry = m_rules->hindrances.find(id);
    const HindranceForm* form = entry != nullptr ? entry->form(level) : nullptr;
    if (form != nullptr && entry->summaryAt(level).empty()) {
        return describe(form->effects);
    }
    return entry != nullptr ? localised(entry->summaryAt(level)) : QString();
}

QString RuleWords::traitOrChosen(const TraitId& trait) const {
    return trait.empty() ? Tr::tr("Chosen trait") : name(trait);
}

QString RuleWords::traitsOf(const SituationalBonus& bonus) const {
    return bonus.traits.empty() ? Tr::tr("Any trait")
                                : joinedWords(bonus.traits, [this](const TraitId& trait) { return name(trait); });
}

QString situationText(const SituationalBonus& bonus) {
    return joined({joined({modifierText(bonus.amount), bonus.reroll ? Tr::tr("free reroll") : QString()}),
                   localised(bonus.situation)},
                  " ");
}

QString pageText(const BookPage& place) {
    return place.page > 0 ? Tr::tr("%1, page %2").arg(toQString(place.book), number(place.page))
                          : toQString(place.book);
}

QString RuleWords::describe(const Effect& effect) const {
    const QString what = std::visit(
        Overloaded{
            [](const StatBonus& bonus) { return describeBonus(bonus); },
            [&](const TraitBonus& bonus) { return describeBonus(traitOrChosen(bonus.trait), bonus); },
            [&](const StartsUntrained& start) { return Tr::tr("%1 starts untrained").arg(name(start.skill)); },
            [&](const Relink& link) {
                return Tr::tr("%1 is linked to %2").arg(name(link.skill), name(link.attribute));
            },
            [&](const LinkedSkillPoints& points) {
                return Tr::tr("%1 for %2 skills").arg(pointsText(Pool::Skill, points.amount), name(points.attribute));
            },
            [&](const Specialties& free) {
                return Tr::tr("%1: half the %2 die in subjects at %3")
                    .arg(name(free.skill), name(free.attribute), dieText({.level = free.steps}));
            },
            [](const StartingMoney& money) { return Tr::tr("Starting money %1 %").arg(money.percent); },
            [&](const GrantEdge& grant) { return term(EntryKind::Edge) + ": " + name(grant.edge); },
            [&](const GrantHindrance& grant) {
                return term(EntryKind::Hindrance) + ": " + hindrance(grant.hindrance, grant.level, {});
            },
            [&](const GrantPower& grant) { return term(EntryKind::Power) + ": " + name(grant.power); },
            [](const NaturalWeapon& weapon) { return localised(weapon.name) + u' ' + damageText(weapon.damage); },
            [](const Ward& ward) { return wardText(ward); },
            [&](const GrantFeat& grant) {
                return joined({localised(grant.feat->name), featText(*grant.feat, *this)}, ": ");
            },
            [](const FightKnack& each) { return term(each.knack) + ": " + number(each.amount); },
            [&](const SituationalBonus& bonus) { return traitsOf(bonus) + u' ' + situationText(bonus); },
        },
        effect.what);
    return withDetail(what, joined({effect.when == Condition::Always ? QString() : term(effect.when),
                                    effect.perRating ? Tr::tr("times the rating") : QString()}));
}

QString RuleWords::describe(const Requirement& requirement) const {
    return std::visit(
        Overloaded{
            [&](const NeedsTrait& need) { return traitOrChosen(need.trait) + QChar::Nbsp + dieText(need.die); },
            [&](const NeedsEdge& need) {
                return withDetail(name(need.edge), need.sameDetail ? Tr::tr("for the same choice") : QString());
            },
            [&](const NeedsHindrance& need) { return name(need.hindrance); },
            [&](const NeedsNoHindrance& need) { return Tr::tr("a character without %1").arg(name(need.hindrance)); },
            [&](const NeedsFolk& need) { return name(need.folk); },
            [](const NeedsRank& need) { return term(need.rank); },
            [](const NeedsArcaneBackground&) { return term(RequirementType::ArcaneBackground); },
            [](const NeedsArcaneSkill& need) {
                return term(RequirementType::ArcaneSkill) + QChar::Nbsp + dieText(need.die);
            },
            [](const NeedsWildCard&) { return term(RequirementType::WildCard); },
            [&](const NeedsAnyOf& need) {
                QStringList options;
                for (const Requirement& option : need.options) {
                    options << describe(option);
                }
                return options.join(Tr::tr(" or "));
            },
        },
        requirement.what);
}

QString RuleWords::describe(const SlotOption& option) const {
    if (option.among.size() > 1) {
        return withDetail(localised(option.name),
                          joinedWords(option.among, [this](const TraitId& trait) { return name(trait); }));
    }
    return withDetail(localised(option.name), option.pick == Pick::Nothing ? describe(option.effects) : QString());
}

QStringList weaponNotes(const Item& item) {
    const WeaponRules& rules = item.rules;
    // That a sword cuts, and that a magazine takes an action, goes without saying.
    DamageKinds kinds = rules.kinds;
    std::erase_if(kinds, isPhysical);
    return {item.area != AreaOfEffect::None ? term(item.area) : QString(),
            rules.toHit != 0 ? Tr::tr("%1 to hit").arg(signedNumber(rules.toHit)) : QString(),
            fartherDamageText(rules),
            kindsText(kinds),
            labelled(Tr::tr("AP"), item.armorPiercing),
            rules.isHeavy ? Tr::tr("Heavy Weapon") : QString(),
            labelled(Tr::tr("RoF"), item.rateOfFire > 1 ? item.rateOfFire : 0),
            labelled(Tr::tr("Shots"), item.type == ItemType::Ammunition ? 0 : item.shots),
            labelled(Tr::tr("Reload"), rules.reload > 1 || item.shots <= 1 ? rules.reload : 0),
            rules.noRecoil ? Tr::tr("no Recoil") : QString(),
            labelled(Tr::tr("Reach"), item.reach),
            item.parry != 0 ? term(Stat::Parry) + QChar::Nbsp + signedNumber(item.parry) : QString(),
            handsText(item)};
}

QString RuleWords::heldPowers(const Item& item) const {
    const QString powers = joinedWords(item.powers, [this](const PowerId& power) { return name(power); });
    return withDetail(powers,
                      item.powerPoints > 0 && !powers.isEmpty() ? Tr::tr("%1 PP").arg(item.powerPoints) : QString());
}

QString RuleWords::describe(const Item& item) const {
    if (const Vehicle& vehicle = item.vehicle; item.type == ItemType::Vehicle) {
        const QString crew =
            number(vehicle.crew) + (vehicle.passengers > 0 ? signedNumber(vehicle.passengers) : QString());
        return joined({term(Stat::Size) + QChar::Nbsp + number(vehicle.size),
                       withDetail(Tr::tr("Handling") + QChar::Nbsp + signedNumber(vehicle.handling), name(item.skill)),
                       Tr::tr("%1 km/h").arg(vehicle.topSpeedKmh),
                       term(Stat::Toughness) + QChar::Nbsp +
                           withDetail(number(vehicle.toughness), item.armor > 0 ? number(item.armor) : QString()),
                       Tr::tr("Crew") + QChar::Nbsp + crew, describe(item.effects), heldPowers(item)});
    }
    const QString covered = joinedWords(item.covers, [](BodyPart part) { return term(part); });
    QStringList parts{item.damage ? damageText(*item.damage) : QString(), toQString(item.range),
                      item.armor != 0 ? withDetail(Tr::tr("Armor") + QChar::Nbsp + signedNumber(item.armor), covered)
                                      : QString()};
    parts << weaponNotes(item) << labelled(Tr::tr("Cover"), -item.cover) << describe(item.effects) << heldPowers(item);
    if (item.minStrength && item.minStrength->level > Die::d4Level) {
        parts << Tr::tr("min. Strength %1").arg(dieText(*item.minStrength));
    }
    return joined(parts);
}

QString RuleWords::ratingRefusal(const AbilityId& id) const {
    const AbilityEntry* own = m_rules->abilities.find(id);
    const AbilityEntry* entry = own != nullptr ? own : m_fallback->abilities.find(id);
    if (entry == nullptr || !entry->rating) {
        return Tr::tr("%1 takes no rating.").arg(name(id));
    }
    return Tr::tr("%1 takes a rating from %2 to %3.")
        .arg(name(id), number(entry->rating->least), number(entry->rating->most));
}

QString RuleWords::constantValue(const ConstantField& field, const Constants& constants) const {
    const Overloaded words{
        [](int value) { return number(value); },
        [](bool value) { return value ? Tr::tr("yes") : Tr::tr("no"); },
        [&](Money value) { return moneyText(value, constants.currency); },
        [](Die value) { return dieText(value); },
        [](const std::string& value) { return toQString(value); },
        [&]<class Tag>(const Id<Tag>& id) { return this->name(id); },
        [](const Eras& eras) {
            return eras.empty() ? term(Era::Any) : joinedWords(eras, [](Era era) { return term(era); });
        },
        [](const std::vector<HouseRule>& rules) {
            return rules.empty() ? Tr::tr("None") : joinedWords(rules, [](HouseRule rule) { return term(rule); });
        },
    };
    return std::visit([&](auto member) { return words(constants.*member); }, field.member);
}

} // namespace heldenhaus
