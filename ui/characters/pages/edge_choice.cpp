#include "ui/characters/pages/edge_choice.h"

#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/explanation.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLineEdit>

namespace heldenhaus {

Rows edgeRows(const CharacterController& controller, const Standing& standing) {
    const CharacterWords words = controller.words();
    Rows rows;
    for (const auto& edge : controller.book().all<Edge>()) {
        const QString category = term(edge->category);
        Row row{.id = toQString(edge->id.str()),
                .title = localised(edge->name),
                .tag = dotted({edge->category == EdgeCategory::Legendary ? QString() : category, term(edge->rank)}),
                .detail = words.summary(edge->ref()),
                .toolTip = plainToolTip(localised(edge->summary)),
                .search = searchTextOf(*edge, category + u' ' + term(edge->rank))};
        if (edge->repeat == Repeat::Never && isAlreadyHeld(standing.edges, *edge, {})) {
            row.detail = Tr::tr("Taken");
            row.detailTone = Tone::Good;
        } else if (const Requirements unmet = unmetRequirements(*edge, standing); !unmet.empty()) {
            row.detail = Tr::tr("Needs %1").arg(words.describe(unmet));
            row.detailTone = Tone::Warning;
        }
        row.titleTone = row.detailTone == Tone::Muted ? Tone::Normal : Tone::Muted;
        rows.push_back(std::move(row));
    }
    sortByTitle(rows);
    return rows;
}

std::optional<EdgePick> askEdgeDetail(QWidget* parent, const CharacterController& controller, const EdgeId& id) {
    const auto edge = controller.book().byId<Edge>(id.str());
    EdgePick pick{.edge = id};
    if (!edge || edge->detail == DetailKind::None) {
        return pick;
    }
    const Setting rules = controller.allRules();
    const CharacterWords words = controller.words();
    Options traits = traitOptions(rules);
    std::erase_if(traits, [&](const auto& option) {
        return !edge->among.empty() && !contains(edge->among, TraitId(option.first));
    });
    std::ranges::stable_partition(traits, [&](const auto& option) {
        const Standing& standing = controller.sheet().forNextEdge;
        return !isAlreadyHeld(standing.edges, *edge, option.first) &&
               std::ranges::all_of(edge->requirements,
                                   [&](const Requirement& need) { return isMet(need, standing, *edge, option.first); });
    });
    QStringList weapons;
    for (const auto& item : edge->detail == DetailKind::Weapon ? rules.items : Catalogue<Item>()) {
        if (item->type == ItemType::Weapon) {
            weapons << localised(item->name);
        }
    }
    TraitId trait;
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
    pick.detail = trait.empty() ? pick.detail : trait.str();
    return pick;
}

QString pickRow(QWidget* parent, const QString& title, Rows rows) {
    QDialog dialog(parent);
    dialog.setWindowTitle(title);
    auto* list = new RowList(title, RowShape::TwoLines);
    list->setRows(std::move(rows));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    buttons->button(QDialogButtonBox::Ok)->setEnabled(false);
    QObject::connect(list, &RowList::currentIdChanged, &dialog,
                     [=] { buttons->button(QDialogButtonBox::Ok)->setEnabled(!list->currentId().isEmpty()); });
    QObject::connect(list, &RowList::chosen, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    setPaddedLayout(&dialog, vbox({list->makeSearchField(), {list, 1}, buttons}));
    dialog.resize(760, 560);
    return dialog.exec() == QDialog::Accepted ? list->currentId() : QString();
}

} // namespace heldenhaus
