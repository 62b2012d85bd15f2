#include "core/generator/generator.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/generator/builder.h"
#include "core/generator/mounts.h"
#include "core/generator/story.h"

namespace heldenhaus {

std::expected<Character, GeneratorRefusal> generate(const Order& order, const Setting& setting,
                                                    const NameStock& names) {
    Character character = newCharacter(setting);
    const RuleBook book(character, setting);
    const auto role = book.find<Role>(order.role.str());
    const auto folk = book.find<Folk>(order.folk.empty() ? setting.constants.defaultFolk.str() : order.folk.str());
    if (!role || !folk) {
        return std::unexpected(role ? GeneratorRefusal::UnknownFolk : GeneratorRefusal::UnknownRole);
    }
    character.creation.folk = folk->id;
    character.freeBuild = {.on = role->extra, .wildCard = !role->extra};
    if (const Money earned = std::min(role->earnings * setting.constants.advancesFor(order.rank), largest<Money>);
        earned > Money{}) {
        character.cash.push_back({.amount = earned, .subject = {.en = "Earned so far", .de = "Bisher verdient"}});
    }
    embedDefinitions(character, setting);
    return complete(std::move(character), order, setting, names);
}

std::expected<Character, GeneratorRefusal> complete(Character character, const Order& order, const Setting& setting,
                                                    const NameStock& names) {
    const auto role = RuleBook(character, setting).find<Role>(order.role.str());
    if (!role || role->extra != character.freeBuild.on) {
        return std::unexpected(role ? GeneratorRefusal::RoleDoesNotFit : GeneratorRefusal::UnknownRole);
    }
    // One seed gives each role another name.
    Random random{order.seed};
    for (const char letter : role->id.str()) {
        random.state = random.next() + static_cast<unsigned char>(letter);
    }
    drawStory(character.profile, *role, setting, names, order, random);

    const int advances = character.rules.constants.advancesFor(order.rank);
    if (role->extra) {
        character.freeBuild.earlierAdvances = std::max(character.freeBuild.earlierAdvances, advances);
    } else {
        character.granted = std::max(character.granted, whole<Halves>(advances));
    }
    const std::vector<Possession> owned = character.gear;

    Builder builder(std::move(character), *role, setting, random, order.language, order.others);
    builder.build();
    builder.buyKit();
    character = std::move(builder).result();
    stableMounts(character, owned, names, order.language);
    embedDefinitions(character, setting);
    return character;
}

RoleId likeliestRole(const Character& character, const Setting& setting) {
    constexpr int perEdge = 5;
    const Sheet sheet = evaluate(character);
    std::pair<RoleId, int> best{{}, -1};
    for (const auto& role : setting.roles) {
        int fit = 0;
        for (const auto& [trait, weight] : role->traits) {
            fit += stepsFor(character.creation.steps, trait) * weight;
        }
        for (const HeldEdge& held : sheet.edges) {
            fit += (contains(role->edges, held.edge) ? perEdge : 0) +
                   (contains(role->backgrounds, held.edge) ? 4 * perEdge : 0);
        }
        for (const Attack& attack : sheet.attacks) {
            const RoleTrait* listed =
                attack.kind == AttackKind::Weapon ? findBy(role->traits, &RoleTrait::trait, attack.skill) : nullptr;
            fit += listed != nullptr ? 2 * listed->weight : 0;
        }
        // A generated character has its role as its concept.
        fit += isNamedBy(*role, role->id.str(), character.profile[ProfileField::Concept]) ? 100 * perEdge : 0;
        // A role of another era comes last.
        fit = belongsTo(*role, setting.constants.eras) ? fit + 1 : 0;
        if (role->extra == character.freeBuild.on && fit > best.second) {
            best = {role->id, fit};
        }
    }
    return best.first;
}

std::uint64_t seedInBatch(std::uint64_t seed, int index) {
    Random mixer{seed};
    return index == 0 ? seed : mixer.next() + static_cast<std::uint64_t>(index);
}

} // namespace heldenhaus
