#include "ui/campaign/encounters/trait_buttons.h"

#include "ui/kit/widgets/controls.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/numbers.h"

#include <QGridLayout>
#include <QPushButton>

namespace heldenhaus {

QWidget* traitButtons(const Participant& participant, const std::function<void(const TraitId&)>& roll) {
    const CharacterWords words(participant.character(), participant.sheet(), participant.character().rules);
    constexpr int across = 3;
    constexpr int narrowestColumn = 160;
    auto* buttons = new QWidget;
    auto* grid = new QGridLayout(buttons);
    grid->setSpacing(3);
    grid->setContentsMargins({});
    for (int place = 0; const TraitLine& trait : participant.sheet().traits) {
        if (!trait.die.isTrained()) {
            continue;
        }
        QPushButton* each = narrowButton([roll, id = trait.id] { roll(id); });
        each->setText(withoutMnemonic(dieText({.level = trait.die.level, .flat = trait.die.flat + trait.roll.total}) +
                                      "  " + words.name(trait.id)));
        each->setAccessibleName(words.name(trait.id));
        const int span = each->sizeHint().width() > narrowestColumn ? 2 : 1;
        place += (place % across) + span > across ? 1 : 0;
        grid->addWidget(each, place / across, place % across, 1, span);
        place += span;
    }
    return buttons;
}

} // namespace heldenhaus
