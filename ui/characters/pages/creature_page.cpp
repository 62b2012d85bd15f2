#include "ui/characters/pages/creature_page.h"

#include "core/base/algorithms.h"
#include "ui/characters/pages/dice_bar.h"
#include "ui/kit/widgets/combo_box.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/wording/character/explanation.h"
#include "ui/wording/terms.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace heldenhaus {

CreaturePage::CreaturePage(CharacterController& controller)
    : EditorPage(controller), m_name(new QLineEdit), m_kind(comboBox(Tr::tr("Kind"), termsOf<CreatureKind>())),
      m_wildCard(new QCheckBox(Tr::tr("Wild Card"))), m_animal(new QCheckBox(Tr::tr("Animal Smarts"))),
      m_pace(numberField(term(Stat::Pace), 0, 1000)), m_runningDie(comboBox(Tr::tr("Running die"))),
      m_dice(new QWidget) {
    explainIn(GuidePage::Creatures, *this);
    m_name->setAccessibleName(term(ProfileField::Name));
    m_name->setPlaceholderText(m_name->accessibleName());
    connect(m_name, &QLineEdit::textEdited, this,
            [this](const QString& name) { perform(SetProfile{{{ProfileField::Name, name.toStdString()}}}); });
    connect(m_kind, &QComboBox::activated, this,
            [this](int index) { perform(SetCreature{.kind = static_cast<CreatureKind>(index)}); });
    connect(m_wildCard, &QCheckBox::clicked, this, [this](bool on) { perform(SetFreeBuild{.wildCard = on}); });
    connect(m_animal, &QCheckBox::clicked, this, [this](bool on) { perform(SetCreature{.hasAnimalSmarts = on}); });
    m_pace->setKeyboardTracking(false);
    connect(m_pace, &QSpinBox::valueChanged, this, [this](int pace) { perform(SetCreature{.pace = pace}); });
    for (int level = Die::d4Level; level <= Die::d12Level; ++level) {
        m_runningDie->addItem(dieText({.level = level}));
    }
    connect(m_runningDie, &QComboBox::activated, this,
            [this](int index) { perform(SetCreature{.runningDie = Die{.level = Die::d4Level + index}}); });
    m_dice->setLayout(new QGridLayout);
    setPaddedLayout(this, vbox({hbox({growing(m_name), m_kind}),
                                hbox({m_wildCard, m_animal, Stretch(), fieldLabel(m_pace), m_pace,
                                      fieldLabel(m_runningDie), m_runningDie}),
                                growing(scrolling(m_dice))}));
    arrangeBars();
}

void CreaturePage::arrangeBars() {
    const CharacterWords say = words();
    std::vector<const TraitLine*> traits;
    for (const TraitLine& trait : sheet().traits) {
        const Skill* skill = character().rules.skills.find(trait.id);
        const bool isShown = findBy(m_bars, &std::pair<TraitId, DiceBar*>::first, trait.id) != nullptr;
        if (skill == nullptr || isShown || trait.die.isTrained() ||
            (!skill->specialised && !controller().isOfOtherEra(*skill))) {
            traits.push_back(&trait);
        }
    }
    const auto skills = std::ranges::stable_partition(traits, &TraitLine::isAttribute);
    std::ranges::sort(skills, sortsBefore, [&](const TraitLine* skill) { return say.name(skill->id); });
    if (std::ranges::equal(traits, m_bars, {}, &TraitLine::id, &std::pair<TraitId, DiceBar*>::first)) {
        return;
    }
    for (QWidget* old : m_dice->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        old->hide();
        old->deleteLater();
    }
    m_bars.clear();
    delete m_dice->layout();
    const std::array columns{vbox({headingLabel(pluralTerm(EntryKind::Attribute))}, 0), vbox({}, 0)};
    QBoxLayout* layout = hbox({growing(columns.front()), growing(columns.back())}, 20);
    layout->setContentsMargins({});
    m_dice->setLayout(layout);
    QWidget* previous = m_runningDie;
    for (const TraitLine* trait : traits) {
        // The two headings take the room of about two bars.
        QBoxLayout* column =
            m_bars.size() + 1 < (traits.size() + 1) / 2 || trait->isAttribute() ? columns.front() : columns.back();
        if (!skills.empty() && trait == skills.front()) {
            column->addSpacing(8);
            column->addWidget(headingLabel(pluralTerm(EntryKind::Skill)));
        }
        auto* bar =
            new DiceBar(say.name(trait->id), {.level = trait->isAttribute() ? Die::d4Level : Die::untrainedLevel});
        connect(bar, &DiceBar::picked, this, [this, id = trait->id](Die die) { perform(SetDie{id, die}); });
        column->addWidget(bar);
        setTabOrder(std::exchange(previous, bar), bar);
        m_bars.emplace_back(trait->id, bar);
    }
    for (QBoxLayout* column : columns) {
        column->addStretch();
    }
}

void CreaturePage::refresh() {
    const Creature creature = character().freeBuild.creature.value_or(Creature());
    if (const QString name = toQString(character().profile[ProfileField::Name]); name != m_name->text()) {
        m_name->setText(name);
    }
    m_kind->setCurrentIndex(static_cast<int>(creature.kind));
    m_wildCard->setChecked(sheet().wildCard);
    m_animal->setChecked(creature.hasAnimalSmarts);
    const Constants& constants = character().rules.constants;
    const QSignalBlocker blocker(m_pace);
    m_pace->setValue(creature.pace.value_or(constants.basePace));
    m_runningDie->setCurrentIndex(creature.runningDie.value_or(constants.runningDie).level - Die::d4Level);
    arrangeBars();
    const CharacterWords say = words();
    for (const auto& [id, bar] : m_bars) {
        const TraitLine& trait = *sheet().trait(id);
        bar->setDie(trait.die, joined({animalMark(trait), modifierText(trait.roll.total)}, " "));
        bar->setToolTip(explainTrait(say, trait, sheet().situations));
    }
}

} // namespace heldenhaus
