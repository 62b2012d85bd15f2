#include "ui/campaign/adventurers/town_page.h"

#include "ui/campaign/adventurers/roster_forms.h"
#include "ui/kit/widgets/meter.h"
#include "ui/kit/widgets/row_list.h"

namespace heldenhaus {
namespace {

Tone toneOf(const Building& building) {
    if (building.condition == Building::whole) {
        return Tone::Good;
    }
    return building.stands() ? Tone::Warning : Tone::Error;
}

QString conditionText(const Building& building) {
    return building.stands() ? percentText(1.0 * building.condition / Building::whole) : Tr::tr("Ruin");
}

} // namespace

TownPage::TownPage(CampaignController& controller)
    : CampaignPage(controller), m_buildings(new RowList(Tr::tr("Buildings"), RowShape::TwoLines)),
      m_details(new QWidget), m_name(headingLabel({}, 1.35)), m_welcome(mutedLabel()),
      m_condition(new Meter(Tr::tr("Condition"))),
      m_people(new RowList(Tr::tr("People in the building"), RowShape::Wrapped)),
      m_repair(button(Tr::tr("Restore fully"),
                      [this] { perform(EditBuilding{.building = selected()->id, .condition = Building::whole}); })),
      m_destroy(
          button(Tr::tr("Destroy"), [this] { perform(EditBuilding{.building = selected()->id, .condition = 0}); })) {
    m_buildings->setPlaceholder(
        Tr::tr("No buildings yet. Each class is recruited at its own, and the wounded need beds."));
    m_people->setSelectionMode(QAbstractItemView::NoSelection);
    QPushButton* editButton = button(Tr::tr("Rename or damage…"), [this] { edit(); });
    m_details->setLayout(vbox({m_name, m_welcome, m_condition,
                               hbox({editButton, m_repair, m_destroy, Stretch(),
                                     button(Tr::tr("Remove"), [this] { perform(RemoveBuilding{selected()->id}); })}),
                               growing(m_people),
                               hbox({button(Tr::tr("Lodge someone…"), [this] { sendSomeone(false); }),
                                     button(Tr::tr("Post a guard…"), [this] { sendSomeone(true); }), Stretch()})}));
    QSizePolicy policy = m_details->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    m_details->setSizePolicy(policy);
    QPushButton* add = primaryButton(Tr::tr("Add a building…"), [this] {
        if (askForBuilding(this->controller(), this)) {
            m_buildings->selectId(toQString(campaign().buildings.back().id.str()));
        }
    });
    setPaddedLayout(this, hbox({growing(vbox({hbox({add, Stretch()}), m_buildings}), 2), growing(m_details, 3)}, 16));
    connect(m_buildings, &RowList::currentIdChanged, this, &TownPage::showSelected);
    connect(m_buildings, &RowList::chosen, editButton, &QPushButton::click);
}

const Building* TownPage::selected() const { return withRowId(campaign().buildings, m_buildings->currentId()); }

void TownPage::refresh() {
    Rows rows;
    for (const Building& building : campaign().buildings) {
        const QString beds = Tr::tr("Beds taken: %1 of %2")
                                 .arg(lodgersOf(campaign(), building.id).size())
                                 .arg(building.stands() ? rules().beds : 0);
        const QString guards =
            Tr::tr("Guards: %1").arg(std::ranges::count(campaign().adventurers, building.id, &Adventurer::post));
        rows.push_back({.id = toQString(building.id.str()),
                        .title = toQString(building.name),
                        .tag = conditionText(building),
                        .detail = dotted({localised(rules().buildingTypes.find(building.type)->name), beds, guards}),
                        .titleTone = toneOf(building) == Tone::Good ? Tone::Normal : toneOf(building)});
    }
    m_buildings->setRows(std::move(rows));
    m_buildings->selectFirstIfNone();
    showSelected();
}

void TownPage::showSelected() {
    const Building* building = selected();
    m_details->setVisible(building != nullptr);
    if (building == nullptr) {
        return;
    }
    QStringList classes;
    for (const auto& ownClass : rules().classes) {
        classes << (welcomes(*building, *ownClass, rules()) ? localised(ownClass->name) : QString());
    }
    m_name->setText(toQString(building->name));
    m_welcome->setText(building->stands() ? Tr::tr("Has beds for: %1").arg(joined(classes))
                                          : Tr::tr("A ruin has no beds, and builders leave it alone."));
    m_condition->setValue(1.0 * building->condition / Building::whole, conditionText(*building), toneOf(*building));
    m_repair->setEnabled(building->condition < Building::whole);
    m_destroy->setEnabled(building->stands());
    Rows rows;
    for (const Adventurer& each : campaign().adventurers) {
        if (each.post == building->id || each.errand.building == building->id) {
            rows.push_back(
                {.id = toQString(each.id.str()),
                 .title = toQString(each.name),
                 .tag = dotted({className(each.vocation, rules()),
                                Tr::tr("%1 HP").arg(number(each.hp) + " / " + number(maxHpOf(each, rules())))}),
                 .detail = errandText(each, campaign())});
        }
    }
    m_people->setPlaceholder(Tr::tr("Nobody lodges, guards or repairs here."));
    m_people->setRows(std::move(rows));
}

void TownPage::edit() {
    Building building = *selected();
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), building.name);
        form.number(Tr::tr("Condition"), building.condition, 0, Building::whole);
    };
    performFromForm(controller(), this, Tr::tr("Building"), build,
                    [&] { return EditBuilding{building.id, building.name, building.condition}; });
}

void TownPage::sendSomeone(bool asGuard) {
    const BuildingId building = selected()->id;
    Options people;
    for (const Adventurer& each : campaign().adventurers) {
        if (!each.isAway() && (!asGuard || classOf(each, rules()).duty == Duty::Guarding)) {
            people.emplace_back(each.id.str(),
                                withDetail(toQString(each.name),
                                           joined({className(each.vocation, rules()), Tr::tr("%1 HP").arg(each.hp)})));
        }
    }
    if (people.empty()) {
        emit controller().news(Tr::tr("Nobody in town can do that."));
        return;
    }
    AdventurerId who;
    performFromForm(
        controller(), this, toQString(selected()->name), [&](Form& form) { form.entry(Tr::tr("Who"), who, people); },
        [&] { return asGuard ? CampaignStep(AssignPost{who, building}) : CampaignStep(Lodge{who, building}); });
}

} // namespace heldenhaus
