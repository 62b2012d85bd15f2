#include "core/formats/archetype_file.h"

#include "core/character/rule_book.h"
#include "core/formats/character_fields.h"
#include "core/formats/setting_file.h"

namespace heldenhaus {
namespace {

constexpr std::string_view archetypeFormat = "heldenhaus-archetype";
constexpr int archetypeVersion = 2;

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

} // namespace

ReadResult<Character> readArchetype(std::string_view bytes) {
    return json::catchingErrors([&] {
        const json::Input root = json::parse(bytes);
        const json::Node node{.value = &root};
        json::ObjectReader io(node);
        io.header(archetypeFormat, archetypeVersion);
        Character character;
        json::choiceFields(io, character);
        if (edgeAndHindranceCount(character) > mostEdgesAndHindrances) {
            io.takeRequired(character.advances.empty() ? "creation" : "advances")
                .fail(ReadProblem::TooManyEntries, std::to_string(mostEdgesAndHindrances));
        }
        character.rules = readEmbeddedRules(io.takeRequired("rules"));
        io.rest(character.unknown);
        return character;
    });
}

std::string writeArchetype(const Character& character) {
    json::ObjectWriter rules;
    json::writeSettingFields(rules, character.rules);
    json::ObjectWriter io;
    io.header(archetypeFormat, archetypeVersion);
    json::choiceFields(io, character);
    io.put("rules", std::move(rules).result());
    io.rest(character.unknown);
    return json::print(std::move(io).result());
}

} // namespace heldenhaus
