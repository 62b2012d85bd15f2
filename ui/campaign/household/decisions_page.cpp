#include "ui/campaign/household/decisions_page.h"

#include "core/base/odds.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

#include <ranges>

namespace heldenhaus {

namespace {

Die dieOf(const TraitRoll& dice, int modifier) {
    return {.level = (dice.sides / 2) - 1, .flat = dice.modifier + modifier};
}

} // namespace

DecisionsPage::DecisionsPage(CampaignController& controller, Workspace& workspace)
    : HousePage(controller), m_workspace(&workspace), m_cards(vbox({}, 10)),
      m_calm(mutedLabel(Tr::tr("Nothing to decide. Let time pass, or bring an event about."))),
      m_total(numberField(Tr::tr("Rolled at the table"), 0, 99)),
      m_lately(new RowList(Tr::tr("Lately"), RowShape::Wrapped)) {
    m_total->setSpecialValueText("–");
    m_total->setToolTip(Tr::tr("The total with all modifiers. Leave it empty to roll here."));
    m_lately->setSelectionMode(QAbstractItemView::NoSelection);
    auto* cards = new QWidget;
    setPaddedLayout(cards, vbox({m_calm, m_cards, Stretch()}), 0);
    setPaddedLayout(this, vbox({hbox({button(Tr::tr("Hold a feast…"), [this] { askForFeast(); }),
                                      button(Tr::tr("Bring an event about…"), [this] { askForEvent(); }), Stretch(),
                                      fieldLabel(m_total), m_total}),
                                growing(hbox({growing(scrolling(cards), 5),
                                              growing(vbox({headingLabel(m_lately->accessibleName()), m_lately}), 3)},
                                             12))}));
}

TraitRoll DecisionsPage::diceFor(const TraitId& trait) const {
    const FileResult<Character> owner =
        house().archetype.empty() ? std::unexpected(QString()) : m_workspace->characterAt(toQString(house().archetype));
    return owner ? rollOf(evaluate(*owner), trait) : OwnersRoll().dice;
}

OwnersRoll DecisionsPage::takeRoll(const TraitId& trait) {
    const int total = m_total->value();
    m_total->setValue(0);
    return {.total = total > 0 ? std::optional(total) : std::nullopt, .dice = diceFor(trait)};
}

QWidget* DecisionsPage::makeCard(const House& house, const Matter& matter, int place) {
    const HouseholdRules& household = rules().household;
    const HouseEvent& event = *household.events.find(matter.event);
    const auto say = [&](const Text& text) { return localised(filledIn(text, matter, house, household)); };
    QLabel* title = headingLabel(say(event.name), 1.25);
    title->setWordWrap(true);
    QBoxLayout* column = vbox({title, plainLabel(say(event.text))});
    for (int index = 0; const EventChoice& choice : event.choices) {
        const Money cost = scaled(choice.cost, house, household);
        const TraitId trait = choice.roll ? choice.roll->trait : TraitId();
        QPushButton* take = button(
            withoutMnemonic(withDetail(say(choice.label), cost > Money{} ? goldText(cost, campaign()) : QString())),
            [=, this] { perform(Decide{this->house().id, place, index, takeRoll(trait)}); });
        take->setStyleSheet("text-align: left");
        take->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        QString stakes = stakesText(choice.success, matter, house, campaign());
        if (choice.roll) {
            const Die die = dieOf(diceFor(trait), modifierOf(*choice.roll, matter, house, household));
            stakes = Tr::tr("%1 %2, succeeds in %3: %4\nOtherwise: %5")
                         .arg(traitName(trait, controller().document().setting()), dieText(die),
                              chanceText(oddsOf(die, 0, usualTargetNumber, true).success), stakes,
                              stakesText(choice.failure, matter, house, campaign()));
        }
        column->addLayout(vbox({take, mutedLabel(stakes)}, 2));
        ++index;
    }
    column->addWidget(mutedLabel(Tr::tr("If nobody decides, the last choice is taken on %1.")
                                     .arg(dateInSentence(matter.day + household.daysToDecide, rules()))));
    return card(column);
}

void DecisionsPage::present(const House& house) {
    // One of their buttons may be what brought this about.
    for (QWidget* old : std::exchange(m_shown, {})) {
        old->hide();
        old->deleteLater();
    }
    for (const Matter& matter : house.matters) {
        if (matter.day <= campaign().day) {
            m_shown.push_back(makeCard(house, matter, static_cast<int>(m_shown.size())));
            m_cards->addWidget(m_shown.back());
        }
    }
    m_calm->setVisible(m_shown.empty());
    constexpr std::size_t mostShown = 12;
    Rows rows;
    for (const ChronicleEntry& entry : campaign().chronicle | std::views::reverse) {
        if (entry.concerns(house.id) && rows.size() < mostShown) {
            rows.push_back({.id = indexId(rows.size()),
                            .title = dateText(entry.day, rules()),
                            .detail = chronicleText(entry, campaign()),
                            .titleTone = Tone::Muted,
                            .detailTone = Tone::Normal});
        }
    }
    m_lately->setRows(std::move(rows));
}

void DecisionsPage::askForFeast() {
    const HouseholdRules& household = rules().household;
    const TraitId& trait = household.feastTrait;
    HoldFeast step{.house = house().id, .roll = takeRoll(trait)};
    QStringList sizes;
    for (const FeastSize& size : household.feasts) {
        sizes << withDetail(localised(size.name), goldText(size.cost, campaign()));
    }
    const auto build = [&](Form& form) {
        form.oneOf(Tr::tr("Feast"), sizes, step.size, [&](int index) { step.size = index; });
        if (step.size >= 0 && step.size < sizes.size()) {
            const FeastSize& size = household.feasts[static_cast<std::size_t>(step.size)];
            const Die die = dieOf(step.roll.dice, feastRollModifier(size, house(), household));
            form.remark(Tr::tr("Servants needed: %1, of them in the kitchen: %2. Beds for guests: %3.")
                            .arg(number(size.servants), number(size.cooks), number(size.beds)));
            form.remark(Tr::tr("%1 %2 succeeds in %3. Reputation: %4 on a success, %5 with a raise, %6 on a failure.")
                            .arg(traitName(trait, controller().document().setting()), dieText(die),
                                 chanceText(oddsOf(die, 0, usualTargetNumber, true).success),
                                 signedNumber(size.reputationWith(1)), signedNumber(size.reputationWith(2)),
                                 signedNumber(size.reputationWith(0))));
            form.remark(joined({feastRollText(size, house(), household), controller().problemWith(step)}, "\n"));
        }
    };
    performFromForm(controller(), this, Tr::tr("Feast"), build, [&] { return step; });
}

void DecisionsPage::askForEvent() {
    Options options;
    const Campaign alone{
        .day = campaign().day, .houses = {house()}, .family = campaign().family, .rules = campaign().rules};
    for (const auto& event : rules().household.events) {
        if (const auto opened = event->weight > 0 ? apply(alone, OpenMatter{house().id, event->id}, library())
                                                  : std::unexpected(CampaignObjection())) {
            options.emplace_back(event->id.str(), localised(filledIn(event->name, opened->houses.front().matters.back(),
                                                                     house(), rules().household)));
        }
    }
    std::ranges::sort(options, sortsBefore, &Options::value_type::second);
    OpenMatter step{.house = house().id};
    performFromForm(
        controller(), this, Tr::tr("Bring an event about"),
        [&](Form& form) { form.entry(Tr::tr("Event"), step.event, options); }, [&] { return step; });
}

} // namespace heldenhaus
