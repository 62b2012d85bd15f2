#include "core/setting/entries.h"

#include "core/base/algorithms.h"

#include <map>
#include <set>

namespace heldenhaus {

bool isNamedBy(const Described& entry, std::string_view id, std::string_view words) {
    const std::string wanted = foldedSlug(words);
    const auto isWanted = [&](std::string_view name) { return foldedSlug(name) == wanted; };
    return !wanted.empty() && (id == wanted || id == slug(words) || isWanted(entry.name.en) ||
                               isWanted(entry.name.de) || std::ranges::any_of(entry.aliases, isWanted));
}

void giveIds(std::vector<Ability>& abilities) {
    std::set<std::string> taken;
    std::vector<Ability*> lacking;
    for (Ability& ability : abilities) {
        if (ability.id.empty() || !taken.insert(ability.id.str()).second) {
            lacking.push_back(&ability);
        }
    }
    // Numbers go on from the last one of the name, so that many abilities of one name stay cheap.
    std::map<std::string, int> lastNumbers;
    for (Ability* ability : lacking) {
        const AbilityId& entry = ability->pick.ability;
        const std::string stem = freshId(entry.empty() ? ability->name.in(Language::English) : entry.str(),
                                         [](const std::string&) { return false; });
        std::string id = stem;
        while (!taken.insert(id).second) {
            id = stem + '-' + std::to_string(++lastNumbers[stem] + 1);
        }
        ability->id = AbilityId(id);
    }
}

bool Edge::isRuledOutBy(const HindranceId& hindrance) const {
    return findBy(requirements, &Requirement::what, Requirement::What(NeedsNoHindrance{hindrance})) != nullptr;
}

} // namespace heldenhaus
