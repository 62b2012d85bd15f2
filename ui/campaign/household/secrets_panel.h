#pragma once

#include "ui/campaign/household/house_page.h"

class QPushButton;

namespace heldenhaus {

class RowList;

class SecretsPanel : public HousePage {
public:
    explicit SecretsPanel(CampaignController& controller);

protected:
    void present(const House& house) override;

private:
    void edit(std::size_t index);
    void enableButtons();

    RowList* m_secrets;
    std::vector<QPushButton*> m_needSelection;
};

} // namespace heldenhaus
