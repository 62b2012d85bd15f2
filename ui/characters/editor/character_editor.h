#pragma once

#include "ui/documents/character_controller.h"
#include "ui/documents/page_dialogs.h"

#include <QWidget>

class QTabWidget;

namespace heldenhaus {

class EditorPage;
class NewsBar;

enum class PageId : std::uint8_t { Profile, Folk, Traits, Hindrances, Edges, Powers, Gear, Advances, Rules, Sheet };
constexpr auto keysOf(PageId /*tag*/) {
    return keys("profile", "folk", "traits", "hindrances", "edges", "powers", "gear", "advances", "rules", "sheet");
}
QString term(PageId page);

/// All the widgets for one open archetype.
class CharacterEditor : public QWidget {
public:
    explicit CharacterEditor(CharacterDocument& document);

    [[nodiscard]] CharacterController& controller() const { return *m_controller; }
    [[nodiscard]] PageId currentPage() const;
    void showPage(PageId page);
    void focusPage();
    /// What the Sheet page shows while it is in view, else the present sheet.
    [[nodiscard]] Printable printable() const;

private:
    [[nodiscard]] EditorPage& shownPage() const;
    /// Says so if the setting is missing or has changed.
    void reviewSetting();

    CharacterController* m_controller;
    NewsBar* m_settingNews;
    QTabWidget* m_pages;
    Setting m_reviewedRules;
};

} // namespace heldenhaus
