#pragma once

#include "ui/documents/character_controller.h"
#include "ui/documents/live_page.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"

namespace heldenhaus {

/// One page of the character editor.
class EditorPage : public LivePage {
public:
    explicit EditorPage(CharacterController& controller) : LivePage(controller.document()), m_controller(&controller) {}

    /// Puts the focus on what a finding is about.
    virtual void reveal(const Finding& /*finding*/) {}

protected:
    [[nodiscard]] CharacterController& controller() const { return *m_controller; }
    [[nodiscard]] const Character& character() const { return m_controller->character(); }
    [[nodiscard]] const Sheet& sheet() const { return m_controller->sheet(); }
    [[nodiscard]] CharacterWords words() const { return m_controller->words(); }
    bool perform(const Step& step) { return m_controller->perform(step); }

private:
    CharacterController* m_controller;
};

} // namespace heldenhaus
