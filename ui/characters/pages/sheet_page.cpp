#include "ui/characters/pages/sheet_page.h"

#include "core/evaluation/earlier.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/output/export_formats.h"
#include "ui/printing/print_panel.h"
#include "ui/wording/terms.h"

#include <QComboBox>
#include <QPaintEvent>
#include <QPainter>

namespace heldenhaus {

SheetPage::SheetPage(CharacterController& controller)
    : EditorPage(controller), m_moment(comboBox(Tr::tr("As it was"))),
      m_panel(new PrintPanel([this] { return job(); }, "pdf", m_moment)) {
    m_moment->setMaxVisibleItems(20);
    m_moment->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_moment->setMinimumContentsLength(14);
    connect(m_moment, &QComboBox::activated, this, &SheetPage::refresh);
    setPaddedLayout(this, vbox({m_panel}));
}

/// The house and the layout are edited elsewhere.
void SheetPage::showEvent(QShowEvent* event) {
    invalidate();
    EditorPage::showEvent(event);
}

void SheetPage::refresh() {
    const QVariant chosen = m_moment->currentData();
    m_moment->clear();
    m_moment->addItem(Tr::tr("As it is now"));
    for (int advance = advanceCount(sheet()) - 1; advance >= 0; --advance) {
        const QString moment = advance == 0 ? Tr::tr("After creation") : Tr::tr("After advance %1").arg(advance);
        m_moment->addItem(withDetail(moment, term(character().rules.constants.rankAt(whole<Halves>(advance)))),
                          advance);
    }
    m_moment->setCurrentIndex(std::max(0, m_moment->findData(chosen)));
    m_moment->setEnabled(m_moment->count() > 1);
    m_panel->refresh();
}

Printable SheetPage::printable() const { return m_panel->printable(); }

ExportJob SheetPage::job() const {
    ExportedCharacter shown = controller().document().exported();
    if (m_moment->currentIndex() > 0) {
        shown.character = afterAdvance(character(), m_moment->currentData().toInt());
    }
    return {.subjects = {shown}};
}

Printable printableSheet(const CharacterDocument& document) {
    return printableAs(exportFormat("pdf"), {.subjects = {document.exported()}}, document.title());
}

} // namespace heldenhaus
