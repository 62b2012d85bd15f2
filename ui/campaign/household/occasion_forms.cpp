#include "ui/campaign/household/occasion_forms.h"

#include "ui/campaign/common/campaign_page.h"
#include "ui/campaign/common/roller.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {
namespace {

void feastFields(Form& form, int& chosen, Roller& roller, const House& house, const Campaign& campaign) {
    const HouseholdRules& rules = campaign.rules->household;
    QStringList sizes;
    for (const FeastSize& size : rules.feasts) {
        sizes << withDetail(localised(size.name), goldText(size.cost, campaign));
    }
    form.oneOf(Tr::tr("Feast"), sizes, chosen, [&chosen](int index) { chosen = index; });
    roller.addFields(form);
    if (chosen < 0 || chosen >= sizes.size()) {
        return;
    }
    const FeastSize& size = rules.feasts[static_cast<std::size_t>(chosen)];
    form.remark(Tr::tr("Servants needed: %1, of them in the kitchen: %2. Beds for guests: %3.")
                    .arg(number(size.servants), number(size.cooks), number(size.beds)));
    form.remark(Tr::tr("%1. Reputation: %2 on a success, %3 with a raise, %4 on a failure.")
                    .arg(roller.oddsText(rules.feastTrait, feastRollModifier(size, house, rules)),
                         signedNumber(size.reputationWith(1)), signedNumber(size.reputationWith(2)),
                         signedNumber(size.reputationWith(0))));
    form.remark(feastRollText(size, house, rules));
}

void performAndTell(CampaignController& controller, QWidget* parent, const QString& title, const Form::Build& build,
                    const std::function<CampaignStep()>& step) {
    const std::size_t known = controller.campaign().chronicle.size();
    if (performFromForm(controller, parent, title, build, step)) {
        emit controller.news(controller.entriesFrom(known));
    }
}

} // namespace

void askForFeast(CampaignController& controller, const Workspace& workspace, QWidget* parent, House house) {
    Roller roller(workspace, house.owner, house.archetype);
    int size = 0;
    performAndTell(
        controller, parent, Tr::tr("Feast"),
        [&](Form& form) { feastFields(form, size, roller, house, controller.campaign()); },
        [&] { return HoldFeast{house.id, size, roller.rollFor(controller.rules().household.feastTrait)}; });
}

void askForWedding(CampaignController& controller, const Workspace& workspace, QWidget* parent, Person a, Person b,
                   House home) {
    const HouseholdRules& rules = controller.rules().household;
    Roller roller(workspace, home.owner, home.archetype);
    int size = 0;
    const auto build = [&](Form& form) {
        feastFields(form, size, roller, home, controller.campaign());
        if (size < std::ssize(rules.feasts)) {
            const QString guests = joinedWords(
                weddingGuests(a, b, rules.feasts.at(static_cast<std::size_t>(size)), controller.campaign()), toQString);
            form.remark(joined({textIf(!guests.isEmpty(), Tr::tr("Guests: %1.").arg(guests)),
                                Tr::tr("A larger and better feast makes for a happier start.")},
                               " "));
        }
    };
    performAndTell(controller, parent, Tr::tr("Wedding of %1 and %2").arg(toQString(a.name), toQString(b.name)), build,
                   [&] { return HoldWedding{a.id, b.id, size, roller.rollFor(rules.feastTrait)}; });
}

void askToWoo(CampaignController& controller, const Workspace& workspace, QWidget* parent, Person a, Person b) {
    const StakeRules stakes = controller.rules().household.stakes.value_or(StakeRules());
    Roller roller(workspace, a.name, a.archetype);
    const auto build = [&](Form& form) {
        roller.addFields(form);
        form.remark(roller.oddsText(stakes.socialTrait, wooingModifier(a, b, controller.campaign())) + u'.');
        form.remark(Tr::tr("A success is one step toward the engagement, and a raise two. A critical failure ends it. "
                           "The next visit can follow in %n day(s).",
                           nullptr, stakes.daysBetweenVisits));
    };
    performAndTell(controller, parent, Tr::tr("%1 courts %2").arg(toQString(a.name), toQString(b.name)), build,
                   [&] { return Woo{a.id, b.id, roller.rollFor(stakes.socialTrait)}; });
}

void askForEvent(CampaignController& controller, QWidget* parent, House house) {
    const Campaign& campaign = controller.campaign();
    const HouseholdRules& rules = campaign.rules->household;
    Options options;
    const Campaign alone{.day = campaign.day, .houses = {house}, .family = campaign.family, .rules = campaign.rules};
    for (const auto& event : rules.events) {
        if (const auto opened = event->weight > 0 || contains(campaign.own.events, event->id)
                                    ? apply(alone, OpenMatter{house.id, event->id}, controller.library())
                                    : std::unexpected(CampaignObjection())) {
            options.emplace_back(event->id.str(),
                                 localised(filledIn(event->name, opened->houses.front().matters.back(), house, rules)));
        }
    }
    std::ranges::sort(options, sortsBefore, &Options::value_type::second);
    OpenMatter step{.house = house.id};
    if (performFromForm(
            controller, parent, Tr::tr("Bring an event about"),
            [&](Form& form) { form.entry(Tr::tr("Event"), step.event, options); }, [&] { return step; })) {
        emit controller.wanted(Area::Chronicle, {});
    }
}

} // namespace heldenhaus
