#pragma once

#include "ui/characters/pages/catalogue_page.h"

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

    QCheckBox* m_onlyAvailable;
    QPushButton* m_take;
    QPushButton* m_remove;
};

} // namespace heldenhaus
