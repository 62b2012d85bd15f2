#pragma once

#include "core/campaign/state/campaign.h"

#include <QColor>
#include <QFont>
#include <QLineF>
#include <QRectF>

class QPainter;

namespace heldenhaus {

struct TreeStyle {
    QFont name;
    QFont detail;
    QColor text;
    QColor faint;
    QColor line;
    QColor fill;
    QColor accent;
};

/// A house's family tree in boxes and lines, for the window and the sheet alike.
class TreeDrawing {
public:
    TreeDrawing() = default;
    TreeDrawing(const Campaign& campaign, const HouseId& house);

    [[nodiscard]] QSizeF size() const { return m_size; }
    /// The middle of the person's box, or else of the first who lives here.
    [[nodiscard]] QPointF placeOf(const PersonId& person) const;
    /// Empty between the boxes.
    [[nodiscard]] PersonId personAt(QPointF point) const;
    void paint(QPainter& painter, const TreeStyle& style, const PersonId& marked = {}) const;

private:
    struct Box {
        QRectF frame;
        QString name;
        QString detail;
        /// Others are drawn fainter.
        bool livesHere = false;
    };

    void linkToParents(const Person& child);

    std::map<PersonId, Box> m_boxes;
    QList<QLineF> m_lines;
    /// Between those who are not married yet.
    QList<QLineF> m_dashedLines;
    QSizeF m_size{0, 0};
};

} // namespace heldenhaus
