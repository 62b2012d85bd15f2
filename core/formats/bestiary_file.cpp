#include "core/base/algorithms.h"
#include "core/formats/character_fields.h"
#include "core/formats/embedded_files.h"
#include "core/formats/setting_file.h"
#include "core/generator/bestiary.h"
#include "core/setting/setting_library.h"

namespace heldenhaus {
namespace {

BestiaryEntry readBestiaryEntry(const json::Node& node) {
    json::ObjectReader io(node);
    BestiaryEntry entry;
    entry.setting = builtInSettings().front().own.id;
    json::entryFields(io, entry);
    json::fields(io, entry.creature);
    io.required("tactics", entry.tactics);
    io.optional("setting", entry.setting);
    io.optional("wild_card", entry.wildCard);
    const json::Node dice = io.takeRequired("dice");
    for (const auto& [trait, die] : dice.value->get_ref<const json::Input::object_t&>()) {
        json::read(dice.member(trait, die), entry.dice[TraitId(trait)]);
    }
    json::abilitiesField(io, entry.abilities);
    io.optional("edges", entry.edges);
    io.optional("hindrances", entry.hindrances);
    io.optional("powers", entry.powers);
    io.optional("gear", entry.gear);
    io.rejectRest();
    return entry;
}

std::vector<BestiaryEntry> readBestiary() {
    std::vector<BestiaryEntry> entries;
    for (const EmbeddedFile& file : embeddedFiles()) {
        if (!file.path.starts_with("bestiary/")) {
            continue;
        }
        const auto read = json::catchingErrors([&] {
            const json::Input root = json::parse(file.text);
            const json::Node node{.value = &root};
            json::ObjectReader(node).takeRequired("creatures").forEachElement([&](const json::Node& each) {
                entries.push_back(readBestiaryEntry(each));
            });
            return true;
        });
        if (!read) {
            throw std::logic_error("broken bestiary " + std::string(file.path) + " at " + read.error().place + ": " +
                                   read.error().found + ' ' + read.error().expected);
        }
    }
    std::ranges::sort(entries, {}, &BestiaryEntry::id);
    return entries;
}

} // namespace

const std::vector<BestiaryEntry>& builtInBestiary() {
    static const std::vector<BestiaryEntry> entries = readBestiary();
    return entries;
}

const BestiaryEntry* findCreature(std::string_view words) {
    const std::vector<BestiaryEntry>& entries = builtInBestiary();
    if (const BestiaryEntry* byId = findBy(entries, &BestiaryEntry::id, CreatureId(std::string(words)))) {
        return byId;
    }
    return findIf(entries, [&](const BestiaryEntry& entry) { return isNamedBy(entry, entry.id.str(), words); });
}

Character builtInCreature(const BestiaryEntry& entry, Language language) {
    static const SettingLibrary library(builtInSettings());
    return creatureFrom(entry, *library.find(entry.setting), language);
}

} // namespace heldenhaus
