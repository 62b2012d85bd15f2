#include "ui/campaign/household/notes_page.h"

#include "core/generator/bestiary.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/campaign/household/house_details.h"
#include "ui/campaign/household/household_forms.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/campaign/estate_words.h"

namespace heldenhaus {

QLayout* NotesPage::makeList(RowList* list, QPushButton* add, QPushButton* change, QPushButton* remove, QWidget* more) {
    m_needSelection.insert(m_needSelection.end(), {{list, change}, {list, remove}});
    list->linkButtons(change, remove);
    connect(list, &RowList::currentIdChanged, this, &NotesPage::enableButtons);
    return vbox({hbox({growing(headingLabel(list->accessibleName())), more}), growing(list),
                 hbox({add, change, remove, list == m_notables ? m_open : new QWidget, Stretch()}, 6)});
}

NotesPage::NotesPage(CampaignController& controller, Workspace& workspace)
    : HousePage(controller), m_workspace(&workspace),
      m_notables(new RowList(Tr::tr("Notable servants"), RowShape::Wrapped)),
      m_secrets(new RowList(Tr::tr("Secrets"), RowShape::Wrapped)),
      m_open(button(Tr::tr("Open archetype"), [this] { openNotable(); })) {
    m_notables->setPlaceholder(Tr::tr("Name the cook whom the players will question. Named servants appear in events, "
                                      "can be bribed, and may leave."));
    m_secrets->setPlaceholder(
        Tr::tr("Note a love affair or a debt. The lower the discretion, the sooner it comes out."));
    QLayout* notables = makeList(
        m_notables, button(Tr::tr("Add a servant…"), [this] { addNotable(); }),
        button(Tr::tr("Edit…"),
               [this] { askForNotable(this->controller(), *m_workspace, this, house().id, *selectedNotable()); }),
        button(Tr::tr("Remove"), [this] { perform(RemoveNotable{house().id, selectedNotable()->id}); }),
        button(Tr::tr("Roll one up"), [this] {
            if (perform(RollUpServant{house().id, currentLanguage()})) {
                m_notables->selectId(toQString(house().notables.back().id.str()));
            }
        }));
    QPushButton* pry = button(Tr::tr("Inquiry or bribe…"),
                              [this] { askToPry(this->controller(), this, house(), m_secrets->currentId().toInt()); });
    m_needSelection.emplace_back(m_secrets, pry);
    QLayout* secrets =
        makeList(m_secrets, button(Tr::tr("Add a secret…"), [this] { editSecret(house().secrets.size()); }),
                 button(Tr::tr("Edit…"), [this] { editSecret(m_secrets->currentId().toUInt()); }),
                 button(Tr::tr("Remove"), [this] { removeSecret(); }), pry);
    setPaddedLayout(this, hbox({growing(notables, 4), growing(secrets, 3)}, 16));
}

void NotesPage::present(const House& house) {
    Rows notables;
    for (const Notable& notable : house.notables) {
        notables.push_back(
            {.id = toQString(notable.id.str()),
             .title = toQString(notable.name),
             .tag = dotted({notable.role.empty() && notable.duty ? term(*notable.duty) : toQString(notable.role),
                            notable.post != Post::None ? term(notable.post) : QString(),
                            term(Measure::Loyalty) + u' ' + number(notable.loyalty)}),
             .detail = notableText(notable)});
    }
    Rows secrets;
    for (const Secret& secret : house.secrets) {
        secrets.push_back({.id = indexId(secrets.size()),
                           .title = secret.isOut ? Tr::tr("It has come out") : Tr::tr("Still hidden"),
                           .tag = Tr::tr("Gravity") + u' ' + number(secret.gravity),
                           .detail = joined({toQString(secret.text),
                                             secret.knownBy.empty()
                                                 ? QString()
                                                 : Tr::tr("Known to") + ": " + joinedWords(secret.knownBy, toQString)},
                                            "\n"),
                           .titleTone = secret.isOut ? Tone::Error : Tone::Good,
                           .detailTone = Tone::Normal});
    }
    m_notables->setRows(std::move(notables));
    m_secrets->setRows(std::move(secrets));
    enableButtons();
}

const Notable* NotesPage::selectedNotable() const {
    return hasHouse() ? withRowId(house().notables, m_notables->currentId()) : nullptr;
}

void NotesPage::enableButtons() {
    for (const auto& [list, action] : m_needSelection) {
        action->setEnabled(!list->currentId().isEmpty());
    }
    m_open->setEnabled(selectedNotable() != nullptr);
    m_open->setText(selectedNotable() != nullptr && !selectedNotable()->archetype.empty() ? Tr::tr("Open archetype")
                                                                                          : Tr::tr("Stat block"));
    m_open->setToolTip(selectedNotable() != nullptr ? linkToolTip(selectedNotable()->archetype) : QString());
}

void NotesPage::addNotable() {
    if (askForNotable(controller(), *m_workspace, this, house().id, {})) {
        m_notables->selectId(toQString(house().notables.back().id.str()));
    }
}

void NotesPage::openNotable() {
    const Notable notable = *selectedNotable();
    if (notable.archetype.empty()) {
        const HouseholdRules& household =
            (rules().household.rooms.empty() ? *library().rulesOf({}).town : rules()).household;
        if (const BestiaryEntry* entry =
                library().findCreature(household.roles[notable.duty.value_or(StaffRole::Personal)].creature.str())) {
            Character servant = creatureFrom(*entry, currentLanguage());
            servant.profile[ProfileField::Name] = notable.name;
            servant.profile[ProfileField::Concept] = notable.role.empty() ? house().name : notable.role;
            servant.profile[ProfileField::Background] = notableText(notable).toStdString();
            m_workspace->add(std::move(servant));
        }
        return;
    }
    openLinked(*m_workspace, this, notable.archetype, [&](const std::string& path) {
        perform(PutNotable{.house = house().id, .notable = notable.id, .archetype = path});
    });
}

void NotesPage::editSecret(std::size_t index) {
    if (askForSecret(controller(), this, house(), index)) {
        m_secrets->selectId(indexId(index));
    }
}

void NotesPage::removeSecret() {
    std::vector<Secret> secrets = house().secrets;
    secrets.erase(secrets.begin() + m_secrets->currentId().toInt());
    perform(PutHouse{.house = house().id, .secrets = secrets});
}

} // namespace heldenhaus
