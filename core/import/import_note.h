#pragma once

#include "core/character/character.h"
#include "core/evaluation/finding.h"

namespace heldenhaus {

enum class Remark : std::uint8_t {
    // Kept.
    CustomEntry,
    // Guessed.
    ReadAs,
    NoFolk,
    NoDie,
    NoLevel,
    RankFromEdges,
    FreeEdge,
    FreeStep,
    EmbeddedStep,
    EmbeddedGrant,
    Adjusted,
    CountedOnce,
    FundsInferred,
    NoJournal,
    FolkBrings,
    Priced,
    Stated,

    // Not understood.
    Unread,
    NoValues,
    PointsDiffer,
    DanglingName,
    OnlyText,
    OursKept,
};

enum class RemarkGroup : std::uint8_t { Kept, Guessed, NotUnderstood };

constexpr RemarkGroup groupOf(Remark remark) {
    if (remark < Remark::ReadAs) {
        return RemarkGroup::Kept;
    }
    return remark < Remark::Unread ? RemarkGroup::Guessed : RemarkGroup::NotUnderstood;
}

/// One line of an import's report: a code and its arguments, of which each code uses only some.
struct ImportNote {
    Remark remark = Remark::Unread;
    /// As the source spells it.
    std::string subject;
    std::string other;
    Stat stat = Stat::Parry;
    Pool pool = Pool::Attribute;
    int theirs = 0;
    int ours = 0;

    bool operator==(const ImportNote&) const = default;
};
using ImportNotes = std::vector<ImportNote>;

struct ImportedCharacter {
    Character character;
    ImportNotes notes;
};

struct ImportedSetting {
    SettingSource source;
    ImportNotes notes;
};

} // namespace heldenhaus
