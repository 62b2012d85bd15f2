#include "ui/characters/pages/gear/gear_page.h"

#include "core/base/algorithms.h"
#include "ui/characters/pages/gear/cash_panel.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/wording/character/explanation.h"

#include <QComboBox>

namespace heldenhaus {

namespace {

/// A weapon can lose its Parry in these hands.
Item asUsed(Item item, const Sheet& sheet) {
    if (const Attack* attack = findBy(sheet.attacks, &Attack::item, item.id); attack != nullptr && !item.id.empty()) {
        item.parry = attack->parry;
    }
    return item;
}

QString erasText(const Item& item) {
    return joinedWords(erasOf(item), [](Era era) { return term(era); });
}

} // namespace

GearPage::GearPage(CharacterController& controller)
    : CataloguePage(controller, EntryKind::Item),
      m_filter(comboBox(Tr::tr("Kind"), QStringList(Tr::tr("Everything")) + termsOf<ItemType>())),
      m_takeButtons{primaryButton(Tr::tr("Buy"), [this] { buy({}); }),
                    button(Tr::tr("Add as loot"), [this] { buy(Money{}); }),
                    button(Tr::tr("Quantity and price…"), [this] { buySeveral(); })},
      m_placement(comboBox(Tr::tr("Where it is"))), m_attacks(new RowList(Tr::tr("Attacks"), RowShape::Wrapped)),
      m_cash(new CashPanel(controller)), m_tabs(new PageTabs) {
    connect(m_filter, &QComboBox::currentIndexChanged, this, &GearPage::showCatalogue);
    taken().setPlaceholder(Tr::tr("No gear yet."));
    m_attacks->setSelectionMode(QAbstractItemView::NoSelection);
    auto* attacks = new QWidget;
    attacks->setLayout(vbox({m_attacks}));
    m_tabs->addTab(takenPanel({}, ownedButtons()), Tr::tr("Owned"));
    m_tabs->addTab(attacks, Tr::tr("Attacks"));
    m_tabs->addTab(m_cash, Tr::tr("Cash"));
    for (int tab = 0; tab < m_tabs->count(); ++tab) {
        m_tabs->widget(tab)->layout()->setContentsMargins(0, 8, 0, 0);
    }
    arrange({.filter = m_filter, .take = m_takeButtons, .right = m_tabs});
}

QLayout* GearPage::ownedButtons() {
    for (const Placement placement : allOf<Placement>()) {
        m_placement->addItem(term(placement, ItemType::Gear));
    }
    connect(m_placement, &QComboBox::activated, this, [this](int index) {
        const PlaceItem step{.row = selectedRow(), .to = static_cast<Placement>(index)};
        performAndSelect(step, {.item = step.row.item, .placement = step.to});
    });
    QPushButton* fewer = iconButton(Icon::Minus, Tr::tr("One fewer, without payment"), [this] { changeQuantity(-1); });
    QPushButton* more = iconButton(Icon::Plus, Tr::tr("One more, without payment"), [this] { changeQuantity(1); });
    QPushButton* edit = button(Tr::tr("Edit…"), [this] { editOwned(); });
    QPushButton* sellButton = button(Tr::tr("Sell…"), [this] { sell(); });
    QPushButton* remove = button(Tr::tr("Remove"), [this] { perform(SetQuantity{.row = selectedRow()}); });
    taken().linkButtons(edit, remove);
    m_ownedControls = {m_placement, fewer, more, edit, sellButton, remove};
    return vbox({hbox({growing(m_placement), fewer, more, edit}, 6),
                 hbox({sellButton, remove, Stretch(), button(Tr::tr("One-off item…"), [this] { addOneOff(); })}, 6)},
                6);
}

void GearPage::refresh() {
    showCatalogue();
    showOwned();
    showAttacks();
    m_cash->refresh();
    showSelection();
}

void GearPage::showCatalogue() {
    const CharacterWords say = words();
    Rows rows;
    for (const auto& item : controller().book().all<Item>()) {
        const QString numbers = say.describe(*item);
        rows.push_back({.id = toQString(item->id.str()),
                        .title = localised(item->name),
                        .tag = dotted({weightText(item->weight), say.money(item->price)}),
                        .detail = numbers.isEmpty() ? localised(item->summary) : numbers,
                        .toolTip = plainToolTip(joined({localised(item->summary), numbers}, "\n")),
                        .passesFilter = m_filter->currentIndex() == 0 ||
                                        m_filter->currentIndex() == static_cast<int>(item->type) + 1,
                        .search = searchTextOf(*item, term(item->type) + u' ' + erasText(*item)),
                        .isOfOtherEra = controller().isOfOtherEra(*item)});
    }
    sortByTitle(rows);
    catalogue().setRows(std::move(rows));
}

void GearPage::showOwned() {
    const CharacterWords say = words();
    Rows rows;
    for (const Possession& owned : character().gear) {
        const Item* known = character().rules.items.find(owned.item);
        const Item item = known != nullptr ? *known : Item();
        const bool isTooHeavy = owned.placement == Placement::Equipped &&
                                std::ranges::any_of(sheet().findings, [&](const Finding& finding) {
                                    return finding.subject == refTo(owned.item);
                                });
        rows.push_back({.id = takenId(owned.item.str(), toQString(keyOf(owned.placement))),
                        .title = withCount(owned.quantity, say.name(owned.item)),
                        .tag = dotted({term(owned.placement, item.type), weightText(item.weight * owned.quantity)}),
                        .detail = say.describe(asUsed(item, sheet())),
                        .titleTone = owned.placement == Placement::Stored ? Tone::Muted : Tone::Normal,
                        .icon = isTooHeavy ? std::optional(Icon::Warning) : std::nullopt,
                        .iconTone = Tone::Warning,
                        .toolTip = plainToolTip(localised(item.summary))});
    }
    taken().setRows(std::move(rows));
    const Derived& derived = sheet().derived;
    status().setText(Tr::tr("Load %1 of %2").arg(weightText(derived.load.total), weightText(derived.loadLimit.total)));
}

void GearPage::showAttacks() {
    const CharacterWords say = words();
    Rows rows;
    for (const Attack& attack : sheet().attacks) {
        const Item* weapon = character().rules.items.find(attack.item);
        const QString damage =
            attack.damage ? Tr::tr("Damage") + u' ' + damageText(*attack.damage, attack.strength) : QString();
        Explanation explanation(say.attackName(attack));
        explanation.line(say.name(attack.skill), dieText(attack.skillDie))
            .parts(say, attack.modifier)
            .total(Tr::tr("Roll"), attackRollText(attack));
        if (attack.damage) {
            explanation.line(Tr::tr("Damage"),
                             damageText(weapon != nullptr ? weapon->damage.value_or(*attack.damage) : *attack.damage));
            explanation.remark(attack.capped ? Tr::tr("Strength caps the weapon's die.") : QString())
                .total(Tr::tr("Damage"), damageText(*attack.damage, attack.strength));
        }
        rows.push_back({.id = say.attackName(attack),
                        .title = say.attackName(attack),
                        .tag = attackRangeText(attack),
                        .detail = dotted({say.name(attack.skill) + u' ' + attackRollText(attack), damage,
                                          joined(attackNotes(attack, weapon))}),
                        .detailTone = attack.capped ? Tone::Warning : Tone::Normal,
                        .toolTip = explanation.html()});
    }
    m_attacks->setRows(std::move(rows));
}

void GearPage::showSelection() {
    const auto item = selectedEntry<Item>();
    showDetails(item.get(),
                item ? joined({localised(item->summary), dotted({words().describe(*item), erasText(*item)})}, "\n")
                     : QString());
    enableAll(m_takeButtons, item != nullptr);
    const Possession* owned = selectedIn(character().gear);
    enableAll(m_ownedControls, owned != nullptr);
    if (const Item* kind = owned != nullptr ? character().rules.items.find(owned->item) : nullptr) {
        m_placement->setItemText(static_cast<int>(Placement::Equipped), term(Placement::Equipped, kind->type));
        m_placement->setCurrentIndex(static_cast<int>(owned->placement));
    }
}

void GearPage::reveal(const Finding& finding) {
    m_tabs->setCurrentWidget(finding.code == FindingCode::InDebt ? m_cash : m_tabs->widget(0));
    CataloguePage::reveal(finding);
}

} // namespace heldenhaus
