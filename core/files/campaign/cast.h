#pragma once

#include "core/fight/lineup.h"
#include "core/json/objects.h"

#include <map>

namespace heldenhaus::json {

// A campaign's file holds each of its lineups' characters and portraits once, and the lineups name their places.

class CastWriter {
public:
    Output write(const Lineup& lineup);
    /// Takes it in if it is new.
    std::size_t placeOf(const Participant& who);

    void writeShared(ObjectWriter& io) const;
    void addShared(FileExtent& extent) const;

private:
    // Whatever is equal is shared in memory, so an address tells it.
    std::map<const void*, std::size_t> m_places;
    std::vector<Participant> m_characters;
    std::vector<const std::string*> m_portraits;
};

class CastReader {
public:
    explicit CastReader(ObjectReader& campaign);
    /// Characters of earlier releases learn, unless a fight under way has counted their attacks.
    enum class Learning : std::uint8_t { Yes, No };

    Lineup read(const Node& list, Learning learning);

private:
    /// The same one for equal nodes.
    Participant participantIn(const Node& node, Learning learning);

    std::vector<Portrait> m_portraits;
    std::vector<Participant> m_characters;
    std::map<std::pair<std::string, Learning>, Participant> m_read;
};

} // namespace heldenhaus::json
