#include "ui/documents/character_document.h"

#include "ui/wording/character/character_words.h"

#include <QFileInfo>

namespace heldenhaus {

CharacterDocument::CharacterDocument(Character character, QString path, const SettingStore& settings)
    : Document(std::move(path), settings) {
    show(std::move(character));
    connect(&settings, &SettingStore::changed, this, [this] { show(m_character); });
}

QString CharacterDocument::title() const {
    const bool hasName = !trimmed(m_character.profile[ProfileField::Name]).empty();
    return hasName || path().isEmpty() ? displayName(m_character) : QFileInfo(path()).completeBaseName();
}

void CharacterDocument::commit(Character changed, const QString& undoText, std::optional<int> mergeKey) {
    if (changed != m_character) {
        undoStack().push(new Snapshot<Character>(
            m_character, std::move(changed), [this](const Character& value) { show(value); }, undoText, mergeKey));
    }
}

void CharacterDocument::showSaved(Character character) {
    undoStack().clear();
    show(std::move(character));
    markSaved(path());
}

void CharacterDocument::show(Character character) {
    m_character = std::move(character);
    m_sheet = evaluate(m_character);
    m_installed = settings().library().find(m_character.rules.id);
    emit changed();
}

} // namespace heldenhaus
