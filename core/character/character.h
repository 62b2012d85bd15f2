#pragma once

#include "core/base/algorithms.h"
#include "core/setting/setting.h"

#include <map>

namespace heldenhaus {

/// A JPEG or PNG picture as Base64. Copies share it, so undo steps stay small.
struct Portrait {
    std::shared_ptr<const std::string> base64;

    bool operator==(const Portrait& other) const {
        return base64 == other.base64 || (base64 && other.base64 && *base64 == *other.base64);
    }
};

KEYED_ENUM(ProfileField, (Name, "name"), (Concept, "concept"), (Age, "age"), (Looks, "looks"),
           (Background, "background"), (Notes, "notes"));

struct Profile {
    std::array<std::string, enumCount<ProfileField>> texts;
    Portrait portrait;
    /// For the library to filter by.
    std::vector<std::string> tags;
    UnknownKeys unknown;

    std::string& operator[](ProfileField field) { return texts.at(static_cast<std::size_t>(field)); }
    const std::string& operator[](ProfileField field) const { return texts.at(static_cast<std::size_t>(field)); }
    bool operator==(const Profile&) const = default;
};

struct EdgePick {
    EdgeId edge;
    /// Free text, or the id of the weapon or trait meant.
    std::string detail;
    UnknownKeys unknown;
    bool operator==(const EdgePick&) const = default;
};

struct HindrancePick {
    HindranceId hindrance;
    HindranceLevel level = HindranceLevel::Minor;
    std::string detail;
    UnknownKeys unknown;
    bool operator==(const HindrancePick&) const = default;
};

struct SlotChoice {
    SlotId slot;
    OptionId option;
    TraitId trait;
    std::optional<EdgePick> edge;
    UnknownKeys unknown;
    bool operator==(const SlotChoice&) const = default;
};

/// Whether the choice names what the option lets one pick, and nothing more.
inline bool fits(const SlotChoice& choice, const SlotOption& option) {
    const bool picksTrait = option.pick == Pick::Attribute || option.pick == Pick::Skill;
    return choice.edge.has_value() == (option.pick == Pick::Edge) && choice.trait.empty() != picksTrait;
}

using TraitSteps = std::map<TraitId, int>;

inline int stepsFor(const TraitSteps& steps, const TraitId& trait) {
    const auto found = steps.find(trait);
    return found != steps.end() ? found->second : 0;
}

inline void setSteps(TraitSteps& steps, const TraitId& trait, int count) {
    if (count > 0) {
        steps[trait] = count;
    } else {
        steps.erase(trait);
    }
}

struct Creation {
    FolkId folk;
    std::vector<SlotChoice> choices;
    TraitSteps steps;
    /// How far past its maximum a free build took a trait. Steps up to there do not rest.
    TraitSteps keptPastMaximum;
    std::vector<HindrancePick> hindrances;
    std::vector<EdgePick> edges;
    int funds = 0;
    bool finished = false;
    UnknownKeys unknown;
    bool operator==(const Creation&) const = default;
};

struct TraitStep {
    TraitId trait;
    bool operator==(const TraitStep&) const = default;
};

struct HindranceRelief {
    HindranceId hindrance;
    std::string detail;
    /// Makes a major hindrance minor, in place of removing it.
    bool toMinor = false;
    bool operator==(const HindranceRelief&) const = default;
};

/// In the order of `Advance::What`.
KEYED_ENUM(AdvanceType, (Trait, "trait"), (Edge, "edge"), (Relief, "hindrance_relief"),
           (NewHindrance, "new_hindrance"));

/// One purchase made in play. A hindrance gained in play is one too, and costs nothing.
struct Advance {
    using What = std::variant<TraitStep, EdgePick, HindranceRelief, HindrancePick>;
    What what;
    UnknownKeys unknown;
    bool operator==(const Advance&) const = default;
};

/// Modifiers that are cast together. One that is named twice has its second strength.
using Combination = std::vector<ModifierId>;

struct PowerPick {
    PowerId power;
    /// The power leaves with this arcane background.
    EdgeId background;
    std::string trapping;
    /// The power comes with something else, and this only holds its trapping.
    bool onlyTrapping = false;
    UnknownKeys unknown;
    std::vector<ModifierId> limitations;
    std::vector<Combination> favourites;
    bool operator==(const PowerPick&) const = default;
};

/// Equipped is worn or in hand. What is stored weighs nothing.
KEYED_ENUM(Placement, (Carried, "carried"), (Equipped, "equipped"), (Stored, "stored"));

struct Possession {
    static constexpr int mostPieces = 100'000;
    ItemId item;
    int quantity = 1;
    Placement placement = Placement::Carried;
    UnknownKeys unknown;
    bool operator==(const Possession&) const = default;
};

KEYED_ENUM(CashReason, (Other, "other"), (Bought, "bought"), (Sold, "sold"));

struct CashEntry {
    Money amount;
    CashReason reason = CashReason::Other;
    /// The item's name, or the game master's words.
    Text subject;
    int quantity = 1;
    UnknownKeys unknown;
    bool operator==(const CashEntry&) const = default;
};

KEYED_ENUM(CreatureKind, (Other, "other"), (Animal, "animal"), (Mount, "mount"), (Person, "person"), (Undead, "undead"),
           (Construct, "construct"), (Folklore, "folklore"), (GreatMonster, "great_monster"));

/// What a free build has that starts from nothing: no folk, money or core skills, and no rank to show.
struct Creature {
    CreatureKind kind = CreatureKind::Other;
    bool hasAnimalSmarts = false;
    /// In place of the setting's.
    std::optional<int> pace;
    std::optional<Die> runningDie;
    UnknownKeys unknown;
    bool operator==(const Creature&) const = default;
};

struct Character;

struct Companion {
    static constexpr int mostOfOneKind = 30;

