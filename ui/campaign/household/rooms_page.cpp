#include "ui/campaign/household/rooms_page.h"

#include "ui/campaign/household/plan_view.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/output/print/campaign/floor_drawing.h"
#include "ui/printing/page_dialogs.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>

namespace heldenhaus {

RoomsPage::RoomsPage(CampaignController& controller)
    : HousePage(controller), m_catalogue(new RowList(Tr::tr("Rooms and land"), RowShape::Wrapped)),
      m_floors(new QTabBar), m_plan(new PlanView({.move =
                                                      [this](EditRoom step) {
                                                          step.house = house().id;
                                                          perform(step);
                                                      },
                                                  .chose = [this] { showRoom(); },
                                                  .edit = [this] { m_edit->click(); }})),
      m_about(mutedLabel()), m_edit(button(Tr::tr("Edit…"), [this] { editRoom(); })),
      m_repair(button(Tr::tr("Repair", "a room"), [this] { perform(RepairRoom{house().id, m_plan->chosen()->id}); })),
      m_layOut(button(Tr::tr("Lay out a plan"), [this] { perform(LayOutPlan{house().id}); })) {
    m_catalogue->setPlaceholder(Tr::tr("This campaign's rules have no rooms. Adopt the current rules to get them."));
    m_floors->setAccessibleName(Tr::tr("Floor"));
    m_floors->setDrawBase(false);
    m_floors->setExpanding(false);
    m_about->setFixedHeight(fontMetrics().lineSpacing() * 2);
    QPushButton* order = primaryButton(Tr::tr("Build"), [this] { build(false); });
    QPushButton* gift = button(Tr::tr("Add for free"), [this] { build(true); });
    connect(m_catalogue, &RowList::chosen, order, &QPushButton::click);
    connect(m_floors, &QTabBar::currentChanged, this, [this] {
        if (hasHouse()) {
            m_plan->showFloor(campaign(), house(), floor());
            showRoom();
        }
    });
    setPaddedLayout(
        this,
        hbox({growing(vbox({m_catalogue->makeSearchField(), growing(m_catalogue), hbox({order, gift}, 6)}), 3),
              growing(
                  vbox({hbox({growing(m_floors), makePrintButton()}), growing(m_plan), m_about, makeRoomButtons()}, 4),
                  7)},
             12));
}

QWidget* RoomsPage::makePrintButton() {
    QPushButton* print = menuButton(Tr::tr("PDF"));
    for (const bool showsHidden : {false, true}) {
        print->menu()->addAction(
            showsHidden ? Tr::tr("With what is hidden…") : Tr::tr("As a handout…"), this, [this, showsHidden] {
                askToExportPdf({toQString(house().name) + " – " + Tr::tr("Floor plan"),
                                [this, showsHidden](const QPageSize& paper) {
                                    return showsHidden ? layOutFloorPlan(campaign(), house(), paper)
                                                       : layOutPlanHandout(PlayersView(campaign()), house().id, paper);
                                }},
                               this);
            });
    }
    return print;
}

QLayout* RoomsPage::makeRoomButtons() {
    m_needRoom = {
        m_edit,
        button(Tr::tr("Turn"),
               [this] { perform(EditRoom{.house = house().id, .room = m_plan->chosen()->id, .turns = true}); }),
        button(Tr::tr("Tear down"), [this] { perform(RemoveRoom{house().id, m_plan->chosen()->id}); })};
    return hbox({m_needRoom[0], m_needRoom[1], m_needRoom[2], m_repair, m_layOut, Stretch()}, 6);
}

int RoomsPage::floor() const {
    return m_floors->currentIndex() + 1 == m_floors->count() ? RoomPlace::grounds : m_floors->currentIndex();
}

void RoomsPage::showFloor(int floor) {
    m_floors->setCurrentIndex(floor == RoomPlace::grounds ? m_floors->count() - 1 : floor);
}

void RoomsPage::present(const House& house) {
    const HouseholdRules& household = rules().household;
    Rows rows;
    for (const auto& type : household.rooms) {
        rows.push_back({.id = toQString(type->id.str()),
                        .title = localised(type->name),
                        .tag = dotted({goldText(type->price, campaign()), daysText(type->days)}),
                        .detail = roomText(*type, controller().document().setting(), campaign()),
                        .titleTone = type->price > house.treasury ? Tone::Muted : Tone::Normal,
                        .toolTip = plainToolTip(localised(type->summary))});
        rows.back().search = SearchText((rows.back().title + u' ' + rows.back().detail).toStdString());
    }
    sortByTitle(rows);
    m_catalogue->setRows(std::move(rows));
    m_catalogue->selectFirstIfNone();
    if (const int floors = household.houseTypes.find(house.type)->floors; m_floors->count() != floors + 1) {
        const QSignalBlocker blocker(m_floors);
        while (m_floors->count() > 0) {
            m_floors->removeTab(0);
        }
        for (int each = 0; each <= floors; ++each) {
            m_floors->addTab(floorName(each < floors ? each : RoomPlace::grounds));
        }
    }
    m_layOut->setVisible(house.rooms.empty() && !household.rooms.empty());
    m_plan->showFloor(campaign(), house, floor());
    showRoom();
}

void RoomsPage::showRoom() {
    const Room* room = m_plan->chosen() != nullptr ? findBy(house().rooms, &Room::id, m_plan->chosen()->id) : nullptr;
    enableAll(m_needRoom, room != nullptr);
    m_repair->setVisible(room != nullptr && room->isDamaged && !room->readyOn);
    if (room == nullptr) {
        m_about->setText(Tr::tr("Drag a room to move it. With the keys: Space chooses, the arrows move, R turns."));
        return;
    }
    const HouseholdRules& household = rules().household;
    m_repair->setText(Tr::tr("Repair for %1").arg(goldText(repairPrice(*room, household), campaign())));
    m_about->setText(
        dotted({toQString(nameOf(*room, household, currentLanguage())), roomStateText(*room, house(), campaign()),
                room->isOriginal
                    ? Tr::tr("It came with the house, and costs and gives nothing more.")
                    : roomText(*household.rooms.find(room->type), controller().document().setting(), campaign())}));
    m_plan->setAccessibleDescription(m_about->text());
}

void RoomsPage::build(bool isFree) {
    if (!m_catalogue->currentId().isEmpty() &&
        perform(BuildRoom{.house = house().id,
                          .type = RoomTypeId(m_catalogue->currentId().toStdString()),
                          .floor = floor(),
                          .isFree = isFree})) {
        showFloor(house().rooms.back().place.floor);
        m_plan->choose(house().rooms.back().id);
        m_plan->setFocus();
    }
}

void RoomsPage::editRoom() {
    Room room = *m_plan->chosen();
    QStringList floors;
    for (int each = 0; each + 1 < m_floors->count(); ++each) {
        floors << floorName(each);
    }
    const auto fields = [&](Form& form) {
        form.text(Tr::tr("Label"), room.name, {}, localised(rules().household.rooms.find(room.type)->name));
        if (room.place.floor != RoomPlace::grounds) {
            form.oneOf(Tr::tr("Floor"), floors, room.place.floor, [&](int index) { room.place.floor = index; });
        }
        form.checklist(Tr::tr("Doors"), room.doors, {Wall::North, Wall::East, Wall::South, Wall::West});
        form.flag(Tr::tr("Hidden: handouts leave it out"), room.isHidden);
        form.flag(Tr::tr("Damaged"), room.isDamaged);
    };
    if (performFromForm(controller(), this, Tr::tr("Room"), fields, [&] {
            return EditRoom{.house = house().id,
                            .room = room.id,
                            .floor = room.place.floor,
                            .name = room.name,
                            .doors = room.doors,
                            .isHidden = room.isHidden,
                            .isDamaged = room.isDamaged};
        })) {
        showFloor(room.place.floor);
    }
}

} // namespace heldenhaus
