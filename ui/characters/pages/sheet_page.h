#pragma once

#include "ui/characters/pages/editor_page.h"
#include "ui/printing/page_dialogs.h"

class QComboBox;

namespace heldenhaus {

class PrintPanel;

/// The live preview.
class SheetPage : public EditorPage {
public:
    explicit SheetPage(CharacterController& controller);

    /// In the form and after the advance that are chosen here.
    [[nodiscard]] Printable printable() const;

protected:
    void refresh() override;
    void showEvent(QShowEvent* event) override;

private:
    [[nodiscard]] ExportJob job() const;

    QComboBox* m_moment;
    PrintPanel* m_panel;
};

Printable printableSheet(const CharacterDocument& document);

} // namespace heldenhaus
