#include "ui/characters/pages/hindrances_page.h"

#include "core/steps/offers.h"
#include "ui/kit/forms/form.h"
#include "ui/wording/character/explanation.h"

namespace heldenhaus {

HindrancesPage::HindrancesPage(CharacterController& controller)
    : CataloguePage(controller, EntryKind::Hindrance),
      m_takeMinor(primaryButton(Tr::tr("Take as minor"), [this] { take(HindranceLevel::Minor); })),
      m_takeMajor(primaryButton(Tr::tr("Take as major"), [this] { take(HindranceLevel::Major); })),
      m_remove(button(Tr::tr("Remove"), [this] { relieve(false); })),
      m_makeMinor(button(Tr::tr("Make minor"), [this] { relieve(true); })),
      m_buyFunds(button({}, [this] { perform(BuyFunds{}); })),
      m_returnFunds(iconButton(Icon::Minus, Tr::tr("Give extra funds back"), [this] { perform(ReturnFunds{}); })) {
    taken().setPlaceholder(Tr::tr("No hindrances yet. They give points for edges, attributes, skills and money."));
    connect(&taken(), &RowList::removalAsked, m_remove, &QPushButton::click);
    arrange({.take = {m_takeMinor, m_takeMajor},
             .right = takenPanel(
                 pluralTerm(EntryKind::Hindrance),
                 vbox({hbox({m_remove, m_makeMinor, Stretch()}), hbox({m_buyFunds, m_returnFunds, Stretch()})}, 6))});
}

void HindrancesPage::refresh() {
    const CharacterWords say = words();
    Rows offered;
    for (const Offer<HindranceId>& offer : hindranceOffers(character(), sheet(), controller().document().setting())) {
        const auto hindrance = controller().book().byId<Hindrance>(offer.choice.str());
        const QString levels = joined({hindrance->minor ? term(HindranceLevel::Minor) : QString(),
                                       hindrance->major ? term(HindranceLevel::Major) : QString()},
                                      " / ");
        Row row{.id = toQString(hindrance->id.str()),
                .title = localised(hindrance->name),
                .tag = levels,
                .detail = localised(hindrance->summary),
                .toolTip = plainToolTip(localised(hindrance->summary)),
                .search = searchTextOf(*hindrance, levels),
                .isOfOtherEra = controller().isOfOtherEra(*hindrance)};
        if (offer.availability == Availability::Taken) {
            row.detail =
                isBought(offer.heldFrom) ? Tr::tr("Taken") : Tr::tr("Comes with %1").arg(say.source(offer.heldFrom));
            row.noteTone = Tone::Good;
        } else if (offer.availability == Availability::Unmet) {
            row.note = Tr::tr("Does not go with %1").arg(say.source(offer.heldFrom));
        }
        offered.push_back(std::move(row));
    }
    sortByTitle(offered);
    catalogue().setRows(std::move(offered));

    Rows held;
    for (const HeldHindrance& each : sheet().hindrances) {
        held.push_back({.id = takenId(each.hindrance.str(), toQString(each.detail)),
                        .title = say.hindrance(each.hindrance, each.level, each.detail),
                        .tag = each.from.origin == Origin::Creation ? QString() : say.source(each.from),
                        .detail = say.hindranceSummary(each.hindrance, each.level)});
    }
    taken().setRows(std::move(held));

    const Constants& constants = character().rules.constants;
    const QString creating = Tr::tr("A minor one gives %1, a major one %2. At most %3 count.")
                                 .arg(pointsText(Pool::Hindrance, constants.minorHindrancePoints),
                                      number(constants.majorHindrancePoints), number(constants.hindranceCap));
    const QString playing = Tr::tr("A new one gives no points. Buying one off costs %1 for each level.")
                                .arg(pointsText(Pool::Advances, constants.halvesHindranceLevel));
    status().setText(character().isInPlay() ? playing : creating);
    status().setVisible(!character().freeBuild.on);
    const bool sellsFunds = !character().creation.finished && !character().freeBuild.on;
    m_buyFunds->setText(
        withoutMnemonic(Tr::tr("Buy %1 for %2")
                            .arg(say.money(fundsAmount(constants)), CharacterWords::price(sheet().budgets.nextFunds))));
    m_buyFunds->setEnabled(sheet().budgets.nextFunds.affordable);
    m_buyFunds->setVisible(sellsFunds);
    m_returnFunds->setVisible(sellsFunds && character().creation.funds > 0);
    showSelection();
}

void HindrancesPage::showSelection() {
    const auto offered = selectedEntry<Hindrance>();
    QStringList lines;
    for (const HindranceLevel level : allOf<HindranceLevel>()) {
        const bool hasLevel = offered && offered->form(level) != nullptr;
        (level == HindranceLevel::Minor ? m_takeMinor : m_takeMajor)->setEnabled(hasLevel);
        lines << (hasLevel ? term(level) + ": " + localised(offered->summaryAt(level)) : QString());
    }
    showDetails(offered.get(), joined(lines, "\n"));
    const HeldHindrance* held = selectedIn(sheet().hindrances);

    m_remove->setEnabled(held != nullptr);
    m_makeMinor->setEnabled(held != nullptr && canBeMadeMinor(*held, character()));
}

void HindrancesPage::take(HindranceLevel level) {
    const auto hindrance = selectedEntry<Hindrance>();
    AddHindrance step{.hindrance = hindrance->id, .level = level};
    const auto build = [&](Form& form) {
        form.remark(localised(hindrance->summaryAt(level)));
        QStringList examples;
        std::ranges::transform(hindrance->examples, std::back_inserter(examples), localised);
        form.text(Tr::tr("Subject"), step.detail, examples,
                  examples.isEmpty() ? Tr::tr("Optional") : Tr::tr("Such as: %1").arg(examples.front()));
    };
    if (!hindrance->asksDetail || editInDialog(this, localised(hindrance->name), build)) {
        perform(step);
    }
}

void HindrancesPage::relieve(bool toMinor) {
    if (const HeldHindrance* held = selectedIn(sheet().hindrances)) {
        perform(RemoveHindrance{{.hindrance = held->hindrance, .detail = held->detail, .toMinor = toMinor}});
    }
}

} // namespace heldenhaus
