#pragma once

#include "core/character/rule_book.h"
#include "ui/documents/character_document.h"
#include "ui/wording/character/character_words.h"

namespace heldenhaus {

/// Carries a widget's step to the document, asking the user on the way where the rules have a question.
class CharacterController : public QObject {
    Q_OBJECT

public:
    CharacterController(CharacterDocument& document, QWidget* dialogParent);

    [[nodiscard]] CharacterDocument& document() const { return *m_document; }
    [[nodiscard]] const Character& character() const { return m_document->character(); }
    [[nodiscard]] const Sheet& sheet() const { return m_document->sheet(); }
    [[nodiscard]] RuleBook book() const { return {character(), m_document->setting()}; }
    [[nodiscard]] CharacterWords words() const { return {character(), sheet(), m_document->setting()}; }
    template <class E> [[nodiscard]] bool isOfOtherEra(const E& entry) const {
        // What the character carries may be from before its setting had eras.
        const E* installed = m_document->setting().of<E>().find(entry.id);
        return !entry.custom &&
               !belongsTo(installed != nullptr ? *installed : entry, m_document->setting().constants.eras);
    }
    /// All that the character can choose from, for forms.
    [[nodiscard]] Setting allRules() const;

    /// False if the step was refused or its question declined. May open a dialog, so never call it from a model.
    bool perform(const Step& step);
    /// For a character that was built without steps. One undo step; false if it was refused.
    bool replace(Character built, const QString& undoText);
    /// Lists what would change, and asks.
    void adopt(const Setting& setting);

signals:
    /// Empty once a step has gone through that needs no comment.
    void news(const QString& text);

private:
    bool commit(Outcome outcome, const QString& undoText);
    Outcome askAndApply(const Step& step, const Objection& question);

    CharacterDocument* m_document;
    QWidget* m_dialogParent;
};

} // namespace heldenhaus
