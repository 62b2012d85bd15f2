#include "ui/characters/pages/edge_choice.h"

#include "ui/entries/entry_options.h"
#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/character/explanation.h"

#include <QCheckBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace heldenhaus {

void showAvailability(Row& row, Availability availability, const Requirements& unmet, const RuleWords& words) {
    if (availability == Availability::Available) {
        return;
    }
    const bool isTaken = availability == Availability::Taken;
    row.isAvailable = false;
    row.titleTone = Tone::Muted;
    row.note = isTaken ? Tr::tr("Taken") : Tr::tr("Needs %1").arg(words.describe(unmet));
    row.noteTone = isTaken ? Tone::Good : Tone::Warning;
}

Row edgeRow(const CharacterController& controller, const EdgeId& id, Availability availability,
            const Requirements& unmet) {
    const auto edge = controller.book().byId<Edge>(id.str());
    const CharacterWords words = controller.words();
    const QString category = term(edge->category);
    Row row{.id = toQString(id.str()),
            .title = localised(edge->name),
            .tag = dotted({edge->category == EdgeCategory::Legendary ? QString() : category, term(edge->rank)}),
            .detail = words.summary(edge->ref()),
            .toolTip = plainToolTip(localised(edge->summary)),
            .search = searchTextOf(*edge, category + u' ' + term(edge->rank))};
    row.isOfOtherEra = controller.isOfOtherEra(*edge);
    showAvailability(row, availability, unmet, words);
    return row;
}

Rows edgeRows(const CharacterController& controller, const EdgeFilter& filter) {
    Rows rows;
    for (const Offer<EdgePick>& offer :
         edgeOffers(controller.character(), controller.sheet(), controller.document().setting())) {
        rows.push_back(edgeRow(controller, offer.choice.edge, offer.availability, offer.unmet));
        const auto edge = controller.book().byId<Edge>(offer.choice.edge.str());
        rows.back().passesFilter = (!filter.onlyAvailable || offer.isAvailable()) &&
                                   edge->category == filter.category.value_or(edge->category) &&
                                   edge->rank == filter.rank.value_or(edge->rank);
    }
    sortByTitle(rows);
    return rows;
}

std::optional<EdgePick> askEdgeDetail(QWidget* parent, const CharacterController& controller, const EdgeId& id,
                                      const std::string& present) {
    const auto edge = controller.book().byId<Edge>(id.str());
    EdgePick pick{.edge = id};
    if (!edge || edge->detail == DetailKind::None) {
        return pick;
    }
    const Setting rules = controller.allRules();
    const CharacterWords words = controller.words();
    const Offers<TraitId> offers = edgeTraitOffers(*edge, controller.sheet());
    const auto offerFor = [&](const auto& option) {
        return findBy(offers, &Offer<TraitId>::choice, TraitId(option.first));
    };
    Options traits = traitOptions(rules);
    std::erase_if(traits, [&](const auto& option) { return offerFor(option) == nullptr; });
    std::ranges::stable_partition(traits, [&](const auto& option) { return offerFor(option)->isAvailable(); });
    QStringList weapons;
    for (const auto& item : edge->detail == DetailKind::Weapon ? rules.items : Catalogue<Item>()) {
        if (item->type == ItemType::Weapon && !controller.isOfOtherEra(*item)) {
            weapons << localised(item->name);
        }
    }
    TraitId trait(edge->detail == DetailKind::Trait ? present : std::string());
    pick.detail = edge->detail == DetailKind::Weapon ? words.name(ItemId(present)).toStdString() : present;
    const auto build = [&](Form& form) {
        form.remark(localised(edge->summary));
        if (edge->detail == DetailKind::Trait) {
            form.entry(Tr::tr("Trait"), trait, traits);
        } else {
            form.text(edge->detail == DetailKind::Weapon ? Tr::tr("Weapon") : Tr::tr("Subject"), pick.detail, weapons);
        }
    };
    if (!editInDialog(parent, words.name(id), build)) {
        return std::nullopt;
    }
    if (!trait.empty()) {
        pick.detail = trait.str();
    }
    return pick;
}

QString pickRow(QWidget* parent, const QString& title, Rows rows) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* list = new RowList(title, RowShape::TwoLines);
    QLayout* top = hbox({growing(list->makeSearchField()), list->makeEraSwitch()});
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    QObject::connect(list, &RowList::currentIdChanged, &dialog,
                     [=] { buttons->button(QDialogButtonBox::Ok)->setEnabled(!list->currentId().isEmpty()); });
    QObject::connect(list, &RowList::chosen, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    setPaddedLayout(&dialog, vbox({top, growing(list), buttons}));
    list->setRows(std::move(rows));
    resizeWithinScreen(dialog, {760, 560});
    return dialog.exec() == QDialog::Accepted ? list->currentId() : QString();
}

} // namespace heldenhaus
