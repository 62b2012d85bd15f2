#pragma once

#include "ui/documents/character_document.h"
#include "ui/documents/live_page.h"

#include <QTimer>

namespace heldenhaus {

class PaperView;

/// The character's card, drawn anew once the edits pause.
class LiveCard : public LivePage {
public:
    explicit LiveCard(const CharacterDocument& document);

protected:
    void refresh() override { m_pause.start(); }

private:
    PaperView* m_view;
    QTimer m_pause;
};

} // namespace heldenhaus
