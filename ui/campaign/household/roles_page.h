#pragma once

#include "ui/campaign/household/house_page.h"

class QSpinBox;

namespace heldenhaus {

/// How the servants are shared among the roles, and what each role does.
class RolesPage : public HousePage {
public:
    explicit RolesPage(CampaignController& controller);

protected:
    void present(const House& house) override;

private:
    void sendGuards();

    QLabel* m_head;
    QPushButton* m_send;
    EnumArray<StaffRole, QSpinBox*> m_counts;
    EnumArray<StaffRole, QLabel*> m_effects;
};

} // namespace heldenhaus
