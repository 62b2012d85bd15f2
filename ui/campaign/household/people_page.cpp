#include "ui/campaign/household/people_page.h"

#include "core/campaign/house/succession.h"
#include "core/household/family_tree.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/campaign/household/match_panel.h"
#include "ui/campaign/household/tree_view.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QAction>
#include <QLabel>
#include <QPushButton>

namespace heldenhaus {

PeoplePage::PeoplePage(CampaignController& controller, Workspace& workspace)
    : HousePage(controller), m_workspace(&workspace), m_people(new RowList(Tr::tr("People"), RowShape::TwoLines)),
      m_about(plainLabel()),
      m_tree(new TreeView([this](const PersonId& person) { m_people->selectId(toQString(person.str())); })),
      m_matches(new MatchPanel(controller, workspace)), m_edit(button(Tr::tr("Edit…"), [this] { editSelected(); })),
      m_remove(button(Tr::tr("Remove"), [this] { removeSelected(); })) {
    m_people->setPlaceholder(Tr::tr("Nobody has a name here yet. Add family, a hero or a servant."));
    m_matches->setFixedHeight(166);
    QWidget* tree = scrolling(m_tree);
    tree->setMinimumHeight(32);

    setPaddedLayout(this, hbox({vbox({makeAddMenu(), growing(m_people), hbox({m_edit, m_remove, makeMoreMenu()}, 6)}),
                                growing(vbox({m_about, growing(tree), m_matches}))},
                               12));
    m_people->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Expanding);
    m_people->setMinimumWidth(270);
    connect(m_people, &RowList::currentIdChanged, this, &PeoplePage::showSelected);
    m_people->linkButtons(m_edit, m_remove);
}

const Person* PeoplePage::person() const { return withRowId(campaign().family.people, m_people->currentId()); }

const Notable* PeoplePage::servant() const {
    return hasHouse() ? withRowId(house().notables, m_people->currentId()) : nullptr;
}

void PeoplePage::present(const House& house) {
    const Kinship kinship(campaign().family, rules().household);
    std::set<const Person*> inTree;
    for (const TreePlace& place : familyTree(campaign().family, kinship, house.id)) {
        inTree.insert(place.person);
    }
    const Person* heir = house.ownerPerson.empty() ? nullptr : heirOf(house, campaign().family);
    Rows family;
    Rows servants;
    Rows suitors;
    Rows others;
    for (const Person& each : campaign().family.people) {
        const Person* courted = each.isSuitor() ? kinship.person(each.suitorOf) : nullptr;
        const bool courtsHere = courted != nullptr && courted->house == house.id;
        // Those without a house are listed with every house, so that they stay in reach.
        if (!courtsHere && !inTree.contains(&each) &&
            (!each.house.empty() || (courted != nullptr && !courted->house.empty()))) {
            continue;
        }
        Rows& strangers = courtsHere ? suitors : others;
        const QString status = statusText(each, kinship);
        (each.house == house.id ? family : strangers)
            .push_back(
                {.id = toQString(each.id.str()),
                 .title = toQString(each.name),
                 .tag = joined(
                     {textIf(each.id == house.ownerPerson, Tr::tr("Owner")), textIf(&each == heir, Tr::tr("Heir"))}),
                 .detail = joined({ageText(each, campaign()), courtsHere && status.isEmpty()
                                                                  ? Tr::tr("hopes for %1").arg(toQString(courted->name))
                                                                  : status}),
                 .titleTone = each.died ? Tone::Muted : Tone::Normal});
    }
    for (const Notable& each : house.notables) {
        servants.push_back({.id = toQString(each.id.str()),
                            .title = toQString(each.name),
                            .detail = dotted({jobText(each), term(Measure::Loyalty) + u' ' + number(each.loyalty)})});
    }
    Rows rows;
    for (const auto& [title, group] : {std::pair(term(Topic::Family), &family),
                                       {Tr::tr("Servants"), &servants},
                                       {Tr::tr("Suitors"), &suitors},
                                       {Tr::tr("Living elsewhere"), &others}}) {
        if (!group->empty()) {
            rows.push_back({.id = title, .title = title, .isHeading = true});
            std::ranges::move(*group, std::back_inserter(rows));
        }
    }
    m_people->setRows(std::move(rows));
    m_people->selectFirstIfNone();
    m_tree->setTree(TreeDrawing(campaign(), house.id));
    showSelected();
}

void PeoplePage::showSelected() {
    const Person* own = person();
    const std::string link = own != nullptr ? own->archetype : "";
    enableAll({m_edit, m_remove}, own != nullptr || servant() != nullptr);
    enableAll(m_needLiving, own != nullptr && !own->died);
    m_remove->setText(own != nullptr && own->isSuitor() ? Tr::tr("Refuse") : Tr::tr("Remove"));
    m_open->setEnabled(servant() != nullptr || !link.empty());
    m_open->setText(servant() != nullptr && servant()->archetype.empty() ? Tr::tr("Stat block")
                                                                         : Tr::tr("Open the character"));
    m_open->setToolTip(linkToolTip(servant() != nullptr ? servant()->archetype : link));
    const QString trait = own != nullptr ? suitorText(*own, campaign()) : QString();
    setTextOrHide(*m_about, servant() != nullptr ? notableText(*servant()) : trait);
    m_tree->mark(own != nullptr ? own->id : PersonId());
    m_matches->setVisible(own != nullptr);
    m_matches->showPerson(own != nullptr ? own->id : PersonId());
}

} // namespace heldenhaus
