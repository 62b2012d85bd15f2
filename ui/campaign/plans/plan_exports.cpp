#include "ui/campaign/plans/plan_exports.h"

#include "ui/kit/widgets/controls.h"
#include "ui/output/export_formats.h"
#include "ui/output/maps/battle_map.h"
#include "ui/wording/language.h"

#include <QDir>
#include <QMenu>

namespace heldenhaus {
namespace {

using PlanLayout = PaperPages (*)(const ShownPlan&, const QPageSize&, MapStyle);

Printable printableOf(const ShownPlan& shown, const QString& what, PlanLayout layOut) {
    return {shown.title + " – " + what,
            [=](const QPageSize& paper) { return layOut(shown, paper, Preferences().mapStyle()); }};
}

void askToSaveMaps(CampaignController& controller, const PlanId& plan, const QString& key, QWidget* parent) {
    const ExportFormat format = exportFormat(key);
    const QString folder = askFolder(parent, format.title);
    if (folder.isEmpty()) {
        return;
    }
    const auto saved =
        format.save(folder, {.subjects = {controller.campaign()}, .mapStyle = Preferences().mapStyle(), .plan = plan},
                    currentLanguage());
    if (saved) {
        emit controller.news(Tr::tr("%n map(s) saved in %1.", nullptr, static_cast<int>(saved->maps.size()))
                                 .arg(QDir::toNativeSeparators(folder)));
    } else {
        showFailure(parent, saved.error());
    }
}

} // namespace

Printable printablePlan(const Campaign& campaign, const PlanId& plan) {
    const std::optional<PlanOwner> owner = planOwner(campaign, plan);
    return printableOf(owner ? showPlan(*owner, campaign) : ShownPlan(), Tr::tr("Game master's plan"), layOutPlan);
}

void addPlanExports(QMenu& menu, CampaignController& controller, const std::function<PlanId()>& plan,
                    const std::function<void()>& restyled) {
    QWidget* parent = menu.parentWidget();
    const auto forPlayers = [&controller, plan, parent](const QString& what, PlanLayout layOut) {
        askToExportPdf(printableOf(showPlan(PlayersView(controller.campaign()), plan()), what, layOut), parent);
    };
    menu.addAction(Tr::tr("Your plan, with the key and what is hidden (PDF)…"), parent, [&controller, plan, parent] {
        askToExportPdf(printablePlan(controller.campaign(), plan()), parent);
    });
    menu.addSeparator();
    menu.addAction(Tr::tr("Handout for players (PDF)…"), parent, [=] { forPlayers(Tr::tr("Handout"), layOutPlan); });
    menu.addAction(Tr::tr("Battle map for players, an inch a square (PDF)…"), parent,
                   [=] { forPlayers(Tr::tr("Battle map"), layOutBattleMap); });
    menu.addAction(Tr::tr("Pictures for players (PNG)…"), parent,
                   [&controller, plan, parent] { askToSaveMaps(controller, plan(), "map", parent); });
    menu.addAction(Tr::tr("Virtual tabletop for players (Universal VTT)…"), parent,
                   [&controller, plan, parent] { askToSaveMaps(controller, plan(), "uvtt", parent); });
    menu.addSeparator();
    QAction* ink = menu.addAction(Tr::tr("Save ink"), parent, [restyled](bool isOn) {
        Preferences().setChoice<MapStyle>(isOn ? MapStyle::Ink : MapStyle::Colour);
        restyled();
    });
    ink->setCheckable(true);
    QObject::connect(&menu, &QMenu::aboutToShow, ink,
                     [ink] { ink->setChecked(Preferences().mapStyle() == MapStyle::Ink); });
}

} // namespace heldenhaus
