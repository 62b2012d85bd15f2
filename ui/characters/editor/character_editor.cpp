#include "ui/characters/editor/character_editor.h"

#include "ui/characters/editor/budget_bar.h"
#include "ui/characters/editor/overview.h"
#include "ui/characters/pages/abilities_page.h"
#include "ui/characters/pages/advances_page.h"
#include "ui/characters/pages/companions_page.h"
#include "ui/characters/pages/creature_page.h"
#include "ui/characters/pages/edges_page.h"
#include "ui/characters/pages/folk_page.h"
#include "ui/characters/pages/gear/gear_page.h"
#include "ui/characters/pages/hindrances_page.h"
#include "ui/characters/pages/powers_page.h"
#include "ui/characters/pages/profile_page.h"
#include "ui/characters/pages/rules_page.h"
#include "ui/characters/pages/sheet_page.h"
#include "ui/characters/pages/traits_page.h"
#include "ui/kit/widgets/lazy_page.h"
#include "ui/kit/widgets/news_bar.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/kit/widgets/row_list.h"

#include <QTabBar>

namespace heldenhaus {
namespace {

EditorPage* makePage(PageId page, CharacterController& controller) {
    switch (page) {
    case PageId::Creature: return new CreaturePage(controller);
    case PageId::Abilities: return new AbilitiesPage(controller);
    case PageId::Companions: return new CompanionsPage(controller);
    case PageId::Profile: return new ProfilePage(controller);
    case PageId::Folk: return new FolkPage(controller);
    case PageId::Traits: return new TraitsPage(controller);
    case PageId::Hindrances: return new HindrancesPage(controller);
    case PageId::Edges: return new EdgesPage(controller);
    case PageId::Powers: return new PowersPage(controller);
    case PageId::Gear: return new GearPage(controller);
    case PageId::Advances: return new AdvancesPage(controller);
    case PageId::Rules: return new RulesPage(controller);
    case PageId::Sheet: break;
    }
    return new SheetPage(controller);
}

PageId pageFor(EntryKind kind) {
    if (kind > EntryKind::Item) {
        return kind == EntryKind::PowerModifier ? PageId::Powers : PageId::Abilities;
    }
    return std::array{PageId::Traits,     PageId::Traits, PageId::Folk, PageId::Edges,
                      PageId::Hindrances, PageId::Powers, PageId::Gear}
        .at(static_cast<std::size_t>(kind));
}

/// Where a finding can be put right.
PageId pageFor(const Finding& finding) {
    if (finding.advance || finding.pool == Pool::Advances) {
        return PageId::Advances;
    }
    switch (finding.code) {
    case FindingCode::Overspent:
    case FindingCode::HindrancePointsCapped: return PageId::Hindrances;
    case FindingCode::UnspentPoints: return finding.pool == Pool::Hindrance ? PageId::Edges : PageId::Traits;
    case FindingCode::TooManyEffects: return PageId::Abilities;
    case FindingCode::TooManyPowers:
    case FindingCode::OpenPowerSlots: return PageId::Powers;
    case FindingCode::HandsFull:
    case FindingCode::Overloaded:
    case FindingCode::InDebt: return PageId::Gear;
    default: return pageFor(finding.subject.kind);
    }
}

} // namespace

QString term(PageId page) {
    using enum PageId;
    return termFrom(page, is<Creature>(Tr::tr("Creature")), is<Profile>(Tr::tr("Profile")),
                    is<Folk>(term(EntryKind::Folk)), is<Traits>(Tr::tr("Traits")), is<Abilities>(Tr::tr("Abilities")),
                    is<Hindrances>(pluralTerm(EntryKind::Hindrance)), is<Edges>(pluralTerm(EntryKind::Edge)),
                    is<Powers>(pluralTerm(EntryKind::Power)), is<Gear>(Tr::tr("Gear")),
                    is<Companions>(Tr::tr("Companions")), is<Advances>(term(Pool::Advances)),
                    is<Rules>(Tr::tr("Rules")), is<Sheet>(Tr::tr("Sheet")));
}

CharacterEditor::CharacterEditor(CharacterDocument& document, Subject subject)
    : m_controller(new CharacterController(document, this)), m_settingNews(new NewsBar), m_pages(new PageTabs),
      m_subject(subject) {
    CharacterController& control = *m_controller;
    m_pages->tabBar()->setProperty("dense", true);
    for (const PageId page : allOf<PageId>()) {
        m_pages->addTab(new LazyPage(*m_pages, [page, &control] { return makePage(page, control); }), term(page));
    }
    showNeededPages();
    showPage(control.character().creature() != nullptr ? PageId::Creature : PageId::Profile);
    for (int tab = 0; tab < m_pages->count(); ++tab) {
        dynamic_cast<LazyPage&>(*m_pages->widget(tab)).activate();
    }
    std::ignore = shownPage();
    connect(&document, &CharacterDocument::changed, this, &CharacterEditor::showNeededPages);
    m_overview = new Overview(control);
    connect(m_overview, &Overview::findingChosen, this, [this](const Finding& finding) {
        showPage(pageFor(finding));
        shownPage().reveal(finding);
    });
    // News appears below the pages, so that it never moves a button from under the pointer.
    auto* news = new NewsBar;
    connect(m_controller, &CharacterController::news, news, [news](const QString& text) { news->tell(text); });
    connect(&document, &CharacterDocument::changed, news, &QWidget::hide);
    QBoxLayout* head = vbox({new BudgetBar(control), m_settingNews});
    head->setContentsMargins(12, 0, 0, 0);
    QBoxLayout* side = vbox({m_overview});
    side->setContentsMargins(0, 4, 0, 12);
    QBoxLayout* layout = vbox({head, growing(hbox({growing(vbox({growing(m_pages), news}, 0)), side}, 4))}, 4);
    layout->setContentsMargins(0, 2, 12, 0);
    setLayout(layout);

    connect(&document.settings(), &SettingStore::changed, this, &CharacterEditor::reviewSetting);
    connect(&document, &CharacterDocument::changed, this, [this] {
        if (m_controller->character().rules != m_reviewedRules) {
            reviewSetting();
        }
    });
    reviewSetting();
}

PageId CharacterEditor::currentPage() const { return static_cast<PageId>(m_pages->currentIndex()); }

EditorPage& CharacterEditor::shownPage() const {
    return dynamic_cast<EditorPage&>(dynamic_cast<LazyPage&>(*m_pages->currentWidget()).content());
}

void CharacterEditor::showPage(PageId page) {
    if (page == PageId::Creature || page == PageId::Traits) {
        page = needs(PageId::Creature) ? PageId::Creature : PageId::Traits;
    }
    m_askedFor.insert(page);
    m_pages->setTabVisible(static_cast<int>(page), true);
    m_pages->setCurrentIndex(static_cast<int>(page));
}

void CharacterEditor::showEntry(const EntryRef& entry) {
    showPage(pageFor(entry.kind));
    selectRowIn(shownPage(), toQString(entry.id));
}

void CharacterEditor::resizeEvent(QResizeEvent* event) {
    constexpr int roomyFrom = 1400;
    m_overview->setRoomy(width() >= roomyFrom);
    QWidget::resizeEvent(event);
}

bool CharacterEditor::needs(PageId page) const {
    const Character& character = m_controller->character();
    const Sheet& sheet = m_controller->sheet();
    const Creature* creature = character.creature();
    switch (page) {
    case PageId::Creature: return creature != nullptr;
    case PageId::Traits: return creature == nullptr;
    case PageId::Folk:
    case PageId::Advances: return creature == nullptr || m_askedFor.contains(page);
    default: break;
    }
    const bool isAnimal = creature != nullptr && creature->hasAnimalSmarts;
    const std::map<PageId, bool> optional{
        {PageId::Abilities, character.freeBuild.on || !character.abilities.empty() || !character.templates.empty()},
        {PageId::Hindrances, !isAnimal || !sheet.hindrances.empty()},
        {PageId::Powers, !isAnimal || !sheet.powers.empty() || sheet.derived.powerSlots.total > 0},
        {PageId::Companions, m_subject == Subject::Archetype && (!isAnimal || !character.companions.empty())}};
    return !optional.contains(page) || optional.at(page) || m_askedFor.contains(page) || page == currentPage();
}

void CharacterEditor::showNeededPages() {
    const PageId before = currentPage();
    for (const PageId page : allOf<PageId>()) {
        if (const bool isNeeded = needs(page); isNeeded != m_pages->isTabVisible(static_cast<int>(page))) {
            m_pages->setTabVisible(static_cast<int>(page), isNeeded);
        }
    }
    if (before != currentPage()) {
        showPage(before == PageId::Creature || before == PageId::Traits ? before : PageId::Profile);
    }
}

// No focus proxy does this: the Tab key would stop at the editor as at one control, and go round in a circle.
void CharacterEditor::focusPage() { dynamic_cast<LazyPage&>(*m_pages->currentWidget()).focusFirstControl(); }

Printable CharacterEditor::printable() const {
    const auto* preview = dynamic_cast<const SheetPage*>(&shownPage());
    return preview != nullptr ? preview->printable() : printableSheet(m_controller->document());
}

void CharacterEditor::reviewSetting() {
    const Character& character = m_controller->character();
    const Setting* installed = m_controller->document().installedSetting();
    const QString name = localised(character.rules.name);
    m_reviewedRules = character.rules;
    if (installed == nullptr) {
        m_settingNews->tell(Tr::tr("The setting “%1” is not installed. The character keeps its numbers, but the "
                                   "catalogues offer only what it has.")
                                .arg(name));
    } else if (!settingChanges(character, *installed).empty()) {
        m_settingNews->tell(
            Tr::tr("The setting “%1” has changed. The character keeps its numbers until you update it.").arg(name),
            Tr::tr("Update…"), [this] { m_controller->adopt(m_controller->document().setting()); });
    } else {
        m_settingNews->hide();
    }
}

} // namespace heldenhaus
