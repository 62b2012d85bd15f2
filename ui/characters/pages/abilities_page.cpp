#include "ui/characters/pages/abilities_page.h"

#include "core/evaluation/holdings/abilities.h"
#include "core/setting/ability_catalogue.h"
#include "ui/characters/preparation/template_dialog.h"
#include "ui/entries/ability_forms.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/wording/character/explanation.h"

#include <QLineEdit>

namespace heldenhaus {

AbilitiesPage::AbilitiesPage(CharacterController& controller)
    : CataloguePage(controller, Tr::tr("Special abilities")), m_take(primaryButton(Tr::tr("Take"), [this] { take(); })),
      m_edit(button(Tr::tr("Edit…"), [this] { editInForm(*selectedAbility()); })),
      m_remove(button(Tr::tr("Remove"), [this] { perform(RemoveAbility{.id = selectedAbility()->id}); })),
      m_rating(new QLineEdit), m_damage(new QLineEdit), m_subject(new QLineEdit) {
    explainIn(GuidePage::Creatures, *this);
    taken().setPlaceholder(Tr::tr("Type a name such as Size, Armor or Bite, and press Enter."));
    taken().linkButtons(m_edit, m_remove);
    arrange({.take = {m_take}, .right = makeTakenPanel()});
}

QWidget* AbilitiesPage::makeTakenPanel() {
    QBoxLayout* fields = hbox({}, 6);
    for (const auto& [field, name] :
         {std::pair(m_damage, Tr::tr("Damage")), {m_rating, Tr::tr("Rating")}, {m_subject, Tr::tr("Subject")}}) {
        field->setAccessibleName(name);
        fields->addWidget(m_labels[field] = fieldLabel(field));
        fields->addWidget(field, field == m_subject ? 2 : 1);
        connect(field, &QLineEdit::editingFinished, this, &AbilitiesPage::commitFields);
        connect(field, &QLineEdit::returnPressed, this, [this] {
            searchBox().setFocus();
            searchBox().selectAll();
        });
    }
    QPushButton* templates = button(
        Tr::tr("Templates…"), [this] { askForTemplates({&controller().document()}, &controller().document(), this); });
    return takenPanel(
        {}, vbox({fields, hbox({m_edit, m_remove, Stretch()}, 6),
                  hbox({button(Tr::tr("One of your own…"), [this] { editInForm({}); }), templates, Stretch()}, 6)},
                 6));
}

void AbilitiesPage::refresh() {
    const CharacterWords say = words();
    Rows offered;
    for (const auto& entry : controller().book().all<AbilityEntry>()) {
        if (!entry->onlyFolks && !entry->choice) {
            offered.push_back({.id = toQString(entry->id.str()),
                               .title = localised(entry->name),
                               .detail = say.summary(abilityFrom(*entry, {}, character().rules)),
                               .search = searchTextOf(*entry),
                               .isOfOtherEra = controller().isOfOtherEra(*entry)});
        }
    }
    sortByTitle(offered);
    catalogue().setRows(std::move(offered));

    Rows held;
    for (const Ability& ability : character().abilities) {
        held.push_back({.id = toQString(ability.id.str()),
                        .title = localised(ability.name),
                        .tag = ability.pick.damage ? damageText(*ability.pick.damage) : QString(),
                        .detail = say.summary(ability),
                        .toolTip = plainToolTip(say.describe(ability.effects))});
    }
    for (const CreatureTemplate* laid : templatesOf(character())) {
        held.push_back(
            {.id = u'/' + toQString(laid->id.str()),
             .title = localised(laid->name),
             .tag = term(EntryKind::Template),
             .detail = joined({say.describe(laid->effects),
                               joinedWords(laid->abilities, [](const Ability& each) { return localised(each.name); })}),
             .titleTone = Tone::Accent});
    }
    taken().setRows(std::move(held));
    status().setText(Tr::tr("Special abilities cost no points."));
    showSelection();
}

const Ability* AbilitiesPage::selectedAbility() const {
    return findBy(character().abilities, &Ability::id, AbilityId(taken().currentId().toStdString()));
}

void AbilitiesPage::showSelection() {
    const auto entry = selectedEntry<AbilityEntry>();
    showDetails(entry.get(), entry ? words().summary(abilityFrom(*entry, {}, character().rules)) : QString());
    m_take->setEnabled(entry != nullptr);
    enableAll({m_edit, m_remove}, selectedAbility() != nullptr);
    showFields();
}

void AbilitiesPage::showFields() {
    const AbilityPick pick = selectedAbility() != nullptr ? selectedAbility()->pick : AbilityPick();
    const auto entry = controller().book().byId<AbilityEntry>(pick.ability.str());
    const auto show = [&](QLineEdit* field, bool isTaken, const QString& text) {
        field->setText(text);
        field->setVisible(isTaken);
        m_labels[field]->setVisible(isTaken);
    };
    show(m_rating, entry && pick.rating, QString::number(pick.rating.value_or(0)));
    show(m_damage, entry && pick.damage, damageText(pick.damage.value_or(Damage())));
    show(m_subject, entry && entry->detail == AbilityDetail::Text, localised(pick.detail));
}

void AbilitiesPage::commitFields() {
    if (selectedAbility() == nullptr ||
        !(m_rating->isModified() || m_damage->isModified() || m_subject->isModified())) {
        return;
    }
    Ability ability = *selectedAbility();
    AbilityPick& pick = ability.pick;
    QString problem;
    if (m_rating->isModified()) {
        bool isNumber = false;
        pick.rating = m_rating->text().replace(u'−', u'-').toInt(&isNumber);
        problem = isNumber ? QString() : words().ratingRefusal(pick.ability);
    }
    if (m_damage->isModified()) {
        pick.damage = parseDamage(m_damage->text().toStdString());
        problem = pick.damage ? problem
                              : Tr::tr("“%1” is no damage roll. Write it like Str+d6 or 3d6.").arg(m_damage->text());
    }
    if (m_subject->isModified()) {
        pick.detail = sameInBoth(m_subject->text().toStdString());
    }
    showFields();
    if (problem.isEmpty()) {
        perform(PutAbility{.ability = ability});
    } else {
        emit controller().news(problem);
    }
}

void AbilitiesPage::take() {
    const auto entry = selectedEntry<AbilityEntry>();
    const Ability fresh{.pick = {.ability = entry->id}};
    if (entry->detail > AbilityDetail::Text) {
        editInForm(fresh);
        return;
    }
    // Taking it again would put its rating back to the usual one.
    if (const Ability* held =
            findIf(character().abilities, [&](const Ability& each) { return isSamePick(each.pick, fresh.pick); })) {
        taken().selectId(toQString(held->id.str()));
    } else {
        put(fresh);
    }
    showFields();
    const std::array fields{m_damage, m_rating, m_subject, &searchBox()};
    QLineEdit* next = *std::ranges::find_if_not(fields, &QWidget::isHidden);
    next->setFocus();
    next->selectAll();
}

void AbilitiesPage::put(const Ability& ability) {
    const std::size_t before = character().abilities.size();
    if (perform(PutAbility{.ability = ability}) && character().abilities.size() > before) {
        taken().selectId(toQString(character().abilities.back().id.str()));
    }
}

void AbilitiesPage::editInForm(Ability ability) {
    if (editAbility(this, ability, controller().allRules())) {
        put(ability);
    }
}

} // namespace heldenhaus
