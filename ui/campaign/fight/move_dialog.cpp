#include "ui/campaign/fight/move_dialog.h"

#include "ui/kit/widgets/chip_bar.h"
#include "ui/kit/widgets/controls.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/fight/feat_words.h"
#include "ui/wording/fight/fight_words.h"
#include "ui/wording/numbers.h"

#include <QDialog>

#include <ranges>

namespace heldenhaus {
namespace {

class MoveDialog : public QDialog {
public:
    UseMove step;

    MoveDialog(const TrackedFight& fight, UseMove given, Move move, QWidget* parent)
        : QDialog(parent), step(std::move(given)), m_fight(&fight), m_user(&fight.participant(step.who)),
          m_move(std::move(move)), m_chips(new ChipBar(Tr::tr("Choices"))), m_sum(headingLabel()),
          m_effect(mutedLabel()),
          m_done(primaryButton(m_move.isPower() ? Tr::tr("Cast") : Tr::tr("OK"), [this] { accept(); })) {
        setWindowTitle(combatantName(fight, step.who) + ": " + localised(m_move.name));
        setPaddedLayout(this, vbox({m_effect, growing(scrolling(m_chips)),
                                    hbox({growing(m_sum), button(Tr::tr("Cancel"), [this] { reject(); }), m_done})}));
        m_done->setDefault(true);
        constexpr int usualWidth = 640;
        m_chips->resize(usualWidth - 60, 0);
        fill();
        resizeWithinScreen(*this, {usualWidth, std::min(m_chips->height(), 420) + 170});
        m_done->setFocus();
    }

private:
    [[nodiscard]] Move result() const {
        MoveChoice choice = step.choice;
        choice.targets = static_cast<int>(step.targets.size());
        return tuned(m_move, choice, *m_user);
    }

    Chip toggle(const QString& text, bool isOn, const std::function<void()>& change, const QString& detail = {}) {
        return {Chip::Look::Toggle,
                text,
                [this, change] {
                    change();
                    fill();
                },
                isOn,
                Tone::Accent,
                detail};
    }

    void addTargets(Chips& chips, bool areSeveral) {
        const Side own = m_fight->contingentOf(step.who).side;
        const Side likely = m_move.feat->isHostile() ? opposite(own) : own;
        for (const Side side : {likely, opposite(likely)}) {
            chips.push_back(labelChip(term(side), true));
            for (int who = 0; m_fight->has(who); ++who) {
                const auto choose = [this, who, areSeveral] {
                    if (std::erase(step.targets, who) == 0) {
                        step.targets.resize(areSeveral ? step.targets.size() : 0);
                        step.targets.push_back(who);
                    }
                };
                const bool isThere = m_move.feat->isHostile()
                                         ? m_fight->stands(who) && who != step.who
                                         : m_fight->at(who).vitals.fate < Fate::Dead &&
                                               (m_fight->stands(who) || m_fight->fighter(who).wildCard);
                if (m_fight->contingentOf(who).side == side && (isThere || contains(step.targets, who))) {
                    chips.push_back(toggle(withDetail(combatantName(*m_fight, who), term(m_fight->at(who).vitals.fate)),
                                           contains(step.targets, who), choose, defencesText(*m_fight, who)));
                }
            }
        }
    }

    void addModifiers(Chips& chips) {
        for (bool isFirst = true; const PowerModifier& modifier : modifiersFor(m_move, *m_user)) {
            if (std::exchange(isFirst, false)) {
                chips.push_back(labelChip(pluralTerm(EntryKind::PowerModifier), true));
            }
            for (int strength = 0; strength < strengthsOf(modifier); ++strength) {
                const ChosenModifier chosen{modifier.id, strength};
                const bool isOn = contains(step.choice.modifiers, chosen);
                const auto choose = [this, chosen, isOn] {
                    std::erase_if(step.choice.modifiers,
                                  [&](const ChosenModifier& each) { return each.id == chosen.id; });
                    step.choice.modifiers.insert(step.choice.modifiers.end(), isOn ? 0 : 1, chosen);
                };
                chips.push_back(toggle(strengthText(modifier, strength), isOn, choose, localised(modifier.summary)));
            }
        }
    }

