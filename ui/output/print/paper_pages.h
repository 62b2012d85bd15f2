#pragma once

#include "ui/output/print/sheet_blocks.h"
#include "ui/storage/preferences.h"

#include <QPageSize>
#include <QRectF>

namespace heldenhaus {

struct PaperPage {
    QSizeF size;
    std::vector<std::pair<QPointF, Block>> blocks;

    /// Empty unless something begins on it.
    QString bookmark;

    /// Where they lie on the page.
    [[nodiscard]] std::vector<SheetField> fields() const;
    /// On screen, its fields show their texts themselves.
    void paint(QPainter& painter, Filling filling = Filling::OnPaper) const;
};
using PaperPages = std::vector<PaperPage>;

/// A form's font has only Windows-1252, with a hyphen for the minus. Any other text is printed like the rest of the
/// page.
bool fitsInForm(const SheetField& field);

QPageSize pageSizeOf(Paper paper);
/// Printing scales a page to the paper, so a larger page gives smaller type.
QPageSize enlarged(const QPageSize& paper, qreal scale);
void append(PaperPages& pages, PaperPages more);

/// Pours bands of columns onto pages, each band below the longest column of the one before.
class PageFlow {
public:
    static constexpr qreal columnGap = 18;

    explicit PageFlow(const QPageSize& paper, const SheetStyle& style = {});

    /// The `index`th of so many of equal width.
    [[nodiscard]] Column column(int index = 0, int count = 1) const;
    [[nodiscard]] const SheetStyle& style() const { return m_style; }

    [[nodiscard]] qreal width() const { return m_content.width(); }
    /// What is left of the last page.
    [[nodiscard]] qreal heightLeft() const { return m_content.bottom() - m_next.y; }
    void addBand(std::initializer_list<const Column*> columns);
    void addBand(const std::vector<Column>& columns);
    /// Unless the last one is still empty.
    void newPage();
    /// Puts `footer` below each page, and numbers several. The footer is the bookmark too, unless one is given.
    [[nodiscard]] PaperPages finish(const QString& footer, const QString& bookmark = {}) &&;

private:
    struct Position {
        std::size_t page = 0;
        qreal y = 0;
        auto operator<=>(const Position&) const = default;
    };

    Position pour(const Column& column, Position at);

    SheetStyle m_style;
    QSizeF m_size;
    QRectF m_content;
    PaperPages m_pages;
    Position m_next;
};

} // namespace heldenhaus
