#include "core/campaign/state/heroes.h"
#include "core/generator/bestiary.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/campaign/common/party_members.h"
#include "ui/campaign/household/household_forms.h"
#include "ui/campaign/household/people_page.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/language.h"

#include <QMenu>
#include <QPushButton>

namespace heldenhaus {

QPushButton* PeoplePage::makeAddMenu() {
    QPushButton* add = menuButton(Tr::tr("Add someone"));
    QMenu& menu = *add->menu();
    const auto selectNewServant = [this](bool isAdded) {
        if (isAdded) {
            m_people->selectId(toQString(house().notables.back().id.str()));
        }
    };
    menu.addAction(Tr::tr("Add a member…"), this, [this] { addPerson({}, {}); });
    QMenu* heroes = menu.addMenu(Tr::tr("A hero moves in"));
    connect(&menu, &QMenu::aboutToShow, this, [this, heroes] {
        heroes->clear();
        for (const PartyMember& member : campaign().party) {
            if (homeOfHero(campaign(), member.archetype) != &house()) {
                heroes->addAction(withoutMnemonic(toQString(member.name)), this,
                                  [this, member] { addPerson(member.name, member.archetype); });
            }
        }
        heroes->setEnabled(!heroes->isEmpty());
    });
    menu.addAction(Tr::tr("Add a servant…"), this,
                   [=, this] { selectNewServant(askForNotable(controller(), *m_workspace, this, house().id, {})); });
    menu.addAction(Tr::tr("Roll up a servant"), this,
                   [=, this] { selectNewServant(perform(RollUpServant{house().id, currentLanguage()})); });
    m_needLiving.push_back(menu.addAction(Tr::tr("Find suitors"), this, [this] {
        perform(AddSuitors{.person = person()->id, .language = currentLanguage()});
    }));
    return add;
}

QPushButton* PeoplePage::makeMoreMenu() {
    QPushButton* more = menuButton(Tr::tr("More"));
    QMenu& menu = *more->menu();
    menu.setToolTipsVisible(true);
    m_open = menu.addAction(Tr::tr("Open the character"), this, [this] { openSelected(); });
    m_needLiving.push_back(menu.addAction(Tr::tr("Make owner"), this,
                                          [this] { perform(SetOwner{.house = house().id, .owner = person()->id}); }));
    m_needLiving.push_back(menu.addAction(Tr::tr("Make heir"), this,
                                          [this] { perform(SetOwner{.house = house().id, .heir = person()->id}); }));
    menu.addSeparator();
    menu.addAction(Tr::tr("Age limits…"), this, [this] { askForAgeLimits(controller(), this); });
    return more;
}

void PeoplePage::addPerson(const std::string& name, const std::string& link) {
    const FileResult<Character> hero =
        link.empty() ? std::unexpected(QString()) : characterOf({.archetype = link}, *m_workspace);
    const Person* known = link.empty() ? nullptr : findBy(campaign().family.people, &Person::archetype, link);
    const int age = hero ? ageIn(*hero).value_or(usualAge) : usualAge;
    Person draft =
        known != nullptr
            ? *known
            : Person{.name = name, .born = campaign().day - (age * rules().calendar.daysPerYear()), .archetype = link};
    draft.house = house().id;
    if (askForPerson(controller(), *m_workspace, this, draft)) {
        m_people->selectId(toQString((draft.id.empty() ? campaign().family.people.back().id : draft.id).str()));
    }
}

void PeoplePage::editSelected() {
    if (servant() != nullptr) {
        askForNotable(controller(), *m_workspace, this, house().id, *servant());
    } else {
        askForPerson(controller(), *m_workspace, this, *person());
    }
}

void PeoplePage::removeSelected() {
    if (servant() != nullptr) {
        perform(RemoveNotable{house().id, servant()->id});
    } else {
        perform(person()->isSuitor() ? CampaignStep(RefuseSuitor{person()->id}) : RemovePerson{person()->id});
    }
}

void PeoplePage::openSelected() {
    if (servant() == nullptr) {
        const std::string link = person()->archetype;
        openLinked(*m_workspace, this, link, [&](const std::string& path) { perform(FollowFile{link, path}); });
        return;
    }
    const Notable notable = *servant();
    if (!notable.archetype.empty()) {
        openLinked(*m_workspace, this, notable.archetype, [&](const std::string& path) {
            perform(PutNotable{.house = house().id, .notable = notable.id, .archetype = path});
        });
        return;
    }
    const HouseholdRules& household =
        (rules().household.rooms.empty() ? *library().rulesOf({}).town : rules()).household;
    if (const BestiaryEntry* entry =
            library().findCreature(household.roles[notable.duty.value_or(StaffRole::Personal)].creature.str())) {
        Character made = creatureFrom(*entry, currentLanguage());
        made.profile[ProfileField::Name] = notable.name;
        made.profile[ProfileField::Concept] = notable.role.empty() ? house().name : notable.role;
        made.profile[ProfileField::Background] = notableText(notable).toStdString();
        m_workspace->add(std::move(made));
    }
}

} // namespace heldenhaus
