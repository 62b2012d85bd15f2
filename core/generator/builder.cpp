#include "core/generator/builder.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/setting/references.h"

namespace heldenhaus {

namespace {

std::ptrdiff_t faultsIn(const Sheet& sheet) { return std::ranges::count_if(sheet.findings, isFault); }

bool isFor(const Edge& edge, const std::vector<TraitId>& skills) {
    return std::ranges::find_first_of(edge.forTraits, skills) != edge.forTraits.end() ||
           std::ranges::any_of(edge.requirements, [&](const Requirement& requirement) {
               const auto* need = std::get_if<NeedsTrait>(&requirement.what);
               return need != nullptr && contains(skills, need->trait);
           });
}

int overspentIn(const Sheet& sheet) {
    return std::max(0, -sheet.budgets.hindrance.total) +
           static_cast<int>(std::max<std::int64_t>(0, -sheet.budgets.advances.total.count));
}

} // namespace

Builder::Builder(Character character, const Role& role, const Setting& setting, Random& random, Language language,
                 std::span<const Character> others)
    : m_character(std::move(character)), m_sheet(evaluate(m_character)), m_role(&role), m_setting(&setting),
      m_random(&random), m_language(language), m_others(others), m_eras(setting.constants.eras) {
    constexpr int ofCoreSkill = 60;
    for (const TraitLine& trait : m_sheet.traits) {
        const Skill* skill = m_character.rules.skills.find(trait.id);
        const RoleTrait* listed = findBy(role.traits, &RoleTrait::trait, trait.id);
        const int weight = listed != nullptr ? listed->weight : 0;
        // What the game master has begun to raise belongs to the character too.
        const int begun = m_character.creation.steps.contains(trait.id) ? 2 : 0;
        const int unlisted =
            skill == nullptr || skill->core ? ofCoreSkill : static_cast<int>(belongsTo(*skill, m_eras));
        m_liking[trait.id] = std::max(unlisted, std::max(weight, begun) * random.between(80, 120));
    }
    followWhatIsOwned();
    // The attribute behind the skill that it lives by comes first.
    const TraitLine* best = nullptr;
    int mostForAttribute = 0;
    for (const TraitLine& trait : m_sheet.traits) {
        if (trait.isAttribute()) {
            mostForAttribute = std::max(mostForAttribute, m_liking[trait.id]);
        } else if (best == nullptr || m_liking[trait.id] > m_liking[best->id]) {
            best = &trait;
        }
    }
    if (best != nullptr && m_liking.contains(best->linked)) {
        m_liking[best->linked] = std::max(mostForAttribute + 1, m_liking[best->id]);
    }
}

void Builder::followWhatIsOwned() {
    constexpr int ofMainSkill = 560;
    constexpr int ofItsAttribute = 450;
    constexpr int ofSideline = 200;
    std::vector<TraitId> skills = m_sheet.forNextEdge.arcaneSkills;
    const std::vector<const Item*> weapons = ownedWeapons();
    for (const Item* weapon : weapons) {
        if (!belongsTo(*weapon, m_eras) || !belongsTo(*weapon, m_role->eras)) {
            m_eras = erasOf(*weapon);
        }
    }
    // The dearest weapon is the one to live by; a knife at the belt makes nobody a fencer.
    if (!weapons.empty()) {
        skills.push_back(skillFor(**std::ranges::max_element(weapons, {}, &Item::price)));
        for (const auto& item : m_setting->items) {
            if (const auto liking = m_liking.find(skillFor(*item));
                item->type == ItemType::Weapon && liking != m_liking.end()) {
                liking->second = std::min(liking->second, ofSideline);
            }
        }
    }
    for (const TraitId& skill : skills) {
        if (const TraitLine* line = m_sheet.trait(skill)) {
            m_liking[skill] = ofMainSkill;
            m_liking[line->linked] = std::max(m_liking[line->linked], ofItsAttribute);
        }
    }
}

bool Builder::wouldUse(const Edge& edge) const {
    return belongsTo(edge, m_eras) &&
           (edge.forTraits.empty() || std::ranges::any_of(edge.forTraits, [&](const TraitId& trait) {
                return m_sheet.die(trait).level > Die::d4Level;
            }));
}

bool Builder::attempt(const Change& change) {
    Character changed = m_character;
    change(changed);
    if (changed.creation.steps == m_character.creation.steps &&
        (changed.advances.size() == m_character.advances.size() ||
         !std::holds_alternative<TraitStep>(changed.advances.back().what))) {
        embedDefinitions(changed, *m_setting);
    }
    Sheet sheet = evaluate(changed);
    if (faultsIn(sheet) > faultsIn(m_sheet) || overspentIn(sheet) > overspentIn(m_sheet)) {
        return false;
    }
    m_character = std::move(changed);
    m_sheet = std::move(sheet);
    return true;
}

std::vector<TraitId> Builder::wantedTraits(const TraitFilter& passes) const {
    std::multimap<int, TraitId, std::greater<>> byWish;
    for (const TraitLine& trait : m_sheet.traits) {
        if (const int liking = m_liking.at(trait.id); !trait.next.atMaximum && passes(trait)) {
            // Each further step is wanted less, and one at double cost far less.
            byWish.emplace(liking * liking * 10 /
                               ((trait.die.level + (trait.isAttribute() ? 0 : 1)) *
                                (trait.next.doubled ? std::max(2, trait.die.level) : 1) *
                                (trait.isAttribute() ? trait.die.level : 1)),
                           trait.id);
        }
    }
    std::vector<TraitId> traits;
    for (const auto& [wish, trait] : byWish) {
        traits.push_back(trait);
    }
    return traits;
}

bool Builder::needsBackground() const {
    return !m_role->backgrounds.empty() && m_sheet.forNextEdge.arcaneSkills.empty();
}

std::vector<EdgeId> Builder::wantedEdges(const Standing& standing) {
    const auto isAvailable = [&](const Edge* edge) {
        if (edge == nullptr || edge->detail != DetailKind::None || isAlreadyHeld(m_sheet.edges, *edge, {}) ||
            !wouldUse(*edge)) {
            return false;
        }
        // An edge that can be repeated comes once a rank at most.
        return std::ranges::count(m_sheet.edges, edge->id, &HeldEdge::edge) <= static_cast<int>(standing.rank) &&
               unmetRequirements(*edge, standing).empty();
    };
    const auto availableAmong = [&](std::vector<EdgeId> edges) {
        std::erase_if(edges, [&](const EdgeId& id) { return !isAvailable(m_setting->edges.find(id)); });
        return edges;
    };
    if (const auto backgrounds = availableAmong(needsBackground() ? m_role->backgrounds : std::vector<EdgeId>());
        !backgrounds.empty()) {
        return looselyShuffled(backgrounds, 100);
    }
    std::vector<EdgeId> edges = availableAmong(m_role->edges);
    if (!ownedWeapons().empty()) {
        // A role may know nothing of the weapon that the game master has chosen.
        const std::vector<TraitId> skills = weaponSkills();
        for (const auto& edge : m_setting->edges) {
            if (edge->category == EdgeCategory::Combat && isFor(*edge, skills) && !contains(edges, edge->id) &&
                isAvailable(edge.get())) {
                edges.insert(edges.begin() + (std::ssize(edges) / 3), edge->id);
            }
        }
    }
    if (m_random->chance(0.5)) {
        std::ranges::stable_sort(edges, std::greater(),
                                 [&](const EdgeId& id) { return m_setting->edges.find(id)->rank; });
    }
    if (!edges.empty() || m_role->extra) {
        return looselyShuffled(edges, m_role->extra ? 1 : 5);
    }
    for (const auto& edge : m_setting->edges) {
        if (!edge->isArcaneBackground() && grantsOf(edge->effects).empty() && isAvailable(edge.get())) {
            edges.push_back(edge->id);
        }
    }
    return looselyShuffled(edges, 1000);
}

} // namespace heldenhaus
