#include "core/import/programs/json_formats.h"

#include "core/base/algorithms.h"
#include "core/import/programs/readers.h"

namespace heldenhaus::json {
namespace {

bool isGeneratorCharacter(Loose file) {
    return file["profil_daten"].isObject() || file["selected_elements"].isObject() || file["selected_talente"].isList();
}

bool isGeneratorSetting(Loose file) {
    return file["fertigkeiten_daten"].isObject() || file["talente"].isObject() || file["voelker"].isObject();
}

bool isSavagedExport(Loose file) { return file["appVersion"].exists() && file["attributes"].isList(); }

bool isFoundryActor(Loose file) { return file["system"].orElse(file["data"]).at("attributes.agility").isObject(); }

constexpr std::array<ForeignFormat, 4> foreignFormats{{
    {.format = ImportFormat::GeneratorCharacter, .fits = isGeneratorCharacter, .readCharacter = readGeneratorCharacter},
    {.format = ImportFormat::GeneratorSetting, .fits = isGeneratorSetting, .readSetting = readGeneratorSetting},
    {.format = ImportFormat::SavagedExport, .fits = isSavagedExport, .readCharacter = readSavagedExport},
    {.format = ImportFormat::FoundryActor, .fits = isFoundryActor, .readCharacter = readFoundryActor},
}};

} // namespace

const ForeignFormat* foreignFormatOf(Loose document) {
    return findIf(foreignFormats, [&](const ForeignFormat& each) { return each.fits(document); });
}

} // namespace heldenhaus::json
