#pragma once

#include "core/character/character.h"

#include <QStringList>

namespace heldenhaus {

struct VersionWords {
    /// What only the game master could have granted.
    QStringList marked;
    QStringList others;

    /// The marked ones first, each behind an exclamation mark.
    [[nodiscard]] QStringList lines() const;
};

/// What differs between two versions of a character. `setting` only lends names.
VersionWords compareVersions(const Character& before, const Character& after, const Setting& setting);

} // namespace heldenhaus
