#pragma once

#include "ui/campaign/common/campaign_page.h"
#include "ui/printing/page_dialogs.h"

class QComboBox;
class QStackedLayout;

namespace heldenhaus {

class AdventurerPane;
class RowTable;
class Workspace;

class RosterPage : public CampaignPage {
public:
    RosterPage(CampaignController& controller, Workspace& workspace);
    [[nodiscard]] Printable printable() const;

protected:
    void refresh() override;

private:
    QWidget* makeEmptyState();
    void recruit();
    void exportCsv();
    void offerClasses();
    void showSelected();

    RowTable* m_table;
    QComboBox* m_class;
    Catalogue<AdventurerClass> m_classes;
    QLabel* m_fallen;
    AdventurerPane* m_pane;
    QStackedLayout* m_stack;
};

} // namespace heldenhaus
