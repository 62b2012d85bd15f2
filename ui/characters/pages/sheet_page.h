#pragma once

#include "ui/characters/pages/editor_page.h"
#include "ui/documents/page_dialogs.h"

class QComboBox;
class QLabel;

namespace heldenhaus {

class PaperView;

/// The live preview.
class SheetPage : public EditorPage {
public:
    explicit SheetPage(CharacterController& controller);

    /// In the form and after the advance that are chosen here.
    [[nodiscard]] Printable printable() const;

protected:
    void refresh() override;

private:
    PaperView* m_view;
    QComboBox* m_moment;
    QComboBox* m_form;
    QComboBox* m_paper;
    QLabel* m_fontWarning;
};

Printable printableSheet(const CharacterDocument& document);

} // namespace heldenhaus
