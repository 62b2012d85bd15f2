#include "ui/campaign/adventurers/adventurer_pane.h"

#include "core/campaign/town/band.h"
#include "ui/campaign/adventurers/archetype_link.h"
#include "ui/campaign/adventurers/combat_page.h"
#include "ui/campaign/adventurers/roster_forms.h"
#include "ui/campaign/common/linked_archetype.h"
#include "ui/kit/charts/meter.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/wording/campaign/stake_words.h"
#include "ui/wording/character/explanation.h"

#include <QGridLayout>
#include <QMenu>

namespace heldenhaus {
namespace {

QString explainRating(Rating rating, const RatingSum& sum) {
    Explanation explanation(term(rating));
    explanation.line(sum.from ? term(*sum.from) : Tr::tr("Base"), ratingText(rating, sum.base));
    for (const RatingPart& part : sum.additions) {
        explanation.line(localised(part.ability->name), u'+' + ratingText(rating, part.amount));
    }
    for (const RatingPart& part : sum.factors) {
        explanation.line(localised(part.ability->name), u'×' + decimalText(part.amount));
    }
    return explanation.total(Tr::tr("Total"), ratingText(rating, sum.total)).html();
}

} // namespace

AdventurerPane::AdventurerPane(CampaignController& controller, Workspace& workspace)
    : m_controller(&controller), m_name(headingLabel({}, 1.35)), m_classAndLevel(mutedLabel()), m_errand(plainLabel()),
      m_hp(new Meter(term(Rating::MaxHp))), m_xp(new Meter(Tr::tr("XP"))), m_aptitudes(mutedLabel()),
      m_personality(plainLabel()), m_combat(mutedLabel()),
      m_abilities(new RowList(Tr::tr("Abilities"), RowShape::TwoLines)) {
    QBoxLayout* tiles = hbox({}, 4);
    for (const Rating rating : {Rating::Attack, Rating::Defence, Rating::Dodge, Rating::Critical, Rating::Repair}) {
        tiles->addWidget(m_ratings[rating] = new StatTile(term(rating)));
    }
    QPushButton* loadouts =
        button(Tr::tr("Combat profile…"), [this] { showCombatProfile(*m_controller, m_shown, this); });
    m_abilities->setSelectionMode(QAbstractItemView::NoSelection);
    m_abilities->setMinimumHeight(48);
    m_errand->setMinimumHeight(2 * fontMetrics().height());
    m_errand->setAlignment(Qt::AlignTop);
    m_classAndLevel->setWordWrap(false);
    setLayout(vbox({hbox({growing(m_name), m_classAndLevel}), m_errand, hbox({m_hp, m_xp}, 10), tiles,
                    hbox({growing(vbox({m_aptitudes, m_combat}, 0)), loadouts}), m_personality, growing(m_abilities),
                    makeButtons(workspace)},
                   7));
    setFixedWidth(std::max(450, fontMetrics().averageCharWidth() * 66));
}

QLayout* AdventurerPane::makeButtons(Workspace& workspace) {
    QPushButton* link = menuButton(Tr::tr("Character file"));
    link->menu()->setToolTipsVisible(true);
    const auto add = [&, this](const QString& text, auto action) {
        return link->menu()->addAction(
            text, this, [this, &workspace, action] { action(*m_controller, workspace, this, Adventurer(m_shown)); });
    };
    add(Tr::tr("Make a character…"), makeArchetype);
    m_linkedActions = {add(Tr::tr("Open the linked character"), openArchetype),
                       add(Tr::tr("Update the linked character"), updateArchetype)};
    add(Tr::tr("Hire as a house's guard…"), hireAsGuard);
    add(Tr::tr("Hire as a hero's companion…"), hireAsCompanion);
    return hbox(
        {button(Tr::tr("Edit…"), [this] { askToEdit(*m_controller, this, m_shown); }),
         button(Tr::tr("Award XP…"), [this] { askForXp(*m_controller, this, m_shown.id); }), link, Stretch(),
         button(Tr::tr("Dismiss", "an adventurer"), [this] { m_controller->perform(DismissAdventurer{m_shown.id}); })},
        6);
}

void AdventurerPane::showAdventurer(const Adventurer* adventurer) {
    setEnabled(adventurer != nullptr);
    if (adventurer == nullptr) {
        return;
    }
    m_shown = *adventurer;
    const TownRules& rules = m_controller->rules();
    m_name->setText(toQString(m_shown.name));
    m_classAndLevel->setText(Tr::tr("%1, level %2").arg(className(m_shown, rules), number(m_shown.level)));
    m_errand->setText(errandText(m_shown, m_controller->campaign()));
    const int maxHp = maxHpOf(m_shown, rules);
    m_hp->setValue(1.0 * m_shown.hp / maxHp, number(m_shown.hp) + " / " + number(maxHp),
                   isWounded(m_shown, rules) ? Tone::Error : Tone::Good);
    m_hp->setToolTip(explainRating(Rating::MaxHp, ratingSumOf(m_shown, Rating::MaxHp, rules)));
    const int price = xpToLeave(m_shown.level, rules);
    m_xp->setValue(price > 0 ? 1.0 * m_shown.xp / price : 1,
                   price > 0 ? Tr::tr("%1 of %2").arg(number(m_shown.xp), number(price)) : Tr::tr("top level"));
    m_personality->setText(personalityText(m_shown.personality));
    m_personality->setToolTip(joinedWords(
        allOf<Drive>(), [&](Drive drive) { return term(drive) + u' ' + decimalText(m_shown.personality[drive]); }));
    const Campaign& campaign = m_controller->campaign();
    const Setting* setting = m_controller->document().setting();
    const CombatProfile profile =
        combatProfile(profileRequestFor(m_shown, m_shown.loadout, combatItemsOf(campaign, setting),
                                        bandTraitStates(campaign, setting), rules),
                      rules.combat);
    m_combat->setText(dotted({QString(m_shown.loadout.stars, u'★'), Tr::tr("DPS") + u' ' + decimalText(profile.dps, 1),
                              Tr::tr("Effective HP") + u' ' + decimalText(profile.ehp, 0),
                              textIf(m_shown.inBand, Tr::tr("In the team"))}));
    for (QAction* action : m_linkedActions) {
        action->setEnabled(!m_shown.archetype.empty());
        action->setToolTip(linkToolTip(m_shown.archetype));
    }
    showRatings();
    showAbilities();
}

void AdventurerPane::showRatings() {
    for (const auto& [rating, tile] : m_ratings) {
        const RatingSum sum = ratingSumOf(m_shown, rating, m_controller->rules());
        tile->setValue(ratingText(rating, sum.total), explainRating(rating, sum));
    }
    QStringList aptitudes;
    for (const Aptitude aptitude : {Aptitude::Str, Aptitude::Agi, Aptitude::Int, Aptitude::Lck}) {
        aptitudes << term(aptitude) + QChar::Nbsp + number(m_shown.aptitudes[aptitude]);
    }
    m_aptitudes->setText(dotted(aptitudes << goldText(m_shown.gold, m_controller->campaign())));
}

void AdventurerPane::showAbilities() {
    const TownRules& rules = m_controller->rules();
    Rows rows;
    bool isNext = true;
    for (const ClassAbility& ability : classOf(m_shown, rules).abilities) {
        Row row{.id = indexId(rows.size()),
                .title = localised(ability.name),
                .tag = Tr::tr("Level %1").arg(ability.level),
                .detail = describe(ability)};
        if (ability.level <= m_shown.level) {
            row.icon = Icon::Check;
            row.iconTone = Tone::Good;
        } else if (std::exchange(isNext, false)) {
            row.icon = Icon::Up;
            row.iconTone = row.titleTone = Tone::Accent;
            row.tag = dotted({Tr::tr("next, in %1 XP").arg(number(xpToReach(m_shown, ability.level, rules))), row.tag});
        } else {
            row.icon = Icon::Minus;
            row.iconTone = row.titleTone = Tone::Muted;
        }
        rows.push_back(std::move(row));
    }
    m_abilities->setRows(std::move(rows));
}

} // namespace heldenhaus
