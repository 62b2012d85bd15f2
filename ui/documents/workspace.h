#pragma once

#include "ui/documents/area.h"
#include "ui/documents/campaign_document.h"
#include "ui/documents/character_document.h"
#include "ui/documents/setting_draft.h"

#include <QUndoGroup>

namespace heldenhaus {

class LibraryIndex;

/// The open archetypes and the campaign, and which of them is current. It asks no questions.
class Workspace : public QObject {
    Q_OBJECT

public:
    /// Starts with an empty campaign.
    explicit Workspace(SettingStore& settings);

    [[nodiscard]] SettingStore& settings() const { return *m_settings; }
    [[nodiscard]] QUndoGroup& undoGroup() { return m_undoGroup; }
    [[nodiscard]] const std::vector<std::unique_ptr<CharacterDocument>>& documents() const { return m_documents; }
    /// Null if none is open.
    [[nodiscard]] CharacterDocument* current() const { return m_current; }
    [[nodiscard]] CharacterDocument* documentAt(const QString& path) const;
    /// As it is in its open document, or else in its file.
    [[nodiscard]] FileResult<Character> characterAt(const QString& path) const;

    /// The files of the open characters.
    [[nodiscard]] QStringList openPaths() const;

    /// The one index that all lists of the library share. It is empty until the first `scanLibrary`.
    [[nodiscard]] const LibraryIndex& library();
    /// For a list that comes into view. Only what has changed is read again.
    void scanLibrary();
    /// Before the language changes, as the index holds words. No list may be using it.
    void forgetLibrary();

    /// Fails if a document other than `saving` has that file.
    [[nodiscard]] FileResult<> checkNotOpen(const QString& path, const Document* saving) const;

    [[nodiscard]] CampaignDocument& campaign() const { return *m_campaign; }
    void setCampaign(Campaign campaign, const QString& path);
    void newCampaign();

    /// Fails if the setting that it extends is missing. `path` is empty for a new one.
    FileResult<SettingDraft*> addDraft(SettingSource source, const QString& path);
    void closeDraft(const SettingDraft& draft);
    [[nodiscard]] const std::vector<std::unique_ptr<SettingDraft>>& drafts() const { return m_drafts; }

    /// Those with unsaved changes: characters, then the campaign, then settings.
    [[nodiscard]] std::vector<Document*> unsaved() const;

    [[nodiscard]] Area area() const { return m_area; }
    void setArea(Area area);
    /// Stays in whichever of the campaign's areas is in view. From the characters it goes to a fight under way, if any.
    void showCampaign();
    /// What save, undo and print act on; null among the characters while none is open.
    [[nodiscard]] Document* active() const;
    void activate(Document& document);

    CharacterDocument& add(Character character, const QString& path = {});
    /// Counts as changed until it is saved.
    void addUnsaved(Character character) { add(std::move(character)).undoStack().resetClean(); }
    /// A file that is open already just becomes current. What is bundled opens as a copy without a file.
    FileResult<> open(const QString& path, const Encoding& encoding = {});
    /// An unsaved copy.
    void duplicate(const CharacterDocument& original);
    void close(CharacterDocument& document);
    void setCurrent(CharacterDocument* document);

    /// Moves money from the purse of the house's owner into its treasury, or back if it is negative, and saves both.
    /// Neither can be undone past it, as that would undo one half. If it fails, no money has moved.
    FileResult<> transfer(const HouseId& house, Money amount);

signals:
    /// The list, the current document, or the title or state of one.
    void changed();
    /// The old document lives until this has been emitted.
    void campaignReplaced();
    // For the window to show its page, and to offer the generator.
    void partyWanted();
    void newPartyWanted();

private:
    SettingStore* m_settings;
    QUndoGroup m_undoGroup;
    std::vector<std::unique_ptr<CharacterDocument>> m_documents;
    CharacterDocument* m_current = nullptr;
    std::unique_ptr<CampaignDocument> m_campaign;
    std::vector<std::unique_ptr<SettingDraft>> m_drafts;
    /// A child of this object.
    LibraryIndex* m_library = nullptr;
    Area m_area = Area::Characters;
};

} // namespace heldenhaus
