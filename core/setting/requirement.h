#pragma once

#include "core/base/die.h"
#include "core/setting/ids.h"

#include <variant>
#include <vector>

namespace heldenhaus {

struct NeedsTrait {
    /// Empty for the trait named as the edge's detail.
    TraitId trait;
    Die die{.level = Die::d4Level};
    bool operator==(const NeedsTrait&) const = default;
};

struct NeedsEdge {
    EdgeId edge;
    bool sameDetail = false;
    bool operator==(const NeedsEdge&) const = default;
};

struct NeedsHindrance {
    HindranceId hindrance;
    bool operator==(const NeedsHindrance&) const = default;
};

struct NeedsFolk {
    FolkId folk;
    bool operator==(const NeedsFolk&) const = default;
};

struct NeedsRank {
    Rank rank = Rank::Novice;
    bool operator==(const NeedsRank&) const = default;
};

struct NeedsArcaneBackground {
    bool operator==(const NeedsArcaneBackground&) const = default;
};

struct NeedsArcaneSkill {
    Die die{.level = Die::d4Level};
    bool operator==(const NeedsArcaneSkill&) const = default;
};

struct NeedsWildCard {
    bool operator==(const NeedsWildCard&) const = default;
};

/// The hindrance rules the edge out.
struct NeedsNoHindrance {
    HindranceId hindrance;
    bool operator==(const NeedsNoHindrance&) const = default;
};

struct Requirement;
using Requirements = std::vector<Requirement>;

struct NeedsAnyOf {
    Requirements options;
    bool operator==(const NeedsAnyOf& other) const;
};

/// In the order of `Requirement::What`.
KEYED_ENUM(RequirementType, (Trait, "trait"), (Edge, "edge"), (Hindrance, "hindrance"), (Folk, "folk"), (Rank, "rank"),
           (ArcaneBackground, "arcane_background"), (ArcaneSkill, "arcane_skill"), (WildCard, "wild_card"),
           (AnyOf, "any_of"), (NoHindrance, "no_hindrance"));

struct Requirement {
    using What = std::variant<NeedsTrait, NeedsEdge, NeedsHindrance, NeedsFolk, NeedsRank, NeedsArcaneBackground,
                              NeedsArcaneSkill, NeedsWildCard, NeedsAnyOf, NeedsNoHindrance>;
    What what;
    UnknownKeys unknown;

    bool operator==(const Requirement&) const = default;
};
static_assert(std::variant_size_v<Requirement::What> == enumCount<RequirementType>);

inline bool NeedsAnyOf::operator==(const NeedsAnyOf& other) const { return options == other.options; }

} // namespace heldenhaus
