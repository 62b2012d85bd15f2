#pragma once

#include "ui/documents/character_controller.h"
#include "ui/printing/page_dialogs.h"

#include <QWidget>

#include <set>

class QTabWidget;

namespace heldenhaus {

class EditorPage;
class NewsBar;
class Overview;

enum class PageId : std::uint8_t {
    Creature,
    Profile,
    Folk,
    Traits,
    Abilities,
    Hindrances,
    Edges,
    Powers,
    Gear,
    Companions,
    Advances,
    Rules,
    Sheet
};
constexpr auto keysOf(PageId /*tag*/) {
    return keys("creature", "profile", "folk", "traits", "abilities", "hindrances", "edges", "powers", "gear",
                "companions", "advances", "rules", "sheet");
}
QString term(PageId page);

/// All the widgets for one open archetype.
class CharacterEditor : public QWidget {
public:
    enum class Subject : std::uint8_t { Archetype, Companion };
    explicit CharacterEditor(CharacterDocument& document, Subject subject = Subject::Archetype);

    [[nodiscard]] CharacterController& controller() const { return *m_controller; }
    [[nodiscard]] PageId currentPage() const;
    /// Brings in a page that the character had no need of. For a creature, its own page stands in for Traits.
    void showPage(PageId page);
    /// Selects it in the catalogue of its page.
    void showEntry(const EntryRef& entry);
    void focusPage();
    /// What the Sheet page shows while it is in view, else the present sheet.
    [[nodiscard]] Printable printable() const;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    [[nodiscard]] EditorPage& shownPage() const;
    /// Says so if the setting is missing or has changed.
    void reviewSetting();
    [[nodiscard]] bool needs(PageId page) const;
    void showNeededPages();

    CharacterController* m_controller;
    NewsBar* m_settingNews;
    QTabWidget* m_pages;
    Overview* m_overview = nullptr;
    Setting m_reviewedRules;
    Subject m_subject;
    std::set<PageId> m_askedFor;
};

} // namespace heldenhaus
