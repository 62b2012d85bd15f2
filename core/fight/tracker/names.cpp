#include "core/fight/tracker/names.h"

namespace heldenhaus {
namespace {

constexpr std::array<std::string_view, 13> ranks{"2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A"};
constexpr std::string_view suits = "CDHS";

/// Finds places by names, and keeps the first that it could not find.
class Finder {
public:
    std::optional<UnknownName> failure;

    Finder(const TrackedFight& fight, const FightRules& rules) : m_fight(&fight), m_rules(&rules) {}

    int combatant(const std::string& name) {
        return among(
            name, static_cast<int>(m_fight->combatants.size()), [&](int who) { return m_fight->nameOf(who); },
            [&](int who) { return foldedSlug(m_fight->nameOf(who)) == foldedSlug(name); });
    }

    int strike(int who, const std::string& name) {
        const Participant& owner = m_fight->participant(who);
        const auto attackAt = [&](int place) {
            return owner.sheet().attacks[owner.fighter().strikes[static_cast<std::size_t>(place)].attack];
        };
        const auto idAt = [&](int place) {
            const Attack attack = attackAt(place);
            const std::string own =
                attack.kind == AttackKind::Unarmed ? "unarmed" : slug(attack.name.in(Language::English));
            return attack.item.str() + attack.power.str() + own;
        };
        return among(name, static_cast<int>(owner.fighter().strikes.size()), idAt, [&](int place) {
            const Attack attack = attackAt(place);
            return isNamedBy({.name = attack.name}, idAt(place), name) || names(owner, refTo(attack.item), name) ||
                   names(owner, refTo(attack.power), name) || names(owner, refTo(attack.holder), name);
        });
    }

    int move(int who, const std::string& name, const std::string& use) {
        const Participant& owner = m_fight->participant(who);
        const std::vector<Move> moves = movesOf(owner, *m_rules);
        const auto idAt = [&](int place) {
            const auto own = static_cast<std::size_t>(place);
            return own < owner.fighter().moves.size() ? slug(moves[own].name.in(Language::English))
                                                      : m_rules->manoeuvres[own - owner.fighter().moves.size()].id;
        };
        return among(use.empty() ? name : use, static_cast<int>(moves.size()), idAt, [&](int place) {
            const Move& each = moves[static_cast<std::size_t>(place)];
            const auto isCalled = [&](const std::string& words) {
                return isNamedBy({.name = each.name}, idAt(place), words);
            };
            return (isCalled(name) || names(owner, refTo(each.power), name) ||
                    names(owner, refTo(each.holder), name)) &&
                   (use.empty() || isCalled(use));
        });
    }

    void chooseModifiers(UseMove& step, const std::vector<std::string>& wanted) {
        if (failure) {
            return;
        }
        const Participant& owner = m_fight->participant(step.who);
        const std::vector<PowerModifier> offered =
            modifiersFor(movesOf(owner, *m_rules)[static_cast<std::size_t>(step.move)], owner);
        const auto at = [&](int place) -> const PowerModifier& { return offered[static_cast<std::size_t>(place)]; };
        for (const std::string& name : wanted) {
            // The targets say how many recipients there are.
            if (slug(name) == "additional-recipients") {
                continue;
            }
            const int place = among(
                name, static_cast<int>(offered.size()), [&](int each) { return at(each).id.str(); },
                [&](int each) { return isNamedBy(at(each), at(each).id.str(), name); });
            if (failure) {
                return;
            }
            if (ChosenModifier* chosen = findBy(step.choice.modifiers, &ChosenModifier::id, at(place).id)) {
                ++chosen->strength;
            } else {
                step.choice.modifiers.push_back({at(place).id});
            }
        }
    }

