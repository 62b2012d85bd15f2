#include "ui/documents/seeds.h"

#include "core/base/random.h"

#include <QRandomGenerator>

namespace heldenhaus {

namespace {

Random& seedSource() {
    static Random source{QRandomGenerator::system()->generate64()};
    return source;
}

} // namespace

std::uint64_t freshSeed() { return seedSource().next(); }

void fixSeeds(std::uint64_t first) { seedSource() = {first}; }

} // namespace heldenhaus
