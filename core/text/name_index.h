#pragma once

#include "core/base/enum_array.h"
#include "core/setting/setting.h"
#include "core/text/words.h"

#include <unordered_map>

namespace heldenhaus {

/// Finds a setting's entries by the names that other programs and books give them. The setting must outlive it.
class NameIndex {
public:
    explicit NameIndex(const Setting& setting);

    [[nodiscard]] const Setting& setting() const { return *m_setting; }

    /// Null if there is none.
    template <class E> [[nodiscard]] const E* find(std::string_view name) const {
        const auto found = m_ids[E::kind].find(nameKey(name));
        return found != m_ids[E::kind].end() ? m_setting->of<E>().share(found->second).get() : nullptr;
    }
    /// Also by its first two or three letters, which covers abbreviations and slips.
    [[nodiscard]] const Attribute* attributeLike(std::string_view name) const;
    /// Empty if it is neither an attribute nor a skill.
    [[nodiscard]] TraitId trait(std::string_view name) const;

    /// Adds a name for an entry, unless another has it.
    void add(EntryKind kind, std::string_view name, const std::string& id);

private:
    const Setting* m_setting;
    EnumArray<EntryKind, std::unordered_map<std::string, std::string>> m_ids;
};

/// By the prefix that both languages and the Charakter-Generator give such edges.
bool namesArcaneBackground(std::string_view name);

} // namespace heldenhaus
