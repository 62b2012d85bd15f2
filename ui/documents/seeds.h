#pragma once

#include <cstdint>

namespace heldenhaus {

/// For a new campaign, or a character that is drawn anew.
std::uint64_t freshSeed();
/// Makes all further seeds follow from this one, so that a test can be repeated.
void fixSeeds(std::uint64_t first);

} // namespace heldenhaus
