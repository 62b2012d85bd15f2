#pragma once

#include "ui/output/print/paper_pages.h"

#include <QWidget>

namespace heldenhaus {

/// Pages one below the other, as wide as there is room.
class PaperView : public QWidget {
public:
    PaperView();

    void setPages(PaperPages pages);
    [[nodiscard]] int heightForWidth(int width) const override;
    /// The view in a scroll area that the keyboard can reach.
    [[nodiscard]] QWidget* scrollable();

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QRectF placeOf(std::size_t index, int width) const;

    PaperPages m_pages;
};

} // namespace heldenhaus
