#include "ui/campaign/fight/players_window.h"

#include "ui/campaign/fight/order_list.h"
#include "ui/kit/style/theme.h"
#include "ui/kit/widgets/controls.h"
#include "ui/output/maps/map_ink.h"
#include "ui/output/maps/storey_drawing.h"

#include <QPainter>
#include <QShortcut>

namespace heldenhaus {

class RevealedPlan : public QWidget {
public:
    ShownPlan shown;
    int floor = 0;

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        Frame frame;
        for (const Space& each : shown.plan->spaces) {
            frame = each.floor == floor ? frame.united(each.shape.bounds().grown(1)) : frame;
        }
        if (frame.empty()) {
            return;
        }
        constexpr qreal largestSquare = 110;
        const qreal scale =
            std::min({width() / toRect(frame).width(), height() / toRect(frame).height(), largestSquare});
        QRectF area(QPointF(), QSizeF(size()) / scale);
        area.moveCenter(toRect(frame).center());
        QPainter painter(this);
        painter.setClipRect(rect());
        paintStorey(painter, shown, {.floor = floor, .area = area, .scale = scale, .style = Preferences().mapStyle()});
    }
};

PlayersWindow::PlayersWindow(const CampaignDocument& document, QWidget* parent)
    : LivePage(document), m_document(&document), m_round(headingLabel({}, 2)), m_order(new OrderList),
      m_plan(new RevealedPlan) {
    setParent(parent, Qt::Window);
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_ShowWithoutActivating);
    setWindowTitle(Tr::tr("Window for the players"));
    setPaddedLayout(this, hbox({growing(vbox({m_round, growing(m_order)}), 2), growing(m_plan, 3)}, 16), 16);
    connect(new QShortcut(Qt::Key_F11, this), &QShortcut::activated, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    resizeWithinScreen(*this, {1100, 700});
}

void PlayersWindow::resizeEvent(QResizeEvent* event) {
    LivePage::resizeEvent(event);
    invalidate();
}

void PlayersWindow::refresh() {
    PlayersFight fight = playersFightOf(m_document->campaign());
    m_round->setText(fight.round > 0 ? Tr::tr("Round %1").arg(fight.round) : Tr::tr("No fight is under way."));
    // As large as lets all rows show.
    constexpr double heightOfRow = 42;
    m_order->setFont(uiFont(
        std::clamp((height() - 110) / heightOfRow / static_cast<double>(std::max<std::size_t>(1, fight.seats.size())),
                   1.0, std::max(1.0, width() / 600.0))));
    m_order->showSeats(std::move(fight.seats));
    m_plan->setHidden(fight.plan.spaces.empty());
    if (!fight.plan.spaces.empty() && (*m_plan->shown.plan != fight.plan || m_plan->floor != fight.floor)) {
        m_plan->shown = showPlan(PlayersView(m_document->campaign()), fight.planId);
        m_plan->shown.plan = Shared(std::move(fight.plan));
        m_plan->floor = fight.floor;
        m_plan->update();
    }
}

} // namespace heldenhaus
