#include "ui/window/characters_tab.h"

#include "core/base/algorithms.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/campaign/common/party_members.h"
#include "ui/characters/library/library_page.h"
#include "ui/characters/pages/editor_page.h"
#include "ui/characters/preparation/preparation.h"
#include "ui/characters/preparation/template_dialog.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/window/welcome_page.h"
#include "ui/wording/character/explanation.h"

#include <QDir>
#include <QMenu>
#include <QPushButton>

#include <set>

namespace heldenhaus {

namespace {

/// Namesakes, as from two copies of a folder, are told apart by where they lie.
QString subtitleOf(const CharacterDocument& document, bool hasNamesake) {
    if (hasNamesake && !document.path().isEmpty()) {
        return QDir::toNativeSeparators(document.path().section(u'/', -3));
    }
    return CharacterWords(document.character(), document.sheet(), document.setting()).rankAndFolk();
}

} // namespace

CharactersTab::CharactersTab(Workspace& workspace, FileCommands& files)
    : m_workspace(&workspace), m_files(&files), m_sidebar(new QWidget),
      m_open(new RowList(Tr::tr("Open characters"), RowShape::TwoLines)), m_partyPanel(new QWidget),
      m_party(new RowList(Tr::tr("Party members"), RowShape::Wrapped)), m_editors(new PageStack) {
    m_partyPanel->setLayout(vbox({mutedLabel(Tr::tr("Also in the party")), m_party}, 2));
    m_partyPanel->setFixedHeight(150);
    connect(m_party, &RowList::chosen, this,
            [this](const QString& id) { openMember(*m_workspace, id.toUInt(), this); });
    QBoxLayout* side =
        vbox({growing(m_open), m_partyPanel, button(Tr::tr("New character…"), [this] { m_files->askForNew(); }),
              button(Tr::tr("New creature"), [this] { m_files->beginCreature(); }),
              button(Tr::tr("Build for me…"), [this] { askToPrepare(*m_workspace, this); }),
              button(Tr::tr("Templates…"), [this] { askForTemplatesOfOpen(); }),
              button(Tr::tr("Library"), [this] { showLibrary(); })},
             4);
    side->setContentsMargins(12, 2, 0, 12);
    m_sidebar->setLayout(side);
    m_sidebar->setFixedWidth(180);
    setLayout(hbox({m_sidebar, growing(m_editors)}, 0));
    const auto documentOf = [this](const QString& id) {
        const auto index = indexIn(id);
        return index && *index < m_workspace->documents().size() ? m_workspace->documents()[*index].get() : nullptr;
    };
    connect(m_open, &RowList::currentIdChanged, this, [this, documentOf] {
        if (CharacterDocument* document = documentOf(m_open->currentId());
            document != nullptr && document != m_workspace->current()) {
            m_workspace->setCurrent(document);
        }
    });
    connect(&workspace, &Workspace::changed, this, &CharactersTab::refresh);

    refresh();
}

QWidget* CharactersTab::makeSwitcher() {
    m_switcher = menuButton({});
    m_switcher->setAccessibleName(m_open->accessibleName());
    connect(m_switcher->menu(), &QMenu::aboutToShow, this, &CharactersTab::fillSwitcher);
    showSidebar();
    return m_switcher;
}

void CharactersTab::fillSwitcher() {
    QMenu& menu = *m_switcher->menu();
    menu.clear();
    for (const auto& document : m_workspace->documents()) {
        QAction* action =
            menu.addAction(withoutMnemonic(document->title()) + (document->isModified() ? " ●" : ""), document.get(),
                           [this, each = document.get()] { m_workspace->setCurrent(each); });
        action->setCheckable(true);
        action->setChecked(document.get() == m_workspace->current());
    }
    menu.addSeparator();
    for (const QPushButton* each : m_sidebar->findChildren<QPushButton*>()) {
        menu.addAction(each->text(), each, &QPushButton::click);
    }
}

void CharactersTab::showSidebar() {
    const bool isWanted = m_editors->currentWidget() != m_welcome || !m_partyPanel->isHidden();
    m_sidebar->setHidden(!isWanted || m_isNarrow);
    if (m_switcher != nullptr) {
        m_switcher->setText(withDetail(m_open->accessibleName(), number(std::ssize(m_workspace->documents()))) + "  ");
        m_switcher->setHidden(!isWanted || !m_isNarrow || m_workspace->area() != Area::Characters);
    }
}

void CharactersTab::resizeEvent(QResizeEvent* event) {
    constexpr int wideFrom = 1220;
    m_isNarrow = width() < wideFrom;
    showSidebar();
    QWidget::resizeEvent(event);
}

CharacterEditor* CharactersTab::currentEditor() const {
    const auto found = m_editorFor.find(m_workspace->current());
    return found != m_editorFor.end() ? found->second : nullptr;
}

std::optional<Printable> CharactersTab::printable() {
    if (currentEditor() != nullptr) {
        return currentEditor()->printable();
    }
    const ExportJob job = m_editors->currentWidget() == m_library ? m_library->selectedJob() : ExportJob();
    return job.subjects.empty() ? std::nullopt : std::optional(printableAs(exportFormat("pdf"), job, job.title()));
}

void CharactersTab::askForTemplatesOfOpen() {
    std::vector<CharacterDocument*> open;
    std::ranges::transform(m_workspace->documents(), std::back_inserter(open),
                           &std::unique_ptr<CharacterDocument>::get);
    askForTemplates(open, m_workspace->current(), this);
}

void CharactersTab::showLibrary(std::optional<Shelf> shelf) {
    if (m_library == nullptr) {
        m_editors->addWidget(m_library = new LibraryPage(*m_workspace));
    }
    m_editors->setCurrentWidget(m_library);
    m_workspace->setCurrent(nullptr);
    if (shelf) {
        m_library->showShelf(*shelf);
    }
    m_library->focusSearch();
}

void CharactersTab::showParty() {
    Rows rows;
    for (std::size_t place = 0; const PartyMember& member : m_workspace->campaign().campaign().party) {
        // Whoever is open stands in the list above.
        if (m_workspace->documentAt(toQString(member.archetype)) == nullptr) {
            rows.push_back({.id = indexId(place),
                            .title = withCount(member.count, toQString(member.name)),
                            .toolTip = linkToolTip(member.archetype)});
        }
        ++place;
    }
    m_partyPanel->setHidden(rows.empty());
    m_party->setRows(std::move(rows));
}

void CharactersTab::refresh() {
    const auto& documents = m_workspace->documents();
    std::erase_if(m_editorFor, [&](const auto& entry) {
        const bool isClosed = findBy(documents, &std::unique_ptr<CharacterDocument>::get, entry.first) == nullptr;
        if (isClosed) {
            delete entry.second;
        }
        return isClosed;
    });
    CharacterDocument* current = m_workspace->current();
    const bool isNew = current != nullptr && !m_editorFor.contains(current);
    if (isNew) {
        m_editors->addWidget(m_editorFor[current] = new CharacterEditor(*current));
    }
    const bool showsLibrary = current == nullptr && m_library != nullptr && m_editors->currentWidget() == m_library;
    if (current == nullptr && m_welcome == nullptr) {
        m_editors->addWidget(m_welcome =
                                 new WelcomePage(*m_workspace, *m_files, [this](Shelf shelf) { showLibrary(shelf); }));
    }
    if (!showsLibrary) {
        m_editors->setCurrentWidget(current != nullptr ? currentEditor() : m_welcome);
    }
    showParty();
    showSidebar();
    // Not in a text field, where the next paste or key would change a character that was only opened.
    if (isNew) {
        (m_switcher != nullptr && m_switcher->isVisible() ? static_cast<QWidget*>(m_switcher) : m_open)->setFocus();
    }
    Rows rows;
    QString currentId;
    std::set<const CharacterDocument*> party;
    for (const PartyMember& member : m_workspace->campaign().campaign().party) {
        party.insert(m_workspace->documentAt(toQString(member.archetype)));
    }
    std::map<QString, int> titleCounts;
    for (const auto& document : documents) {
        ++titleCounts[document->title()];
    }
    for (const auto& document : documents) {
        if (document.get() == current) {
            currentId = indexId(rows.size());
        }
        rows.push_back(
            {.id = indexId(rows.size()),
             .title = document->title(),
             .tag = joined(
                 {textIf(party.contains(document.get()), Tr::tr("Party")), textIf(document->isModified(), "●")}, " "),
             .detail = subtitleOf(*document, titleCounts[document->title()] > 1),
             .toolTip = plainToolTip(joined({document->title(), QDir::toNativeSeparators(document->path())}, "\n"))});
    }
    m_open->setRows(std::move(rows));
    if (!m_open->selectId(currentId)) {
        m_open->clearSelection();
    }
}

} // namespace heldenhaus
