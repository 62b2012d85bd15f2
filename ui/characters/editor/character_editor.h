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

KEYED_ENUM(PageId, (Creature, "creature"), (Profile, "profile"), (Folk, "folk"), (Traits, "traits"),
           (Abilities, "abilities"), (Hindrances, "hindrances"), (Edges, "edges"), (Powers, "powers"), (Gear, "gear"),
           (Companions, "companions"), (Advances, "advances"), (Rules, "rules"), (Sheet, "sheet"));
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
