#pragma once

#include "core/evaluation/sheet.h"

#include <QStringList>

#include <vector>

namespace heldenhaus {

// What a character consists of, in plain text and the current language. Outputs arrange this and decide nothing.

/// For an output that can roll.
struct TraitDice {
    int sides = 4;
    int modifier = 0;
    /// 0 for an Extra.
    int wildSides = 0;
};

struct TraitWords {
    QString name;
    Die die;
    /// The die's own modifier and the one to its rolls together, for beside a drawn die.
    QString modifier;
    /// The die with that modifier.
    QString roll;
    /// For animal Smarts. It is part of the two above.
    QString mark;
    /// Where its penalties come from, and what it gains in some situations.
    QString remark;
    TraitDice dice;
};

struct ValueWords {
    Stat stat = Stat::Parry;
    QString label;
    /// Empty if the character has no such value.
    QString text;
    /// What a stat block must say to be read back the same. Empty if a reader would assume it.
    QString inStatBlock;
};

/// An edge, a hindrance, an ability, an advance, or a part of the story.
struct NamedText {
    QString name;
    QString text;
    /// How often an edge was taken.
    int times = 1;
    /// A special ability that is the character's own, and so cannot be looked up.
    bool isOwn = false;
    /// It tells a player nothing beyond the numbers, or beyond a better edge.
    bool isBookkeeping = false;
    /// An ability of the catalogue whose name and numbers say the most of it.
    bool isInTheNumbers = false;
    /// It only says what was taken where the folk leaves a choice.
    bool isChoice = false;

    /// Of a special ability. Another program's reader finds values only in the text, and takes any die there for an
    /// attack.
    QString nameInStatBlock;
    QString textInStatBlock;

    /// "Power Points ×2".
    [[nodiscard]] QString title() const;
};

using NamedTexts = std::vector<NamedText>;

/// Names those that only keep the books. Empty if there are none.
QString alreadyCountedText(const NamedTexts& entries);

struct PowerWords {
    QString name;
    QString trapping;
    /// Points, or the modifier that stands in for them.
    QString cost;
    QString range;
    QString duration;
    QString effect;
    /// The power's own, each with its cost.
    QString modifiers;
    QString limitations;
    /// The skill with its die. Empty if there is no roll.
    QString roll;
    /// The same as `modifiers`, one by one.
    NamedTexts ownModifiers;
    /// Combinations with their whole cost, one on a line.
    QString favourites;
    std::optional<TraitDice> dice;
};

struct AttackWords {
    QString name;
    QString skill;
    QString roll;
    QString damage;
    QString range;
    QString notes;
    /// Where the penalties to its roll come from.
    QString penalties;
    /// The fists of someone who has a better attack.
    bool isLastResort = false;
    TraitDice dice;
    std::vector<int> damageDice;
    int damageBonus = 0;
};

struct GearWords {
    QString name;
    int quantity = 1;
    Placement placement = Placement::Carried;
    /// Its numbers are among the attacks.
    bool isWeapon = false;
    QString remark;
    QString weight;
    /// The numbers from which a reader of a stat block can make the item again.
    QString inStatBlock;
    /// For packs of ammunition, "40 Arrows".
    QString byTheShot;
};

enum class TrackKind : std::uint8_t { Wounds, Fatigue, Bennies, Shaken, PowerPoints, Ammunition };

/// Boxes to tick in play.
struct Track {
    QString label;
    /// What stands in each box.
    QStringList boxes;
    TrackKind kind = TrackKind::Wounds;
    /// For each box, if it gives one.
    std::vector<int> penalties;

    /// Many small boxes without words, of which each stands for something that is used up.
    [[nodiscard]] bool isTally() const { return kind >= TrackKind::PowerPoints; }
};

struct Description {
    QString name;
    QString role;
    QString folk;
    QString rank;
    /// Both of these, with Extra or Wild Card for a free build.
    QString rankAndFolk;
    QString setting;
    bool followsPrintedRules = false;
    NamedTexts houseRules;
    bool wildCard = true;
    QString age;
    Portrait portrait;

    std::vector<TraitWords> attributes;
    /// The trained ones, in alphabetical order.
    std::vector<TraitWords> skills;
    /// Those of the others for which a reader would assume a better die.
    std::vector<TraitWords> untrainedSkills;
    std::vector<ValueWords> values;
    /// Other ways of moving, Scale, and what helps against Shaken and Wounds: "Soak +2". Only what it has.
    QStringList furtherValues;
    /// Like a skill's remark, for attributes, values and any trait.
    NamedTexts remarks;
    /// By part of the body. Empty without armour.
    NamedTexts armor;
    /// Wounds first.
    std::vector<Track> tracks;
    int powerPoints = 0;

    NamedTexts hindrances;
    NamedTexts edges;
    NamedTexts abilities;
    std::vector<PowerWords> powers;
    /// Those that items hold, each under its item's name. The trapping is the power, unless the name has it.
    std::vector<PowerWords> itemPowers;
    /// What any of the powers can be cast with, each under its cost.
    NamedTexts generalModifiers;
    /// Empty without powers.
    QString howCastingWorks;
    std::vector<AttackWords> attacks;
    std::vector<GearWords> gear;
    QString cash;
    QString load;
    NamedTexts advances;
    NamedTexts story;
    NamedTexts home;
    /// What each condition but Shaken does, which has its box among the tracks.
    NamedTexts conditions;
    int distractedPenalty = 0;
    /// A creature has no rank, cash or load, and its notes say how it fights.
    bool isCreature = false;
    QString tactics;
    std::vector<Description> companions;
    /// How many there are of a companion.
    int count = 1;
    /// A form to fill in by hand, which lists every skill.
    bool isBlank = false;

    /// Those of the values that the character has, in the order asked for.
    [[nodiscard]] std::vector<ValueWords> valuesOf(std::initializer_list<Stat> stats) const;
};

TraitDice diceOf(const TraitId& trait, const Sheet& sheet);

/// `setting` only lends names that the character lacks.
Description describe(const Character& character, const Sheet& sheet, const Setting& setting);
Description describe(const Character& character, const Setting& setting);

Description describeBlank(const Setting& setting);

/// Pace, Parry, Toughness and the attacks.
QString inOneLine(const Description& description);

} // namespace heldenhaus
