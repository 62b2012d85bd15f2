#pragma once

#include "core/evaluation/sheet.h"
#include "core/files/archetype_file.h"
#include "ui/documents/document.h"
#include "ui/output/export_job.h"

namespace heldenhaus {

/// One open archetype.
class CharacterDocument : public Document {
public:
    CharacterDocument(Character character, QString path, const SettingStore& settings);

    [[nodiscard]] const Character& character() const { return m_character; }
    [[nodiscard]] const Sheet& sheet() const { return m_sheet; }
    /// Null if the character's setting is not installed.
    [[nodiscard]] const Setting* installedSetting() const { return m_installed.get(); }
    /// The installed setting, else the character's own definitions.
    [[nodiscard]] const Setting& setting() const { return m_installed ? *m_installed : m_character.rules; }

    [[nodiscard]] ExportedCharacter exported() const {
        ExportedCharacter subject = exportable(m_character, settings().library());
        subject.home = m_findHome ? m_findHome(path()) : NamedTexts();
        return subject;
    }
    /// The campaign knows the house of the character in a file.
    void findHomeBy(std::function<NamedTexts(const QString&)> find) { m_findHome = std::move(find); }
    [[nodiscard]] std::function<std::string()> frozenText() const override {
        return std::bind_front(writeArchetype, m_character);
    }
    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString suffix() const override { return "hero"; }
    /// For a character that was written to this document's file. The undo history ends.
    void showSaved(Character character);

private:
    /// Only the controller changes the character, as it checks each change first.
    friend class CharacterController;

    /// Adds one undo step.
    void commit(Character changed, const QString& undoText, std::optional<int> mergeKey = {});
    void show(Character character);

    Character m_character;
    Sheet m_sheet;
    std::function<NamedTexts(const QString&)> m_findHome;
    std::shared_ptr<const Setting> m_installed;
};

} // namespace heldenhaus
