#pragma once

#include "ui/campaign/common/campaign_page.h"
#include "ui/wording/campaign/household_words.h"

namespace heldenhaus {

/// A page about the chosen house.
class HousePage : public CampaignPage {
public:
    using CampaignPage::CampaignPage;

    void choose(const HouseId& house) {
        m_house = house;
        invalidate();
    }

protected:
    virtual void present(const House& house) = 0;
    [[nodiscard]] bool hasHouse() const { return findBy(campaign().houses, &House::id, m_house) != nullptr; }
    /// The page is out of reach while there is none.
    [[nodiscard]] const House& house() const { return *findBy(campaign().houses, &House::id, m_house); }

    void refresh() final {
        if (hasHouse()) {
            present(house());
        }
    }

private:
    HouseId m_house;
};

} // namespace heldenhaus
