#include "ui/campaign/household/household_tab.h"

#include "core/campaign/state/waiting.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/campaign/household/house_details.h"
#include "ui/campaign/household/household_forms.h"
#include "ui/campaign/household/money_page.h"
#include "ui/campaign/household/overview_page.h"
#include "ui/campaign/household/people_page.h"
#include "ui/campaign/household/servants_page.h"
#include "ui/campaign/plans/plan_editor.h"
#include "ui/campaign/plans/plan_exports.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/output/print/campaign/house_sheet.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/character/explanation.h"

#include <QMenu>

namespace heldenhaus {

HouseholdTab::HouseholdTab(Workspace& workspace)
    : CampaignTab(workspace.campaign()), m_workspace(&workspace), m_stack(new PageStack),
      m_houses(new RowList(Tr::tr("Houses"), RowShape::TwoLines)), m_houseName(headingLabel({}, 1.35)),
      m_houseLine(mutedLabel()), m_arms(new QLabel), m_pages(new PageTabs),
      m_housePages{new OverviewPage(controller(), workspace), new PeoplePage(controller(), workspace),
                   new ServantsPage(controller()), new MoneyPage(controller(), workspace)},
      m_plan(new PlanEditor(controller())) {
    explainIn(GuidePage::House, *this);
    const QStringList titles{Tr::tr("Overview"), Tr::tr("People"), Tr::tr("Servants"), Tr::tr("Money")};
    for (HousePage* page : m_housePages) {
        m_pages->addTab(page, titles.at(m_pages->count()));
    }
    m_pages->insertTab(1, m_plan, Tr::tr("Rooms"));

    m_stack->addWidget(emptyCampaignState(controller(), Tr::tr("No houses yet"),
                                          Tr::tr("Give a character a house, staff it and let months pass. You will see "
                                                 "what it costs, what people say and how safe its secrets are."),
                                          primaryButton(Tr::tr("New house…"), [this] { addHouse(); })));
    m_stack->addWidget(makeHouses());
    setContent(m_stack);
    connect(&controller().document(), &Document::changed, this, [this] {
        if (isVisible()) {
            showHouses();
        }
    });
    connect(m_houses, &RowList::currentIdChanged, this, &HouseholdTab::showSelected);
}

QWidget* HouseholdTab::makeHouses() {
    m_openOwner = button(Tr::tr("Open the owner"), [this] {
        const House house = *selected();
        openLinked(*m_workspace, this, house.archetype,
                   [&](const std::string& path) { controller().perform(FollowFile{house.archetype, path}); });
    });
    QPushButton* edit =
        button(Tr::tr("Edit the house…"), [this] { askForHouse(controller(), *m_workspace, this, *selected()); });
    QPushButton* more = menuButton(Tr::tr("More"));
    more->menu()->addAction(Tr::tr("Notes and coat of arms…"), this,
                            [this] { askForNotesAndArms(controller(), this, *selected()); });
    more->menu()->addAction(Tr::tr("Its chronicle"), this,
                            [this] { emit controller().wanted(Area::Chronicle, toQString(m_shown.str())); });
    more->menu()->addAction(Tr::tr("PDF for players…"), this, [this] {
        askToExportPdf({toQString(selected()->name) + " – " + Tr::tr("For the players"),
                        [this](const QPageSize& paper) {
                            return layOutHouseHandout(PlayersView(controller().campaign()), selected()->id, paper,
                                                      Preferences().mapStyle());
                        }},
                       this);
    });
    more->menu()->addSeparator();
    more->menu()->addAction(Tr::tr("Remove the house"), this,
                            [this] { controller().perform(RemoveHouse{selected()->id}); });
    connect(m_houses, &RowList::chosen, edit, &QPushButton::click);
    m_houses->setFixedWidth(200);
    for (QLabel* label : {m_houseName, m_houseLine}) {
        label->setWordWrap(false);
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    QBoxLayout* side = vbox({primaryButton(Tr::tr("New house…"), [this] { addHouse(); }), growing(m_houses)});
    side->setContentsMargins(12, 8, 0, 12);
    QBoxLayout* head = hbox({m_arms, growing(vbox({m_houseName, m_houseLine}, 0)), m_openOwner, edit, more});
    head->setContentsMargins(12, 6, 12, 0);
    auto* houses = new QWidget;
    houses->setLayout(hbox({side, growing(vbox({head, growing(m_pages)}, 2))}, 0));
    return houses;
}

void HouseholdTab::showEvent(QShowEvent* event) {
    showHouses();
    CampaignTab::showEvent(event);
}

const House* HouseholdTab::selected() const { return findBy(controller().campaign().houses, &House::id, m_shown); }

void HouseholdTab::showHouses() {
    Rows rows;
    for (const House& house : controller().campaign().houses) {
        const QString warning = joined(
            {staffWarning(house, controller().rules().household),
             joinedWords(allOf<Trouble>(), [&](Trouble each) { return textIf(house.troubles[each], term(each)); })},
            "\n");
        rows.push_back({.id = toQString(house.id.str()),
                        .title = toQString(house.name),
                        .tag = waitingAt(house, controller().campaign()) > 0 ? Tr::tr("to decide") : QString(),
                        .detail = goldText(house.treasury, controller().campaign()),
                        .icon = warning.isEmpty() ? std::nullopt : std::optional(Icon::Warning),
                        .iconTone = Tone::Warning,
                        .toolTip = plainToolTip(joined({toQString(house.name), warning}, "\n"))});
    }
    m_stack->setCurrentIndex(rows.empty() ? 0 : 1);
    m_houses->setRows(std::move(rows));
    m_houses->selectFirstIfNone();
    showSelected();
}

void HouseholdTab::showSelected() {
    const House* house = withRowId(controller().campaign().houses, m_houses->currentId());
    if (house == nullptr) {
        return;
    }
    m_houseName->setText(toQString(house->name));
    m_houseLine->setText(houseLine(*house, controller().rules().household));
    m_openOwner->setHidden(house->archetype.empty());
    m_arms->setPixmap(house->arms ? armsPicture(*house->arms, 42, *this) : QPixmap());
    m_arms->setVisible(house->arms.has_value());
    m_houseName->setToolTip(plainToolTip(toQString(house->notes)));
    m_openOwner->setToolTip(linkToolTip(house->archetype));
    if (std::exchange(m_shown, house->id) != house->id) {
        for (HousePage* page : m_housePages) {
            page->choose(m_shown);
        }
        m_plan->choose(PlanId(m_shown.str()));
    }
}

void HouseholdTab::addHouse() {
    if (askForHouse(controller(), *m_workspace, this, {})) {
        m_houses->selectId(toQString(controller().campaign().houses.back().id.str()));
        showSelected();
    }
}

std::optional<Printable> HouseholdTab::printable() const {
    if (selected() == nullptr) {
        return std::nullopt;
    }
    if (m_pages->currentWidget() == m_plan) {
        return printablePlan(controller().campaign(), PlanId(m_shown.str()));
    }
    return Printable{toQString(selected()->name), [this](const QPageSize& paper) {
                         return layOutHouse(controller().campaign(), *selected(), paper);
                     }};
}

} // namespace heldenhaus
