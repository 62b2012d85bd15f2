#include "ui/output/print/paper_pages.h"

#include "ui/wording/numbers.h"

#include <QPainter>

namespace heldenhaus {
namespace {

constexpr qreal pageMargin = 44;
constexpr qreal footerHeight = 18;
constexpr qreal framePadding = 12;

} // namespace

QPageSize pageSizeOf(Paper paper) { return {paper == Paper::Letter ? QPageSize::Letter : QPageSize::A4}; }

std::vector<SheetField> PaperPage::fields() const {
    std::vector<SheetField> all;
    for (const auto& [corner, block] : blocks) {
        for (const SheetField& field : block.fields) {
            all.push_back({field.box.translated(corner), field.name, field.text});
        }
    }
    return all;
}

bool fitsInForm(const SheetField& field) {
    return std::ranges::all_of(field.text.value_or(QString()), [](QChar each) {
        return each.row() == 0 || QStringView(u"−€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ").contains(each);
    });
}

void PaperPage::paint(QPainter& painter, Filling filling) const {
    const QTransform origin = painter.worldTransform();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (const auto& [corner, block] : blocks) {
        painter.setWorldTransform(QTransform::fromTranslate(corner.x(), corner.y()) * origin);
        // A PDF would state a leftover brush again for each block.
        painter.setBrush(Qt::NoBrush);
        block.draw(painter);
    }
    painter.setWorldTransform(origin);
    for (const SheetField& field : fields()) {
        if (filling == Filling::OnPaper || !fitsInForm(field)) {
            drawFitted(painter, field.box, field.text.value_or(QString()), Face::Body, Qt::AlignLeft);
        }
    }
}

QPageSize enlarged(const QPageSize& paper, qreal scale) {
    return QPageSize(paper.size(QPageSize::Point) * scale, QPageSize::Point, {}, QPageSize::ExactMatch);
}

void append(PaperPages& pages, PaperPages more) { std::ranges::move(more, std::back_inserter(pages)); }

Column PageFlow::column(int index, int count) const {
    const qreal step = (width() + columnGap) / count;
    return {step * index, step - columnGap, m_style};
}

PageFlow::PageFlow(const QPageSize& paper, const SheetStyle& style)
    : m_style(style), m_size(paper.size(QPageSize::Inch) * 96),
      m_content(QRectF({}, m_size).adjusted(pageMargin, pageMargin - 6, -pageMargin, -pageMargin - 4) -
                (style.art().hasFrame ? QMarginsF(framePadding, framePadding - 4, framePadding, framePadding - 4)
                                      : QMarginsF())),
      m_pages{{.size = m_size}}, m_next{.y = m_content.top()} {}

PageFlow::Position PageFlow::pour(const Column& column, Position at) {
    const auto put = [&](const Block& block) {
        if (block.draw) {
            m_pages[at.page].blocks.emplace_back(QPointF(m_content.left() + column.left(), at.y), block);
        }
        at.y += block.height;
    };
    const Blocks& blocks = column.blocks();
    for (auto block = blocks.begin(); block != blocks.end(); ++block) {
        qreal needed = block->height + block->roomBelow;
        for (auto kept = block; kept->keepsWithNext && kept + 1 != blocks.end(); ++kept) {
            needed += (kept + 1)->height + (kept + 1)->roomBelow;
        }
        if (block->draw && at.y + needed > m_content.bottom() && at.y > m_content.top() &&
            (needed < m_content.height() || at.y + block->height > m_content.bottom())) {
            at = {.page = at.page + 1, .y = m_content.top()};
            m_pages.resize(std::max(m_pages.size(), at.page + 1), {.size = m_size});
            if (block->runningHead) {
                std::ranges::for_each(*block->runningHead, put);
            }
        }
        put(*block);
    }
    return at;
}

void PageFlow::addBand(std::initializer_list<const Column*> columns) {
    const Position start = m_next;
    for (const Column* column : columns) {
        m_next = std::max(m_next, pour(*column, start));
    }
}

void PageFlow::addBand(const std::vector<Column>& columns) {
    const Position start = m_next;
    for (const Column& column : columns) {
        m_next = std::max(m_next, pour(column, start));
    }
}

void PageFlow::newPage() {
    if (!m_pages.back().blocks.empty()) {
        m_next = {.page = m_pages.size(), .y = m_content.top()};
        m_pages.push_back({.size = m_size});
    }
}

PaperPages PageFlow::finish(const QString& footer, const QString& bookmark) && {
    m_pages.front().bookmark = bookmark.isEmpty() ? footer : bookmark;
    for (std::size_t index = 0; index < m_pages.size(); ++index) {
        const QString pageNumber =
            textIf(m_pages.size() > 1, Tr::tr("Page %1 of %2").arg(index + 1).arg(m_pages.size()));
        const Block block{.draw = [footer, pageNumber, width = width()](QPainter& painter) {
            drawFitted(painter, {0, 0, width - 90, footerHeight}, footer, Face::Caption, Qt::AlignLeft);
            drawFitted(painter, {width - 80, 0, 80, footerHeight}, pageNumber, Face::Caption, Qt::AlignRight);
        }};
        m_pages[index].blocks.emplace_back(
            m_content.bottomLeft() + QPointF(0, m_style.art().hasFrame ? framePadding : 4), block);
        if (m_style.art().hasFrame) {
            m_pages[index].blocks.emplace_back(
                QPointF(),
                Block{.draw = [style = m_style, frame = m_content + QMarginsF(framePadding + 3, framePadding + 2,
                                                                              framePadding + 3, framePadding)](
                                  QPainter& painter) { style.drawFrame(painter, frame); },
                      .text = QString()});
        }
    }
    return std::move(m_pages);
}

} // namespace heldenhaus
