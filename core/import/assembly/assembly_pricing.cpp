#include "core/base/algorithms.h"
#include "core/import/assembly/assembly.h"
#include "core/import/import_limits.h"

namespace heldenhaus {

/// The source no longer lists what was bought off, but the points that it gave are still spent.
void Assembly::placeReliefs(const Journal& journal) {
    std::vector<HindrancePick>& hindrances = m_character.creation.hindrances;
    const Constants& constants = m_character.rules.constants;
    for (const auto& [entry, toMinor] : journal.reliefs) {
        int unexplained = journal.hindrancePoints.value_or(0);
        for (const HindrancePick& pick : hindrances) {
            unexplained -= constants.pointsFor(pick.level);
        }
        if (unexplained <= 0 || !hasRoom(hindrances.size(), entry.name)) {
            continue;
        }
        ForeignEntry leveled = entry;
        leveled.level = toMinor ? HindranceLevel::Major : entry.level.value_or(HindranceLevel::Minor);
        const HindrancePick pick = hindranceFor(leveled);
        if (HindrancePick* held = findBy(hindrances, &HindrancePick::hindrance, pick.hindrance);
            held != nullptr && toMinor) {
            held->level = HindranceLevel::Major;
        } else {
            hindrances.push_back(pick);
            m_sources.emplace(refTo(pick.hindrance), &entry);
        }
        m_character.advances.push_back({.what = HindranceRelief{pick.hindrance, pick.detail, toMinor}});
    }
}

bool Assembly::price(const Advance& purchase, const std::string& name) {
    if (!m_foreign->journal || !m_foreign->journal->attributesLeft || !m_foreign->journal->skillsLeft) {
        return false;
    }
    const Journal& journal = *m_foreign->journal;
    const Creation before = m_character.creation;
    const Budgets had = sheet().budgets;
    if (const auto* step = std::get_if<TraitStep>(&purchase.what)) {
        ++m_character.creation.steps[step->trait];
    } else {
        m_character.creation.edges.push_back(std::get<EdgePick>(purchase.what));
    }
    const Budgets left = sheet().budgets;
    const auto holds = [&](Sum<int> Budgets::* pool, std::optional<int> theirs) {
        return (left.*pool).total >= std::min((had.*pool).total, theirs.value_or(0));
    };
    if (!holds(&Budgets::attribute, journal.attributesLeft) || !holds(&Budgets::skill, journal.skillsLeft) ||
        !holds(&Budgets::hindrance, journal.hindrancePointsLeft)) {
        m_character.creation = before;
        m_character.advances.insert(m_character.advances.begin(), purchase);
        if (sheet().budgets.advancesSpent + journal.advancesLeft > whole<Halves>(m_foreign->advances.value_or(0))) {
            m_character.advances.erase(m_character.advances.begin());
            return false;
        }
    }
    if (const ImportNote priced{.remark = Remark::Priced, .subject = name}; !contains(m_notes, priced)) {
        m_notes.push_back(priced);
    }
    return true;
}

} // namespace heldenhaus
