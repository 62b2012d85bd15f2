#include "ui/characters/pages/rules_page.h"

#include "ui/entries/entry_options.h"
#include "ui/entries/rule_forms.h"
#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/wording/character/explanation.h"

#include <QCheckBox>
#include <QGridLayout>
#include <QSpinBox>

namespace heldenhaus {

RulesPage::RulesPage(CharacterController& controller)
    : EditorPage(controller), m_setting(plainLabel()),
      m_update(button(Tr::tr("Update…"), [&controller] { controller.adopt(controller.document().setting()); })),
      m_askDoubleCost(
          makeSwitch(Tr::tr("Ask before a step at double cost"), [](bool on) { return AskDoubleCost{on}; })),
      m_freeBuild(
          makeSwitch(Tr::tr("Free build: nothing costs points"), [](bool on) { return SetFreeBuild{.on = on}; })),
      m_wildCard(makeSwitch(Tr::tr("Wild Card, not an Extra"), [](bool on) { return SetFreeBuild{.wildCard = on}; })),
      m_earlierAdvances(
          numberField(Tr::tr("Earlier advances, which set the rank"), 0, static_cast<int>(inWholes(largest<Halves>)))),
      m_gameMasters(makeSwitch(Tr::tr("The game master plays it, which sets its Bennies"),
                               [](bool on) { return SetFreeBuild{.gameMasters = on}; })),
      m_makeCreature(button(Tr::tr("Make it a creature"), [this] { perform(MakeCreature{sheet().wildCard}); })) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(3);
    const std::vector<HouseRule> rules = offeredHouseRules();
    const auto rows = static_cast<int>((rules.size() + 1) / 2);
    for (const HouseRule rule : rules) {
        const auto place = static_cast<int>(m_houseRules.size());
        QCheckBox* box = m_houseRules[rule] =
            makeSwitch(term(rule), [rule](bool on) { return SetHouseRule{rule, on}; });
        box->setToolTip(plainToolTip(explanationOf(rule)));
        box->setAccessibleDescription(explanationOf(rule));
        grid->addWidget(box, place % rows, place / rows);
    }
    QBoxLayout* houseRules = vbox({headingLabel(Tr::tr("Setting rules")), grid, m_askDoubleCost}, 6);

    m_earlierAdvances->setKeyboardTracking(false);
    connect(m_earlierAdvances, &QSpinBox::valueChanged, this,
            [this](int count) { perform(SetFreeBuild{.earlierAdvances = count}); });
    QLayout* switches =
        vbox({card(vbox({headingLabel(Tr::tr("Setting")), m_setting,
                         hbox({button(Tr::tr("Move to another…"), [this] { moveToSetting(); }), m_update, Stretch()})},
                        4)),
              card(houseRules),
              card(vbox(
                  {headingLabel(Tr::tr("Free build")), mutedLabel(Tr::tr("For non-player characters and creatures.")),
                   m_freeBuild, m_wildCard, m_gameMasters,
                   hbox({m_earlierAdvances, growing(plainLabel(m_earlierAdvances->accessibleName())), m_makeCreature})},
                  4)),
              Stretch()});
    auto* left = new QWidget;
    left->setLayout(switches);
    setPaddedLayout(this, vbox({scrolling(left)}));
}

QCheckBox* RulesPage::makeSwitch(const QString& text, std::function<Step(bool)> stepFor) {
    auto* box = new QCheckBox(text);
    connect(box, &QCheckBox::clicked, this, [this, stepFor = std::move(stepFor)](bool on) { perform(stepFor(on)); });
    return box;
}

void RulesPage::refresh() {
    const Setting* installed = controller().document().installedSetting();
    const bool differs = installed != nullptr && !settingChanges(character(), *installed).empty();
    QString state = differs ? Tr::tr("The installed setting differs.") : Tr::tr("Up to date.");
    if (installed == nullptr) {
        state = Tr::tr("It is not installed.");
    }
    m_setting->setText(
        Tr::tr("%1, revision %2.").arg(localised(character().rules.name), number(character().rules.revision)) + u' ' +
        state);
    m_update->setEnabled(differs);
    for (const auto& [rule, box] : m_houseRules) {
        box->setChecked(character().has(rule));
        box->setEnabled(!isAmong(character().rules.constants.settingRules, rule));
    }
    m_askDoubleCost->setChecked(character().asksDoubleCost);
    const FreeBuild& freeBuild = character().freeBuild;
    m_freeBuild->setChecked(freeBuild.on);
    m_wildCard->setChecked(sheet().wildCard);
    m_wildCard->setEnabled(freeBuild.on);
    const QSignalBlocker blocker(m_earlierAdvances);
    m_earlierAdvances->setValue(freeBuild.earlierAdvances);
    m_earlierAdvances->setEnabled(freeBuild.on);
    m_gameMasters->setChecked(freeBuild.gameMasters);
    m_gameMasters->setEnabled(freeBuild.on);
    m_makeCreature->setEnabled(character().creature() == nullptr);
}

void RulesPage::moveToSetting() {
    const SettingLibrary& library = controller().document().settings().library();
    Options others = settingOptions(library);
    std::erase_if(others, [&](const auto& option) { return option.first == character().rules.id.str(); });
    SettingId target;
    const auto build = [&](Form& form) {
        form.entry(Tr::tr("Setting"), target, others);
        form.remark(Tr::tr("You will see what changes before anything does."));
    };
    if (editInDialog(this, Tr::tr("Move to another setting"), build)) {
        controller().adopt(*library.find(target));
    }
}

} // namespace heldenhaus
