#pragma once

#include "core/base/read_error.h"
#include "core/setting/catalogue.h"
#include "core/setting/constants.h"
#include "core/setting/entries.h"

#include <map>
#include <set>
#include <tuple>

namespace heldenhaus {

/// A complete set of rules, or the part of one that a character carries.
struct Setting {
    SettingId id;
    Text name;
    Text summary;
    int revision = 1;
    Constants constants;
    Catalogue<Attribute> attributes;
    Catalogue<Skill> skills;
    Catalogue<Folk> folks;
    Catalogue<Edge> edges;
    Catalogue<Hindrance> hindrances;
    Catalogue<Power> powers;
    Catalogue<Item> items;
    Catalogue<CombatItem> combatItems;
    Catalogue<BandTrait> bandTraits;
    Catalogue<Role> roles;
    UnknownKeys unknown;
    Catalogue<AbilityEntry> abilities;
    Catalogue<PowerModifier> powerModifiers;
    Catalogue<NameList> nameLists;
    Catalogue<CreatureTemplate> templates;

    static constexpr std::tuple catalogues{&Setting::attributes, &Setting::skills,      &Setting::folks,
                                           &Setting::edges,      &Setting::hindrances,  &Setting::powers,
                                           &Setting::items,      &Setting::combatItems, &Setting::bandTraits,
                                           &Setting::roles,      &Setting::abilities,   &Setting::powerModifiers,
                                           &Setting::nameLists,  &Setting::templates};

    template <class E> Catalogue<E>& of() { return this->*std::get<Catalogue<E> Setting::*>(catalogues); }
    template <class E> [[nodiscard]] const Catalogue<E>& of() const {
        return this->*std::get<Catalogue<E> Setting::*>(catalogues);
    }
    /// Null if there is no such entry.
    [[nodiscard]] const Described* find(const EntryRef& ref) const;
    /// Null for any other edge.
    [[nodiscard]] const Edge* arcaneBackground(const EdgeId& edge) const {
        const Edge* found = edges.find(edge);
        return found != nullptr && found->isArcaneBackground() ? found : nullptr;
    }

    bool operator==(const Setting&) const = default;
};

/// Calls `visit.template operator()<E>()` for each type of entry.
template <class Visitor> void forEachEntryType(const Visitor& visit) {
    [&]<class... E>(std::tuple<Catalogue<E> Setting::*...>) {
        (visit.template operator()<E>(), ...);
    }(Setting::catalogues);
}

/// Calls `visit.template operator()<E>()` for the type of entry that `kind` stands for.
template <class Visitor> void forEntryType(EntryKind kind, const Visitor& visit) {
    forEachEntryType([&]<class E>() {
        if (E::kind == kind) {
            visit.template operator()<E>();
        }
    });
}

/// An entry that could not be read. It is written back as it was, so that its author can still mend it.
struct UnreadEntry {
    EntryKind kind = EntryKind::Edge;
    std::string json;
    ReadError error;
    bool operator==(const UnreadEntry&) const = default;
};

/// Kept as JSON, for the parts of the core that know what it means.
using JsonLayers = std::vector<std::string>;

/// A setting as its author wrote it: only what differs from the setting that it extends.
struct SettingSource {
    Setting own;
    SettingId extends;
    /// The keys of those of `own.constants` that are given.
    std::set<std::string, std::less<>> givenConstants;
    std::vector<EntryRef> hidden;
    std::map<EntryRef, UnknownKeys> unknownOfHidden;
    std::vector<UnreadEntry> unread;
    /// What it changes about towns and about fights, in layers from the first to the last.
    JsonLayers town;
    JsonLayers fight;
    /// One for each that it adds to the bestiary.
    JsonLayers creatures;

    bool operator==(const SettingSource&) const = default;
};

/// The setting that results from laying `source` over `base`.
Setting extended(Setting base, const SettingSource& source);

} // namespace heldenhaus
