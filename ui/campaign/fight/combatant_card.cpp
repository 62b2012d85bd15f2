#include "ui/campaign/fight/combatant_card.h"

#include "core/fight/tracker/borrowing.h"
#include "core/library/library.h"
#include "ui/campaign/fight/counter_chips.h"
#include "ui/campaign/fight/table_dialogs.h"
#include "ui/entries/rule_forms.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/fight/feat_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/numbers.h"

#include <QMenu>

namespace heldenhaus {

CombatantCard::CombatantCard(QString role, FightActing act)
    : m_role(std::move(role)), m_act(std::move(act)), m_name(headingLabel()), m_menu(menuButton(Tr::tr("More"))),
      m_edges(new QMenu(Tr::tr("A Benny for an edge"), this)), m_chips(new ChipBar(m_role, 4)) {
    m_edges->setToolTipsVisible(true);
    m_name->setWordWrap(true);

    m_name->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_menu->setAccessibleName(withDetail(m_menu->text(), m_role));
    connect(m_menu->menu(), &QMenu::aboutToShow, this, &CombatantCard::fillMenu);
    setPaddedLayout(this, vbox({hbox({growing(m_name), m_menu}), m_chips}, 2), 0);
}

void CombatantCard::showCombatant(const TrackedFight& fight, int who, const FightRules& rules, const Library& library,
                                  int further) {
    m_fight = &fight;
    m_rules = &rules;
    m_library = &library;
    m_who = who;
    const Vitals& vitals = fight.at(who).vitals;
    const QString name = further > 0 ? Tr::tr("%1 and %2 more").arg(combatantName(fight, who), number(further))
                                     : combatantName(fight, who);
    m_name->setText(m_role + ": " + name);
    Chips chips = counterChips(fight.fighter(who), vitals,
                               [this, who](Counter counter, int value) { m_act(SetCounter{who, counter, value}); });
    chips.front().startsLine = true;
    chips.insert(chips.begin(), {.look = Chip::Look::Label,
                                 .text = defencesText(fight, who, true),
                                 .tone = Tone::Normal,
                                 .detail = defencesExplained(fight.participant(who))});
    for (const Status status : allOf<Status>()) {
        chips.push_back({Chip::Look::Toggle, term(status),
                         [this, who, status, on = !vitals.is(status)] { m_act(SetStatus{who, status, on}); },
                         vitals.is(status), Tone::Warning, effectOf(status, rules), status == Status::Shaken});
    }
    for (const Marker& marker : fight.markers) {
        if (marker.target == who) {
            chips.push_back({Chip::Look::Toggle, markerText(marker, fight), [this, marker] { askAbout(marker); }, true,
                             Tone::Accent, markerEffectsText(marker, fight)});
        }
    }
    m_chips->setChips(std::move(chips));
}

void CombatantCard::askAbout(const Marker& marker) {
    QMenu menu(this);
    menu.addAction(withoutMnemonic(markerEffectsText(marker, *m_fight).left(120)))->setEnabled(false);
    const QAction* maintain = marker.caster != nobody ? menu.addAction(Tr::tr("Maintain")) : nullptr;
    menu.addAction(Tr::tr("End it"));
    if (const QAction* chosen = menu.exec(QCursor::pos())) {
        m_act(ChangeMarker{marker.target, marker.what->name.in(Language::English), chosen == maintain});
    }
}

void CombatantCard::askForMarker() {
    AddMarker step{.who = m_who};
    std::string name;
    const Setting& setting = m_fight->participant(m_who).character().rules;
    const auto build = [&](Form& form) {
        form.text(Tr::tr("Name"), name);
        form.number(Tr::tr("Rounds (0 for no limit)"), step.rounds, 0);
        effectsField(form, Tr::tr("Effects"), step.effects, setting);
    };
    if (editInDialog(this, Tr::tr("Marker"), build,
                     [&] { return problemIfUnnamed(step.name = sameInBoth(std::string(trimmed(name)))); })) {
        m_act(step);
    }
}

void CombatantCard::offerEdges(QMenu& menu) {
    const Participant& who = m_fight->participant(m_who);
    const auto installed = m_library->find(who.character().rules.id);
    std::vector<Shared<Edge>> edges;
    for (const auto& edge : (installed != nullptr ? *installed : who.character().rules).edges) {
        if (mayBorrow(*m_fight, m_who, *edge)) {
            edges.emplace_back(*edge);
        }
    }
    std::ranges::sort(edges, sortsBefore, [](const Shared<Edge>& edge) { return localised(edge->name); });
    m_edges->clear();
    menu.addMenu(m_edges)->setVisible(!edges.empty());
    for (const Shared<Edge>& edge : edges) {
        QAction* action = m_edges->addAction(withoutMnemonic(localised(edge->name)));
        action->setToolTip(plainToolTip(localised(edge->summary)));
        connect(
            action, &QAction::triggered, this, [this, edge] { m_act(BorrowEdge{m_who, edge}); }, Qt::QueuedConnection);
    }
}

void CombatantCard::fillMenu() {
    QMenu& menu = *m_menu->menu();
    menu.clear();
    const Vitals& vitals = m_fight->at(m_who).vitals;
    // Queued, as an action may open a dialog or fill this menu anew.
    const auto offer = [&](const QString& text, const std::function<void()>& run) {
        connect(menu.addAction(text), &QAction::triggered, this, run, Qt::QueuedConnection);
    };
    const auto offerIf = [&](bool isOffered, const QString& text, const FightAction& action) {
        if (isOffered) {
            offer(text, [this, action] { m_act(action); });
        }
    };
    offer(Tr::tr("Add a marker…"), [this] { askForMarker(); });
    offer(Tr::tr("Enter the card…"), [this] {
        if (const auto cards = askForCards(*m_fight, {m_who}, this); cards && !cards->empty()) {
            m_act(ChangeCard{m_who, cards->begin()->second});
        }
    });
    offerIf(true, Tr::tr("A Benny for another card"), ChangeCard{m_who});
    offerIf(vitals.is(Status::Shaken), Tr::tr("A Benny against Shaken"), Recover{m_who, true});
    offerIf(m_fight->fighter(m_who).powerPoints > 0, Tr::tr("A Benny for %1 PP").arg(m_rules->bennyPoints),
            Spend{m_who});
    offerEdges(menu);
    menu.addSeparator();
    offerIf(vitals.fate != Fate::Fled, Tr::tr("Flees"), SetFate{m_who, Fate::Fled});
    offerIf(vitals.fate != Fate::Dead, Tr::tr("Dies"), SetFate{m_who, Fate::Dead});
    offerIf(vitals.fate != Fate::None, vitals.fate == Fate::Fled ? Tr::tr("Comes back") : Tr::tr("Lives after all"),
            SetFate{m_who, Fate::None});
    offerIf(true, Tr::tr("Remove from the fight"), SetFate{m_who, Fate::Removed});
}

} // namespace heldenhaus
