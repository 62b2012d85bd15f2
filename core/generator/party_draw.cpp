#include "core/base/algorithms.h"
#include "core/base/random.h"
#include "core/generator/generator.h"

#include <ranges>

namespace heldenhaus {

namespace {

bool soundAlike(std::string_view name, std::string_view other) {
    // Shorter words, such as "the" and "von", tell nobody apart.
    constexpr std::size_t shortestTelling = 4;
    const std::string spaced = ' ' + std::string(other) + ' ';
    return name == other || std::ranges::any_of(name | std::views::split(' '), [&](const auto& word) {
               return word.size() >= shortestTelling &&
                      spaced.contains(' ' + std::string(word.begin(), word.end()) + ' ');
           });
}

} // namespace

std::vector<RoleId> rolesForParty(const Setting& setting, int count, std::uint64_t seed) {
    std::vector<const Role*> all;
    for (const auto& role : setting.roles) {
        if (!role->extra && belongsTo(*role, setting.constants.eras)) {
            all.push_back(role.get());
        }
    }
    const auto suits = [&](const Role& role, int place) {
        const RoleTrait* fighting = findBy(role.traits, &RoleTrait::trait, setting.constants.parrySkill);
        const bool isFighter = fighting != nullptr && std::ranges::none_of(role.traits, [&](const RoleTrait& each) {
                                   return each.weight > fighting->weight;
                               });
        return place == 0 ? isFighter : role.backgrounds.empty() == (place != 1);
    };
    Random random{seed};
    std::vector<const Role*> left;
    std::vector<RoleId> party;
    for (int place = 0; place < count && !all.empty(); ++place) {
        if (left.empty()) {
            left = all;
        }
        std::vector<const Role*> suited = left;
        std::erase_if(suited, [&](const Role* role) { return !suits(*role, place); });
        const Role* drawn = random.pick(suited.empty() ? left : suited);
        party.push_back(drawn->id);
        std::erase(left, drawn);
    }
    return party;
}

void nameApart(std::span<Character> party, Language language, const Setting& setting, const NameStock& names,
               std::uint64_t seed) {
    constexpr int mostTries = 20;
    int draws = 0;
    for (std::size_t place = 1; place < party.size(); ++place) {
        Character& member = party[place];
        const auto clashes = [&](const Character& earlier) {
            return soundAlike(member.profile[ProfileField::Name], earlier.profile[ProfileField::Name]);
        };
        for (int tries = 0; tries < mostTries && std::ranges::any_of(party.first(place), clashes); ++tries) {
            const Order order{
                .role = likeliestRole(member, setting), .seed = seedInBatch(seed, ++draws), .language = language};
            member = redraw(member, Aspect::Name, order, setting, names).value_or(member);
        }
    }
}

} // namespace heldenhaus
