#include "ui/campaign/household/roles_page.h"

#include "core/generator/bestiary.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QGridLayout>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace heldenhaus {

RolesPage::RolesPage(CampaignController& controller)
    : HousePage(controller), m_head(headingLabel()),
      m_send(button(Tr::tr("Send the guards into an encounter…"), [this] { sendGuards(); })) {
    auto* grid = new QGridLayout;
    grid->setColumnStretch(2, 1);
    grid->setSpacing(8);
    for (const StaffRole role : allOf<StaffRole>()) {
        QSpinBox* count = m_counts[role] = numberField(term(role), 0, House::mostServants);
        count->setKeyboardTracking(false);
        connect(count, &QSpinBox::valueChanged, this, [this, role](int value) {
            // A half-typed number arrives when its field is hidden, which may be because the house is gone.
            if (!hasHouse()) {
                return;
            }
            SetRoles step{.house = house().id};
            step.roles[role] = value;
            if (!perform(step)) {
                refresh();
            }
        });
        const int row = static_cast<int>(role);
        grid->addWidget(fieldLabel(count), row, 0);
        grid->addWidget(count, row, 1);
        grid->addWidget(m_effects[role] = mutedLabel(), row, 2);
    }
    setPaddedLayout(this, vbox({card(vbox({hbox({growing(m_head), m_send}), grid}))}), 0);
}

void RolesPage::present(const House& house) {
    const Benefits benefits = benefitsOf(house, rules().household);
    m_head->setText(Tr::tr("Roles: %1 of %2 servants have one").arg(servantsWithRoles(house)).arg(house.servants));
    m_send->setVisible(house.roles[StaffRole::Guards] > 0 && !campaign().encounters.empty());
    for (const StaffRole role : allOf<StaffRole>()) {
        const QSignalBlocker blocker(m_counts[role]);
        m_counts[role]->setValue(house.roles[role]);
        m_effects[role]->setText(dotted(
            {roleText(role, house, rules().household),
             benefits.missing[role] > 0 ? Tr::tr("Servants missing: %1.").arg(benefits.missing[role]) : QString()}));
    }
}

void RolesPage::sendGuards() {
    const BestiaryEntry* entry = library().findCreature(rules().household.roles[StaffRole::Guards].creature.str());
    if (entry == nullptr) {
        return;
    }
    Character guard = creatureFrom(*entry, currentLanguage());
    guard.profile[ProfileField::Name] = Tr::tr("Guard of %1").arg(toQString(house().name)).toStdString();
    Contingent guards{.who = Participant(guard), .count = house().roles[StaffRole::Guards]};
    guards.side = Side::Heroes;
    Options options;
    for (const Encounter& each : campaign().encounters) {
        options.emplace_back(each.id.str(), toQString(each.name));
    }
    EncounterId chosen = campaign().encounters.back().id;
    const auto build = [&](Form& form) {
        form.entry(Tr::tr("Encounter"), chosen, options);
        form.choice(Tr::tr("Side"), guards.side);
    };
    performFromForm(controller(), this, term(StaffRole::Guards), build, [&] {
        PutEncounter step{*findBy(campaign().encounters, &Encounter::id, chosen)};
        step.encounter.members.push_back(guards);
        return step;
    });
}

} // namespace heldenhaus
