#include "ui/printing/print_panel.h"

#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/output/print/missing_fonts.h"
#include "ui/printing/layout_dialog.h"
#include "ui/printing/paper_view.h"
#include "ui/storage/layout_store.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace heldenhaus {

PrintPanel::PrintPanel(std::function<ExportJob()> makeJob, const QString& format, QWidget* more)
    : m_makeJob(std::move(makeJob)), m_view(new PaperView), m_form(comboBox(Tr::tr("Print as"))),
      m_layout(comboBox(Tr::tr("Layout"))), m_paper(comboBox(Tr::tr("Paper"), {"A4", "Letter"})),
      m_warning(plainLabel()) {
    explainIn(GuidePage::Printing, *this);
    for (const ExportFormat& each : exportFormats()) {
        if (!each.isText() && each.contents != Contents::OneCampaign) {
            m_form->addItem(each.title, each.key);
        }
    }
    m_form->setCurrentIndex(m_form->findData(format));
    connect(m_form, &QComboBox::activated, this, &PrintPanel::refresh);
    m_layout->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_layout->setMinimumContentsLength(9);
    connect(m_layout, &QComboBox::activated, this, [this] {
        Preferences().setLayout(m_layout->currentData().toString());
        refresh();
    });
    connect(m_paper, &QComboBox::activated, this, [this](int index) {
        Preferences().setChoice(std::optional(static_cast<Paper>(index)));
        refresh();
    });
    QBoxLayout* choices = hbox({m_form, m_layout,
                                button(Tr::tr("Layout…"),
                                       [this] {
                                           askForLayout(m_makeJob(), this);
                                           refresh();
                                       }),
                                m_paper, Stretch()},
                               6);
    QBoxLayout* actions = hbox({primaryButton(Tr::tr("Print…"), [this] { askToPrint(printable(), this); }),
                                button(Tr::tr("Export as PDF…"),
                                       [this] {
                                           if (checkFieldsIn(*window())) {
                                               askToExportPdf(printable(), this);
                                           }
                                       }),
                                Stretch(), iconButton(Icon::Minus, Tr::tr("Zoom out"), [this] { m_view->zoom(-1); }),
                                button(Tr::tr("Fit"), [this] { m_view->zoom(0); }),
                                iconButton(Icon::Plus, Tr::tr("Zoom in"), [this] { m_view->zoom(1); })},
                               6);
    if (more != nullptr) {
        actions->insertWidget(2, more);
    }
    setPaddedLayout(this, vbox({choices, m_warning, growing(m_view->scrollable()), actions}), 0);
}

Printable PrintPanel::printable() const {
    const ExportJob job = m_makeJob();
    return printableAs(exportFormat(m_form->currentData().toString()), job, job.title());
}

void PrintPanel::listLayouts() {
    m_layout->clear();
    m_layout->addItem(Tr::tr("As the setting"), QString());
    for (const QString& known : knownLayouts()) {
        const auto design = enumFromKey<Design>(known.toStdString());
        m_layout->addItem(design ? term(*design) : QFileInfo(known).completeBaseName(), known);
    }
    m_layout->setCurrentIndex(std::max(0, m_layout->findData(Preferences().layout())));
}

void PrintPanel::refresh() {
    const Paper paper = Preferences().paper();
    m_paper->setCurrentIndex(static_cast<int>(paper));
    listLayouts();
    PaperPages pages = printable().layOut(pageSizeOf(paper));
    setTextOrHide(*m_warning, joined({chosenLayout().problem,
                                      pages.empty() ? nothingToPrintText(exportFormat(m_form->currentData().toString()))
                                                    : missingFontWarning(pages)},
                                     "\n"));
    m_view->setPages(std::move(pages));
}

void askToPrintSeveral(const ExportJob& offered, const QString& format, QWidget* parent) {
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Print several"));
    const std::vector<ExportedCharacter> characters = offered.all<ExportedCharacter>();
    std::vector<std::pair<QCheckBox*, QSpinBox*>> rows;
    auto* panel = new PrintPanel(
        [&] {
            ExportJob job{.name = offered.name, .mapStyle = offered.mapStyle, .scene = offered.scene};
            for (std::size_t index = 0; index < rows.size(); ++index) {
                if (rows[index].first->isChecked()) {
                    ExportedCharacter chosen = characters[index];
                    chosen.count = rows[index].second->value();
                    job.subjects.emplace_back(std::move(chosen));
                }
            }
            return job;
        },
        format);
    // An encounter is printed whole.
    const bool skipsPrinted = offered.name.isEmpty() && !std::ranges::all_of(characters, wasPrinted);
    QBoxLayout* list = vbox({}, 4);
    for (const ExportedCharacter& each : characters) {
        const QString name = displayName(each.character);
        auto* tick = new QCheckBox(withoutMnemonic(dialog.fontMetrics().elidedText(name, Qt::ElideRight, 140)));
        tick->setChecked(!skipsPrinted || !wasPrinted(each));
        QSpinBox* count =
            numberField(Tr::tr("How many of %1").arg(name), 1, std::max(each.count, PartyMember::mostOfOneKind));
        count->setValue(each.count);
        QObject::connect(tick, &QCheckBox::toggled, panel, &PrintPanel::refresh);
        QObject::connect(count, &QSpinBox::valueChanged, panel, &PrintPanel::refresh);
        list->addLayout(hbox({growing(tick), count}));
        rows.emplace_back(tick, count);
    }
    if (skipsPrinted && std::ranges::any_of(characters, wasPrinted)) {
        list->addWidget(mutedLabel(Tr::tr("Ticked are those who changed since they were last printed.")));
    }
    list->addStretch();
    auto* side = new QWidget;
    side->setLayout(list);
    QWidget* area = scrolling(side);
    area->setFixedWidth(256);
    setPaddedLayout(
        &dialog, hbox({vbox({growing(area), button(Tr::tr("Close"), [&] { dialog.reject(); })}), growing(panel)}, 12));
    panel->refresh();
    resizeWithinScreen(dialog, {1000, 620});
    dialog.exec();
}

} // namespace heldenhaus
