#include "ui/campaign/plans/plan_editor.h"

#include "ui/campaign/plans/plan_exports.h"
#include "ui/campaign/plans/tool_panel.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/wording/campaign/plan_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTabBar>
#include <QToolButton>

namespace heldenhaus {
namespace {

struct ToolWords {
    Icon sign;
    QString name;
    QString hint;
};

ToolWords wordsOf(PlanTool tool) {
    switch (tool) {
    case PlanTool::Select:
        return {Icon::Pointer, Tr::tr("Select"),
                Tr::tr("Drag a thing to move it, or a wall to resize. Double-click a room for its texts. The wheel "
                       "zooms, and the right button pans.")};
    case PlanTool::Space:
        return {Icon::Space, Tr::tr("Space"),
                Tr::tr("Choose a type and drag a rectangle. With the keys: the arrows, and Enter at each corner.")};
    case PlanTool::Paint:
        return {Icon::Brush, Tr::tr("Paint"),
                Tr::tr("Drag out of a space to give it more squares, or over free ground for a new one. Shift takes "
                       "squares away.")};
    case PlanTool::Door:
        return {Icon::Door, term(OpeningKind::Door), Tr::tr("Click a wall, on the side to which the door opens.")};
    case PlanTool::Window: return {Icon::Window, term(OpeningKind::Window), Tr::tr("Click an outer wall.")};
    case PlanTool::Stairs:
        return {Icon::Stairs, Tr::tr("Stairs"),
                Tr::tr("Click a square. The stairs arrive on the same square of the next floor. R turns them.")};
    case PlanTool::Furniture:
        return {Icon::Chair, Tr::tr("Furniture"),
                Tr::tr("Choose a piece and click. It turns its back to the nearest wall, and R turns it by hand.")};
    case PlanTool::Paste: break;
    }
    return {Icon::Pointer, {}, Tr::tr("Click to put it down, on any floor. R turns it, and Esc cancels.")};
}

} // namespace

PlanEditor::PlanEditor(CampaignController& controller)
    : CampaignPage(controller),
      m_canvas(new PlanCanvas([this](const PlanEdit& edit) { return perform(EditPlan{m_plan, edit}); })),
      m_panel(new ToolPanel(*m_canvas)), m_floors(new QTabBar), m_hint(mutedLabel()) {
    explainIn(GuidePage::Plans, *this);
    auto* side = new QWidget;
    side->setFixedWidth(236);
    QLayout* head = makeHead();
    QLayout* tools = makeTools();
    setPaddedLayout(side, vbox({tools, growing(m_panel), makeSelectionButtons()}, 4), 0);
    setPaddedLayout(this, vbox({head, growing(hbox({growing(m_canvas), side}, 6)), makeFoot()}, 4), 8);

    connect(m_canvas, &PlanCanvas::stateChanged, this, &PlanEditor::showState);
    connect(m_canvas, &PlanCanvas::remark, this, &PlanEditor::showRemark);
    connect(m_canvas, &PlanCanvas::editAsked, this, &PlanEditor::editSelected);
    connect(m_canvas, &PlanCanvas::menuAsked, this, &PlanEditor::showMenu);
}

QLayout* PlanEditor::makeTools() {
    auto* grid = new QGridLayout;
    grid->setSpacing(0);
    for (int index = 0; index < static_cast<int>(PlanTool::Paste); ++index) {
        const ToolWords words = wordsOf(static_cast<PlanTool>(index));
        auto* tool = new QToolButton;
        tool->setText(words.name);
        tool->setIcon(icon(words.sign));
        tool->setIconSize({20, 20});
        tool->setToolButtonStyle(Qt::ToolButtonTextUnderIcon);
        tool->setFont(uiFont(0.85));
        tool->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);

        tool->setToolTip(withDetail(words.name, number(index + 1)));
        tool->setCheckable(true);
        tool->setFocusPolicy(Qt::TabFocus);
        connect(tool, &QToolButton::clicked, this, [this, tool, index] {
            m_canvas->setTool(static_cast<PlanTool>(index));
            if (!tool->hasFocus()) {
                m_canvas->setFocus();
            }
        });
        grid->addWidget(m_tools.emplace_back(tool), index / 4, index % 4);
    }
    return grid;
}

QLayout* PlanEditor::makeHead() {
    m_floors->setAccessibleName(Tr::tr("Floor"));
    m_floors->setDrawBase(false);
    m_floors->setExpanding(false);
    m_floors->setProperty("dense", true);
    connect(m_floors, &QTabBar::currentChanged, this,
            [this](int index) { m_canvas->setFloor(m_floors->tabData(index).toInt()); });
    m_build = button(Tr::tr("Build…"), [this] { build(); });
    m_another = button({}, [this] { layOut(); });
    m_another->setToolTip(
        Tr::tr("Lays the same rooms out anew, and keeps those that are pinned. Undo brings this plan back."));
    QPushButton* exports = menuButton(Tr::tr("Export"));
    addPlanExports(*exports->menu(), controller(), [this] { return m_plan; }, [this] { invalidate(); });
    return hbox({growing(m_floors), m_build, m_another, exports}, 6);
}

