#include "core/character/setting_update.h"

#include "core/base/algorithms.h"
#include "core/character/rule_book.h"
#include "core/setting/ability_catalogue.h"

namespace heldenhaus {
namespace {

template <class E> bool differsOnlyInWords(E entry, const E& other) {
    const Described& words = other;
    static_cast<Described&>(entry) = words;
    // What only the generator reads is no rule.
    if constexpr (std::is_same_v<E, Hindrance>) {
        entry.suitsAnyone = other.suitsAnyone;
        entry.clashes = other.clashes;
        entry.examples = other.examples;
    } else if constexpr (std::is_same_v<E, Edge>) {
        entry.forTraits = other.forTraits;
    }
    return entry == other;
}

template <class E> void listChanges(const Setting& before, const Setting& after, std::vector<SettingChange>& changes) {
    for (const auto& old : before.of<E>()) {
        const E* now = after.of<E>().find(old->id);
        if (now == nullptr && (std::is_same_v<typename E::Key, TraitId> || E::kind == EntryKind::PowerModifier)) {
            changes.push_back({.kind = ChangeKind::Removed, .entry = old->ref()});
        } else if (now == nullptr || now == old.get() || *now == *old) {
            continue;
        } else if (now->custom) {
            changes.push_back({.kind = ChangeKind::KeptAsCustom, .entry = old->ref()});
        } else {
            changes.push_back({.kind = differsOnlyInWords(*old, *now) ? ChangeKind::Wording : ChangeKind::Rules,
                               .entry = old->ref()});
        }
    }
    for (const auto& now : after.of<E>()) {
        if (std::is_same_v<typename E::Key, TraitId> && before.of<E>().find(now->id) == nullptr) {
            changes.push_back({.kind = ChangeKind::Added, .entry = now->ref()});
        }
    }
}

} // namespace

Character withSetting(const Character& character, const Setting& setting) {
    Character updated = character;
    updated.rules = setting;
    updated.rules.unknown = character.rules.unknown;
    updated.rules.constants.unknown = character.rules.constants.unknown;
    const std::vector<EntryRef> chosen = chosenEntries(character);
    forEachEntryType([&]<class E>() {
        for (const auto& entry : character.rules.of<E>()) {
            const bool isUnused = (E::kind == EntryKind::Skill || E::kind == EntryKind::PowerModifier) &&
                                  !entry->custom && !contains(chosen, entry->ref());
            if (setting.of<E>().find(entry->id) == nullptr && !isUnused) {
                E kept = *entry;
                kept.leftBehind = entry->leftBehind || !entry->custom;
                kept.custom = true;
                updated.rules.of<E>().put(std::move(kept));
            } else if (entry->custom && !entry->leftBehind) {
                updated.rules.of<E>().put(entry);
            }
        }
    });
    std::erase_if(updated.creation.choices, [&](const SlotChoice& choice) {
        return updated.folk() != nullptr && chosenOption(updated, choice) == nullptr;
    });
    followCatalogue(updated.abilities, updated.rules);
    embedDefinitions(updated, setting);
    return updated;
}

std::vector<SettingChange> settingChanges(const Character& character, const Setting& setting) {
    const Character updated = withSetting(character, setting);
    std::vector<SettingChange> changes;
    for (const ConstantField& field : constantFields()) {
        if (field.differs(character.rules.constants, setting.constants)) {
            changes.push_back({.kind = ChangeKind::Constant, .constant = &field});
        }
    }
    forEachEntryType([&]<class E>() { listChanges<E>(character.rules, updated.rules, changes); });
    for (const SlotChoice& choice : character.creation.choices) {
        if (!contains(updated.creation.choices, choice)) {
            const EntryRef named = choice.trait.empty() ? refTo(character.creation.folk) : refTo(choice.trait);
            changes.push_back(
                {.kind = ChangeKind::ChoiceLost, .entry = choice.edge ? refTo(choice.edge->edge) : named});
        }
    }
    return changes;
}

} // namespace heldenhaus
