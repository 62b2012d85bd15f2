#pragma once

#include "ui/campaign/common/campaign_page.h"
#include "ui/printing/page_dialogs.h"
#include "ui/wording/campaign/chronicle_lines.h"

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace heldenhaus {

class RowList;

class ChroniclePage : public CampaignPage {
public:
    explicit ChroniclePage(CampaignController& controller);

    /// Prints what the filters let through.
    [[nodiscard]] std::optional<Printable> printable() const;
    /// Widens the span until it reaches back to that day.
    void showAfter(int day);
    /// Leaves out what does not concern that house. An empty id lets all through.
    void limitTo(const HouseId& house);

protected:
    void refresh() override;

private:
    [[nodiscard]] int daysShown() const;
    [[nodiscard]] std::vector<ChronicleLine> lines() const;
    [[nodiscard]] HouseId chosenHouse() const;
    void offerSubjects();
    QLayout* makeButtons();
    [[nodiscard]] std::optional<int> selected() const;
    void write(std::optional<int> index);
    /// Empty unless the entry tells of a fight.
    [[nodiscard]] std::string selectedLog() const;

    RowList* m_entries;
    QLineEdit* m_search;
    QComboBox* m_topic;
    QComboBox* m_span;
    QCheckBox* m_everyEntry;
};

} // namespace heldenhaus
