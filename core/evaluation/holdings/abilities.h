#pragma once

#include "core/character/character.h"
#include "core/evaluation/sum.h"

#include <map>

namespace heldenhaus {

/// For one of the character's own.
inline Source sourceOf(const Ability& ability) { return {.origin = Origin::SpecialAbility, .label = ability.name}; }

struct HeldAbility {
    Ability ability;
    /// The folk, one of its choices, a template, or `SpecialAbility` for the character's own.
    Source from;

    [[nodiscard]] bool isOwn() const {
        return from.origin == Origin::SpecialAbility || from.entry.kind == EntryKind::Template;
    }
    /// All that it does is to bring edges and hindrances of the folk, which the sheet lists among the others.
    [[nodiscard]] bool onlyGrants() const;
};

/// Of a catalogue's ability that comes from two sources, only the stronger counts. Points into the character.
class AbilityContest {
public:
    AbilityContest(const Character& character, const std::vector<const CreatureTemplate*>& templates);
    [[nodiscard]] bool counts(const Ability& ability) const;

private:
    void enter(const std::vector<Ability>& abilities);

    std::map<std::pair<AbilityId, std::string>, const Ability*> m_strongest;
};

/// The folk's plain effects under its name, its abilities, the options chosen for it, the character's own, its
/// templates'.
std::vector<HeldAbility> abilitiesOf(const Character& character);

} // namespace heldenhaus
