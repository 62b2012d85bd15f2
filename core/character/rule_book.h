#pragma once

#include "core/character/character.h"

namespace heldenhaus {

/// What a character can choose from: its setting, where its own definitions come first.
class RuleBook {
public:
    RuleBook(const Character& character, const Setting& setting) : m_own(&character.rules), m_setting(&setting) {}

    /// By id, else by a name or alias. Null if there is none.
    template <class E> [[nodiscard]] std::shared_ptr<const E> find(std::string_view idOrName) const {
        if (auto entry = byId<E>(idOrName)) {
            return entry;
        }
        for (const auto& entry : all<E>()) {
            if (isNamedBy(*entry, entry->id.str(), idOrName)) {
                return entry;
            }
        }
        return nullptr;
    }

    template <class E> [[nodiscard]] std::shared_ptr<const E> byId(std::string_view id) const {
        auto own = m_own->of<E>().share(id);
        return own ? own : m_setting->of<E>().share(id);
    }

    template <class E> [[nodiscard]] Catalogue<E> all() const {
        Catalogue<E> entries = m_setting->of<E>();
        for (const auto& entry : m_own->of<E>()) {
            entries.put(entry);
        }
        return entries;
    }

    [[nodiscard]] const Described* described(const EntryRef& ref) const;
    /// The id of the attribute or skill with that id or name; empty if there is none.
    [[nodiscard]] TraitId findTrait(std::string_view idOrName) const;
    [[nodiscard]] const Constants& constants() const { return m_own->constants; }

private:
    const Setting* m_own;
    const Setting* m_setting;
};

/// A member of the setting's default folk with no choices made.
Character newCharacter(const Setting& setting, Rank startingRank = Rank::Novice);

Character newCreature(const Setting& setting, bool wildCard = false);

/// The definitions of those that it has.
std::vector<const CreatureTemplate*> templatesOf(const Character& character);

/// Its own rules and its setting's, each once.
std::vector<HouseRule> rulesInForce(const Character& character);

/// The entries that the character's choices name, without those that these bring along.
std::vector<EntryRef> chosenEntries(const Character& character);

/// The edges and hindrances that were chosen or bought off, to hold against `mostEdgesAndHindrances`.
std::size_t edgeAndHindranceCount(const Character& character);

/// Makes `character.rules` hold just the entries in use, and takes those that it lacks from `setting`.
/// New special abilities get their ids.
void embedDefinitions(Character& character, const Setting& setting);

} // namespace heldenhaus
