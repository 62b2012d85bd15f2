#include "core/fight/moves.h"

#include "core/evaluation/casting.h"
#include "core/fight/strikes.h"

namespace heldenhaus {
namespace {

int roundsOf(const std::vector<Duration>& lasts) {
    constexpr EnumArray<TimeUnit, std::int64_t> roundsIn{{0, 1, 10, 600, 14'400}};
    const Duration* lasting = findIf(lasts, [](Duration each) { return each.unit != TimeUnit::Instant; });
    return lasting != nullptr
               ? static_cast<int>(std::min<std::int64_t>(lasting->count * roundsIn[lasting->unit], 100'000))
               : 0;
}

/// Of a power that is only words, the tracker still counts the points and the rounds.
std::vector<Shared<Feat>> usesOf(const Power& power, bool attacks) {
    if (attacks) {
        return {Shared(Feat())};
    }
    if (!power.uses.empty()) {
        return power.uses;
    }
    const Feat healing{.aim = Aim::Ally, .impact = {.wounds = -1}, .raise = Impact{.wounds = -2}};
    return {Shared(power.healsWounds ? healing : Feat{.aim = Aim::Ally, .isByHand = true})};
}

void addHolder(Move& move, const Casting& casting, Fighter& fighter, const Character& character) {
    const Item* holder = character.rules.items.find(casting.holder);
    if (holder == nullptr) {
        return;
    }
    const Store store{holder->id, casting.isPotion ? piecesAtHand(holder->id, character) : holder->powerPoints};
    move.draw = {fighter.storeFor(store), casting.isPotion ? 1 : move.cost};
    move.cost = 0;
}

void addCasting(Fighter& fighter, const Casting& casting, const Character& character, const Sheet& sheet) {
    const Power* power = character.rules.powers.find(casting.power);
    if (power == nullptr || (casting.skill.empty() && !casting.isPotion)) {
        return;
    }
    const Strike* strike = findIf(fighter.strikes, [&](const Strike& each) {
        return sheet.attacks[each.attack].power == casting.power && sheet.attacks[each.attack].holder == casting.holder;
    });
    for (int use = 0; const Shared<Feat>& feat : usesOf(*power, strike != nullptr)) {
        Move move = moveOf(feat);
        move.name = feat->name.empty() ? power->name : feat->name;
        move.power = power->id;
        move.use = use++;
        move.holder = casting.holder;
        move.skill = casting.skill;
        move.modifier = casting.modifier - (casting.usesPoints ? 0 : (feat->points + 1) / 2);
        move.cost = casting.usesPoints ? casting.cost + feat->points : 0;
        if (feat->range == 0 && !casting.rangeInches.empty()) {
            move.range = casting.rangeInches.front();
        }
        if (feat->rounds == 0 && feat->shakenOffBy.empty() && (power->uses.empty() || !feat->impact.effects.empty())) {
            move.rounds = roundsOf(casting.lasts);
        }
        move.area = feat->area == AreaOfEffect::None ? casting.area : feat->area;
        const bool isForOneself =
            power->selfOnly || std::ranges::any_of(casting.limitations, [&](const ModifierId& id) {
                return character.rules.powerModifiers.find(id)->applies == ModifierScope::Others;
            });
        if (isForOneself && feat->aim == Aim::Ally) {
            move.feat.edit().aim = Aim::Self;
        }
        addHolder(move, casting, fighter, character);
        if (strike != nullptr) {
            move.strike = *strike;
        }
        fighter.moves.push_back(std::move(move));
    }
}

Text nameOf(const HeldFeat& held, const Character& character) {
    const Described* giver = character.rules.find(held.from.entry);
    if (!held.feat->name.empty() || giver == nullptr) {
        return held.feat->name.empty() ? held.from.label : held.feat->name;
    }
    // A folk or a template gives it through one of its abilities.
    const Folk* folk = character.rules.folks.find(FolkId(held.from.entry.id));
    const CreatureTemplate* pattern = character.rules.templates.find(TemplateId(held.from.entry.id));
    for (const auto* abilities :
         {folk != nullptr ? &folk->abilities : nullptr, pattern != nullptr ? &pattern->abilities : nullptr}) {
        const auto gives = [&](const Ability& ability) {
            return findBy(ability.effects, &Effect::what, Effect::What(GrantFeat{held.feat})) != nullptr;
        };
        if (const Ability* ability = abilities != nullptr ? findIf(*abilities, gives) : nullptr) {
            return ability->name;
        }
    }
    return giver->name;
}

} // namespace

void addMoves(Fighter& fighter, const Character& character, const Sheet& sheet) {
    for (const auto& castings : {castingsOf(character, sheet), itemCastingsOf(character, sheet)}) {
        for (const Casting& casting : castings) {
            addCasting(fighter, casting, character, sheet);
        }
    }
    for (const HeldFeat& held : sheet.feats) {
        Move& move = fighter.moves.emplace_back(moveOf(held.feat));
        move.name = nameOf(held, character);
        move.cost = held.feat->points;
        if (held.feat->isOnce || (held.feat->trigger == Trigger::Start && held.feat->aim == Aim::Self)) {
            move.draw = {fighter.storeFor({.amount = 1}), 1};
        }
    }
    for (const Move& move : fighter.moves) {
        fighter.triggers[move.feat->trigger] = true;
    }
}

} // namespace heldenhaus
