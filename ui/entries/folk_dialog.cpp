#include "core/setting/ability_catalogue.h"
#include "ui/entries/ability_forms.h"
#include "ui/entries/entry_forms.h"
#include "ui/entries/slot_forms.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/wording/character/explanation.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QKeyEvent>
#include <QLineEdit>

namespace heldenhaus {
namespace {

/// The catalogue with its prices at the left, and what the folk has bought at the right.
class FolkDialog : public QDialog {
public:
    FolkDialog(QWidget* parent, Folk& folk, const Setting& setting)
        : QDialog(parent), m_folk(&folk), m_setting(&setting),
          m_catalogue(new RowList(Tr::tr("Catalogue: %1").arg(pluralTerm(EntryKind::Ability)), RowShape::TwoLines)),
          m_bought(new RowList(Tr::tr("Special abilities"), RowShape::Wrapped)),
          m_total(new StatTile(Tr::tr("Points"))), m_verdict(plainLabel()),
          m_buy(primaryButton(Tr::tr("Add"), [this] { buy(); })),
          m_edit(button(Tr::tr("Edit…"), [this] { editBought(); })),
          m_remove(button(Tr::tr("Remove"), [this] { removeBought(); })) {
        setWindowTitle(term(EntryKind::Folk));
        followCatalogue(folk.abilities, setting);
        m_bought->setPlaceholder(Tr::tr("Add abilities from the catalogue. Drawbacks pay for more."));
        auto* names = new Form([&folk](Form& form) {
            form.text(term(ProfileField::Name), folk.name);
            form.text(Tr::tr("Summary"), folk.summary);
        });
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons, &QDialogButtonBox::accepted, this,
                [this] { m_folk->name.empty() ? m_verdict->setText(problemIfUnnamed(m_folk->name)) : accept(); });
        connect(m_catalogue, &RowList::chosen, m_buy, &QPushButton::click);
        m_bought->linkButtons(m_edit, m_remove);
        for (const RowList* list : {m_catalogue, m_bought}) {
            connect(list, &RowList::currentIdChanged, this, &FolkDialog::enableButtons);
        }

        QLayout* left = vbox(
            {m_catalogue->makeSearchField(), growing(m_catalogue),
             hbox({m_buy, Stretch(), button(Tr::tr("Own ability…"), [this] { putAbility(m_folk->abilities.size()); }),
                   button(Tr::tr("Own choice…"), [this] { putSlot(m_folk->choices.size()); })})});
        QLayout* right = vbox(
            {growing(m_bought),
             hbox({m_edit, m_remove, Stretch(), button(Tr::tr("Effects, book and eras…"), [this] { editRest(); })})});
        setPaddedLayout(this,
                        vbox({names, growing(hbox({growing(left), growing(right)}, 14)),
                              hbox({m_total, growing(m_verdict), buttons}, 12)}),
                        14);
        resizeWithinScreen(*this, {980, 600});
        showCatalogue();
        refresh();
    }

protected:
    // Enter in the search field adds the ability, and must not close the dialog too.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
            QDialog::keyPressEvent(event);
        }
    }

