#include "ui/campaign/household/notes_page.h"

#include "ui/campaign/common/linked_archetype.h"
#include "ui/campaign/household/household_forms.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"

namespace heldenhaus {

template <class T>
QLayout* NotesPage::makeList(RowList* list, const QString& addText, Listed<T> listed, QWidget* more) {
    const auto store = [this, listed](std::vector<T> values) {
        PutHouse step{.house = house().id};
        step.*listed.given = std::move(values);
        perform(step);
    };
    const auto edit = [this, list, listed, store](std::optional<std::size_t> index) {
        std::vector<T> values = house().*listed.stored;
        if (listed.edit(this, index ? values.at(*index) : values.emplace_back())) {
            const std::size_t place = index.value_or(values.size() - 1);
            store(std::move(values));
            list->selectId(indexId(place));
        }
    };
    QPushButton* add = button(addText, [edit] { edit(std::nullopt); });
    QPushButton* change = button(Tr::tr("Edit…"), [list, edit] { edit(indexIn(list->currentId())); });
    QPushButton* remove = button(Tr::tr("Remove"), [this, list, listed, store] {
        std::vector<T> values = house().*listed.stored;
        values.erase(values.begin() + list->currentId().toInt());
        store(std::move(values));
    });
    m_needSelection.insert(m_needSelection.end(), {{list, change}, {list, remove}});
    connect(list, &RowList::chosen, change, &QPushButton::click);
    connect(list, &RowList::removalAsked, remove, &QPushButton::click);
    connect(list, &RowList::currentIdChanged, this, &NotesPage::enableButtons);
    return vbox({headingLabel(list->accessibleName()), {list, 1}, hbox({add, change, remove, more, {}})});
}

NotesPage::NotesPage(CampaignController& controller, Workspace& workspace)
    : HousePage(controller), m_workspace(&workspace),
      m_notables(new RowList(Tr::tr("Notable servants"), RowShape::Wrapped)),
      m_secrets(new RowList(Tr::tr("Secrets"), RowShape::Wrapped)),
      m_open(button(Tr::tr("Open archetype"), [this] { openNotable(); })) {
    m_notables->setPlaceholder(
        Tr::tr("Name the cook whom the players will question. Notable servants change no number."));
    m_secrets->setPlaceholder(
        Tr::tr("Note a love affair or a debt. The lower the discretion, the sooner it comes out."));
    QLayout* notables = makeList<Notable>(m_notables, Tr::tr("Add a servant…"),
                                          {&House::notables, &PutHouse::notables, editNotable}, m_open);
    QLayout* secrets = makeList<Secret>(m_secrets, Tr::tr("Add a secret…"),
                                        {&House::secrets, &PutHouse::secrets, editSecret}, new QWidget);
    setPaddedLayout(this, hbox({{notables, 4}, {secrets, 3}}, 16));
}

void NotesPage::present(const House& house) {
    Rows notables;
    for (const Notable& notable : house.notables) {
        notables.push_back({.id = indexId(notables.size()),
                            .title = toQString(notable.name),
                            .tag = toQString(notable.role),
                            .detail = notableText(notable)});
    }
    Rows secrets;
    for (const Secret& secret : house.secrets) {
        secrets.push_back({.id = indexId(secrets.size()),
                           .title = secret.isOut ? Tr::tr("It has come out") : Tr::tr("Still hidden"),
                           .detail = toQString(secret.text),
                           .titleTone = secret.isOut ? Tone::Error : Tone::Good,
                           .detailTone = Tone::Normal});
    }
    m_notables->setRows(std::move(notables));
    m_secrets->setRows(std::move(secrets));
    enableButtons();
}

const Notable* NotesPage::selectedNotable() const {
    const auto index = indexIn(m_notables->currentId());
    return index && hasHouse() && *index < house().notables.size() ? &house().notables[*index] : nullptr;
}

void NotesPage::enableButtons() {
    for (const auto& [list, action] : m_needSelection) {
        action->setEnabled(!list->currentId().isEmpty());
    }
    m_open->setEnabled(selectedNotable() != nullptr && !selectedNotable()->archetype.empty());
}

void NotesPage::openNotable() {
    std::vector<Notable> notables = house().notables;
    Notable& notable = notables.at(m_notables->currentId().toUInt());
    openLinked(*m_workspace, this, notable.archetype, [&](const std::string& path) {
        notable.archetype = path;
        perform(PutHouse{.house = house().id, .notables = notables});
    });
}

} // namespace heldenhaus
