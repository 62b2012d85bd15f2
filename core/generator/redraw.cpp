#include "core/character/rule_book.h"
#include "core/generator/builder.h"
#include "core/generator/generator.h"
#include "core/generator/mounts.h"
#include "core/generator/story.h"

#include <utility>

namespace heldenhaus {
namespace {

std::optional<ProfileField> fieldOf(Aspect aspect) {
    switch (aspect) {
    case Aspect::Name: return ProfileField::Name;
    case Aspect::Looks: return ProfileField::Looks;
    case Aspect::Motive: return ProfileField::Background;
    default: return std::nullopt;
    }
}

Character without(Aspect aspect, Character character) {
    Creation& creation = character.creation;
    if (aspect == Aspect::Hindrances) {
        creation.hindrances.clear();
    } else if (aspect == Aspect::Gear) {
        character.gear.clear();
        std::erase_if(character.cash, [](const CashEntry& entry) { return entry.reason != CashReason::Other; });
    } else {
        character.powers.clear();
    }
    if (aspect == Aspect::TraitsAndEdges) {
        creation = {.folk = creation.folk, .hindrances = creation.hindrances, .unknown = creation.unknown};
        character.advances.clear();
    }
    return character;
}

Character withOther(Aspect aspect, const Character& character, const Sheet& sheet, const Role& role,
                    const Setting& setting, const NameStock& names, Random& random, const Order& order) {
    Character kept = character;
    if (aspect == Aspect::Gear) {
        dropBoughtMounts(kept, setting, names);
    }
    kept = without(aspect, std::move(kept));
    const std::vector<Possession> owned = kept.gear;
    Builder builder(std::move(kept), role, setting, random, order.language, order.others);
    if (aspect == Aspect::Gear) {
        builder.buyKit();
    } else if (aspect == Aspect::Powers) {
        builder.fillPowerSlots();
    } else if (aspect == Aspect::Hindrances) {
        builder.takeHindrances(sheet.budgets.hindranceGiven);
    } else {
        builder.build();
    }
    Character drawn = std::move(builder).result();
    stableMounts(drawn, owned, names, order.language);
    embedDefinitions(drawn, setting);
    return drawn;
}

bool keepsTheRest(Aspect aspect, const Sheet& before, const Sheet& after) {
    const auto faults = [](const Sheet& sheet) {
        return std::ranges::count_if(sheet.findings, isFault) +
               std::ranges::count_if(sheet.attacks, [](const Attack& attack) {
                   return attack.kind == AttackKind::Weapon && !attack.skillDie.isTrained();
               });
    };
    const bool keepsBuild = before.forNextEdge.dice == after.forNextEdge.dice &&
                            before.budgets.skill.total == after.budgets.skill.total &&
                            before.budgets.attribute.total == after.budgets.attribute.total;
    return faults(after) <= faults(before) && (keepsBuild || aspect == Aspect::TraitsAndEdges);
}

bool differsIn(Aspect aspect, const Character& before, const Character& after) {
    switch (aspect) {
    case Aspect::Hindrances: return !std::ranges::is_permutation(before.creation.hindrances, after.creation.hindrances);
    case Aspect::Powers: return !after.powers.empty() && !std::ranges::is_permutation(before.powers, after.powers);
    case Aspect::Gear: return !std::ranges::is_permutation(before.gear, after.gear);
    default: return before.creation != after.creation || before.advances != after.advances;
    }
}

} // namespace

std::expected<Character, GeneratorRefusal> redraw(const Character& character, Aspect aspect, const Order& order,
                                                  const Setting& setting, const NameStock& names) {
    constexpr int mostTries = 24;
    const auto role = RuleBook(character, setting).find<Role>(order.role.str());
    if (!role || role->extra != character.freeBuild.on) {
        return std::unexpected(role ? GeneratorRefusal::RoleDoesNotFit : GeneratorRefusal::UnknownRole);
    }
    const Sheet sheet = evaluate(character);
    Random random{order.seed};
    for (int tries = 0; tries < mostTries; ++tries) {
        if (const auto field = fieldOf(aspect)) {
            Profile fresh;
            drawStory(fresh, *role, setting, names, order, random);
            if (!fresh[*field].empty() && fresh[*field] != character.profile[*field]) {
                Character drawn = character;
                drawn.profile[*field] = fresh[*field];
                return drawn;
            }
        } else if (Character drawn = withOther(aspect, character, sheet, *role, setting, names, random, order);
                   differsIn(aspect, character, drawn) && keepsTheRest(aspect, sheet, evaluate(drawn))) {
            return drawn;
        }
    }
    return std::unexpected(GeneratorRefusal::NoOtherDraw);
}

} // namespace heldenhaus