QLayout* PlanEditor::makeFoot() {
    m_hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_hint->setFixedHeight(2 * fontMetrics().lineSpacing());
    return hbox({growing(m_hint), iconButton(Icon::Minus, Tr::tr("Zoom out"), [this] { m_canvas->zoom(0.8); }),
                 iconButton(Icon::Plus, Tr::tr("Zoom in"), [this] { m_canvas->zoom(1.25); }),
                 button(Tr::tr("Show all"), [this] { m_canvas->fit(); })},
                4);
}

void PlanEditor::choose(const PlanId& plan) {
    if (std::exchange(m_plan, plan) != plan) {
        invalidate();
    }
}

void PlanEditor::focusPlan() { m_canvas->setFocus(); }

void PlanEditor::refresh() {
    const std::optional<PlanOwner> owner = planOwner(campaign(), m_plan);
    if (!owner) {
        return;
    }
    const FloorPlan& plan = **owner->plan;
    m_isBare = owner->house != nullptr && !plan.spaces.empty() && plan.furniture.empty() && plan.stairs.empty() &&
               plan.spaces.size() == owner->house->rooms->size();
    m_canvas->showPlan(showPlan(*owner, campaign()));
    if (const auto before = std::exchange(m_viewed, {m_plan, plan.variant}); before != m_viewed) {
        m_canvas->select(
            {.floor = before.first == m_plan && contains(floorsOf(plan), m_canvas->floor()) ? m_canvas->floor() : 0});
        m_canvas->setTool(plan.spaces.empty() ? PlanTool::Space : PlanTool::Select);
        if (before.first != m_plan || std::ranges::none_of(plan.spaces, &Space::isPinned)) {
            m_canvas->fit();
        }
    }

    m_another->setText(m_isBare || plan.spaces.empty() ? Tr::tr("Draw a proper house") : Tr::tr("Another plan"));
    m_another->setVisible(owner->house != nullptr ? !plan.spaces.empty() || !rules().household.rooms.empty()
                                                  : !plan.spaces.empty());
    m_build->setVisible(owner->house != nullptr);
    showState();
}

const Room* PlanEditor::selectedRoom() const {
    const House* house = findBy(campaign().houses, &House::id, HouseId(m_plan.str()));
    const Space* space = m_canvas->selectedSpace();
    return house != nullptr && space != nullptr ? findBy(*house->rooms, &Room::id, space->id) : nullptr;
}

void PlanEditor::showState() {
    const Selection& selection = m_canvas->selection();
    const PlanTool tool = m_canvas->toolbox().tool;
    for (int index = 0; QAbstractButton * each : m_tools) {
        each->setChecked(static_cast<PlanTool>(index++) == tool);
    }
    showFloors();
    m_panel->refresh(rules().household);
    enableAll(m_needSelection, !selection.empty());
    m_edit->setEnabled(selection.size() == 1 && selection.stairs.empty() && selection.furniture.empty());
    const Room* room = selectedRoom();
    m_repair->setVisible(room != nullptr && room->isDamaged && !room->readyOn);
    if (room != nullptr) {
        m_repair->setText(Tr::tr("Repair for %1").arg(goldText(repairPrice(*room, rules().household), campaign())));
    }
    const Space* space = m_canvas->selectedSpace();
    m_canvas->setAccessibleDescription(
        dotted({floorName(m_canvas->floor()), space != nullptr ? m_canvas->shown().of(*space).name : QString()}));
}

/// Those that have anything, and one more at each end to go on with.
void PlanEditor::showFloors() {
    std::vector<int> used = floorsOf(*m_canvas->shown().plan);
    used.push_back(0);
    const auto [least, most] = std::ranges::minmax(used);
    const int lowest = std::max(FloorPlan::lowestFloor, std::min(least - 1, m_canvas->floor()));
    const int highest = std::min(FloorPlan::highestFloor, std::max(most + 1, m_canvas->floor()));
    const QSignalBlocker blocker(m_floors);
    while (m_floors->count() != highest - lowest + 1) {
        m_floors->count() > highest - lowest + 1 ? m_floors->removeTab(0) : void(m_floors->addTab({}));
    }
    for (int floor = lowest; floor <= highest; ++floor) {
        const QString more = floor < 0 ? Tr::tr("+ Cellar") : Tr::tr("+ Floor");
        if (const QString text =
                (floor < least || floor > most) && floor != m_canvas->floor() ? more : floorName(floor);
            m_floors->tabText(floor - lowest) != text) {
            m_floors->setTabText(floor - lowest, text);
        }
        m_floors->setTabData(floor - lowest, floor);
    }
    m_floors->setCurrentIndex(m_canvas->floor() - lowest);
}

void PlanEditor::showRemark(const QString& text, bool isRefusal) {
    const PlanTool tool = m_canvas->toolbox().tool;
    const QString hint =
        m_isBare && tool == PlanTool::Select
            ? Tr::tr("These rooms have no corridors or stairs yet. “Draw a proper house” lays them out anew.")
            : wordsOf(tool).hint;
    m_hint->setText(text.isEmpty() ? hint
                                   : joined({text, textIf(isRefusal && m_canvas->toolbox().stamps(), hint)}, " "));
}

} // namespace heldenhaus
