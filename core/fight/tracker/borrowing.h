#pragma once

#include "core/fight/lineup.h"

namespace heldenhaus {

/// By the rule of High Adventure: a combat edge that it lacks, and could take but for its traits.
bool mayBorrow(const Participant& who, const Edge& edge);

} // namespace heldenhaus
