#include "core/files/ability_fields.h"
#include "core/files/character_fields.h"
#include "core/files/entry_fields.h"
#include "core/files/world_json.h"

namespace heldenhaus::json {

namespace {

void checkNames(const Node& node, const BestiaryEntry& entry) {
    const auto demand = [&](const EntryRef& ref) {
        if (!ref.id.empty() && entry.setting->find(ref) == nullptr) {
            throw Failure({.problem = ReadProblem::UnknownEntry, .place = node.place(), .found = ref.id});
        }
    };
    const auto demandAll = [&](const auto& list, auto member) {
        for (const auto& each : list) {
            demand(refTo(each.*member));
        }
    };
    demandAll(entry.dice, &decltype(entry.dice)::value_type::first);
    demandAll(entry.edges, &EdgePick::edge);
    demandAll(entry.hindrances, &HindrancePick::hindrance);
    demandAll(entry.powers, &PowerPick::power);
    demandAll(entry.gear, &Possession::item);
    for (const Ability& ability : entry.abilities) {
        demand(refTo(ability.pick.ability));
    }
}

} // namespace

BestiaryEntry readBestiaryEntry(const Node& node, const SettingId& setting, const SettingLibrary& library) {
    ObjectReader io(node);
    BestiaryEntry entry;
    entryFields(io, entry);
    fields(io, entry.creature);
    io.optional("tactics", entry.tactics);
    io.optional("sold_as", entry.soldAs);
    SettingId named = setting;
    io.optional("setting", named);
    io.optional("wild_card", entry.wildCard);
    io.takeRequired("dice").forEachMember(
        [&](const std::string& trait, const Node& die) { read(die, entry.dice[TraitId(slug(trait))]); });
    abilitiesField(io, entry.abilities);
    io.optional("edges", entry.edges);
    io.optional("hindrances", entry.hindrances);
    io.optional("powers", entry.powers);
    io.optional("gear", entry.gear);
    io.rejectRest();
    entry.setting = library.find(named);
    if (!entry.setting) {
        throw Failure({.problem = ReadProblem::UnknownEntry, .place = node.place(), .found = named.str()});
    }
    checkNames(node, entry);
    return entry;
}

} // namespace heldenhaus::json
