#pragma once

#include "ui/characters/pages/editor_page.h"

namespace heldenhaus {

/// Selecting a folk shows what it gives; a button or a double click takes it.
class FolkPage : public EditorPage {
public:
    explicit FolkPage(CharacterController& controller);
    void reveal(const Finding& finding) override;

protected:
    void refresh() override;

private:
    void showSelected();
    void showSlots(const Folk& folk, bool isTaken);
    void chooseFor(const QString& slotId);

    RowList* m_folks;
    QLabel* m_name;
    QLabel* m_summary;
    QPushButton* m_book;
    QPushButton* m_take;
    RowList* m_abilities;
    QWidget* m_choicePanel;
    RowList* m_slots;
    QPushButton* m_choose;
    QPushButton* m_clear;
    FolkId m_shownAsTaken;
    BookPage m_shownPage;
};

} // namespace heldenhaus
