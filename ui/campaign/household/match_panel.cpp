#include "ui/campaign/household/match_panel.h"

#include "core/base/algorithms.h"
#include "core/campaign/house/courtship.h"
#include "core/campaign/house/household_days.h"
#include "ui/campaign/household/household_forms.h"
#include "ui/campaign/household/occasion_forms.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/campaign/household_words.h"
#include "ui/wording/campaign/town_words.h"

#include <QMenu>

namespace heldenhaus {

MatchPanel::MatchPanel(CampaignController& controller, const Workspace& workspace)
    : m_controller(&controller), m_workspace(&workspace), m_others(new RowList(Tr::tr("Matches"), RowShape::TwoLines)),
      m_state(mutedLabel()), m_obstacle(errorLabel()) {
    QBoxLayout* steps = vbox({}, 4);
    using enum MatchAction;
    for (const MatchAction action : {Propose, Accept, Court, OrderFeast, PlanBirth, CancelBirth}) {
        steps->addWidget(m_steps[action] = button(term(action), [this, action] { take(action); }));
    }
    QPushButton* overrides = menuButton(Tr::tr("By your decree"));
    for (const MatchAction action : {Arrange, ForceWedding, AddMarriage, ForceBirth, End}) {
        m_overrides[action] = overrides->menu()->addAction(term(action), this, [this, action] { take(action); });
    }
    steps->addWidget(overrides);
    steps->addStretch();
    steps->addStrut(200);
    setLayout(hbox({growing(vbox({growing(m_others), m_state, m_obstacle}, 4)), steps}));
    connect(m_others, &RowList::currentIdChanged, this, &MatchPanel::showSteps);
}

void MatchPanel::showPerson(const PersonId& person) {
    constexpr std::size_t mostSuggestions = 500;
    m_person = person;
    const Campaign& campaign = m_controller->campaign();
    const Courtship courtship(campaign, m_controller->rules(), m_controller->document().setting());
    Rows rows;
    const auto add = [&](const Person& other, const QString& tag) {
        const House* home = findBy(campaign.houses, &House::id, other.house);
        rows.push_back({.id = toQString(other.id.str()),
                        .title = toQString(other.name),
                        .tag = tag,
                        .detail = dotted({ageText(other, campaign), home != nullptr ? toQString(home->name) : QString(),
                                          suitorText(other, campaign)})});
    };
    QString whyNone;
    if (const Person* chosen = courtship.kinship().person(person); chosen != nullptr && !chosen->died) {
        for (const Match& match : campaign.family.matches) {
            if (match.involves(person)) {
                add(*courtship.kinship().person(match.partnerOf(person)), term(match.stage));
            }
        }
        for (const Person* other : courtship.suggestionsFor(*chosen, mostSuggestions)) {
            add(*other, courtship.isLikely(*chosen, *other) ? Tr::tr("Suggested") : Tr::tr("Unlikely"));
        }
        const auto young = courtship.belowLimit(AgeLimit::Courtship, *chosen, *chosen);
        whyNone = young
                      ? objectionText(*young, m_controller->campaign())
                      : Tr::tr("Nobody to suggest. A match needs someone who is unattached, of age and no close kin.");
    }
    m_others->setPlaceholder(whyNone);
    m_others->setRows(std::move(rows));
    m_others->selectFirstIfNone();
    showSteps();
}

void MatchPanel::showSteps() {
    const Courtship courtship(m_controller->campaign(), m_controller->rules(), m_controller->document().setting());
    const Person* a = courtship.kinship().person(m_person);
    const Person* b = courtship.kinship().person(PersonId(m_others->currentId().toStdString()));
    const bool isPair = a != nullptr && b != nullptr;
    const Match* match = isPair ? courtship.kinship().matchOf(a->id, b->id) : nullptr;
    QStringList obstacles;
    for (const MatchAction action : allOf<MatchAction>()) {
        const bool isNext = isPair && isNextFor(action, match);
        const auto obstacle = isNext ? courtship.obstacleTo(action, *a, *b) : std::nullopt;
        obstacles << (obstacle ? objectionText(*obstacle, m_controller->campaign()) : QString());
        if (const auto step = m_steps.find(action); step != m_steps.end()) {
            step->second->setVisible(isNext);
            step->second->setEnabled(!obstacle);
            step->second->setAccessibleDescription(obstacles.back());
        } else {
            m_overrides[action]->setEnabled(isNext && !obstacle);
        }
    }
    obstacles.removeDuplicates();
    m_state->setText(match != nullptr ? matchText(*match, m_controller->rules()) : QString());
    m_state->setVisible(match != nullptr);
    setTextOrHide(*m_obstacle, joined(obstacles, " "));
}

void MatchPanel::take(MatchAction action) {
    const MatchStep step{.action = action, .a = m_person, .b = PersonId(m_others->currentId().toStdString())};
    const Campaign& campaign = m_controller->campaign();
    const Kinship kinship(campaign.family, campaign.rules->household);
    const Match* match = stakesOf(campaign) != nullptr ? kinship.matchOf(step.a, step.b) : nullptr;
    const House* home = match != nullptr ? findBy(campaign.houses, &House::id,
                                                  homeOf(*kinship.person(match->a), *kinship.person(match->b)))
                                         : nullptr;
    if (action == MatchAction::Court && match != nullptr) {
        askToWoo(*m_controller, *m_workspace, this, *kinship.person(step.a), *kinship.person(step.b));
    } else if (action == MatchAction::OrderFeast && home != nullptr) {
        askForWedding(*m_controller, *m_workspace, this, *kinship.person(match->a), *kinship.person(match->b), *home);
    } else if (action == MatchAction::PlanBirth) {
        askForBirth(*m_controller, this, step);
    } else {
        m_controller->perform(step);
    }
}

} // namespace heldenhaus
