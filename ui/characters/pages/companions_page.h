#pragma once

#include "ui/characters/pages/catalogue_page.h"
#include "ui/kit/widgets/enum_filter.h"

class QSpinBox;

namespace heldenhaus {

/// Mounts, animals and followers: copies from the bestiary or from files, which the character then owns.
class CompanionsPage : public CataloguePage {
public:
    explicit CompanionsPage(CharacterController& controller);

protected:
    void refresh() override;
    void showSelection() override;

private:
    [[nodiscard]] const Library& library() const;
    void showBestiary();
    bool add(Character companion);
    void addFromFile();
    void editSelected();
    [[nodiscard]] std::size_t selectedIndex() const { return indexIn(taken().currentId()).value_or(0); }

    EnumFilter<CreatureKind>* m_kind;
    QPushButton* m_take;
    QSpinBox* m_count;
    QPushButton* m_edit;
    QPushButton* m_remove;
};

} // namespace heldenhaus
