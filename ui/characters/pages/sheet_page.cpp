#include "ui/characters/pages/sheet_page.h"

#include "core/evaluation/earlier.h"
#include "ui/kit/widgets/paper_view.h"
#include "ui/output/export_formats.h"
#include "ui/output/print/missing_fonts.h"
#include "ui/wording/terms.h"

#include <QComboBox>
#include <QPaintEvent>
#include <QPainter>

namespace heldenhaus {

SheetPage::SheetPage(CharacterController& controller)
    : EditorPage(controller), m_view(new PaperView), m_moment(new QComboBox), m_form(new QComboBox),
      m_paper(new QComboBox), m_fontWarning(plainLabel()) {
    m_moment->setAccessibleName(Tr::tr("As it was"));
    m_moment->setMaxVisibleItems(20);
    m_moment->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    m_form->setAccessibleName(Tr::tr("Print as"));
    for (const ExportFormat& format : exportFormats()) {
        if (!format.isText() && format.contents != Contents::OneCampaign) {
            m_form->addItem(format.title, format.key);
        }
    }
    for (const QComboBox* box : {m_moment, m_form}) {
        connect(box, &QComboBox::activated, this, &SheetPage::refresh);
    }
    m_paper->setAccessibleName(Tr::tr("Paper"));
    m_paper->addItems({"A4", "Letter"});
    connect(m_paper, &QComboBox::activated, this, [this](int index) {
        Preferences().setChoice(std::optional(static_cast<Paper>(index)));
        refresh();
    });
    setPaddedLayout(this, vbox({hbox({primaryButton(Tr::tr("Print…"), [this] { askToPrint(printable(), this); }),
                                      button(Tr::tr("Export as PDF…"), [this] { askToExportPdf(printable(), this); }),
                                      Stretch(), m_moment, m_form, m_paper}),
                                m_fontWarning, growing(m_view->scrollable())}));
}

void SheetPage::refresh() {
    const Paper paper = Preferences().paper();
    m_paper->setCurrentIndex(static_cast<int>(paper));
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
    PaperPages pages = printable().layOut(pageSizeOf(paper));
    m_fontWarning->setText(missingFontWarning(pages));
    m_fontWarning->setHidden(m_fontWarning->text().isEmpty());
    m_view->setPages(std::move(pages));
}

Printable SheetPage::printable() const {
    ExportedCharacter shown = controller().document().exported();
    if (m_moment->currentIndex() > 0) {
        shown.character = afterAdvance(character(), m_moment->currentData().toInt());
    }
    return printableAs(exportFormat(m_form->currentData().toString()), {.subjects = {shown}},
                       controller().document().title());
}

Printable printableSheet(const CharacterDocument& document) {
    return printableAs(exportFormat("pdf"), {.subjects = {document.exported()}}, document.title());
}

} // namespace heldenhaus
