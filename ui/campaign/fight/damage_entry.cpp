#include "ui/campaign/fight/damage_entry.h"

#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QShortcut>
#include <QSpinBox>

namespace heldenhaus {

DamageEntry::DamageEntry(const std::function<void(EnterDamage)>& apply)
    : m_kind(comboBox(Tr::tr("Kind of damage"))), m_target(plainLabel()) {

    m_target->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_kind->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    QSpinBox* damage = numberField(Tr::tr("Damage from the table"), 0, 999);
    damage->setSpecialValueText("–");
    QSpinBox* piercing = numberField(Tr::tr("AP"), 0, 99);
    QPushButton* enter = button(Tr::tr("Apply"), [=, this] {
        if (checkFieldsIn(*this) && damage->value() > 0) {
            EnterDamage entered = m_offers.at(static_cast<std::size_t>(m_kind->currentIndex()));
            entered.damage = damage->value();
            entered.armorPiercing = piercing->value();
            damage->setValue(0);
            piercing->setValue(0);
            m_kind->setCurrentIndex(0);
            apply(entered);
        }
    });
    connect(damage->findChild<QLineEdit*>(), &QLineEdit::returnPressed, enter, &QPushButton::click);
    connect(piercing->findChild<QLineEdit*>(), &QLineEdit::returnPressed, enter, &QPushButton::click);
    connect(new QShortcut(Qt::Key_D, this), &QShortcut::activated, damage, [damage] { damage->setFocus(); });
    QLabel* label = fieldLabel(damage);
    label->setText(withDetail(Tr::tr("Damage"), "D"));
    setPaddedLayout(this, hbox({label, damage, fieldLabel(piercing), piercing, m_kind, enter, growing(m_target)}, 6),
                    0);
    offer(Tr::tr("ordinary", "kind of damage"), {});
    m_kind->hide();
}

void DamageEntry::offer(const QString& name, const EnterDamage& damage) {
    m_kind->addItem(name);
    m_offers.push_back(damage);
}

void DamageEntry::aimAt(const Fighter& target, const QString& name) {
    m_target->setText("→ " + name);
    if (std::exchange(m_wards, target.wards) == target.wards) {
        return;
    }
    m_kind->clear();
    m_offers.clear();
    offer(Tr::tr("ordinary", "kind of damage"), {});
    const bool needsHeavy = exposureTo({}, true, m_wards) != exposureTo({}, false, m_wards);
    if (needsHeavy) {
        offer(Tr::tr("Heavy Weapon"), {.isHeavy = true});
    }
    for (const DamageKind kind : allOf<DamageKind>()) {
        if (!isAffliction(kind) && exposureTo({kind}, needsHeavy, m_wards) != exposureTo({}, needsHeavy, m_wards)) {
            offer(joined({needsHeavy ? Tr::tr("Heavy Weapon") : QString(), term(kind)}),
                  {.kinds = {kind}, .isHeavy = needsHeavy});
        }
    }
    m_kind->setHidden(m_offers.size() == 1);
}

} // namespace heldenhaus
