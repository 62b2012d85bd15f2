#include "ui/campaign/plans/plan_canvas.h"
#include "ui/campaign/plans/plan_dialogs.h"
#include "ui/campaign/plans/plan_editor.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/language.h"

#include <QMenu>
#include <QPushButton>

namespace heldenhaus {

QLayout* PlanEditor::makeSelectionButtons() {
    const auto thenCanvas = [this](const QString& text, const std::function<void()>& run) {
        return button(text, [this, run] {
            run();
            m_canvas->setFocus();
        });
    };
    m_edit = thenCanvas(Tr::tr("Edit…"), [this] { editSelected(); });
    m_furnish = thenCanvas(Tr::tr("Furnish"), [this] {
        std::vector<SpaceId> spaces = m_canvas->selection().spaces;
        const FloorPlan& plan = *m_canvas->shown().plan;
        for (const Space& each : spaces.empty() ? plan.spaces : std::vector<Space>()) {
            if (each.floor == m_canvas->floor() &&
                partOf(plan, {.floor = each.floor, .spaces = {each.id}}).furniture.empty()) {
                spaces.push_back(each.id);
            }
        }
        if (!spaces.empty()) {
            m_canvas->perform(FurnishSpaces{spaces});
        }
    });
    m_furnish->setToolTip(Tr::tr("Gives the selected spaces the usual furniture of their types. Without a selection, "
                                 "all empty ones of this floor."));
    m_repair = button({}, [this] { perform(RepairRoom{HouseId(m_plan.str()), selectedRoom()->id}); });
    m_repair->hide();
    m_needSelection = {thenCanvas(Tr::tr("Turn"), [this] { m_canvas->turn(); }),
                       thenCanvas(Tr::tr("Copy"),
                                  [this] {
                                      m_canvas->copy();
                                      m_canvas->paste();
                                  }),
                       thenCanvas(Tr::tr("Delete"), [this] { m_canvas->remove(); })};
    return vbox(
        {m_repair, hbox({m_edit, m_furnish}, 4), hbox({m_needSelection[0], m_needSelection[1], m_needSelection[2]}, 4)},
        4);
}

void PlanEditor::showMenu(QPoint position) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const Space* space = m_canvas->selectedSpace();
    const bool hasSelection = !m_canvas->selection().empty();
    const auto add = [&](const QString& text, bool isEnabled, const std::function<void()>& run) {
        menu->addAction(text, this, run)->setEnabled(isEnabled);
    };
    add(m_edit->text() + "\t" + QKeySequence(Qt::Key_Return).toString(QKeySequence::NativeText), m_edit->isEnabled(),
        [this] { editSelected(); });
    add(m_furnish->text(), true, [this] { m_furnish->click(); });
    add(space != nullptr && space->isPinned ? Tr::tr("Unpin") : Tr::tr("Pin"), space != nullptr, [this] {
        const Space& chosen = *m_canvas->selectedSpace();
        m_canvas->perform(DescribeSpace{.space = chosen.id, .isPinned = !chosen.isPinned});
    });
    menu->addSeparator();
    const auto withKeys = [](const QString& text, const QKeySequence& keys) {
        return text + u'\t' + keys.toString(QKeySequence::NativeText);
    };
    add(withKeys(Tr::tr("Turn"), Qt::Key_R), hasSelection, [this] { m_canvas->turn(); });
    add(withKeys(Tr::tr("Copy"), QKeySequence::Copy), hasSelection, [this] { m_canvas->copy(); });
    add(withKeys(Tr::tr("Paste"), QKeySequence::Paste), true, [this] { m_canvas->paste(); });
    add(withKeys(Tr::tr("One floor up"), Qt::SHIFT | Qt::Key_PageUp), hasSelection,
        [this] { m_canvas->moveToFloor(1); });
    add(withKeys(Tr::tr("One floor down"), Qt::SHIFT | Qt::Key_PageDown), hasSelection,
        [this] { m_canvas->moveToFloor(-1); });
    add(withKeys(Tr::tr("Delete"), Qt::Key_Delete), hasSelection, [this] { m_canvas->remove(); });
    menu->popup(position);
}

void PlanEditor::editSelected() {
    const Selection selection = m_canvas->selection();
    // A copy, which outlives the edit.
    const Campaign before = campaign();
    const ShownPlan shown = m_canvas->shown();
    if (const auto owner = planOwner(before, m_plan); owner && m_canvas->selectedSpace() != nullptr) {
        const Space& space = *shown.plan->find(selection.spaces.front());
        askAboutSpace(controller(), this, *owner, space, shown.of(space));
    } else if (selection.size() == 1 && !selection.openings.empty()) {
        if (const auto opening =
                askAboutOpening(this, *shown.plan->openingAt(selection.floor, selection.openings.front()))) {
            m_canvas->perform(AddToPlan{{.openings = {*opening}}});
        }
    }
}

void PlanEditor::build() {
    const HouseId id(m_plan.str());
    if (askToBuild(controller(), this, *findBy(campaign().houses, &House::id, id), m_canvas->floor(),
                   m_canvas->selectedSpace())) {
        m_canvas->setTool(PlanTool::Select);
        m_canvas->goTo(findBy(campaign().houses, &House::id, id)->rooms->back().id);
        m_canvas->setFocus();
    }
}

void PlanEditor::layOut() {
    const FloorPlan& plan = *m_canvas->shown().plan;
    const bool isHandDrawn = plan.variant == 0 && plan.isEdited && !m_isBare && !plan.spaces.empty();
    const bool hasPins = std::ranges::any_of(plan.spaces, &Space::isPinned);
    if ((!isHandDrawn ||
         askToGoAhead(this, m_another->text(),
                      Tr::tr("This replaces what you have drawn by another layout of the same rooms. Their texts stay, "
                             "and so do pinned rooms. Undo brings your drawing back."),
                      Tr::tr("Lay out anew"))) &&
        perform(LayOutPlan{m_plan}) && !hasPins) {
        m_canvas->fit();
    }
}

} // namespace heldenhaus
