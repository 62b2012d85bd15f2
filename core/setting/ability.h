#pragma once

#include "core/base/algorithms.h"
#include "core/setting/effect.h"
#include "core/setting/entry.h"

namespace heldenhaus {

/// What is chosen of an ability of the catalogue. What is left out is as usual.
struct AbilityPick {
    AbilityId ability;
    std::optional<int> rating;
    std::optional<Damage> damage;
    /// Free text, or the id of the entry meant.
    Text detail;

    /// The detail as an id, or to compare it.
    [[nodiscard]] const std::string& named() const { return detail.in(Language::English); }
    bool operator==(const AbilityPick&) const = default;
};

/// A named feature of a folk, or a special ability of one character.
struct Ability {
    Text name;
    Text summary;
    Effects effects;
    UnknownKeys unknown;
    /// Unique among the abilities of one folk or character. It stays when the ability is renamed.
    AbilityId id;
    std::vector<std::string> aliases;
    /// If it names an ability of the catalogue, the words, effects and points are made from that.
    AbilityPick pick;
    /// What it costs a folk.
    std::optional<int> points;
    bool operator==(const Ability&) const = default;
};

/// Gives each ability that has no id, or that of an earlier one, a fresh id from its name.
void giveIds(std::vector<Ability>& abilities);

KEYED_ENUM(Pick, (Nothing, "nothing"), (Edge, "edge"), (Attribute, "attribute"), (Skill, "skill"));

struct SlotOption {
    OptionId id;
    Text name;
    Pick pick = Pick::Nothing;
    std::vector<TraitId> among;
    int steps = 1;
    Effects effects;
    UnknownKeys unknown;

    [[nodiscard]] bool allows(const TraitId& trait) const { return among.empty() || contains(among, trait); }
    bool operator==(const SlotOption&) const = default;
};

struct ChoiceSlot {
    SlotId id;
    Text name;
    std::vector<SlotOption> options;
    UnknownKeys unknown;

    /// What it costs the folk.
    std::optional<int> points;
    bool operator==(const ChoiceSlot&) const = default;
};

KEYED_ENUM(AbilityDetail, (None, "none"), (Text, "text"), (Attribute, "attribute"), (Skill, "skill"),
           (CoreSkill, "core_skill"), (OtherSkill, "other_skill"), (Edge, "edge"), (Hindrance, "hindrance"),
           (Power, "power"));

struct RatingRange {
    int least = 0;
    int most = 10;
    int usual = 1;
    bool operator==(const RatingRange&) const = default;
};

/// One form in which a folk can buy an ability.
struct FolkValue {
    int points = 1;
    std::optional<int> rating;
    std::optional<Damage> damage;
    bool operator==(const FolkValue&) const = default;
};

/// An ability of the catalogue, from which those of folks and creatures are made.
struct AbilityEntry : Entry<AbilityId, EntryKind::Ability> {
    /// The name with its rating. Here and in the summary, `{rating}`, `{+rating}` and `{damage}` are filled in.
    Text title;
    Effects effects;
    std::optional<RatingRange> rating;
    std::optional<Damage> damage;
    AbilityDetail detail = AbilityDetail::None;
    std::vector<FolkValue> values;
    int pointsPerRank = 0;
    /// For a folk that has it already.
    std::optional<int> furtherPoints;
    /// What a folk gets in place of an ability.
    std::optional<ChoiceSlot> choice;
    bool onlyFolks = false;
    bool operator==(const AbilityEntry&) const = default;
};

/// Laid over a character, for no points, and taken off again without a trace.
struct CreatureTemplate : Entry<TemplateId, EntryKind::Template> {
    /// If it changes how a creature fights, these stand in place of its own.
    Text tactics;
    Effects effects;
    std::vector<Ability> abilities;
    bool operator==(const CreatureTemplate&) const = default;
};

} // namespace heldenhaus