    /// Never null, and without companions of its own.
    std::shared_ptr<const Character> character;
    int count = 1;
    UnknownKeys unknown;
    bool operator==(const Companion& other) const;
};

struct FreeBuild {
    bool on = false;
    bool wildCard = true;
    int earlierAdvances = 0;
    UnknownKeys unknown;
    /// The game master plays it, which matters for its Bennies.
    bool gameMasters = false;
    std::optional<Creature> creature;
    bool operator==(const FreeBuild&) const = default;
};

/// Choices only. Every price and derived value comes from `evaluate`.
struct Character {
    Profile profile;
    FreeBuild freeBuild;
    std::vector<HouseRule> houseRules;
    bool asksDoubleCost = true;
    Creation creation;
    Halves granted;
    std::vector<Advance> advances;
    std::vector<Ability> abilities;
    std::vector<PowerPick> powers;
    std::vector<Possession> gear;
    std::vector<CashEntry> cash;
    /// The setting's constants and traits, and each entry in use as it was when it was taken.
    Setting rules;
    UnknownKeys unknown;
    std::vector<TemplateId> templates;
    std::vector<Companion> companions;

    /// By its own choice or by its setting's.
    [[nodiscard]] bool has(HouseRule rule) const {
        return isAmong(houseRules, rule) || isAmong(rules.constants.settingRules, rule);
    }
    [[nodiscard]] bool isWildCard() const { return !freeBuild.on || freeBuild.wildCard; }
    /// Null for any other character.
    [[nodiscard]] const Creature* creature() const {
        return freeBuild.on && freeBuild.creature ? &*freeBuild.creature : nullptr;
    }
    /// Null if its rules lack it.
    [[nodiscard]] const Folk* folk() const { return rules.folks.find(creation.folk); }
    [[nodiscard]] const std::vector<ChoiceSlot>& folkSlots() const {
        static const std::vector<ChoiceSlot> none;
        const Folk* own = folk();
        return own != nullptr ? own->choices : none;
    }
    /// Whether purchases are paid with the points of creation.
    [[nodiscard]] bool isInCreation() const { return !creation.finished && !freeBuild.on; }
    /// Whether purchases are paid with advances.
    [[nodiscard]] bool isInPlay() const { return creation.finished && !freeBuild.on; }
    /// Under the rule of Wealth, only the gear of creation is paid for.
    [[nodiscard]] bool countsMoney() const { return !freeBuild.on && !(creation.finished && has(HouseRule::Wealth)); }
    bool operator==(const Character&) const = default;
};

inline bool Companion::operator==(const Companion& other) const {
    return count == other.count && unknown == other.unknown &&
           (character == other.character || *character == *other.character);
}

/// The option that fills one of the folk's slots; null if the folk has no such slot or option.
inline const SlotOption* chosenOption(const Character& character, const SlotChoice& choice) {
    const ChoiceSlot* slot = findBy(character.folkSlots(), &ChoiceSlot::id, choice.slot);
    const SlotOption* option = slot != nullptr ? findBy(slot->options, &SlotOption::id, choice.option) : nullptr;
    return option != nullptr && fits(choice, *option) ? option : nullptr;
}

constexpr std::size_t mostCompanions = 50;
/// No list in a file may be longer.
constexpr std::size_t mostListEntries = 10'000;
/// Far beyond any real character. It keeps each step instant, and the pages that list them all.
constexpr std::size_t mostEdgesAndHindrances = 1'000;

} // namespace heldenhaus
