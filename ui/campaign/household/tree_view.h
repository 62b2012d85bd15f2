#pragma once

#include "ui/output/print/campaign/tree_drawing.h"

#include <QWidget>

namespace heldenhaus {

/// A family tree in which a click chooses a person. It shrinks to fit while it stays readable.
class TreeView : public QWidget {
public:
    explicit TreeView(std::function<void(const PersonId&)> onChoice);

    void setTree(TreeDrawing tree);
    void mark(const PersonId& person);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void scrollToMarked();
    [[nodiscard]] QTransform toWidget() const;

    std::function<void(const PersonId&)> m_onChoice;
    TreeDrawing m_tree;
    PersonId m_marked;
};

} // namespace heldenhaus
