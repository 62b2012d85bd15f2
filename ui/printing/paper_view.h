#pragma once

#include "ui/output/print/paper_pages.h"

#include <QWidget>

namespace heldenhaus {

/// Pages one below the other, as wide as there is room.
class PaperView : public QWidget {
public:
    PaperView();

    void setPages(PaperPages pages);
    /// In steps from the size that fills the width; 0 returns to that.
    void zoom(int steps);
    [[nodiscard]] int heightForWidth(int width) const override;
    /// The view in a scroll area that the keyboard can reach.
    [[nodiscard]] QWidget* scrollable();

protected:
    void paintEvent(QPaintEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    [[nodiscard]] QRectF placeOf(std::size_t index, int width) const;

    PaperPages m_pages;
    /// Empty while the pages fill the width.
    std::optional<qreal> m_pageWidth;
};

} // namespace heldenhaus
