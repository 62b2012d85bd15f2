#include "ui/characters/pages/folk_page.h"

#include "core/base/algorithms.h"
#include "core/evaluation/holdings/holdings.h"
#include "ui/characters/pages/edge_choice.h"
#include "ui/entries/book_links.h"
#include "ui/wording/character/explanation.h"

#include <QCheckBox>
#include <QLineEdit>

namespace heldenhaus {
namespace {

Row folkRow(const Folk& folk, bool isTaken, const CharacterWords& words) {
    QStringList gifts{words.describe(folk.effects)};
    for (const Ability& ability : folk.abilities) {
        gifts << localised(ability.name);
    }
    for (const ChoiceSlot& slot : folk.choices) {
        gifts << localised(slot.name);
    }
    return {.id = toQString(folk.id.str()),
            .title = localised(folk.name),
            .detail = dotted(gifts),
            .titleTone = isTaken ? Tone::Accent : Tone::Normal,
            .icon = isTaken ? std::optional(Icon::Check) : std::nullopt,
            .iconTone = Tone::Accent,
            .toolTip = plainToolTip(joined(gifts, "\n")),
            .search = searchTextOf(folk, joined(gifts))};
}

QString chosenText(const SlotChoice& choice, const SlotOption& option, const CharacterWords& words) {
    if (choice.edge) {
        return words.edge(choice.edge->edge, choice.edge->detail);
    }
    return choice.trait.empty() ? words.describe(option) : words.name(choice.trait);
}

Row slotRow(const ChoiceSlot& slot, const CharacterController& controller, const Offer<SlotChoice>& offer) {
    const SlotChoice& choice = offer.choice;
    if (choice.edge) {
        return edgeRow(controller, choice.edge->edge, offer.availability, offer.unmet);
    }
    const CharacterWords words = controller.words();
    const SlotOption& option = *findBy(slot.options, &SlotOption::id, choice.option);
    if (choice.trait.empty()) {
        return {.title = localised(option.name),
                .detail = words.describe(option.effects),
                .search = searchTextOf({.name = option.name})};
    }
    return {.title = words.name(choice.trait),
            .tag = localised(option.name),
            .detail = words.summary(refTo(choice.trait)),
            .search = searchTextOf(*controller.book().described(refTo(choice.trait)))};
}

/// Each row's id is its place among the offers.
Rows slotRows(const ChoiceSlot& slot, const CharacterController& controller, const Offers<SlotChoice>& offers) {
    Rows rows;
    for (const Offer<SlotChoice>& offer : offers) {
        rows.push_back(slotRow(slot, controller, offer));
        rows.back().id = indexId(rows.size() - 1);
    }
    sortOffered(rows, offers, [](const SlotChoice& choice) { return choice.edge.has_value(); });
    return rows;
}

} // namespace

FolkPage::FolkPage(CharacterController& controller)
    : EditorPage(controller), m_folks(new RowList(pluralTerm(EntryKind::Folk), RowShape::TwoLines)),
      m_name(headingLabel({}, 1.35)), m_summary(mutedLabel()),
      m_book(button({}, [this] { openBookPage(this, m_shownPage); })),
      m_take(primaryButton(Tr::tr("Take this folk"),
                           [this] { perform(SetFolk{FolkId(m_folks->currentId().toStdString())}); })),
      m_abilities(new RowList(Tr::tr("Special abilities"), RowShape::Wrapped)), m_choicePanel(new QWidget),
      m_slots(new RowList(Tr::tr("Choices"), RowShape::TwoLines)),
      m_choose(primaryButton(Tr::tr("Choose…"), [this] { chooseFor(m_slots->currentId()); })),
      m_clear(button(Tr::tr("Clear"), [this] { perform(ClearSlot{SlotId(m_slots->currentId().toStdString())}); })) {
    m_abilities->setSelectionMode(QAbstractItemView::NoSelection);
    m_abilities->setPlaceholder(Tr::tr("This folk has no special abilities."));
    m_choicePanel->setLayout(vbox({hbox({growing(headingLabel(Tr::tr("Choices"))), m_choose, m_clear}), m_slots}));
    setPaddedLayout(
        this,
        hbox({growing(vbox({hbox({growing(m_folks->makeSearchField()), m_folks->makeEraSwitch()}), m_folks}), 2),
              growing(vbox({hbox({growing(m_name), m_book, m_take}), m_summary, m_choicePanel, growing(m_abilities)}),
                      3)},
             16));
    connect(m_folks, &RowList::currentIdChanged, this, &FolkPage::showSelected);
    connect(m_folks, &RowList::chosen, m_take, &QPushButton::click);
    m_slots->linkButtons(m_choose, m_clear);
    connect(m_slots, &RowList::currentIdChanged, this, &FolkPage::showSelected);
}

void FolkPage::refresh() {
    const FolkId& taken = character().creation.folk;
    Rows rows;
    for (const auto& folk : controller().book().all<Folk>()) {
        rows.push_back(folkRow(*folk, folk->id == taken, words()));
        rows.back().isOfOtherEra = folk->id != taken && controller().isOfOtherEra(*folk);
    }
    sortByTitle(rows);
    m_folks->setRows(std::move(rows));
    if (std::exchange(m_shownAsTaken, taken) != taken) {
        m_folks->selectId(toQString(taken.str()));
    }
    showSelected();
}

void FolkPage::showSelected() {
    const auto selected = controller().book().byId<Folk>(m_folks->currentId().toStdString());
    const auto shown = selected ? selected : controller().book().byId<Folk>(character().creation.folk.str());
    const Folk folk = shown ? *shown : Folk();
    const bool isTaken = folk.id == character().creation.folk;
    m_name->setText(localised(folk.name));
    m_summary->setText(localised(folk.summary));
    m_take->setEnabled(selected && !isTaken);
    m_shownPage = folk.printedIn;
    m_book->setText(withoutMnemonic(pageText(m_shownPage)));
    m_book->setHidden(m_shownPage.book.empty());
    Rows rows;
    for (const Effect& effect : folk.effects) {
        rows.push_back({.id = indexId(rows.size()), .title = words().describe(effect)});
    }
    for (const Ability& ability : folk.abilities) {
        const QString effects = words().describe(ability.effects);
        rows.push_back({.id = indexId(rows.size()),
                        .title = localised(ability.name),
                        .detail = words().summary(ability),
                        .toolTip = plainToolTip(effects)});
    }
    m_abilities->setRows(std::move(rows));
    showSlots(folk, isTaken);
}

void FolkPage::showSlots(const Folk& folk, bool isTaken) {
    Rows rows;
    for (const ChoiceSlot& slot : folk.choices) {
        const SlotChoice* choice = isTaken ? findBy(character().creation.choices, &SlotChoice::slot, slot.id) : nullptr;
        const SlotOption* option = choice != nullptr ? chosenOption(character(), *choice) : nullptr;
        Row row{
            .id = toQString(slot.id.str()), .title = localised(slot.name), .detail = words().describe(slot.options)};
        row.toolTip = plainToolTip(row.detail);
        if (isTaken) {
            row.detail = option != nullptr ? chosenText(*choice, *option, words()) : Tr::tr("Not chosen yet");
            row.detailTone = option != nullptr ? Tone::Good : Tone::Warning;
        }
        rows.push_back(std::move(row));
    }
    m_slots->setRows(std::move(rows));
    m_choicePanel->setVisible(!folk.choices.empty());
    if (!folk.choices.empty()) {
        m_slots->setFixedHeight((m_slots->sizeHintForRow(0) * std::min(static_cast<int>(folk.choices.size()), 4)) + 6);
        if (m_slots->currentId().isEmpty()) {
            m_slots->selectId(toQString(folk.choices.front().id.str()));
        }
    }
    m_choose->setEnabled(isTaken);
    m_clear->setEnabled(isTaken && findBy(character().creation.choices, &SlotChoice::slot,
                                          SlotId(m_slots->currentId().toStdString())) != nullptr);
}

void FolkPage::chooseFor(const QString& slotId) {
    const auto folk = controller().book().byId<Folk>(character().creation.folk.str());
    const ChoiceSlot* slot = folk ? findBy(folk->choices, &ChoiceSlot::id, SlotId(slotId.toStdString())) : nullptr;
    if (slot == nullptr) {
        return;
    }
    const Offers<SlotChoice> offers = slotOffers(*slot, character(), sheet(), controller().document().setting());
    const auto picked = indexIn(pickRow(this, localised(slot->name), slotRows(*slot, controller(), offers)));
    if (!picked) {
        return;
    }
    SlotChoice choice = offers.at(*picked).choice;
    if (choice.edge) {
        choice.edge = askEdgeDetail(this, controller(), choice.edge->edge);
        if (!choice.edge) {
            return;
        }
    }
    perform(FillSlot{choice});
}

void FolkPage::reveal(const Finding& finding) {
    m_folks->selectId(toQString(character().creation.folk.str()));
    m_slots->selectId(toQString(finding.slot.str()));
    m_slots->setFocus();
}

} // namespace heldenhaus
