#include "ui/campaign/between/chronicle_tab.h"

#include "ui/campaign/between/chronicle_page.h"
#include "ui/campaign/between/waiting_page.h"
#include "ui/documents/workspace.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/output/print/campaign/gazette.h"
#include "ui/output/print/campaign/session_prints.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"

#include <QPushButton>

namespace heldenhaus {

ChronicleTab::ChronicleTab(Workspace& workspace)
    : CampaignTab(workspace.campaign()), m_chronicle(new ChroniclePage(controller())) {
    explainIn(GuidePage::BetweenGames, *this);
    const auto printing = [this](const QString& label, const QString& title, auto layOut) {
        return button(label, [=, this] {
            askToExportPdf({controller().document().title() + " – " + title,
                            [=, this](const QPageSize& paper) { return layOut(controller().campaign(), paper); }},
                           this);
        });
    };
    QPushButton* gazette = printing(
        Tr::tr("Gazette for the players…"), Tr::tr("Gazette"),
        [](const Campaign& campaign, const QPageSize& paper) { return layOutGazette(PlayersView(campaign), paper); });
    QPushButton* end = button(Tr::tr("End the session"), [this] {
        if (controller().perform(EndSession())) {
            emit controller().news(Tr::tr("“Since last time” now begins on %1.")
                                       .arg(dateInSentence(controller().campaign().day, controller().rules())));
        }
    });
    auto* content = new QWidget;
    setPaddedLayout(
        content,
        hbox({growing(vbox(
                  {growing(new WaitingPage(controller(), workspace)),
                   hbox({gazette, printing(Tr::tr("Hooks for you…"), Tr::tr("Hooks for the game master"), layOutHooks),
                         end, Stretch()},
                        6)})),
              growing(m_chronicle)},
             16));
    setContent(content);
}

std::optional<Printable> ChronicleTab::printable() const { return m_chronicle->printable(); }

void ChronicleTab::reveal(const QString& id) { m_chronicle->limitTo(HouseId(id.toStdString())); }

void ChronicleTab::reportDaysAfter(int day) {
    m_chronicle->showAfter(day);
    emit controller().news(Tr::tr("%1 passed.").arg(daysText(controller().campaign().day - day)));
}

} // namespace heldenhaus
