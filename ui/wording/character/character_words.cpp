#include "ui/wording/character/character_words.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "ui/wording/character/power_words.h"

namespace heldenhaus {

QString displayName(const Character& character) {
    QString name = toQString(character.profile[ProfileField::Name]).simplified();
    const QString marks = joinedWords(character.templates, [&](const TemplateId& id) {
        const CreatureTemplate* pattern = character.rules.templates.find(id);
        return pattern != nullptr && !name.contains(localised(pattern->name), Qt::CaseInsensitive)
                   ? localised(pattern->name)
                   : QString();
    });
    if (!name.isEmpty()) {
        return withDetail(name, marks);
    }
    return character.creature() != nullptr ? Tr::tr("Unnamed creature") : Tr::tr("Unnamed hero");
}

QStringList attackNotes(const Attack& attack, const Item* weapon) {
    Item asUsed = weapon != nullptr ? *weapon : Item();
    asUsed.armorPiercing = attack.armorPiercing;
    asUsed.reach = attack.reach;
    asUsed.parry = attack.parry;
    asUsed.area = attack.area;
    asUsed.rules = attack.rules;
    if (attack.kind == AttackKind::Power) {
        std::erase(asUsed.rules.kinds, DamageKind::Magic);
    }
    const int toHit = std::exchange(asUsed.rules.toHit, 0);
    QStringList notes = weaponNotes(asUsed);
    if (toHit != 0) {
        notes.prepend(Tr::tr("roll includes %1").arg(signedNumber(toHit)));
    }
    if (attack.cost > 0) {
        notes << costText({.cost = attack.cost});
    }
    return notes;
}

QString attackRangeText(const Attack& attack) {
    const bool isInches = attack.kind == AttackKind::Power && !attack.range.empty();
    return toQString(attack.range) + (isInches ? "″" : "");
}

QString attackRollText(const Attack& attack) {
    return dieText({.level = attack.skillDie.level, .flat = attack.skillDie.flat + attack.modifier.total});
}

QString traitRollText(const TraitLine& trait) {
    return dieText({.level = trait.die.level, .flat = trait.die.flat + trait.roll.total});
}

QString CharacterWords::rankAndFolk() const {
    const QString kind = m_sheet->wildCard ? Tr::tr("Wild Card") : Tr::tr("Extra");
    const Creature* creature = m_character->creature();
    return dotted({name(m_character->creation.folk), creature != nullptr ? term(creature->kind) : term(m_sheet->rank),
                   m_character->freeBuild.on ? kind : QString(),
                   joinedWords(m_character->templates, [this](const TemplateId& id) { return name(id); })});
}

QString CharacterWords::toughness() const {
    const Derived& derived = m_sheet->derived;
    return withDetail(number(derived.toughness.total),
                      derived.armor().total != 0 ? number(derived.armor().total) : QString());
}

QString CharacterWords::purse() const {
    const Derived& derived = m_sheet->derived;
    return m_character->has(HouseRule::Wealth) && !m_character->countsMoney()
               ? term(HouseRule::Wealth) + u' ' + dieText({.level = derived.wealth.total})
               : money(derived.cash.total);
}

QString CharacterWords::situation(const HeldSituation& held) const {
    return withDetail(situationText(held.bonus), source(held.from));
}

QString CharacterWords::runningDie() const {
    return dieText(m_sheet->derived.runningDie) + modifierText(m_sheet->derived.runningRoll.total);
}

QString CharacterWords::trait(const TraitLine& line) const {
    return withDetail(name(line.id) + u' ' + dieText(line.die), modifierText(line.roll.total));
}

QString CharacterWords::attackName(const Attack& attack) const {
    if (attack.kind == AttackKind::Unarmed) {
        return Tr::tr("Unarmed");
    }
    if (attack.kind == AttackKind::Power) {
        return withDetail(name(attack.power), attack.holder.empty() ? QString() : name(attack.holder));
    }
    return attack.kind == AttackKind::Natural ? localised(attack.name) : name(attack.item);
}

QString CharacterWords::advance(std::size_t index) const {
    return std::visit(
        Overloaded{
            [&](const TraitStep& step) { return name(step.trait) + u' ' + dieText(m_sheet->advances.at(index).die); },
            [&](const EdgePick& pick) { return edge(pick.edge, pick.detail); },
            [&](const HindranceRelief& bought) { return relief(bought); },
            [&](const HindrancePick& pick) {
                return Tr::tr("%1 gained").arg(hindrance(pick.hindrance, pick.level, pick.detail));
            },
        },
        m_character->advances.at(index).what);
}

QString CharacterWords::relief(const HindranceRelief& relief) const {
    const QString subject = withDetail(name(relief.hindrance), toQString(relief.detail));
    return (relief.toMinor ? Tr::tr("%1 made minor") : Tr::tr("%1 removed")).arg(subject);
}

QString CharacterWords::cashEntry(const CashEntry& entry) {
    const QString subject = withCount(entry.quantity, localised(entry.subject));
    return termFrom(entry.reason, is<CashReason::Other>(QStringLiteral("%1")),
                    is<CashReason::Bought>(Tr::tr("Bought: %1")), is<CashReason::Sold>(Tr::tr("Sold: %1")))
        .arg(subject);
}

QString CharacterWords::price(const Price& price) {
    const auto part = [](Pool pool, std::int64_t amount) { return amount > 0 ? pointsText(pool, amount) : QString(); };
    return joined({part(Pool::Attribute, price.attributePoints), part(Pool::Skill, price.skillPoints),
                   part(Pool::Hindrance, price.hindrancePoints), part(Pool::Advances, price.advances.count)},
                  " + ");
}

QString CharacterWords::source(const Source& source) const {
    switch (source.origin) {
    case Origin::Base: return Tr::tr("Base");
    case Origin::Entry: return name(source.entry);
    case Origin::Choice: return Tr::tr("Choice as %1").arg(name(source.entry));
    case Origin::SpecialAbility: return localised(source.label);
    case Origin::Creation: return m_character->freeBuild.on ? Tr::tr("Free build") : Tr::tr("Bought at creation");
    case Origin::Advances: return Tr::tr("Advances");
    case Origin::HouseRule: return Tr::tr("Setting rule");
    case Origin::HalfOfTrait:
        return Tr::tr("Half of %1 %2").arg(name(source.entry), dieText(m_sheet->die(TraitId(source.entry.id))));
    case Origin::Size: return term(Stat::Size);
    case Origin::Armor: return Tr::tr("Armor");
    case Origin::SecondLayer: return Tr::tr("Half of %1, the second layer").arg(name(source.entry));
    case Origin::Overload: return Tr::tr("Overloaded");
    case Origin::MinStrength: return Tr::tr("Too weak for %1").arg(name(source.entry));
    case Origin::OneHand: return Tr::tr("%1 in one hand").arg(name(source.entry));
    case Origin::GameMaster: return Tr::tr("Played by the game master");
    case Origin::Extra: return Tr::tr("An Extra has none");
    case Origin::Limit: return Tr::tr("Limit");
    case Origin::Funds: return Tr::tr("Extra funds");
    case Origin::PaidWithHindrancePoints: return Tr::tr("Bought with hindrance points");
    case Origin::AttributeOverflow: return Tr::tr("Further attribute steps");
    case Origin::SkillOverflow: return Tr::tr("Further skill points");
    case Origin::Transactions: return Tr::tr("Income and spending");
    }
    return {};
}

QString animalMark(const TraitLine& trait) { return trait.isAnimal ? Tr::tr("(A)", "marks animal Smarts") : QString(); }

} // namespace heldenhaus
