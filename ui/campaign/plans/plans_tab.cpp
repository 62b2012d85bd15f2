#include "ui/campaign/plans/plans_tab.h"

#include "ui/campaign/plans/plan_dialogs.h"
#include "ui/campaign/plans/plan_editor.h"
#include "ui/campaign/plans/plan_exports.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/wording/numbers.h"

#include <QPushButton>

namespace heldenhaus {

PlansTab::PlansTab(CampaignDocument& document)
    : CampaignTab(document), m_stack(new PageStack), m_plans(comboBox(Tr::tr("Plan", "a floor plan"))),
      m_editor(new PlanEditor(controller())) {
    explainIn(GuidePage::Plans, *this);
    m_plans->setFont(headingFont(1.15));
    m_plans->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_plans->setMinimumContentsLength(24);
    m_needPlace = {button(Tr::tr("Rename…"), [this] { rename(); }),
                   button(Tr::tr("Remove the plan"), [this] { controller().perform(RemovePlace{chosen()}); })};
    QBoxLayout* head = hbox({m_plans, primaryButton(Tr::tr("New plan…"), [this] { addPlace(); }), m_needPlace[0],
                             m_needPlace[1], Stretch()},
                            6);
    head->setContentsMargins(8, 4, 8, 0);
    auto* view = new QWidget;
    setPaddedLayout(view, vbox({head, growing(m_editor)}, 0), 0);
    m_stack->addWidget(
        emptyCampaignState(controller(), Tr::tr("No floor plans yet"),
                           Tr::tr("Get an inn, a crypt or a castle with one click, or draw your own. Then print it as "
                                  "a handout or a battle map, or take it to a virtual tabletop."),
                           primaryButton(Tr::tr("New plan…"), [this] { addPlace(); })));
    m_stack->addWidget(view);
    setContent(m_stack, Head::None);
    connect(&document, &Document::changed, this, [this] {
        if (isVisible()) {
            showPlans();
        }
    });
    connect(m_plans, &QComboBox::currentIndexChanged, this, &PlansTab::showChosen);
}

PlanId PlansTab::chosen() const { return PlanId(m_plans->currentData().toString().toStdString()); }

void PlansTab::showEvent(QShowEvent* event) {
    showPlans();
    CampaignTab::showEvent(event);
}

void PlansTab::showPlans() {
    const std::vector<PlanOwner> owners = planOwnersOf(controller().campaign());
    const QVariant before = m_plans->currentData();
    const QSignalBlocker blocker(m_plans);
    m_plans->clear();
    for (const PlanOwner& each : owners) {
        m_plans->addItem(withDetail(toQString(each.name), textIf(each.house != nullptr, Tr::tr("Household"))),
                         toQString(each.id.str()));
    }
    m_plans->setCurrentIndex(std::max(0, m_plans->findData(before)));
    showChosen();
    m_stack->setCurrentIndex(owners.empty() ? 0 : 1);
}

void PlansTab::showChosen() {
    enableAll(m_needPlace, findBy(controller().campaign().places, &Place::id, chosen()) != nullptr);
    m_editor->choose(chosen());
}

void PlansTab::reveal(const QString& id) { m_plans->setCurrentIndex(std::max(0, m_plans->findData(id))); }

void PlansTab::addPlace() {
    if (askForPlace(controller(), this)) {
        reveal(toQString(controller().campaign().places.back().id.str()));
        m_editor->focusPlan();
    }
}

void PlansTab::rename() {
    std::string name = findBy(controller().campaign().places, &Place::id, chosen())->name;
    performFromForm(
        controller(), this, Tr::tr("Rename the plan"), [&](Form& form) { form.text(Tr::tr("Name"), name); },
        [&] { return PutPlace{.plan = chosen(), .name = name}; });
}

std::optional<Printable> PlansTab::printable() const {
    return chosen().empty() ? std::nullopt : std::optional(printablePlan(controller().campaign(), chosen()));
}

} // namespace heldenhaus
