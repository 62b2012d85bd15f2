#pragma once

#include "core/base/algorithms.h"
#include "core/setting/setting.h"

namespace heldenhaus {

/// How an entry of a setting relates to the setting that it extends.
KEYED_ENUM(EntryStatus, (Inherited, "inherited"), (Changed, "changed"), (New, "new"), (Hidden, "hidden"));

EntryStatus statusOf(const EntryRef& ref, const Setting& base, const SettingSource& source);

/// The text with its empty language filled from the other.
inline Text inBoth(const Text& text) {
    return {.en = text.in(Language::English), .de = text.in(Language::German), .unknown = text.unknown};
}

/// Adds or replaces an entry. One without an id gets a fresh one; one that equals the inherited entry is not kept.
template <class E> EntryRef putEntry(E entry, const Setting& base, SettingSource& source) {
    if (entry.id.empty()) {
        entry.id = typename E::Key(freshId(entry.name.in(Language::English), [&](const std::string& id) {
            const EntryRef ref{.kind = E::kind, .id = id};
            return base.find(ref) != nullptr || source.own.find(ref) != nullptr;
        }));
    }
    entry.name = inBoth(entry.name);
    entry.summary = inBoth(entry.summary);
    if constexpr (requires { entry.abilities; }) {
        giveIds(entry.abilities);
    }
    EntryRef ref = entry.ref();
    if (const E* inherited = base.of<E>().find(entry.id); inherited != nullptr && *inherited == entry) {
        source.own.of<E>().remove(ref.id);
    } else {
        source.own.of<E>().put(std::move(entry));
    }
    return ref;
}

/// The item as one of another type, without the numbers that only its old type has.
Item asType(const Item& item, ItemType type);

/// What the effects always add to the stat, such as the power points of an arcane background.
int bonusIn(const Effects& effects, Stat stat);
void setBonusIn(Effects& effects, Stat stat, int amount);

void setHidden(const EntryRef& ref, bool hidden, SettingSource& source);
/// Deletes a new entry, or brings back the inherited one.
void resetEntry(const EntryRef& ref, SettingSource& source);
/// Keeps those of `constants` that differ from the inherited ones.
void setConstants(const Constants& constants, const Setting& base, SettingSource& source);

/// One source that does what `child` on top of `parent` does.
SettingSource foldedInto(const SettingSource& parent, const SettingSource& child);

} // namespace heldenhaus
