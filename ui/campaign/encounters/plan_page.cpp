#include "ui/campaign/encounters/plan_page.h"

#include "ui/campaign/common/campaign_tab.h"
#include "ui/campaign/common/party_members.h"
#include "ui/campaign/encounters/encounter_job.h"
#include "ui/campaign/encounters/encounter_place.h"
#include "ui/campaign/encounters/forecast_panel.h"
#include "ui/campaign/encounters/member_dialog.h"
#include "ui/campaign/fight/table_dialogs.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/printing/print_panel.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QCheckBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>

namespace heldenhaus {

namespace {

Row memberRow(const Contingent& member, const QString& id) {
    const Participant& who = member.who;
    const CharacterWords words(who.character(), who.sheet(), who.character().rules);
    const QString templates =
        joinedWords(who.character().templates, [&](const TemplateId& each) { return words.name(each); });
    return {.id = id,
            .title = withCount(member.count, nameOf(member)),
            .tag = who.fighter().wildCard ? Tr::tr("Wild Card") : QString(),
            .detail = joined({dotted({templates, term(Stat::Parry) + u' ' + number(who.fighter().parry),
                                      term(Stat::Toughness) + u' ' + words.toughness()}),
                              toQString(member.notes)},
                             "\n")};
}

/// Only against a foe whom some special means would help against.
void addMeansField(Form& form, Encounter& encounter, const Lineup& lineup) {
    Options heroes;
    bool isOfUse = !encounter.withMeans.empty();
    for (const Contingent& each : lineup) {
        if (each.side == Side::Heroes) {
            heroes.emplace_back(each.who.character().profile[ProfileField::Name], nameOf(each));
        }
        isOfUse = isOfUse ||
                  (each.side == Side::Foes && std::ranges::any_of(each.who.fighter().wards, &Ward::yieldsToWeakness));
    }
    if (isOfUse) {
        std::vector<std::string>& names = encounter.withMeans;
        form.checklist(
            Tr::tr("Has the means against the foes"), heroes,
            [&names](const std::string& name) { return contains(names, name); },
            [&names](const std::string& name, bool on) {
                std::erase(names, name);
                names.insert(names.end(), on ? 1 : 0, name);
            });
    }
}

} // namespace

PlanPage::PlanPage(CampaignController& controller, Workspace& workspace, std::function<void()> onFightStarted)
    : CampaignPage(controller), m_workspace(&workspace), m_onFightStarted(std::move(onFightStarted)),
      m_stack(new PageStack), m_encounters(new RowList(Tr::tr("Encounters"), RowShape::TwoLines)),
      m_members(new RowList(Tr::tr("Combatants"), RowShape::Wrapped)), m_notes(mutedLabel()),
      m_count(numberField(Tr::tr("How many"), 1, mostCombatants)),
      m_forecast(new ForecastPanel([this](int count) { setCount(count); })),
      m_asItIs(new QCheckBox(Tr::tr("Forecast with the party as it is now"))) {
    m_asItIs->setChecked(true);
    connect(m_asItIs, &QCheckBox::toggled, this, &PlanPage::showMember);
    m_stack->addWidget(emptyCampaignState(
        controller, Tr::tr("No encounters yet"),
        Tr::tr("Set foes against the party and see how the fight will go. Then print their cards, and run it here."),
        primaryButton(Tr::tr("New encounter"), [this] { addEncounter(); })));
    m_stack->addWidget(makeEncounterView());
    setPaddedLayout(this, vbox({m_stack}));
    connect(m_encounters, &RowList::currentIdChanged, this, &PlanPage::showEncounter);
    connect(m_encounters, &RowList::chosen, this, &PlanPage::editEncounter);
    connect(m_members, &RowList::currentIdChanged, this, &PlanPage::showMember);
}

QWidget* PlanPage::makeEncounterView() {
    QPushButton* remove = button(Tr::tr("Remove the encounter"), [this] { perform(RemoveEncounter{selected()->id}); });
    connect(m_encounters, &RowList::removalAsked, remove, &QPushButton::click);
    m_encounters->setFixedWidth(190);
    m_place = mutedLabel();
    m_battleMap = button(Tr::tr("Battle map…"), [this] { askToExportPdf(battleMapOf(*selected(), campaign()), this); });
    const auto printing = [this](const QString& title, const QString& format) {
        return button(title,
                      [this, format] { askToPrintSeveral(jobOf(*selected(), campaign(), library()), format, this); });
    };
    QLayout* left = vbox({growing(m_encounters), button(Tr::tr("New encounter"), [this] { addEncounter(); }),
                          button(Tr::tr("Name, notes, place…"), [this] { editEncounter(); }), remove},
                         4);
    QLayout* middle = vbox({hbox({button(Tr::tr("Add foes…"), [this] { addMembers(Side::Foes); }),
                                  button(Tr::tr("Add heroes…"), [this] { addMembers(Side::Heroes); })},
                                 6),
                            growing(m_members), m_notes, hbox({growing(m_place), m_battleMap}, 6), makeMemberControls(),
                            hbox({primaryButton(Tr::tr("Start the fight"), [this] { start(); }),
                                  printing(Tr::tr("Cards…"), "cards"), printing(Tr::tr("Overview…"), "overview")},
                                 6)},
                           6);
    auto* view = new QWidget;
    setPaddedLayout(view, hbox({left, growing(middle, 2), growing(vbox({growing(m_forecast), m_asItIs}, 4), 3)}, 12),
                    0);
    return view;
}

QLayout* PlanPage::makeMemberControls() {
    m_count->setKeyboardTracking(false);
    connect(m_count, &QSpinBox::valueChanged, this, &PlanPage::setCount);
    QPushButton* edit = button(Tr::tr("Edit…"), [this] {
        change([this](Encounter& encounter) {
            return editMember(encounter.members.at(selectedMember().value_or(0)), m_workspace->settings().library(),
                              this);
        });
    });
    QPushButton* remove = button(Tr::tr("Remove"), [this] {
        change([this](Encounter& encounter) {
            encounter.members.erase(encounter.members.begin() +
                                    static_cast<std::ptrdiff_t>(selectedMember().value_or(0)));
            return true;
        });
    });
    m_members->linkButtons(edit, remove);
    m_needMember = {m_count, edit, remove};
    return hbox({fieldLabel(m_count), m_count, edit, remove, Stretch()}, 6);
}

/// The party is edited in another tab, and its files by anyone.
void PlanPage::showEvent(QShowEvent* event) {
    invalidate();
    CampaignPage::showEvent(event);
}

const Encounter* PlanPage::selected() const { return withRowId(campaign().encounters, m_encounters->currentId()); }

std::optional<std::size_t> PlanPage::selectedMember() const {
    const auto index = indexIn(m_members->currentId());
    return selected() != nullptr && index && *index < selected()->members.size() ? index : std::nullopt;
}

void PlanPage::refresh() {
    m_missing.clear();
    m_party = partyOf(*m_workspace, &m_missing);
    m_asItIs->setVisible(std::ranges::any_of(m_party, [](const Contingent& hero) {
        return hero.state != HeroState{.constitution = hero.state.constitution};
    }));
    Rows rows;
    for (const Encounter& each : campaign().encounters) {
        rows.push_back({.id = toQString(each.id.str()),
                        .title = toQString(each.name),
                        .detail = joinedWords(each.members, [](const Contingent& member) {
                            return member.side == Side::Foes ? withCount(member.count, nameOf(member)) : QString();
                        })});
    }
    m_stack->setCurrentIndex(rows.empty() ? 0 : 1);
    m_encounters->setRows(std::move(rows));
    m_encounters->selectFirstIfNone();
    showEncounter();
}

void PlanPage::showEncounter() {
    const Encounter encounter = selected() != nullptr ? *selected() : Encounter();
    Rows rows;
    for (const Side side : {Side::Foes, Side::Heroes}) {
        rows.push_back({.id = toQString(keyOf(side)), .title = term(side), .isHeading = true});
        for (std::size_t index = 0; side == Side::Heroes && index < m_party.size(); ++index) {
            rows.push_back(memberRow(m_party[index], "party" + indexId(index)));
            rows.back().tag = Tr::tr("Party");
        }
        for (std::size_t index = 0; index < encounter.members.size(); ++index) {
            if (encounter.members[index].side == side) {
                rows.push_back(memberRow(encounter.members[index], indexId(index)));
            }
        }
    }
    for (const QString& failure : m_missing) {
        rows.push_back({.id = "missing" + indexId(rows.size()),
                        .title = Tr::tr("Missing from the party"),
                        .detail = failure,
                        .titleTone = Tone::Error});
    }
    m_members->setRows(std::move(rows));
    if (const Contingent* foe = findBy(encounter.members, &Contingent::side, Side::Foes);
        foe != nullptr && !selectedMember()) {
        m_members->selectId(indexId(static_cast<std::size_t>(foe - encounter.members.data())));
    }
    m_notes->setText(toQString(encounter.notes));
    m_notes->setHidden(encounter.notes.empty());
    setTextOrHide(*m_place, placeText(encounter, campaign()));
    m_battleMap->setHidden(m_place->text().isEmpty());
    showMember();
}

void PlanPage::showMember() {
    const std::optional<std::size_t> member = selectedMember();
    enableAll(m_needMember, member.has_value());
    const Encounter encounter = selected() != nullptr ? *selected() : Encounter();
    const QSignalBlocker blocker(m_count);
    m_count->setValue(member ? encounter.members[*member].count : 1);
    const bool isFoe = member && encounter.members[*member].side == Side::Foes;
    Lineup party = m_party;
    for (Contingent& hero : party) {
        hero.state = m_asItIs->isChecked() ? hero.state : HeroState();
    }
    m_forecast->ask({.lineup = lineupOf(encounter, party, campaign().settingRules),
                     .rules = controller().fightRules(),
                     .tactics = encounter.tactics,
                     .distance = encounter.distance,
                     .counted = isFoe ? std::optional(m_party.size() + *member) : std::nullopt});
}

bool PlanPage::change(const std::function<bool(Encounter&)>& edit) {
    Encounter encounter = *selected();
    return edit(encounter) && perform(PutEncounter{std::move(encounter)});
}

Lineup PlanPage::likelyHeroes(const Lineup& foes) const {
    Lineup heroes;
    if (!campaign().party.empty()) {
        return heroes;
    }
    if (!campaign().encounters.empty()) {
        std::ranges::copy_if(campaign().encounters.back().members, std::back_inserter(heroes),
                             [](const Contingent& each) { return each.side == Side::Heroes; });
        return heroes;
    }
    for (const auto& document : m_workspace->documents()) {
        const Character& open = document->character();
        const bool isFoe =
            std::ranges::any_of(foes, [&](const Contingent& foe) { return foe.who.character() == open; });
        if (open.isWildCard() && open.creature() == nullptr && !isFoe) {
            heroes.push_back({.who = Participant(open), .side = Side::Heroes});
        }
    }
    return heroes;
}

void PlanPage::addEncounter() {
    Encounter encounter{.members = askForMembers(*m_workspace, Side::Foes, this)};
    if (encounter.members.empty()) {
        return;
    }
    encounter.name = nameOf(encounter.members.front()).toStdString();
    std::ranges::move(likelyHeroes(encounter.members), std::back_inserter(encounter.members));
    if (perform(PutEncounter{std::move(encounter)})) {
        m_encounters->selectId(toQString(campaign().encounters.back().id.str()));
    }
}

void PlanPage::editEncounter() {
    PutEncounter step{*selected()};
    const Lineup lineup = lineupOf(step.encounter, m_party);
    const auto build = [&](Form& form) {
        form.text(Tr::tr("Name"), step.encounter.name);
        form.paragraphs(Tr::tr("Notes"), step.encounter.notes);
        addPlaceFields(form, step.encounter, campaign());
        form.choice(Tr::tr("Forecast with"), step.encounter.tactics);
        form.remark(Tr::tr("Plain tactics make one attack a turn, from the first round on. Canny ones close the "
                           "distance, and use what a good player would."));
        form.number(Tr::tr("Distance in inches"), step.encounter.distance, 0, Encounter::farthest);
        addMeansField(form, step.encounter, lineup);
    };
    performFromForm(controller(), this, Tr::tr("Edit the encounter"), build, [&] { return step; });
}

void PlanPage::addMembers(Side side) {
    const Lineup added = askForMembers(*m_workspace, side, this);
    if (change([&](Encounter& encounter) {
            encounter.members.insert(encounter.members.end(), added.begin(), added.end());
            return !added.empty();
        }) &&
        side == Side::Foes) {
        m_members->selectId(indexId(selected()->members.size() - 1));
    }
}

void PlanPage::setCount(int count) {
    if (const auto member = selectedMember(); member && !change([&](Encounter& encounter) {
                                                  encounter.members.at(*member).count = count;
                                                  return true;
                                              })) {
        showMember();
    }
}

void PlanPage::start() {
    const std::optional<TrackedFight>& fight = campaign().fight;
    const bool isUnderWay = fight && !fight->winner();
    if (isUnderWay && !askToGoAhead(this, Tr::tr("Start the fight"),
                                    Tr::tr("Another fight is under way, and would end."), Tr::tr("Start the fight"))) {
        return;
    }
    const Lineup lineup = lineupOf(*selected(), m_party, campaign().settingRules);
    const std::optional<Answers> answers =
        problemWith(lineup)
            ? Answers()
            : askTheTable(fightOf({}, lineup, {}), NextRound(), controller().fightRules(), campaign().habits, this);
    if (answers && perform(StartFight{selected()->id, m_party, *answers})) {
        m_onFightStarted();
    }
}

std::optional<Printable> PlanPage::printable(const QString& format) const {
    if (selected() == nullptr) {
        return std::nullopt;
    }
    const ExportFormat chosen = exportFormat(format);
    return printableAs(chosen, jobOf(*selected(), campaign(), library()),
                       withDetail(toQString(selected()->name), chosen.title));
}

} // namespace heldenhaus
