#include "ui/printing/layout_dialog.h"

#include "core/base/algorithms.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/printing/paper_view.h"
#include "ui/storage/layout_store.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/language.h"

#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QDialog>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

#include <ranges>

namespace heldenhaus {

namespace {

class LayoutDialog : public QDialog {
public:
    LayoutDialog(ExportJob job, QWidget* parent)
        : QDialog(parent), m_job(std::move(job)), m_layout(m_job.sharedLayout()),
          m_name(new QLineEdit(toQString(m_layout.name))), m_sections(new QListWidget),
          m_accent(button(Tr::tr("Accent colour…"), [this] { askForAccent(); })), m_view(new PaperView) {
        setWindowTitle(Tr::tr("Layout"));
        m_name->setAccessibleName(Tr::tr("Name"));
        m_name->setPlaceholderText(Tr::tr("My layout"));
        auto* edgeTracks = new QCheckBox(Tr::tr("Tracks along the paper's edge"));
        edgeTracks->setChecked(m_layout.hasEdgeTracks);
        connect(edgeTracks, &QCheckBox::toggled, this, [this](bool on) {
            m_layout.hasEdgeTracks = on;
            preview();
        });
        listSections();
        QComboBox* design = makeDesignBox();
        QPushButton* remove = button(Tr::tr("Delete"), [this] { removeLayout(); });
        remove->setEnabled(!m_layout.name.empty());
        QLayout* side = vbox({fieldLabel(m_name), m_name, fieldLabel(design), design, m_accent, edgeTracks,
                              hbox({fieldLabel(m_sections), Stretch(),
                                    iconButton(Icon::Up, Tr::tr("Move up"), [this] { moveSection(-1); }),
                                    iconButton(Icon::Down, Tr::tr("Move down"), [this] { moveSection(1); })}),
                              growing(m_sections)},
                             6);
        setPaddedLayout(this, vbox({growing(hbox({growing(side), growing(m_view->scrollable(), 3)}, 12)),
                                    hbox({remove, Stretch(), button(Tr::tr("Cancel"), [this] { reject(); }),
                                          primaryButton(Tr::tr("Save"), [this] { save(); })})}));
        resizeWithinScreen(*this, {1000, 620});
        preview();
    }

private:
    QComboBox* makeDesignBox() {
        QComboBox* box = comboBox(Tr::tr("Design"), termsOf<Design>());
        box->setCurrentIndex(static_cast<int>(m_layout.design));
        connect(box, &QComboBox::currentIndexChanged, this, [this](int index) {
            SheetLayout& layout = m_layout;
            const bool hasOwnAccent = layout.accent != layoutOf(layout.design).accent;
            layout.design = static_cast<Design>(index);
            layout.accent = hasOwnAccent ? layout.accent : layoutOf(layout.design).accent;
            preview();
        });
        return box;
    }

    void listSections() {
        m_sections->setAccessibleName(Tr::tr("Sections"));
        m_sections->setDragDropMode(QAbstractItemView::InternalMove);
        std::vector<Section> order = m_layout.sections;
        std::ranges::copy_if(allOf<Section>(), std::back_inserter(order),
                             [this](Section section) { return !contains(m_layout.sections, section); });
        for (const Section section : order) {
            auto* item = new QListWidgetItem(term(section), m_sections);
            item->setData(Qt::UserRole, static_cast<int>(section));
            item->setCheckState(contains(m_layout.sections, section) ? Qt::Checked : Qt::Unchecked);
        }
        connect(m_sections, &QListWidget::itemChanged, this, &LayoutDialog::preview);
        connect(m_sections->model(), &QAbstractItemModel::rowsMoved, this, &LayoutDialog::preview);
    }

    void moveSection(int by) {
        const int row = m_sections->currentRow();
        if (row >= 0 && row + by >= 0 && row + by < m_sections->count()) {
            m_sections->insertItem(row + by, m_sections->takeItem(row));
            m_sections->setCurrentRow(row + by);
            preview();
        }
    }

    void askForAccent() {
        if (const QColor colour = QColorDialog::getColor(QColor::fromRgb(m_layout.accent.value), this);
            colour.isValid()) {
            m_layout.accent = {colour.rgb() & RGB_MASK};
            preview();
        }
    }

    void preview() {
        m_layout.sections.clear();
        for (int row = 0; row < m_sections->count(); ++row) {
            if (const QListWidgetItem* item = m_sections->item(row); item->checkState() == Qt::Checked) {
                m_layout.sections.push_back(static_cast<Section>(item->data(Qt::UserRole).toInt()));
            }
        }
        QPixmap swatch(14, 14);
        swatch.fill(QColor::fromRgb(m_layout.accent.value));
        m_accent->setIcon(swatch);
        m_job.layout = m_layout;
        m_view->setPages(exportFormat("pdf").pages(m_job));
    }

    void save() {
        const QString name =
            m_name->text().trimmed().isEmpty() ? m_name->placeholderText() : m_name->text().simplified();
        const bool takesAnother = name != toQString(m_layout.name) && QFile::exists(ownLayoutPath(name));
        if (takesAnother && !askToGoAhead(this, windowTitle(), Tr::tr("There is a layout “%1” already.").arg(name),
                                          Tr::tr("Replace"))) {
            return;
        }
        SheetLayout named = m_layout;
        named.name = name.toStdString();
        if (const FileResult<QString> path = saveLayout(named)) {
            Preferences().setLayout(*path);
            accept();
        } else {
            showFailure(this, path.error());
        }
    }

    void removeLayout() {
        if (!askToGoAhead(this, windowTitle(), Tr::tr("Delete the layout “%1”?").arg(layoutName(m_layout)),
                          Tr::tr("Delete"))) {
            return;
        }
        if (QFile file(Preferences().layout()); file.remove()) {
            accept();
        } else {
            showFailure(this, file.errorString());
        }
    }

    ExportJob m_job;
    SheetLayout m_layout;
    QLineEdit* m_name;
    QListWidget* m_sections;
    QPushButton* m_accent;
    PaperView* m_view;
};

} // namespace

void askForLayout(const ExportJob& job, QWidget* parent) {
    ExportJob first{.paper = Preferences().paper(), .layout = chosenLayout().layout};
    std::ranges::copy(job.subjects | std::views::take(1), std::back_inserter(first.subjects));
    LayoutDialog(first, parent).exec();
}

} // namespace heldenhaus
