#pragma once

#include "ui/campaign/plans/plan_picture.h"
#include "ui/campaign/plans/plan_tools.h"

#include <QWidget>

namespace heldenhaus {

/// One floor of a plan under the pointer and the keys. It shows what an edit would do, and hands the edit on.
class PlanCanvas : public QWidget {
    Q_OBJECT

public:
    /// False if the edit was refused.
    using Perform = std::function<bool(const PlanEdit&)>;

    explicit PlanCanvas(Perform perform);

    /// Keeps the view, and of the selection what is still there.
    void showPlan(ShownPlan shown);
    void setFloor(int floor);
    void select(Selection selection);
    /// Selects it, on its floor and in view.
    void goTo(const SpaceId& space);
    void goTo(int floor, Square square);
    void setTool(PlanTool tool);
    /// Call `showPreview` after changing it.
    [[nodiscard]] Toolbox& toolbox() { return m_box; }
    void showPreview();

    void fit();
    void zoom(qreal factor);
    /// One undo step. What it moves or adds is selected afterwards.
    void perform(const PlanEdit& edit);
    /// What is in hand, or else the selection.
    void turn();
    void copy();
    void paste();
    void remove();
    void moveToFloor(int floors);

    [[nodiscard]] const ShownPlan& shown() const { return m_shown; }
    [[nodiscard]] const Selection& selection() const { return m_selection; }
    [[nodiscard]] int floor() const { return m_selection.floor; }
    /// Null unless exactly one is selected.
    [[nodiscard]] const Space* selectedSpace() const;
    [[nodiscard]] QPoint positionOf(QPointF squares) const {
        return m_picture.view().transform().map(squares).toPoint();
    }

signals:
    /// The floor, the selection or the tool.
    void stateChanged();
    /// Why the edit under the pointer cannot be, or how large it is. Empty if there is nothing to say.
    void remark(const QString& text, bool isRefusal);
    void editAsked();
    void menuAsked(QPoint globalPosition);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    // plan_canvas_mouse.cpp
    void leaveEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    // plan_canvas_keys.cpp
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] PlanSheet sheet() const;
    [[nodiscard]] static QPointF onGrid(QPointF squares);
    void finishGesture();
    // plan_canvas_mouse.cpp
    void showPointer();
    // plan_canvas_keys.cpp
    bool takeCommandKey(const QKeyEvent& event);
    void takeArrow(Direction way, Qt::KeyboardModifiers keys);
    void takeEnter(Qt::KeyboardModifiers keys);
    void selectNextSpace(int step);

    Perform m_perform;
    ShownPlan m_shown;
    PlanPicture m_picture{*this};
    Toolbox m_box;
    Selection m_selection;
    /// Until the user zooms or pans, the floor is fitted whenever the widget's size changes.
    bool m_isFitted = true;
    /// In squares: where the mouse is, or the keys' crosshair.
    std::optional<QPointF> m_pointer;
    bool m_showsCrosshair = false;
    std::optional<Gesture> m_gesture;
    /// While a button pans: where it was last, and whether it has moved.
    std::optional<std::pair<QPoint, bool>> m_pan;
    /// What the edit under the pointer would put there.
    std::optional<FloorPlan> m_ghost;
    bool m_isRefused = false;
};

} // namespace heldenhaus
