#include "core/files/campaign/cast.h"

#include "core/bundled/bundled.h"
#include "core/character/learning.h"
#include "core/files/campaign/hero_state_fields.h"
#include "core/files/embedded_character.h"

namespace heldenhaus::json {

namespace {

void contingentFields(auto& io, Is<Contingent> auto& each) {
    io.bounded("count", each.count, {1, mostCombatants}, 1);
    io.optional("side", each.side, Side::Foes);
    io.optional("notes", each.notes);
    io.bounded("member", each.member, {nobody, mostListEntries}, nobody);
    io.optional("state", each.state);
}

/// With the place of its portrait, if it has one.
Output castEntry(Character character, std::size_t portrait) {
    const bool hasPortrait = std::exchange(character.profile.portrait, {}).base64 != nullptr;
    ObjectWriter io;
    writeCharacter(io, character);
    Output entry{{"character", std::move(io).result()}};
    if (hasPortrait) {
        entry["portrait"] = portrait;
    }
    return entry;
}

template <class T> const T& elementAt(const Node& place, const std::vector<T>& list) {
    return list.at(static_cast<std::size_t>(readScaled(place, 1, {0, std::ssize(list) - 1})));
}

} // namespace

std::size_t CastWriter::placeOf(const Participant& who) {
    const auto [known, isNew] = m_places.try_emplace(&who.character(), m_characters.size());
    if (isNew) {
        m_characters.push_back(who);
        const std::string* portrait = who.character().profile.portrait.base64.get();
        if (portrait != nullptr && m_places.try_emplace(portrait, m_portraits.size()).second) {
            m_portraits.push_back(portrait);
        }
    }
    return known->second;
}

Output CastWriter::write(const Lineup& lineup) {
    return listOf(lineup, [&](const Contingent& each) {
        ObjectWriter io;
        io.put("character", placeOf(each.who));
        contingentFields(io, each);
        io.rest(each.unknown);
        return std::move(io).result();
    });
}

void CastWriter::writeShared(ObjectWriter& io) const {
    if (!m_characters.empty()) {
        io.put("characters", listOf(m_characters, [&](const Participant& each) {
                   const auto portrait = m_places.find(each.character().profile.portrait.base64.get());
                   return castEntry(each.character(), portrait != m_places.end() ? portrait->second : 0);
               }));
    }
    if (!m_portraits.empty()) {
        io.put("portraits", listOf(m_portraits, [](const std::string* each) { return *each; }));
    }
}

void CastWriter::addShared(FileExtent& extent) const {
    for (const Participant& each : m_characters) {
        addList(extent, each.extent([](const Character& character) {
            FileExtent own;
            addValue(own, castEntry(character, 0), true);
            return own;
        }));
    }
    for (const std::string* each : m_portraits) {
        addList(extent, {.bytes = each->size()});
    }
    addList(extent, {.longestList = static_cast<std::uint32_t>(m_characters.size())});
}

CastReader::CastReader(ObjectReader& campaign) {
    std::vector<std::string> portraits;
    campaign.optional("portraits", portraits);
    for (std::string& each : portraits) {
        m_portraits.push_back({std::make_shared<const std::string>(std::move(each))});
    }
    campaign.forEachElement("characters", [&](const Node& node) {
        ObjectReader io(node);
        const Node inner = io.takeRequired("character");
        ObjectReader characterIo(inner);
        Character character = readCharacter(characterIo);
        if (const auto place = io.take("portrait")) {
            character.profile.portrait = elementAt(*place, m_portraits);
        }
        io.rejectRest();
        m_characters.emplace_back(std::move(character));
    });
}

Participant CastReader::participantIn(const Node& node, Learning learning) {
    if (node.value->is_number()) {
        return elementAt(node, m_characters);
    }
    std::pair text(node.value->dump(), learning);
    if (const auto known = m_read.find(text); known != m_read.end()) {
        return known->second;
    }
    ObjectReader io(node);
    Character character = readCharacter(io);
    if (learning == Learning::Yes) {
        learnFightRules(character, builtInLibrary(), abilitiesOfBuiltInCreatures());
    }
    if (const auto same = std::ranges::find(m_portraits, character.profile.portrait); same != m_portraits.end()) {
        character.profile.portrait = *same;
    } else if (character.profile.portrait.base64) {
        m_portraits.push_back(character.profile.portrait);
    }
    return m_read.emplace(std::move(text), std::move(character)).first->second;
}

Lineup CastReader::read(const Node& list, Learning learning) {
    Lineup lineup;
    list.forEachElement([&](const Node& node) {
        ObjectReader io(node);
        Contingent& each =
            lineup.emplace_back(Contingent{.who = participantIn(io.takeRequired("character"), learning)});
        contingentFields(io, each);
        io.rest(each.unknown);
        if (headCount(lineup) > mostCombatants) {
            list.fail(ReadProblem::TooManyEntries, std::to_string(mostCombatants));
        }
    });
    return lineup;
}

} // namespace heldenhaus::json
