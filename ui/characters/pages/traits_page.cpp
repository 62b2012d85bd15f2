#include "ui/characters/pages/traits_page.h"

#include "core/base/odds.h"
#include "core/evaluation/play_values.h"
#include "core/steps/offers.h"
#include "ui/entries/entry_options.h"
#include "ui/entries/rule_forms.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/explanation.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMenu>
#include <QSpinBox>

namespace heldenhaus {

namespace {

constexpr int largestOddsNumber = 30;

QString situationLabel(const HeldSituation& held, const CharacterWords& words) {
    return words.traitsOf(held.bonus) + ": " + words.situation(held);
}

/// "+2*", or only the star for several or for a reroll. What holds for any trait would mark them all, and so marks
/// none.
QString situationMark(const TraitId& trait, const Sheet& sheet) {
    QStringList amounts;
    for (const HeldSituation& held : sheet.situations) {
        if (contains(held.bonus.traits, trait)) {
            amounts << modifierText(held.bonus.amount);
        }
    }
    if (amounts.isEmpty()) {
        return {};
    }
    return (amounts.size() == 1 ? amounts.front() : QString()) + u'*';
}

} // namespace

TraitsPage::TraitsPage(CharacterController& controller)
    : EditorPage(controller), m_attributes(new RowList(pluralTerm(EntryKind::Attribute), RowShape::StepperCard)),
      m_skills(new RowList(pluralTerm(EntryKind::Skill), RowShape::Stepper)),
      m_removeSkill(button(Tr::tr("Remove skill"),
                           [this] { perform(RemoveSkill{TraitId(m_skills->currentId().toStdString())}); })),
      m_showsOdds(new QCheckBox(Tr::tr("Odds: success · raise"))),
      m_target(numberField(Tr::tr("Target number"), 1, largestOddsNumber)),
      m_modifier(numberField(Tr::tr("Modifier"), -largestOddsNumber, largestOddsNumber)),
      m_situations(button(Tr::tr("Situations"), [] {})) {
    m_attributes->setProperty("flat", true);
    m_attributes->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const RowList* list : {m_attributes, m_skills}) {
        connect(list, &RowList::stepped, this, [this](const QString& id, int direction) {
            const TraitId trait(id.toStdString());
            perform(direction > 0 ? stepRaising(trait, character(), sheet()) : stepLowering(trait, character()));
        });
    }
    connect(m_skills, &RowList::currentIdChanged, this, &TraitsPage::enableRemoval);
    connect(m_skills, &RowList::removalAsked, m_removeSkill, &QPushButton::click);
    QLayout* tools = hbox({headingLabel(pluralTerm(EntryKind::Skill)), growing(m_skills->makeSearchField()),
                           m_skills->makeEraSwitch(), m_removeSkill,
                           button(Tr::tr("Add a skill or language…"), [this] { addSkill(); })},
                          12);
    setPaddedLayout(this, vbox({m_attributes, tools, growing(m_skills), makeOddsControls()}, 6), 10);
}

QLayout* TraitsPage::makeOddsControls() {
    m_situations->setAccessibleName(Tr::tr("Situations"));
    m_target->setValue(usualTargetNumber);
    connect(m_showsOdds, &QCheckBox::toggled, this, &TraitsPage::refresh);
    m_situations->setMenu(new QMenu(m_situations));
    connect(m_situations->menu(), &QMenu::aboutToShow, this, &TraitsPage::offerSituations);
    QBoxLayout* row = hbox({m_showsOdds, m_situations, Stretch()});
    for (QSpinBox* box : {m_target, m_modifier}) {
        row->addWidget(fieldLabel(box));
        row->addWidget(box);
        connect(box, &QSpinBox::valueChanged, this, [this] {
            m_showsOdds->setChecked(true);
            refresh();
        });
    }
    return row;
}

void TraitsPage::offerSituations() {
    QMenu& menu = *m_situations->menu();
    menu.clear();
    for (const HeldSituation& held : sheet().situations) {
        const QString text = situationLabel(held, words());
        QAction* action = menu.addAction(withoutMnemonic(text));
        action->setCheckable(true);
        action->setChecked(m_chosenSituations.contains(text));
        connect(action, &QAction::toggled, this, [this, text](bool on) {
            m_chosenSituations.erase(text);
            if (on) {
                m_chosenSituations.insert(text);
            }
            m_showsOdds->setChecked(true);
            refresh();
        });
    }
}

std::vector<HeldSituation> TraitsPage::chosenSituations() const {
    std::vector<HeldSituation> chosen;
    std::ranges::copy_if(sheet().situations, std::back_inserter(chosen), [this](const HeldSituation& held) {
        return !m_chosenSituations.empty() && m_chosenSituations.contains(situationLabel(held, words()));
    });
    return chosen;
}

