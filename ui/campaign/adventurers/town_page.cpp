#include "ui/campaign/adventurers/town_page.h"

#include "ui/campaign/adventurers/roster_forms.h"
#include "ui/campaign/adventurers/town_delegate.h"
#include "ui/kit/charts/meter.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/character/explanation.h"

namespace heldenhaus {
namespace {

Tone toneOf(const Building& building) {
    if (building.condition == Building::whole) {
        return Tone::Good;
    }
    return building.stands() ? Tone::Warning : Tone::Error;
}

/// A building's id, or one of the two open places.
QString placeOf(const Adventurer& adventurer) {
    const BuildingId& building = adventurer.errand.building.empty() ? adventurer.post : adventurer.errand.building;
    if (building.empty()) {
        return adventurer.isAway() ? "road" : "market";
    }
    return toQString(building.str());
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
    m_buildings->setItemDelegate(new TownDelegate(m_buildings));
    m_buildings->setFlow(QListView::LeftToRight);
    m_buildings->setWrapping(true);
    m_buildings->setResizeMode(QListView::Adjust);
    m_people->setSelectionMode(QAbstractItemView::NoSelection);
    QPushButton* editButton = button(Tr::tr("Rename or damage…"), [this] { edit(); });
    setPaddedLayout(
        m_details,
        vbox(
            {m_welcome, m_condition, hbox({editButton, m_repair, Stretch()}, 6),
             hbox({m_destroy, button(Tr::tr("Remove"), [this] { perform(RemoveBuilding{selected()->id}); }), Stretch()},
                  6),
             hbox({button(Tr::tr("Lodge someone…"), [this] { sendSomeone(false); }),
                   button(Tr::tr("Post a guard…"), [this] { sendSomeone(true); }), Stretch()},
                  6)},
            6),
        0);
    QPushButton* add = primaryButton(Tr::tr("Add a building…"), [this] {
        if (askForBuilding(this->controller(), this)) {
            m_buildings->selectId(toQString(campaign().buildings.back().id.str()));
        }
    });
    setPaddedLayout(this, hbox({growing(vbox({hbox({add, Stretch()}), m_buildings}), 3),
                                growing(vbox({m_name, m_details, growing(m_people)}), 2)},
                               16));
    connect(m_buildings, &RowList::currentIdChanged, this, &TownPage::showSelected);
    connect(m_buildings, &RowList::chosen, editButton, [this, editButton] {
        if (selected() != nullptr) {
            editButton->click();
        }
    });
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
        rows.push_back(
            {.id = toQString(building.id.str()),
             .title = toQString(building.name),
             .tag = dotted({localised(rules().buildingTypes.find(building.type)->name), conditionText(building)}),
             .detail = dotted({localised(rules().buildingTypes.find(building.type)->name), beds, guards}),
             .titleTone = toneOf(building) == Tone::Good ? Tone::Normal : toneOf(building)});
        const auto kind =
            std::ranges::find(rules().buildingTypes, building.type, [](const auto& each) { return each->id; }) -
            rules().buildingTypes.begin();
        rows.back().cells = {{QString::number(kind + 2), building.condition}};
        rows.back().toolTip = plainToolTip(rows.back().detail);
    }
    if (!campaign().adventurers.empty()) {
        rows.insert(rows.end(), {{.id = "market", .title = Tr::tr("At the market"), .cells = {{}}},
                                 {.id = "road", .title = Tr::tr("On the road"), .cells = {{"road"}}}});
    }
    for (const Adventurer& each : campaign().adventurers) {
        findBy(rows, &Row::id, placeOf(each))->cells.push_back({toQString(each.name)});
    }
    m_buildings->setRows(std::move(rows));
    m_buildings->selectFirstIfNone();
    showSelected();
}

void TownPage::showSelected() {
    const Building* building = selected();
    m_details->setVisible(building != nullptr);
    const QModelIndex place = m_buildings->indexOf(m_buildings->currentId());
    m_name->setText(place.isValid() ? rowAt(place).title : QString());
    if (building != nullptr) {
        const QString classes = joinedWords(rules().classes, [&](const auto& each) {
            return welcomes(*building, *each, rules()) ? localised(each->name) : QString();
        });
        m_welcome->setText(building->stands() ? rowAt(place).detail + u'\n' + Tr::tr("Has beds for: %1").arg(classes)
                                              : Tr::tr("A ruin has no beds, and builders leave it alone."));
        m_condition->setValue(1.0 * building->condition / Building::whole, conditionText(*building), toneOf(*building));
        m_repair->setEnabled(building->condition < Building::whole);
        m_destroy->setEnabled(building->stands());
    }
    Rows rows;
    for (const Adventurer& each : campaign().adventurers) {
        if (placeOf(each) == m_buildings->currentId()) {
            rows.push_back(
                {.id = toQString(each.id.str()),
                 .title = toQString(each.name),
                 .tag = dotted({className(each, rules()),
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
            people.emplace_back(
                each.id.str(),
                withDetail(toQString(each.name), joined({className(each, rules()), Tr::tr("%1 HP").arg(each.hp)})));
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
