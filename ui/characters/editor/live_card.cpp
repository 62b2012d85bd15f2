#include "ui/characters/editor/live_card.h"

#include "ui/kit/widgets/controls.h"
#include "ui/output/print/character/cards.h"
#include "ui/printing/paper_view.h"

namespace heldenhaus {

LiveCard::LiveCard(const CharacterDocument& document) : LivePage(document), m_view(new PaperView) {
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(120));
    connect(&m_pause, &QTimer::timeout, this, [this, &document] {
        m_view->setPages(layOutOneCard({describe(document.character(), document.setting())}));
    });
    setLayout(vbox({m_view->scrollable()}));
}

} // namespace heldenhaus
