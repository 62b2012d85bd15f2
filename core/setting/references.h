#pragma once

#include "core/setting/entries.h"

namespace heldenhaus {

using References = std::vector<EntryRef>;

/// All of an entry's effects, also those of its abilities, options and levels.
Effects effectsOf(const Folk& folk);
Effects effectsOf(const Hindrance& hindrance);
Effects effectsOf(const CreatureTemplate& pattern);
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
References referencesOf(const CreatureTemplate& pattern);
inline References referencesOf(const Hindrance& hindrance) { return referencesOf(effectsOf(hindrance)); }
/// The other kinds need no entry to be there.
inline References referencesOf(const Described& /*entry*/) { return {}; }

template <class E>
concept HasEffects = requires(const E& entry) { effectsOf(entry); };

/// What is named but can be missing, as it is then passed over.
References mentionsOf(const Effects& effects);
References mentionsOf(const Edge& edge);
References mentionsOf(const Item& item);
References mentionsOf(const AbilityEntry& ability);
References mentionsOf(const Role& role);
template <HasEffects E> References mentionsOf(const E& entry) { return mentionsOf(effectsOf(entry)); }

} // namespace heldenhaus