private:
    void showCatalogue() {
        Rows rows;
        for (const auto& entry : m_setting->abilities) {
            for (const FolkValue& value : entry->values) {
                const Ability made = abilityFrom(*entry, {.rating = value.rating, .damage = value.damage}, *m_setting);
                const QString points = signedNumber(value.points);
                rows.push_back({.id = indexId(m_offered.size()),
                                .title = joined({localised(made.name),
                                                 made.pick.damage ? damageText(*made.pick.damage) : QString()}),
                                .tag = entry->pointsPerRank > 0 ? Tr::tr("%1 or more").arg(points) : points,
                                .detail = localised(made.summary),
                                .toolTip = plainToolTip(localised(made.summary)),
                                .search = searchTextOf(*entry, points)});
                m_offered.push_back(made.pick);
            }
        }
        std::ranges::stable_sort(rows, sortsBefore, [this](const Row& row) {
            return RuleWords(*m_setting).name(m_offered.at(row.id.toULongLong()).ability);
        });
        m_catalogue->setRows(std::move(rows));
    }

    /// Abilities come first, and then the choices.
    void refresh() {
        const RuleWords words(*m_setting);
        Explanation explanation(Tr::tr("Points"));
        Rows rows;
        const auto add = [&](const auto& bought, const QString& detail) {
            const QString points = bought.points ? signedNumber(*bought.points) : Tr::tr("no value");
            rows.push_back(
                {.id = indexId(rows.size()), .title = localised(bought.name), .tag = points, .detail = detail});
            explanation.line(localised(bought.name), points);
        };
        for (const Ability& ability : m_folk->abilities) {
            add(ability, words.summary(ability));
        }
        for (const ChoiceSlot& slot : m_folk->choices) {
            add(slot, words.describe(slot.options));
        }
        m_bought->setRows(std::move(rows));

        const int wanted = m_setting->constants.folkPoints;
        const int total = pointsOf(*m_folk).value_or(0);
        m_total->setValue(signedNumber(total), explanation.total(Tr::tr("Total"), signedNumber(total)).html(),
                          total == wanted ? Tone::Good : Tone::Warning);
        QString verdict = Tr::tr("That is as strong as the other folks.");
        if (total != wanted) {
            verdict = total < wanted ? Tr::tr("%n point(s) left to spend, to reach %1.", nullptr, wanted - total)
                                           .arg(signedNumber(wanted))
                                     : Tr::tr("%n point(s) above %1. Add a drawback.", nullptr, total - wanted)
                                           .arg(signedNumber(wanted));
        }
        m_verdict->setText(
            joined({verdict, m_folk->effects.empty() ? QString()
                                                     : Tr::tr("Not counted: %1").arg(words.describe(m_folk->effects))},
                   " "));
        enableButtons();
    }

    void enableButtons() {
        m_buy->setEnabled(!m_catalogue->currentId().isEmpty());
        m_edit->setEnabled(!m_bought->currentId().isEmpty());
        m_remove->setEnabled(m_edit->isEnabled());
    }

    void buy() {
        AbilityPick pick = m_offered.at(m_catalogue->currentId().toULongLong());
        const AbilityEntry& entry = *m_setting->abilities.find(pick.ability);
        if (entry.detail == AbilityDetail::None || editInDialog(this, localised(entry.name), [&](Form& form) {
                abilityDetailField(form, pick, entry, *m_setting);
            })) {
            addToFolk(*m_folk, entry, pick, *m_setting);
            refresh();
        }
    }

    template <class T, class EditOne> void put(std::vector<T>& list, std::size_t index, const EditOne& edit) {
        if (T draft = index < list.size() ? list[index] : T(); edit(draft)) {
            (index < list.size() ? list[index] : list.emplace_back()) = std::move(draft);
            followCatalogue(m_folk->abilities, *m_setting);
            refresh();
        }
    }

    void putAbility(std::size_t index) {
        put(m_folk->abilities, index,
            [this](Ability& ability) { return editAbility(this, ability, *m_setting, Valued::Yes); });
    }

    void putSlot(std::size_t index) {
        put(m_folk->choices, index, [this](ChoiceSlot& slot) { return editSlot(this, slot, *m_folk, *m_setting); });
    }

    void editBought() {
        const std::size_t index = m_bought->currentId().toULongLong();
        index < m_folk->abilities.size() ? putAbility(index) : putSlot(index - m_folk->abilities.size());
    }

    void removeBought() {
        const std::ptrdiff_t index = m_bought->currentId().toLongLong();
        if (const std::ptrdiff_t abilities = std::ssize(m_folk->abilities); index < abilities) {
            m_folk->abilities.erase(m_folk->abilities.begin() + index);
        } else {
            m_folk->choices.erase(m_folk->choices.begin() + (index - abilities));
        }
        followCatalogue(m_folk->abilities, *m_setting);
        refresh();
    }

    void editRest() {
        Folk draft = *m_folk;
        const auto build = [&](Form& form) {
            effectsField(form, Tr::tr("Effects"), draft.effects, *m_setting);
            originFields(form, draft);
        };
        if (editInDialog(this, term(EntryKind::Folk), build)) {
            *m_folk = draft;
            refresh();
        }
    }

    Folk* m_folk;
    const Setting* m_setting;
    std::vector<AbilityPick> m_offered;
    RowList* m_catalogue;
    RowList* m_bought;
    StatTile* m_total;
    QLabel* m_verdict;
    QPushButton* m_buy;
    QPushButton* m_edit;
    QPushButton* m_remove;
};

} // namespace

bool editEntry(QWidget* parent, Folk& folk, const Setting& setting) {
    return FolkDialog(parent, folk, setting).exec() == QDialog::Accepted;
}

} // namespace heldenhaus
