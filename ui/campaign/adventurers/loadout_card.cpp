#include "ui/campaign/adventurers/loadout_card.h"

#include "ui/entries/entry_options.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/explanation.h"

#include <QComboBox>

namespace heldenhaus {
namespace {

QString times(double factor) { return u'×' + decimalText(factor, 3); }

void addFactor(Explanation& explanation, const CombatProfile& profile, Bonus bonus, double scale = 1) {
    if (profile.bonuses[bonus] != 0) {
        explanation.line(term(bonus) + u' ' + bonusText(bonus, profile.bonuses[bonus]),
                         times(1 + (profile.bonuses[bonus] / scale)));
    }
}

QString explainEhp(const ProfileRequest& request, const CombatProfile& profile) {
    const Unit& unit = request.unit;
    Explanation explanation(Tr::tr("Effective HP"));
    explanation.line(term(Rating::MaxHp), decimalText(unit[UnitValue::Hp]))
        .line(Tr::tr("With stars"), decimalText(profile.starredHp));
    explanation.line(Tr::tr("From items and traits"), bonusText(Bonus::HpFlat, profile.bonuses[Bonus::HpFlat]));
    addFactor(explanation, profile, Bonus::HpPct);
    explanation.line(
        joined({term(Bonus::Armor) + u' ' + decimalText(unit[UnitValue::Armor] + profile.bonuses[Bonus::Armor]),
                term(Bonus::Mr) + u' ' + decimalText(unit[UnitValue::MagicResist] + profile.bonuses[Bonus::Mr])}),
        times(profile.resistFactor));
    addFactor(explanation, profile, Bonus::Dr);
    return explanation.total(Tr::tr("Total"), decimalText(profile.ehp)).html();
}

QString explainDps(const ProfileRequest& request, const CombatProfile& profile) {
    Explanation explanation(Tr::tr("Damage per second"));
    explanation.line(term(Rating::Attack), decimalText(request.unit[UnitValue::Damage]))
        .line(Tr::tr("With stars"), decimalText(profile.starredDamage));
    addFactor(explanation, profile, Bonus::AdPct);
    explanation.line(term(Bonus::AsPct), times(profile.speed)).line(Tr::tr("Critical hits"), times(profile.critFactor));
    addFactor(explanation, profile, Bonus::DamageAmp);
    explanation.total(Tr::tr("Attacks"), decimalText(profile.autoDps))
        .line(Tr::tr("Spell DPS"), u'+' + decimalText(profile.spellDps));
    return explanation.total(Tr::tr("Total"), decimalText(profile.dps)).html();
}

QString explainSpells(const ProfileRequest& request, const CombatProfile& profile) {
    Explanation explanation(Tr::tr("Spell DPS"));
    explanation.line(Tr::tr("Damage of one spell"), decimalText(request.unit[UnitValue::SpellDamage]));
    addFactor(explanation, profile, Bonus::ApFlat, 100);
    explanation.line(Tr::tr("Spells a second"), times(profile.casts));
    addFactor(explanation, profile, Bonus::DamageAmp);
    if (profile.spellDps < profile.uncappedSpellDps) {
        explanation.line(Tr::tr("Limit"), decimalText(profile.spellDps - profile.uncappedSpellDps));
    }
    return explanation.total(Tr::tr("Total"), decimalText(profile.spellDps)).html();
}

} // namespace

LoadoutCard::LoadoutCard(const QString& title, std::function<void(const Loadout&)> onChange)
    : m_title(title), m_onChange(std::move(onChange)), m_stars(comboBox(withDetail(Tr::tr("Stars"), title))),
      m_slots(vbox({}, 5)), m_ehp(new StatTile(Tr::tr("Effective HP"))), m_dps(new StatTile(Tr::tr("DPS"))),
      m_spellDps(new StatTile(Tr::tr("Spell DPS"))),
      m_bonuses(new RowList(withDetail(Tr::tr("Bonuses"), title), RowShape::Wrapped)) {
    setProperty("card", true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(m_stars, &QComboBox::activated, this, &LoadoutCard::changed);
    QBoxLayout* layout = vbox({hbox({growing(headingLabel(title)), m_stars}), m_slots}, 5);
    m_bonuses->setProperty("flat", true);
    m_bonuses->setSelectionMode(QAbstractItemView::NoSelection);
    m_bonuses->setPlaceholder(Tr::tr("No bonuses."));
    layout->addLayout(hbox({m_ehp, m_dps, m_spellDps}, 4));
    layout->addWidget(m_bonuses, 1);
    setPaddedLayout(this, layout, 8);
}

void LoadoutCard::setSlotCount(int count) {
    while (std::ssize(m_items) > count) {
        delete m_items.back();
        m_items.pop_back();
    }
    while (std::ssize(m_items) < count) {
        QComboBox* previous = m_items.empty() ? m_stars : m_items.back();
        QComboBox* box = m_items.emplace_back(new QComboBox);
        box->setAccessibleName(withDetail(term(EntryKind::Item) + u' ' + number(std::ssize(m_items)), m_title));
        box->setMaxVisibleItems(26);
        connect(box, &QComboBox::activated, this, &LoadoutCard::changed);
        m_slots->addWidget(box);
        setTabOrder(previous, box);
    }
}

void LoadoutCard::offer(const Catalogue<CombatItem>& items, const CombatRules& rules) {
    if (items == m_offered && rules == m_rules) {
        return;
    }
    m_offered = items;
    m_rules = rules;
    m_stars->clear();
    for (int stars = 1; stars <= rules.mostStars; ++stars) {
        m_stars->addItem(QString(stars, u'★'));
    }
    setSlotCount(rules.mostItems);
    for (QComboBox* box : m_items) {
        box->clear();
        box->addItem(Tr::tr("No item"));
        for (const auto& [id, name] : optionsOf(items)) {
            const CombatItem& item = *items.share(id);
            const bool isModelled = std::ranges::any_of(
                item.bonuses, [](const NamedNumber& each) { return readItemNumber(each).has_value(); });
            box->addItem(withDetail(name, isModelled ? QString() : Tr::tr("not modelled")), toQString(id));
            box->setItemData(
                box->count() - 1,
                plainToolTip(
                    joined({localised(item.summary), describeNumbers(item.bonuses, CombatItem::kind, rules)}, "\n")),
                Qt::ToolTipRole);
        }
    }
}

void LoadoutCard::changed() {
    Loadout loadout{.stars = m_stars->currentIndex() + 1};
    for (const QComboBox* box : m_items) {
        if (box->currentIndex() > 0) {
            loadout.items.emplace_back(box->currentData().toString().toStdString());
        }
    }
    m_onChange(loadout);
}

void LoadoutCard::showLoadout(const Loadout& loadout, const ProfileRequest& request, const CombatProfile* other) {
    m_stars->setCurrentIndex(loadout.stars - 1);
    for (std::size_t slot = 0; slot < m_items.size(); ++slot) {
        m_items[slot]->setCurrentIndex(slot < loadout.items.size()
                                           ? std::max(0, m_items[slot]->findData(toQString(loadout.items[slot].str())))
                                           : 0);
    }
    const CombatProfile profile = combatProfile(request, m_rules);
    const auto show = [&](StatTile* tile, double CombatProfile::* figure, int decimals, const QString& explanation) {
        const double gain = other != nullptr ? profile.*figure - other->*figure : 0;
        const Tone changedTone = gain > 0 ? Tone::Good : Tone::Error;
        tile->setValue(decimalText(profile.*figure, decimals), explanation, gain == 0 ? Tone::Normal : changedTone);
    };
    show(m_ehp, &CombatProfile::ehp, 0, explainEhp(request, profile));
    show(m_dps, &CombatProfile::dps, 1, explainDps(request, profile));
    show(m_spellDps, &CombatProfile::spellDps, 1, explainSpells(request, profile));
    showBonuses(request, profile);
}

void LoadoutCard::showBonuses(const ProfileRequest& request, const CombatProfile& profile) {
    Rows rows;
    for (const Bonus bonus : allOf<Bonus>()) {
        QStringList givers;
        for (const BonusPart& part : profile.parts) {
            if (part.bonus == bonus) {
                givers << localised(part.giver) + QChar::Nbsp + bonusText(bonus, part.amount);
            }
        }
        if (!givers.isEmpty()) {
            rows.push_back({.id = toQString(keyOf(bonus)),
                            .title = term(bonus),
                            .tag = bonusText(bonus, profile.bonuses[bonus]),
                            .detail = joined(givers)});
        }
    }
    for (const BonusGiver& item : request.items) {
        if (!contains(profile.modelledItems, item.name)) {
            rows.push_back({.id = localised(item.name),
                            .title = localised(item.name),
                            .tag = Tr::tr("not modelled"),
                            .icon = Icon::Warning,
                            .iconTone = Tone::Warning});
        }
    }
    m_bonuses->setRows(std::move(rows));
}

} // namespace heldenhaus
