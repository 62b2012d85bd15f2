#include "core/files/archetype_file.h"

#include "core/bundled/bundled.h"
#include "core/character/learning.h"
#include "core/character/rule_book.h"
#include "core/files/character_fields.h"
#include "core/files/embedded_character.h"
#include "core/files/file_limits.h"
#include "core/files/old_versions.h"
#include "core/files/setting_file.h"

namespace heldenhaus {

namespace {

constexpr std::string_view archetypeFormat = "heldenhaus-archetype";
constexpr int archetypeVersion = 3;

Setting readEmbeddedRules(const json::Node& node) {
    json::ObjectReader io(node);
    Setting rules;
    const json::ConstantKeys given = json::readSettingFields(io, rules);
    io.rest(rules.unknown);
    // A file from before a constant existed gets the printed rules' value.
    for (const ConstantField& field : constantFields()) {
        if (!given.contains(field.key)) {
            field.copy(builtInSettings().front().own.constants, rules.constants);
        }
    }
    return rules;
}

json::Output writeEmbeddedRules(const Setting& rules) {
    json::ObjectWriter io;
    json::writeSettingFields(io, rules);
    return std::move(io).result();
}

/// All but the companions and the unknown keys.
Character readOneCharacter(json::ObjectReader& io) {
    Character character;
    json::choiceFields(io, character);
    if (edgeAndHindranceCount(character) > mostEdgesAndHindrances) {
        io.takeRequired(character.advances.empty() ? "creation" : "advances")
            .fail(ReadProblem::TooManyEntries, std::to_string(mostEdgesAndHindrances));
    }
    character.rules = readEmbeddedRules(io.takeRequired("rules"));
    return character;
}

Companion readCompanion(const json::Node& node) {
    json::ObjectReader io(node);
    Companion companion;
    io.bounded("count", companion.count, {1, Companion::mostOfOneKind}, 1);
    const json::Node inner = io.takeRequired("character");
    json::ObjectReader innerIo(inner);
    Character character = readOneCharacter(innerIo);
    if (innerIo.take("companions")) {
        inner.fail(ReadProblem::UnknownKey, "companions");
    }
    innerIo.rest(character.unknown);
    io.rest(companion.unknown);
    companion.character = std::make_shared<const Character>(std::move(character));
    return companion;
}

json::Output writeCompanion(const Companion& companion) {
    json::ObjectWriter inner;
    json::choiceFields(inner, *companion.character);
    inner.put("rules", writeEmbeddedRules(companion.character->rules));
    inner.rest(companion.character->unknown);
    json::ObjectWriter io;
    io.optional("count", companion.count, 1);
    io.put("character", std::move(inner).result());
    io.rest(companion.unknown);
    return std::move(io).result();
}

json::Output treeOf(const Character& character) {
    json::ObjectWriter io;
    io.header(archetypeFormat, archetypeVersion);
    json::writeCharacter(io, character);
    return std::move(io).result();
}

} // namespace

Character json::readCharacter(ObjectReader& io) {
    Character character = readOneCharacter(io);
    if (const auto list = io.take("companions")) {
        if (list->value->size() > mostCompanions) {
            list->fail(ReadProblem::TooManyEntries, std::to_string(mostCompanions));
        }
        list->forEachElement([&](const Node& each) { character.companions.push_back(readCompanion(each)); });
    }
    io.rest(character.unknown);
    return character;
}

void json::writeCharacter(ObjectWriter& io, const Character& character) {
    choiceFields(io, character);
    io.put("rules", writeEmbeddedRules(character.rules));
    if (!character.companions.empty()) {
        io.put("companions", listOf(character.companions, writeCompanion));
    }
    io.rest(character.unknown);
}

ReadResult<Character> readArchetype(std::string_view bytes) {
    return json::catchingErrors([&] {
        json::Input root = json::parse(bytes);
        const json::Node node{.value = &root};
        json::ObjectReader io(node);
        if (io.header(archetypeFormat, archetypeVersion) == archetypeVersion) {
            return json::readCharacter(io);
        }
        json::migrateArchetypeOfVersion2(root);
        Character character = json::readCharacter(io);
        learnFightRules(character, builtInLibrary(), abilitiesOfBuiltInCreatures());
        return character;
    });
}

std::string writeArchetype(const Character& character) { return json::print(treeOf(character)); }

FileExtent extentOf(const Character& character) {
    FileExtent extent;
    json::addValue(extent, treeOf(character));
    return extent;
}

} // namespace heldenhaus
