#pragma once

#include "core/evaluation/holdings/abilities.h"
#include "core/evaluation/holdings/holdings.h"

#include <set>

namespace heldenhaus {

/// Follows the folk, special abilities, hindrances, edges, items and templates, in that order, to all that they bring.
class Gatherer {
public:
    Gatherer(const Character& character, const Picks& picks, GearUse gearUse);

    /// Adds an edge behind all else.
    void addPick(const HeldEdge& pick);
    [[nodiscard]] Holdings finish() &&;

    /// An effect that was dropped again is still listed, with a null `effect`.
    [[nodiscard]] const Holdings& soFar() const { return m_held; }
    /// How often something that was held gave way to a later source. All other changes only append.
    [[nodiscard]] int replacements() const { return m_replacements; }
    /// Whether the limit on effects has left none out, and would not with so many more.
    [[nodiscard]] bool hasRoomFor(std::size_t effects) const { return !m_ranShort && effects <= m_effectsLeft; }
    /// An arcane background that takes the place of the innate one. One learned in play does not.
    [[nodiscard]] bool isEarlyBackground(const HeldEdge& held) const;

private:
    void addFolk(const AbilityContest& contest);
    template <class E> void addWithAbilities(const E& holder, const AbilityContest& contest);
    bool addEdge(const HeldEdge& held);
    std::vector<Source>& sourcesLike(const HeldEdge& brought);
    void replacePick(const HeldEdge& brought);
    void addHindrance(const HeldHindrance& held, bool shownOnly);
    void dropMinorEffects(const HindranceId& id);
    void addEffects(const Effects& effects, const Source& source, const std::string& detail = {},
                    Rank takenAt = Rank::Novice);
    [[nodiscard]] bool holds(Condition condition, const std::string& detail, Rank takenAt) const;
    void addInnateBackground();

    const Character* m_character;
    GearUse m_gearUse;
    std::vector<const Item*> m_equipped;
    /// The edges whose effects are being added, outermost first.
    std::vector<EdgeId> m_bringers;
    std::set<std::pair<EdgeId, std::string>> m_edgeKeys;
    std::map<std::pair<EdgeId, EntryRef>, std::vector<Source>> m_broughtEdges;
    // Places in the lists of `m_held`.
    std::map<EdgeId, std::size_t> m_firstEdgePlaces;
    std::map<HindranceKey, std::size_t> m_hindrancePlaces;
    std::multimap<const Effect*, std::size_t> m_hindranceEffectPlaces;
    int m_depth = 0;
    int m_replacements = 0;
    /// Far beyond any real setting. It keeps an odd file from exhausting the range of a sum.
    std::size_t m_effectsLeft = mostListEntries;
    bool m_ranShort = false;
    Holdings m_held;
};

} // namespace heldenhaus
