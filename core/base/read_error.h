#pragma once

#include <cstddef>
#include <cstdint>
#include <expected>
#include <string>

namespace heldenhaus {

constexpr std::size_t mostFileBytes = std::size_t{32} * 1024 * 1024;
constexpr std::size_t mostNesting = 64;

enum class ReadProblem : std::uint8_t {
    Empty,
    NotUtf8,
    TooLarge,
    TooDeep,
    TooManyEntries,
    Syntax,
    CutOff,
    DuplicateKey,
    DuplicateId,
    OtherFormat,
    NewerVersion,
    MissingKey,
    UnknownKey,
    ExpectedObject,
    ExpectedList,
    ExpectedText,
    ExpectedFlag,
    ExpectedNumber,
    ExpectedWholeNumber,
    ExpectedDie,
    ExpectedDamage,
    ExpectedThreeDamages,
    ExpectedOneOf,
    OutOfRange,
    TooPrecise,
    /// The value breaks the rules, or points at something that is not there.
    Inconsistent,
    /// `found` is an id that the setting lacks.
    UnknownEntry,
    ExpectedDate,
    NotImportable,
    /// It names edges and hindrances only by their numbers in that site's database.
    SavagedBackup,
    LevelDbPack,
    TextTooLong,
    TooMuchMarkup,
    TooManyDocuments,
    TooMuchToImport,
};

struct ReadError {
    ReadProblem problem = ReadProblem::Syntax;
    /// The path to the value, such as `edges[block].effects[1].amount`. Positions in lists count from 1.
    std::string place;
    /// Set, from 1, where the text is no JSON.
    int line = 0;
    std::string found;
    std::string expected;
    bool operator==(const ReadError&) const = default;
};

template <class T> using ReadResult = std::expected<T, ReadError>;

} // namespace heldenhaus
