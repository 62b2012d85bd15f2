#pragma once

#include "ui/characters/pages/catalogue_page.h"
#include "ui/kit/widgets/enum_filter.h"

class QCheckBox;

namespace heldenhaus {

class EdgesPage : public CataloguePage {
public:
    explicit EdgesPage(CharacterController& controller);

protected:
    void refresh() override;
    void showSelection() override;

private:
    void take();
    void remove();
    void editDetail();

    QCheckBox* m_onlyAvailable;
    EnumFilter<EdgeCategory>* m_category;
    EnumFilter<Rank>* m_rank;
    QPushButton* m_detail;
    QPushButton* m_take;
    QPushButton* m_remove;
};

} // namespace heldenhaus
