#pragma once

#include "core/setting/entries.h"

namespace heldenhaus {

using References = std::vector<EntryRef>;

/// All of an entry's effects, also those of its abilities, options and levels.
Effects effectsOf(const Folk& folk);
Effects effectsOf(const Hindrance& hindrance);
inline const Effects& effectsOf(const Edge& edge) { return edge.effects; }
inline const Effects& effectsOf(const Item& item) { return item.effects; }

/// The edges, hindrances and powers that the effects bring.
References grantsOf(const Effects& effects);

/// Every other entry that is named.
References referencesOf(const Effects& effects);
References referencesOf(const Skill& skill);
References referencesOf(const Folk& folk);
References referencesOf(const Edge& edge);
References referencesOf(const Item& item);
References referencesOf(const AbilityEntry& ability);
inline References referencesOf(const Hindrance& hindrance) { return referencesOf(effectsOf(hindrance)); }
inline References referencesOf(const Attribute& /*attribute*/) { return {}; }
inline References referencesOf(const CombatItem& /*item*/) { return {}; }
inline References referencesOf(const PartyTrait& /*trait*/) { return {}; }
inline References referencesOf(const Role& /*role*/) { return {}; }
inline References referencesOf(const Power& /*power*/) { return {}; }
inline References referencesOf(const PowerModifier& /*modifier*/) { return {}; }
inline References referencesOf(const NameList& /*names*/) { return {}; }

template <class E>
concept HasEffects = requires(const E& entry) { effectsOf(entry); };

} // namespace heldenhaus
