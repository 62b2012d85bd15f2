#include "ui/campaign/household/family_page.h"

#include "core/campaign/house/succession.h"
#include "core/household/family_tree.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/campaign/household/household_forms.h"
#include "ui/campaign/household/match_panel.h"
#include "ui/campaign/household/tree_view.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"

namespace heldenhaus {

FamilyPage::FamilyPage(CampaignController& controller, Workspace& workspace)
    : HousePage(controller), m_workspace(&workspace),
      m_people(new RowList(Tr::tr("Family members"), RowShape::TwoLines)),
      m_tree(new TreeView([this](const PersonId& person) { m_people->selectId(toQString(person.str())); })),
      m_matches(new MatchPanel(controller)),
      m_edit(button(Tr::tr("Edit…"), [this] { askForPerson(this->controller(), *m_workspace, this, *selected()); })),
      m_remove(button(Tr::tr("Remove"), [this] { perform(RemovePerson{selected()->id}); })),
      m_open(button(Tr::tr("Open archetype"), [this] {
          const Person person = *selected();
          openLinked(*m_workspace, this, person.archetype,
                     [&](const std::string& path) { perform(PutPerson{.person = person.id, .archetype = path}); });
      })) {
    m_people->setPlaceholder(Tr::tr("Nobody lives here yet. Add parents before their children."));
    m_matches->setFixedHeight(186);
    m_needLiving = {
        button(Tr::tr("Make owner"), [this] { perform(SetOwner{.house = house().id, .owner = selected()->id}); }),
        button(Tr::tr("Make heir"), [this] { perform(SetOwner{.house = house().id, .heir = selected()->id}); }),
        button(Tr::tr("Find suitors"),
               [this] { perform(AddSuitors{.person = selected()->id, .language = currentLanguage()}); })};
    QLayout* people =
        vbox({hbox({primaryButton(Tr::tr("Add a member…"), [this] { addPerson(); }),
                    button(Tr::tr("Age limits…"), [this] { askForAgeLimits(this->controller(), this); })}),
              growing(m_people), hbox({m_needLiving[0], m_needLiving[1]}), hbox({m_edit, m_remove, m_needLiving[2]}),
              m_open});
    setPaddedLayout(this, hbox({people, growing(vbox({growing(scrolling(m_tree)), m_matches}))}, 12));
    m_people->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_people->setMinimumWidth(270);
    connect(m_people, &RowList::currentIdChanged, this, &FamilyPage::showSelected);
    m_people->linkButtons(m_edit, m_remove);
}

const Person* FamilyPage::selected() const { return withRowId(campaign().family.people, m_people->currentId()); }

void FamilyPage::present(const House& house) {
    const Kinship kinship(campaign().family, rules().household);
    std::set<const Person*> inTree;
    for (const TreePlace& place : familyTree(campaign().family, kinship, house.id)) {
        inTree.insert(place.person);
    }
    const Person* heir = house.ownerPerson.empty() ? nullptr : heirOf(house, campaign().family);
    Rows members;
    Rows others;
    for (const Person& each : campaign().family.people) {
        // Those without a house are listed with every house, so that they stay in reach.
        if (inTree.contains(&each) || each.house.empty()) {
            (each.house == house.id ? members : others)
                .push_back({.id = toQString(each.id.str()),
                            .title = toQString(each.name),
                            .tag = joined({each.id == house.ownerPerson ? Tr::tr("Owner") : QString(),
                                           &each == heir ? Tr::tr("Heir") : QString()}),
                            .detail = joined({ageText(each, campaign()), statusText(each, kinship)}),
                            .titleTone = each.died ? Tone::Muted : Tone::Normal});
        }
    }
    if (!others.empty()) {
        members.push_back({.id = "elsewhere", .title = Tr::tr("Living elsewhere"), .isHeading = true});
        std::ranges::move(others, std::back_inserter(members));
    }
    m_people->setRows(std::move(members));
    m_people->selectFirstIfNone();
    m_tree->setTree(TreeDrawing(campaign(), house.id));
    showSelected();
}

void FamilyPage::showSelected() {
    const Person* person = selected();
    enableAll({m_edit, m_remove}, person != nullptr);
    enableAll(m_needLiving, person != nullptr && !person->died);
    m_open->setVisible(person != nullptr && !person->archetype.empty());
    m_open->setToolTip(person != nullptr ? linkToolTip(person->archetype) : QString());
    m_tree->mark(person != nullptr ? person->id : PersonId());
    m_matches->setVisible(person != nullptr);
    m_matches->showPerson(person != nullptr ? person->id : PersonId());
}

void FamilyPage::addPerson() {
    constexpr int suggestedAge = 30;
    if (askForPerson(controller(), *m_workspace, this,
                     {.born = campaign().day - (suggestedAge * rules().calendar.daysPerYear()), .house = house().id})) {
        m_people->selectId(toQString(campaign().family.people.back().id.str()));
    }
}

} // namespace heldenhaus