Row TraitsPage::rowFor(const TraitLine& trait) const {
    const CharacterWords say = words();
    const bool isFree = freeStepFor(trait.id, character(), sheet()).has_value();
    const NextStep next = isFree ? NextStep() : trait.next;
    const QString attribute = trait.isAttribute() ? QString() : say.name(trait.linked);
    const QString price = next.atMaximum ? Tr::tr("at the maximum") : CharacterWords::price(next.price);
    Row row{.id = toQString(trait.id.str()),
            .title = say.name(trait.id),
            .tag = situationMark(trait.id, sheet()),
            .detail = isFree ? Tr::tr("the folk's free step") : dotted({attribute.left(3).toUpper(), price}),
            .toolTip = explainTrait(say, trait, sheet().situations),
            .stepper = Stepper{.die = trait.die,
                               .modifier = modifierText(trait.die.modifier() + trait.roll.total),
                               .canLower = trait.canLower || freeStepIn(trait.id, character()).has_value(),
                               .canRaise = !next.atMaximum && next.price.affordable}};
    if (next.price.affordable && !next.atMaximum && (next.doubled || next.price.hindrancePoints > 0)) {
        row.detailTone = Tone::Warning;
    }
    if (m_showsOdds->isChecked()) {
        const Odds odds = oddsIn(chosenSituations(), trait, m_modifier->value(), m_target->value(), sheet().wildCard);
        row.detail = dotted({percentText(odds.success), percentText(odds.raise)});
        row.detailTone = Tone::Accent;
    }
    const Described* entry = controller().book().described(refTo(trait.id));
    const Skill* skill = character().rules.skills.find(trait.id);
    row.isOfOtherEra = skill != nullptr && !trait.die.isTrained() && controller().isOfOtherEra(*skill);
    row.search = searchTextOf({.name = entry->name, .aliases = entry->aliases}, attribute);
    return row;
}

void TraitsPage::refresh() {
    Rows attributes;
    Rows skills;
    for (const TraitLine& trait : sheet().traits) {
        (trait.isAttribute() ? attributes : skills).push_back(rowFor(trait));
    }
    sortByTitle(skills);
    m_attributes->setRows(std::move(attributes));
    m_attributes->setFixedHeight(std::max(0, m_attributes->sizeHintForRow(0)) + 2);
    constexpr int narrowestCard = 124;
    m_attributes->setMinimumWidth(narrowestCard * std::min(m_attributes->model()->rowCount(), 6));
    m_skills->setRows(std::move(skills));
    m_situations->setHidden(sheet().situations.empty());
    const auto chosen = std::ssize(chosenSituations());
    m_situations->setText(withDetail(Tr::tr("Situations"), chosen > 0 ? number(chosen) : QString()) + "  ");
    enableRemoval();
}

void TraitsPage::enableRemoval() {
    const Skill* skill = character().rules.skills.find(TraitId(m_skills->currentId().toStdString()));
    m_removeSkill->setVisible(skill != nullptr && skill->custom);
}

void TraitsPage::addSkill() {
    const Setting& rules = character().rules;
    std::vector<TraitId> kinds;
    QStringList kindNames;
    for (const auto& skill : rules.skills) {
        if (skill->specialised) {
            kinds.push_back(skill->id);
            kindNames << localised(skill->name);
        }
    }
    kinds.emplace_back();
    kindNames << Tr::tr("A new skill");
    AddSkill step{.subjectOf = kinds.front()};
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), step.name);
        form.oneOf(Tr::tr("Kind"), kindNames,
                   static_cast<int>(std::ranges::find(kinds, step.subjectOf) - kinds.begin()),
                   [&](int index) { step.subjectOf = kinds.at(static_cast<std::size_t>(index)); });
        if (step.subjectOf.empty()) {
            form.entry(term(EntryKind::Attribute), step.attribute, optionsOf(rules.attributes));
        }
    };
    if (editInDialog(this, term(EntryKind::Skill), build, [&] { return problemIfUnnamed(sameInBoth(step.name)); }) &&
        perform(step)) {
        reveal({.subject = refTo(sheet().traits.back().id)});
    }
}

void TraitsPage::reveal(const Finding& finding) {
    const QString id = toQString(finding.subject.id);
    const bool isSkill = m_skills->selectId(id) || (!m_attributes->selectId(id) && finding.pool == Pool::Skill);
    (isSkill ? m_skills : m_attributes)->setFocus();
}

} // namespace heldenhaus