    void trait(int who, TraitId& id) {
        const Participant& owner = m_fight->participant(who);
        const auto idAt = [&](int place) { return owner.sheet().traits[static_cast<std::size_t>(place)].id; };
        id = idAt(among(
            id.str(), static_cast<int>(owner.sheet().traits.size()), [&](int place) { return idAt(place).str(); },
            [&](int place) { return names(owner, refTo(idAt(place)), id.str()); }));
    }

private:
    static bool names(const Participant& owner, const EntryRef& ref, const std::string& name) {
        const Described* entry = owner.character().rules.find(ref);
        return entry != nullptr && isNamedBy(*entry, ref.id, name);
    }

    int among(const std::string& name, int count, const std::function<std::string(int)>& nameAt,
              const std::function<bool(int)>& matches) {
        std::string known;
        for (int place = 0; place < count; ++place) {
            if (matches(place)) {
                return place;
            }
            known += (known.empty() ? "" : ", ") + nameAt(place);
        }
        failure = failure.value_or(UnknownName{name, known});
        return 0;
    }

    const TrackedFight* m_fight;
    const FightRules* m_rules;
};

} // namespace

std::string toString(ActionCard card) {
    return card.isJoker() ? "joker"
                          : std::string(ranks.at(static_cast<std::size_t>(card.rank() - 2))) +
                                suits[static_cast<std::size_t>(card.suit())];
}

std::optional<ActionCard> parseCard(std::string_view text) {
    const Deck deck;
    const ActionCard* card = findIf(deck.cards, [&](ActionCard each) { return slug(toString(each)) == slug(text); });
    return card != nullptr ? std::optional(*card) : std::nullopt;
}

std::expected<std::pair<FightAction, Answers>, UnknownName>
resolved(const NamedAction& named, const TrackedFight& fight, const FightRules& rules) {
    Finder find(fight, rules);
    const int waiting = fight.pending.empty() ? 0 : fight.pending.front().target;
    const int who = named.who.empty() ? waiting : find.combatant(named.who);
    std::vector<int> targets;
    std::ranges::transform(named.targets, std::back_inserter(targets),
                           [&](const std::string& name) { return find.combatant(name); });
    Answers answers{.overrules = named.overrules};
    RollKey key{.who = who};
    FightAction action = named.action;
    std::visit(
        Overloaded{
            [&](EnterDamage& step) { step.target = who; },
            [&](RollAttack& step) {
                step = {
                    who, find.strike(who, named.with), targets.at(0), step.how, {targets.begin() + 1, targets.end()}};
            },
            [&](UseMove& step) {
                step = {who, find.move(who, named.with, named.use), targets, step.choice, step.how};
                find.chooseModifiers(step, named.modifiers);
                if (!step.choice.trait.empty()) {
                    find.trait(who, step.choice.trait);
                }
            },
            [&](RollTrait& step) { find.trait(step.who = who, step.trait); },
            [&](Reroll& step) {
                step.roll = key = {.who = who, .isDamage = named.isOfDamage};
                key.attempt =
                    1 + (fight.last.replay
                             ? static_cast<int>(std::ranges::count(fight.last.replay->answers.rerolls, step.roll))
                             : 0);
            },
            [&](auto& step) {
                if constexpr (requires { step.who; }) {
                    step.who = who;
                }
            },
        },
        action);
    if (named.rolled) {
        answers.rolls.emplace_back(*named.rolled).key = key;
    }
    if (named.damage) {
        answers.rolls.push_back({.key = {.who = who, .isDamage = true}, .totals = {*named.damage}});
    }
    std::map<int, ActionCard>& cards = answers.cards.emplace();
    for (const auto& [name, card] : named.cards) {
        // A row of Extras shares one card, and needs no number.
        const auto isRow = [&](const Combatant& each) {
            return foldedSlug(fight.lineup[static_cast<std::size_t>(each.contingent)]
                                  .who.character()
                                  .profile[ProfileField::Name]) == foldedSlug(name);
        };
        const Combatant* first = findIf(fight.combatants, isRow);
        cards[first != nullptr ? static_cast<int>(first - fight.combatants.data()) : find.combatant(name)] = card;
    }
    if (find.failure) {
        return std::unexpected(*find.failure);
    }
    return std::pair(std::move(action), std::move(answers));
}

} // namespace heldenhaus
