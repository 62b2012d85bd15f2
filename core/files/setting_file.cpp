#include "core/files/setting_file.h"

#include "core/bundled/bundled.h"
#include "core/files/old_versions.h"
#include "core/files/setting_fields.h"
#include "core/files/world_json.h"

namespace heldenhaus {
namespace json {
namespace {

constexpr std::string_view settingFormat = "heldenhaus-setting";
constexpr int settingVersion = 3;
constexpr auto catalogueKeys =
    keys("attributes", "skills", "folks", "edges", "hindrances", "powers", "items", "combat_items", "party_traits",
         "roles", "abilities", "power_modifiers", "name_lists", "templates");

template <class E> constexpr std::string_view catalogueKey = catalogueKeys[static_cast<std::size_t>(E::kind)];

constexpr std::array layerKeys{std::pair("town", &SettingSource::town), std::pair("fight", &SettingSource::fight),
                               std::pair("creatures", &SettingSource::creatures)};

ConstantKeys readConstants(const Node& node, Constants& constants) {
    ObjectReader io(node);
    ConstantKeys given;
    for (const ConstantField& field : constantFields()) {
        const auto value = io.take(field.key);
        if (!value) {
            continue;
        }
        given.emplace(field.key);
        std::visit(
            [&]<class T>(T Constants::* member) {
                if constexpr (std::is_same_v<T, int>) {
                    constants.*member = readInt(*value, {field.least, field.most});
                } else if constexpr (std::is_same_v<T, Money>) {
                    io.amount(field.key, constants.*member);
                } else {
                    read(*value, constants.*member);
                }
            },
            field.member);
    }
    io.rest(constants.unknown);
    return given;
}

Output writeConstants(const Constants& constants, const ConstantKeys* given) {
    ObjectWriter io;
    for (const ConstantField& field : constantFields()) {
        if (given == nullptr || given->contains(field.key)) {
            std::visit([&](auto member) { io.required(field.key, constants.*member); }, field.member);
        }
    }
    io.rest(constants.unknown);
    return std::move(io).result();
}

/// A setting that extends none has no other source for the constants that came after its file was written.
void addLaterConstants(SettingSource& source, int version) {
    for (const ConstantField& field : constantFields()) {
        if (field.sinceVersion > version && source.givenConstants.emplace(field.key).second) {
            field.copy(builtInSettings().front().own.constants, source.own.constants);
        }
    }
}

template <class E> void readWhatCanBeRead(const Node& list, Catalogue<E>& catalogue, std::vector<UnreadEntry>& unread) {
    list.forEachElement([&](const Node& element) {
        auto entry = catchingErrors([&] {
            E found;
            read(element, found);
            if (catalogue.find(found.id) != nullptr) {
                element.fail(ReadProblem::DuplicateId, found.id.str());
            }
            return found;
        });
        if (entry) {
            catalogue.put(*std::move(entry));
        } else {
            unread.push_back({.kind = E::kind, .json = element.value->dump(), .error = entry.error()});
        }
    });
}

enum class BrokenEntries : std::uint8_t { Refused, SetAside };

SettingSource readSource(std::string_view bytes, BrokenEntries broken = BrokenEntries::Refused) {
    Input root = parse(bytes);
    const Node node{.value = &root};
    ObjectReader io(node);
    const int version = io.header(settingFormat, settingVersion);
    SettingSource source;
    if (version == 1) {
        migrateSettingOfVersion1(root);
    }
    if (version <= 2) {
        migrateSettingOfVersion2(root);
    }
    for (const auto& [key, kind] : layerKeys) {
        JsonLayers& layers = source.*kind;
        if (const auto given = io.take(key); given && given->value->is_array()) {
            given->forEachElement([&](const Node& layer) { layers.push_back(layer.value->dump()); });
        } else if (given) {
            layers = {given->value->dump()};
        }
    }
    source.givenConstants =
        readSettingFields(io, source.own, broken == BrokenEntries::SetAside ? &source.unread : nullptr);
    io.optional("extends", source.extends);
    if (source.extends.empty()) {
        addLaterConstants(source, version);
    }
    std::vector<HiddenEntry> hidden;
    io.optional("hidden", hidden);
    for (const HiddenEntry& entry : hidden) {
        source.hidden.push_back({.kind = entry.ref.kind, .id = slug(entry.ref.id)});
        if (!entry.unknown.json->empty()) {
            source.unknownOfHidden[source.hidden.back()] = entry.unknown;
        }
    }
    io.rest(source.own.unknown);
    return source;
}

} // namespace

void readCatalogues(ObjectReader& io, Setting& setting, std::vector<UnreadEntry>* unread) {
    forEachEntryType([&]<class E>() {
        if (unread == nullptr) {
            io.optional(catalogueKey<E>, setting.of<E>());
        } else if (const auto list = io.take(catalogueKey<E>)) {
            readWhatCanBeRead(*list, setting.of<E>(), *unread);
        }
    });
}

void readCatalogues(const Node& node, Setting& setting) {
    ObjectReader io(node);
    readCatalogues(io, setting);
    io.rejectRest();
}

ConstantKeys readSettingFields(ObjectReader& io, Setting& setting, std::vector<UnreadEntry>* unread) {
    idAndName(io, setting);
    io.optional("summary", setting.summary);
    io.bounded("revision", setting.revision, {0, std::numeric_limits<int>::max() - 1});
    readCatalogues(io, setting, unread);
    const auto constants = io.take("constants");
    return constants ? readConstants(*constants, setting.constants) : ConstantKeys();
}

void writeSettingFields(ObjectWriter& io, const Setting& setting, const ConstantKeys* given) {
    idAndName(io, setting);
    io.optional("summary", setting.summary);
    io.required("revision", setting.revision);
    io.put("constants", writeConstants(setting.constants, given));
    forEachEntryType([&]<class E>() { io.optional(catalogueKey<E>, setting.of<E>()); });
    io.rest(setting.unknown);
}

} // namespace json

ReadResult<SettingSource> readSetting(std::string_view bytes) {
    return json::catchingErrors([&] { return json::readSource(bytes); });
}

ReadResult<SettingSource> readSettingInPart(std::string_view bytes) {
    return json::catchingErrors([&] { return json::readSource(bytes, json::BrokenEntries::SetAside); });
}

std::string writeSetting(const SettingSource& source) {
    json::ObjectWriter io;
    io.header(json::settingFormat, json::settingVersion);
    io.optional("extends", source.extends);
    json::writeSettingFields(io, source.own, &source.givenConstants);
    std::vector<json::HiddenEntry> hidden;
    hidden.reserve(source.hidden.size());
    for (const EntryRef& ref : source.hidden) {
        const auto unknown = source.unknownOfHidden.find(ref);
        hidden.push_back(
            {.ref = ref, .unknown = unknown != source.unknownOfHidden.end() ? unknown->second : UnknownKeys()});
    }
    io.optional("hidden", hidden);
    json::Output file = std::move(io).result();
    for (const auto& [key, kind] : json::layerKeys) {
        const bool isList = (source.*kind).size() > 1 || kind == &SettingSource::creatures;
        for (const std::string& layer : source.*kind) {
            (isList ? file[key].emplace_back() : file[key]) = json::parseInOrder(layer);
        }
    }
    for (const UnreadEntry& unread : source.unread) {
        file[std::string(json::catalogueKeys.at(static_cast<std::size_t>(unread.kind)))].push_back(
            json::parseInOrder(unread.json));
    }
    return json::print(file);
}

} // namespace heldenhaus
