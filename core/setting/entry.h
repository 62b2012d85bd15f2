#pragma once

#include "core/base/text.h"
#include "core/setting/era.h"
#include "core/setting/ids.h"

namespace heldenhaus {

struct BookPage {
    std::string book;
    /// 0 if none is named.
    int page = 0;
    bool operator==(const BookPage&) const = default;
};

/// What entries of every kind have beside their id.
struct Described {
    Text name;
    Text summary;
    std::vector<std::string> aliases;
    /// Defined by one character, not by its setting.
    bool custom = false;
    /// Custom only because the character's setting lacks it. A setting that has it takes over again.
    bool leftBehind = false;
    UnknownKeys unknown;

    BookPage printedIn;
    Eras eras;
    bool operator==(const Described&) const = default;
};

template <class IdType, EntryKind Kind> struct Entry : Described {
    using Key = IdType;
    static constexpr EntryKind kind = Kind;
    IdType id;

    [[nodiscard]] EntryRef ref() const { return {.kind = Kind, .id = id.str()}; }
    bool operator==(const Entry&) const = default;
};

/// An item without any belongs to its one era.
template <class E> Eras erasOf(const E& entry) {
    if constexpr (requires { entry.era; }) {
        if (entry.eras.empty() && entry.era != Era::Any) {
            return {entry.era};
        }
    }
    return entry.eras;
}

template <class E> bool belongsTo(const E& entry, const Eras& eras) { return shareAnEra(erasOf(entry), eras); }

} // namespace heldenhaus
