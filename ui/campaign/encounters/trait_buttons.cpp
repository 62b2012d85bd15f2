#include "ui/campaign/encounters/trait_buttons.h"

#include "ui/kit/widgets/controls.h"
#include "ui/wording/character_words.h"
#include "ui/wording/numbers.h"
#include "ui/wording/sheet_words.h"

#include <QGridLayout>
#include <QPushButton>

namespace heldenhaus {

TraitButtons::TraitButtons(std::function<void(const TraitId&)> roll)
    : m_roll(std::move(roll)), m_grid(new QGridLayout(this)) {
    m_grid->setSpacing(3);
    m_grid->setContentsMargins({});
}

void TraitButtons::showTraitsOf(const Participant& participant) {
    const CharacterWords words(participant.character(), participant.sheet(), participant.character().rules);
    constexpr int across = 3;
    constexpr int narrowestColumn = 160;
    m_traits.clear();
    // Each button that appears would otherwise lay out all others.
    m_grid->setEnabled(false);
    for (int place = 0; const TraitLine& trait : participant.sheet().traits) {
        if (!trait.die.isTrained()) {
            continue;
        }
        const std::size_t index = m_traits.size();
        m_traits.push_back(trait.id);
        if (index == m_buttons.size()) {
            m_buttons.push_back(narrowButton([this, index] { m_roll(m_traits.at(index)); }));
        }
        QPushButton* each = m_buttons[index];
        each->setText(withoutMnemonic(dieText({.level = trait.die.level, .flat = trait.die.flat + trait.roll.total}) +
                                      "  " + words.name(trait.id)));
        each->setAccessibleName(words.name(trait.id));
        const int span = each->sizeHint().width() > narrowestColumn ? 2 : 1;
        place += (place % across) + span > across ? 1 : 0;
        m_grid->removeWidget(each);
        m_grid->addWidget(each, place / across, place % across, 1, span);
        place += span;
    }
    for (std::size_t index = 0; index < m_buttons.size(); ++index) {
        m_buttons[index]->setVisible(index < m_traits.size());
    }
    m_grid->setEnabled(true);
    m_grid->update();
}

} // namespace heldenhaus
