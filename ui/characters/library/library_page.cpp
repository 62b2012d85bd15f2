#include "ui/characters/library/library_page.h"

#include "ui/campaign/common/party_members.h"
#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/output/print/character/character_sheet.h"
#include "ui/printing/paper_view.h"
#include "ui/printing/print_panel.h"
#include "ui/storage/bundled.h"
#include "ui/storage/layout_store.h"
#include "ui/storage/preferences.h"
#include "ui/wording/character/explanation.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QTabBar>

namespace heldenhaus {

namespace {

QString sizeLabel(int size) { return term(Stat::Size) + u' ' + number(size); }

} // namespace

LibraryPage::LibraryPage(Workspace& workspace)
    : m_workspace(&workspace), m_index(&workspace.library()),
      m_list(new RowList(Tr::tr("Library"), RowShape::TwoLines)), m_shelves(new QTabBar),
      m_search(m_list->makeSearchField()), m_onlyFindings(new QCheckBox(Tr::tr("Has findings"))), m_count(mutedLabel()),
      m_source(mutedLabel()), m_preview(new PaperView),
      m_open(primaryButton(Tr::tr("Open"), [this] { openSelected(); })),
      m_join(button(Tr::tr("Add to the party"), [this] { joinParty(*m_workspace, m_list->selectedIds(), this); })) {
    explainIn(GuidePage::Library, *this);
    QLayout* filters = makeFilters();
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_source->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QLayout* left = vbox(
        {m_search, growing(m_list), hbox({growing(m_count), button(Tr::tr("Folders…"), [this] { editFolders(); })})});
    QLayout* right =
        vbox({hbox({m_open, m_join, button(Tr::tr("Print…"), [this] { printSelected(); }), growing(m_source)}),
              growing(m_preview->scrollable())});
    setPaddedLayout(this, vbox({filters, growing(hbox({growing(left, 2), growing(right, 3)}, 12))}));
    connect(m_onlyFindings, &QCheckBox::toggled, this, &LibraryPage::showEntries);
    connect(m_list, &RowList::currentIdChanged, this, &LibraryPage::showSelected);
    connect(m_list, &RowList::chosen, m_open, &QPushButton::click);
    connect(m_index, &LibraryIndex::changed, this, [this] {
        if (isVisible()) {
            offerValues();
            showEntries();
        }
    });
}

// Characters may have been saved since it was last in view.
void LibraryPage::showEvent(QShowEvent* event) {
    m_workspace->scanLibrary();
    QWidget::showEvent(event);
}

void LibraryPage::focusSearch() { m_search->setFocus(); }

void LibraryPage::showShelf(Shelf shelf) { m_shelves->setCurrentIndex(static_cast<int>(shelf)); }

QLayout* LibraryPage::makeFilters() {
    m_shelves->setAccessibleName(Tr::tr("Shelf"));
    m_shelves->setDrawBase(false);
    m_shelves->setExpanding(false);
    for (const QString& name : {Tr::tr("Everything"), Tr::tr("Characters"), Tr::tr("Creatures")}) {
        m_shelves->addTab(name);
    }
    connect(m_shelves, &QTabBar::currentChanged, this, &LibraryPage::showEntries);
    using Entry = const LibraryEntry&;
    return vbox(
        {hbox({m_shelves, Stretch(), m_onlyFindings}),
         hbox({addFilter(Shelf::Characters, Tr::tr("Any setting"),
                         [](Entry entry) { return QStringList{entry.setting}; }),
               addFilter(Shelf::Characters, Tr::tr("Any folk"), [](Entry entry) { return QStringList{entry.folk}; }),
               addFilter(Shelf::Characters, Tr::tr("Any rank"),
                         [](Entry entry) { return QStringList{entry.kind.isEmpty() ? term(entry.rank) : QString()}; }),
               addFilter(Shelf::Creatures, Tr::tr("Any kind"), [](Entry entry) { return QStringList{entry.kind}; }),
               addFilter(Shelf::Creatures, Tr::tr("Any Size"),
                         [](Entry entry) { return QStringList{sizeLabel(entry.bodySize)}; }),
               addFilter(Shelf::Creatures, Tr::tr("Any genre"), [](Entry entry) { return entry.genres; }),
               addFilter(Shelf::All, Tr::tr("Any edge"), [](Entry entry) { return entry.edges; }),
               addFilter(Shelf::All, Tr::tr("Any tag"), [](Entry entry) { return entry.tags; })},
              6)},
        6);
}

QComboBox* LibraryPage::addFilter(Shelf shelf, const QString& any,
                                  std::function<QStringList(const LibraryEntry&)> valuesOf) {
    QComboBox* box = comboBox(any, {any});
    box->setMaxVisibleItems(20);
    box->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(6);
    connect(box, &QComboBox::currentIndexChanged, this, &LibraryPage::showEntries);
    m_filters.push_back({box, std::move(valuesOf), shelf});
    return box;
}

void LibraryPage::offerValues() {
    // Ranks and Sizes go by their own order.
    QStringList ranks;
    for (int size = -10; size <= 40; ++size) {
        ranks << sizeLabel(size);
    }
    ranks << termsOf<Rank>();
    for (const auto& [box, valuesOf, shelf] : m_filters) {
        const QString chosen = box->currentIndex() > 0 ? box->currentText() : QString();
        QStringList values{chosen};
        for (const LibraryEntry& entry : m_index->entries()) {
            values << (entry.damage.isEmpty() ? valuesOf(entry) : QStringList());
        }
        values.removeDuplicates();
        values.removeAll(QString());
        std::ranges::sort(values, sortsBefore);
        std::ranges::stable_sort(values, {}, [&](const QString& value) { return ranks.indexOf(value); });
        const QSignalBlocker blocker(box);
        box->model()->removeRows(1, box->count() - 1);
        box->addItems(values);
        box->setCurrentIndex(static_cast<int>(values.indexOf(chosen)) + 1);
    }
}

void LibraryPage::showEntries() {
    const auto shelf = static_cast<Shelf>(m_shelves->currentIndex());
    for (const Filter& filter : m_filters) {
        filter.box->setHidden(filter.shelf != Shelf::All &&
                              (filter.shelf == Shelf::Creatures) != (shelf == Shelf::Creatures));
    }
    Rows rows;
    for (const LibraryEntry& entry : m_index->entries()) {
        if (shelf != Shelf::All && entry.kind.isEmpty() == (shelf == Shelf::Creatures)) {
            continue;
        }
        const bool isDamaged = !entry.damage.isEmpty();
        const bool passes = std::ranges::all_of(m_filters, [&](const Filter& filter) {
            return filter.box->isHidden() || filter.box->currentIndex() <= 0 ||
                   (!isDamaged && filter.valuesOf(entry).contains(filter.box->currentText()));
        });
        rows.push_back({.id = entry.path,
                        .title = entry.name,
                        .tag = joined(entry.tags.mid(0, 2)),
                        .detail = isDamaged ? Tr::tr("This file is damaged.") : entry.detail,
                        .detailTone = isDamaged ? Tone::Error : Tone::Muted,
                        .passesFilter = passes && (!m_onlyFindings->isChecked() || entry.hasFindings || isDamaged),
                        .search = entry.search});
        if (isDamaged || entry.hasFindings) {
            rows.back().icon = isDamaged ? Icon::Error : Icon::Warning;
            rows.back().iconTone = isDamaged ? Tone::Error : Tone::Warning;
        }
    }
    m_count->setText(m_index->isScanning() ? Tr::tr("Scanning…") : Tr::tr("Entries: %1").arg(rows.size()));
    m_list->setRows(std::move(rows));
    m_list->selectFirstIfNone();
    showSelected();
}

const LibraryEntry* LibraryPage::selected() const {
    return findBy(m_index->entries(), &LibraryEntry::path, m_list->currentId());
}

void LibraryPage::showSelected() {
    const LibraryEntry* entry = selected();
    const FileResult<Character> character = entry != nullptr
                                                ? loadAnyArchetype(entry->path, m_workspace->settings().library())
                                                : std::unexpected(QString());
    const bool isBundled = entry != nullptr && entry->isBundled();
    m_open->setEnabled(character.has_value());
    m_open->setText(isBundled ? Tr::tr("Open a copy") : Tr::tr("Open"));
    m_join->setEnabled(character.has_value());
    const QString source = isBundled ? Tr::tr("Comes with Heldenhaus") : QFileInfo(m_list->currentId()).fileName();
    m_source->setText(character ? source : character.error());
    m_source->setToolTip(plainToolTip(isBundled ? QString() : QDir::toNativeSeparators(m_list->currentId())));
    m_preview->setPages(character
                            ? layOutSheet(describe(*character, character->rules), pageSizeOf(Preferences().paper()),
                                          ExportJob{.layout = chosenLayout().layout}.layoutFor(*character))
                            : PaperPages());
}

void LibraryPage::openSelected() {
    QStringList failures;
    for (const QString& path : m_list->selectedIds()) {
        if (const auto opened = m_workspace->open(path); !opened) {
            failures << opened.error();
        }
    }
    showFailures(this, failures);
}

ExportJob LibraryPage::selectedJob() {
    ExportJob job;
    QStringList failures;
    for (const QString& path : m_list->selectedIds()) {
        if (const auto character = loadAnyArchetype(path, m_workspace->settings().library())) {
            job.subjects.emplace_back(exportable(*character, m_workspace->settings().library()));
        } else {
            failures << character.error();
        }
    }
    showFailures(this, failures);
    return job;
}

void LibraryPage::printSelected() {
    if (const ExportJob job = selectedJob(); !job.subjects.empty()) {
        askToPrintSeveral(job, "cards", this);
    }
}

void LibraryPage::editFolders() {
    QStringList stored = Preferences().libraryFolders();
    std::vector<QString> folders(stored.begin(), stored.end());
    const auto choose = [](QWidget* parent, QString& folder) {
        folder = QFileDialog::getExistingDirectory(parent, Tr::tr("Library"),
                                                   folder.isEmpty() ? Preferences().lastFolder() : folder);
        return !folder.isEmpty();
    };
    const auto build = [&](Form& form) {
        form.remark(Tr::tr("The library lists the characters that you have saved or opened, and all in these folders "
                           "and below them."));
        form.list(Tr::tr("Folders"), folders, QDir::toNativeSeparators, choose);
    };
    if (editInDialog(this, Tr::tr("Library"), build)) {
        stored = QStringList(folders.begin(), folders.end());
        Preferences().setLibraryFolders(stored);
        m_workspace->scanLibrary();
    }
}

} // namespace heldenhaus