    void addTraits(Chips& chips) {
        const RuleWords words(m_user->character().rules);
        const bool rollsIt = m_move.feat->takesAnySkill;
        chips.push_back(labelChip(Tr::tr("Trait"), true));
        for (const TraitLine& trait : m_user->sheet().traits) {
            if (!rollsIt || !trait.isAttribute()) {
                chips.push_back(toggle(joined({words.name(trait.id), textIf(rollsIt, traitRollText(trait))}, " "),
                                       step.choice.trait == trait.id,
                                       [this, id = trait.id] { step.choice.trait = id; }));
            }
        }
    }

    void fill() {
        const bool areSeveral = takesSeveral(result(), *m_user);
        step.targets.resize(areSeveral ? step.targets.size() : std::min<std::size_t>(1, step.targets.size()));
        Chips chips;
        if (m_move.feat->aim != Aim::Self) {
            addTargets(chips, areSeveral);
        }
        if (m_move.feat->asksTrait()) {
            addTraits(chips);
        }
        addModifiers(chips);
        if (!m_move.skill.empty() || m_move.feat->takesAnySkill || !m_move.feat->resistedBy.empty()) {
            chips.push_back(labelChip(term(RollReason::ByHand) + u' ' + signedNumber(step.how.modifier), true));
            chips.push_back(toggle("−", false, [this] { --step.how.modifier; }));
            chips.push_back(toggle("+", false, [this] { ++step.how.modifier; }));
        }
        m_chips->setChips(std::move(chips));
        const Move move = result();
        m_effect->setText(
            joined({moveEffectText(move, *m_user), joinedWords(step.targets | std::views::take(move.strike ? 3 : 0),
                                                               [this](int who) {
                                                                   return withDetail(combatantName(*m_fight, who),
                                                                                     defencesText(*m_fight, who));
                                                               })},
                   "\n"));
        m_sum->setText(moveCostText(move, *m_fight, step.who));
        m_done->setEnabled(!step.targets.empty() && (!m_move.feat->asksTrait() || !step.choice.trait.empty()));
    }

    const TrackedFight* m_fight;
    const Participant* m_user;
    Move m_move;
    ChipBar* m_chips;
    QLabel* m_sum;
    QLabel* m_effect;
    QPushButton* m_done;
};

} // namespace

std::optional<UseMove> askAboutMove(const TrackedFight& fight, UseMove step, const FightRules& rules, QWidget* parent) {
    const Participant& user = fight.participant(step.who);
    const Move move = movesOf(user, rules).at(static_cast<std::size_t>(step.move));
    const Feat& feat = *move.feat;
    std::erase_if(step.targets, [&](int who) {
        const bool isAlly = fight.contingentOf(who).side == fight.contingentOf(step.who).side;
        return feat.aim == Aim::AllFoes || feat.aim == Aim::Followers || isAlly == feat.isHostile() ||
               (feat.isHostile() && !fight.stands(who));
    });
    for (int who = 0; feat.impact.stabilises && step.targets.empty() && fight.has(who); ++who) {
        step.targets.assign(fight.at(who).vitals.fate == Fate::Bleeding ? 1 : 0, who);
    }
    step.targets = targetsOf(feat, step.who, step.targets, fight);
    const bool isClear =
        feat.aim == Aim::Self || (feat.aim == Aim::Foe && !step.targets.empty() && move.area == AreaOfEffect::None);
    if (isClear && !feat.asksTrait() && modifiersFor(move, user).empty()) {
        return step;
    }
    MoveDialog dialog(fight, std::move(step), move, parent);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.step) : std::nullopt;
}

} // namespace heldenhaus
