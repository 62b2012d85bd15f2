#include "core/fight/forms.h"

namespace heldenhaus {

Participant influenced(const Participant& who, const std::vector<Shared<Influence>>& influences) {
    if (std::ranges::all_of(influences, [](const auto& each) { return each->effects.empty(); })) {
        return who;
    }
    Character character = who.character();
    for (const Shared<Influence>& influence : influences) {
        // Like a template, it changes no price and is held by no maximum.
        CreatureTemplate layer{.effects = influence->effects};
        // The attacks and powers must keep their places.
        std::erase_if(layer.effects, [](const Effect& effect) {
            return std::holds_alternative<NaturalWeapon>(effect.what) ||
                   std::holds_alternative<GrantPower>(effect.what) || std::holds_alternative<GrantEdge>(effect.what) ||
                   std::holds_alternative<GrantHindrance>(effect.what);
        });
        layer.name = influence->name;
        layer.id = TemplateId(freshId(layer.name.in(Language::English), [&](const std::string& id) {
            return character.rules.templates.find(TemplateId(id)) != nullptr;
        }));
        character.templates.push_back(layer.id);
        character.rules.templates.put(std::move(layer));
    }
    return Participant(std::move(character));
}

Forms::Forms(const Lineup& lineup) : m_known(lineup.size()) {
    for (const Contingent& each : lineup) {
        m_forms.push_back({.who = each.who});
    }
}

std::size_t Forms::of(std::size_t contingent, std::vector<Shared<Influence>> influences) {
    std::erase_if(influences, [](const auto& each) { return each->effects.empty(); });
    if (influences.empty()) {
        return contingent;
    }
    const auto isAlike = [](const auto& one, const auto& other) {
        return one->name == other->name && one->effects == other->effects;
    };
    for (const std::size_t form : m_known[contingent]) {
        if (std::ranges::is_permutation(m_forms[form].influences, influences, isAlike)) {
            return form;
        }
    }
    // In one order, so that a form does not depend on the fight in which it first came up.
    std::ranges::stable_sort(influences, {}, [](const auto& each) { return each->name.en; });
    m_forms.push_back({influenced(m_forms[contingent].who, influences), std::move(influences)});
    return m_known[contingent].emplace_back(m_forms.size() - 1);
}

void Forms::forget() {
    m_forms.erase(m_forms.begin() + std::ssize(m_known), m_forms.end());
    std::ranges::for_each(m_known, &std::vector<std::size_t>::clear);
}

} // namespace heldenhaus
