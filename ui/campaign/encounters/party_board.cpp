#include "ui/campaign/encounters/party_board.h"

#include "ui/campaign/fight/counter_chips.h"
#include "ui/campaign/fight/table_options.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/character/rule_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/fight/log_words.h"
#include "ui/wording/numbers.h"

namespace heldenhaus {

PartyBoard::PartyBoard(CampaignController& controller)
    : m_controller(&controller), m_head(new ChipBar(Tr::tr("At the table"))),
      m_heroes(new ChipBar(Tr::tr("The heroes’ state"))) {
    auto* inner = new QWidget;
    setPaddedLayout(inner, vbox({m_head, m_heroes, Stretch()}), 0);
    setPaddedLayout(this, vbox({scrolling(inner)}), 0);
}

void PartyBoard::showParty(const Lineup& party) {
    m_party = party;
    Chips head{
        {.text = Tr::tr("New session"),
         .press = [this] { m_controller->perform(NewSession()); },
         .detail = Tr::tr("Deals all Bennies afresh.")},
        {.text = Tr::tr("Rest…"), .press = [this] { askToRest(*m_controller, this); }},
        {.text = Tr::tr("Dice, cards and rules…"), .press = [this] { askForTableOptions(*m_controller, this); }}};
    addBennyPips(head, Tr::tr("Your Bennies"), m_controller->campaign().pool,
                 [this](int value) { m_controller->perform(SetTable{.pool = value}); });
    m_head->setChips(std::move(head));
    Chips heroes;
    for (const Contingent& hero : party) {
        if (hero.member != nobody) {
            std::ranges::move(chipsOf(hero), std::back_inserter(heroes));
        }
    }
    m_heroes->setChips(std::move(heroes));
    // A larger party scrolls.
    constexpr int mostLines = 9;
    setFixedHeight((std::min(static_cast<int>(party.size()) + 2, mostLines) * (fontMetrics().height() + 9)) + 8);
}

Chips PartyBoard::chipsOf(const Contingent& hero) {
    const Fighter& fighter = hero.who.fighter();
    const HeroState& state = hero.state;
    const std::string link = m_controller->campaign().party.at(static_cast<std::size_t>(hero.member)).archetype;
    const auto changing = [this](const ChangeHero& step) { return [this, step] { m_controller->perform(step); }; };
    Chips chips = counterChips(fighter, vitalsOf(fighter, state), [this, hero](Counter counter, int value) {
        m_controller->perform(stepSetting(m_controller->campaign(), hero, counter, value));
    });
    chips.insert(
        chips.begin(),
        {.look = Chip::Look::Label, .text = nameOf(hero), .tone = Tone::Normal, .startsLine = true, .leastWidth = 150});
    const RuleWords words(hero.who.character().rules);
    const std::vector<int> drawn = drawnBy(fighter, state);
    for (std::size_t place = 0; const Store& store : fighter.stores) {
        if (const int left = store.amount - drawn[place++]; !store.item.empty()) {
            chips.push_back(labelChip(words.name(store.item) + ": " + number(left) + u'/' + number(store.amount)));
        }
    }
    if (!state.used.empty()) {
        chips.push_back({.text = Tr::tr("Restock"), .press = changing({.who = link, .restocks = true})});
    }
    chips.push_back(labelChip({}));
    for (const Injury& injury : state.injuries) {
        chips.push_back({Chip::Look::Toggle, withDetail(localised(injury.what->name), term(injury.mending)),
                         changing({.who = link, .endsInjury = injury.what->name.in(Language::English)}), true,
                         Tone::Error,
                         joined({words.describe(injury.what->effects), Tr::tr("A click takes it away.")}, "\n")});
    }
    if (state.isDead) {
        chips.push_back({Chip::Look::Toggle, term(Fate::Dead), changing({.who = link, .isDead = false}), true,
                         Tone::Error, Tr::tr("A click takes it away.")});
    } else if (state.wounds > 0) {
        chips.push_back({.text = Tr::tr("Heal…"), .press = [this, hero] { askToHeal(hero); }});
    }
    return chips;
}

void PartyBoard::askToHeal(const Contingent& patient) {
    const std::vector<Cure> cures = curesIn(m_party, m_controller->fightRules());
    const std::vector<PartyMember> members = m_controller->campaign().party;
    int chosen = 0;
    bool isCritical = false;
    std::optional<int> total =
        m_controller->campaign().habits.rollsOwnDice[Side::Heroes] ? std::optional(usualTargetNumber) : std::nullopt;
    QStringList names;
    std::ranges::transform(cures, std::back_inserter(names), [&](const Cure& cure) {
        return toQString(members.at(static_cast<std::size_t>(cure.healer)).name) + ": " +
               dotted(
                   {localised(cure.name), rollText(cure.roll), textIf(cure.cost > 0, Tr::tr("%1 PP").arg(cure.cost))});
    });
    if (cures.empty()) {
        emit m_controller->news(Tr::tr("Nobody is on their feet to help. Let the party rest."));
        return;
    }
    const auto build = [&](Form& form) {
        form.oneOf(Tr::tr("Healer"), names, chosen, [&](int index) { chosen = index; });
        form.presence(Tr::tr("Rolled at the table"), total, usualTargetNumber);
        if (total) {
            form.number(Tr::tr("Total"), *total, -99, 999);
            form.flag(Tr::tr("Critical failure"), isCritical);
        }
        form.remark(Tr::tr("A success heals one Wound, and a raise two. It is for you to say whether the Wounds are "
                           "still fresh enough."));
    };
    const auto step = [&] {
        return TendHero{m_party, cures.at(static_cast<std::size_t>(chosen)), patient.member, total, isCritical};
    };
    if (!editInDialog(this, Tr::tr("Heal %1").arg(nameOf(patient)), build,
                      [&] { return m_controller->problemWith(step()); })) {
        return;
    }
    const TrackedFight played =
        playedOut(step(), m_controller->campaign(), m_controller->fightRules()).value_or(TrackedFight());
    if (m_controller->perform(step())) {
        emit m_controller->news(
            joinedWords(played.log, [&](const FightNote& note) { return wordsOf(note, played).what; }, " "));
    }
}

void askToRest(CampaignController& controller, QWidget* parent) {
    Rest step;
    const FightRules& rules = controller.fightRules();
    const auto build = [&](Form& form) {
        form.number(Tr::tr("Hours of rest"), step.hours, 1);
        form.remark(Tr::tr("Each hour brings back %1 PP and ends a level of Fatigue. Every %2 days, Vigor is rolled to "
                           "heal Wounds. Days that pass in the campaign count as rest too.")
                        .arg(number(rules.recharge), number(rules.healingDays)));
    };
    performFromForm(controller, parent, Tr::tr("Rest"), build, [&] { return step; });
}

} // namespace heldenhaus
