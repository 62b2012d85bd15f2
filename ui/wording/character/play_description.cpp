#include "ui/wording/character/play_description.h"

#include "core/base/algorithms.h"
#include "core/evaluation/play_values.h"
#include "ui/wording/character/sheet_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <QRegularExpression>

namespace heldenhaus {

namespace {

/// Where there are too many for a box each, a box stands for 5, 25 and so on.
Track tally(const QString& label, std::int64_t count, TrackKind kind) {
    constexpr int mostBoxes = 60;
    std::int64_t each = 1;
    while (count > each * mostBoxes) {
        each *= 5;
    }
    return {.label =
                each == 1 ? label : withDetail(label, Tr::tr("%1 in all, %2 a box").arg(number(count), number(each))),
            .boxes = QStringList((count + each - 1) / each),
            .kind = kind};
}

void addItemTallies(std::vector<Track>& tracks, const Character& character, const CharacterWords& words) {
    static const QRegularExpression packSize(R"( \(\d+\)$)");
    for (const Possession& row : character.gear) {
        const Item* item = character.rules.items.find(row.item);
        if (item == nullptr || row.placement == Placement::Stored) {
            continue;
        }
        QString name = words.name(row.item);
        if (item->type == ItemType::Ammunition && item->shots > 0) {
            tracks.push_back(
                tally(name.remove(packSize), std::int64_t{item->shots} * row.quantity, TrackKind::Ammunition));
        } else if (item->shots > 1) {
            constexpr int mostInUse = 2;
            tracks.insert(tracks.end(), static_cast<std::size_t>(std::min(row.quantity, mostInUse)),
                          tally(name, item->shots, TrackKind::Ammunition));
        }
        if (item->powerPoints > 0) {
            tracks.push_back(tally(name, item->powerPoints, TrackKind::PowerPoints));
        }
    }
}

QString situationsOf(const Sheet& sheet, const TraitId& trait) {
    return joinedWords(
        sheet.situations,
        [&](const HeldSituation& held) {
            const bool isMeant = trait.empty() ? held.bonus.traits.empty() : contains(held.bonus.traits, trait);
            return isMeant ? situationText(held.bonus) : QString();
        },
        "; ");
}

} // namespace

std::vector<Track> describeTracks(const Character& character, const Sheet& sheet, const CharacterWords& words) {
    const Constants& constants = character.rules.constants;
    const Derived& derived = sheet.derived;
    const auto penalties = [&](const QString& label, TrackKind kind, int levels, const auto& penaltyAt) {
        Track track{.label = label, .kind = kind};
        for (int level = 1; level <= levels; ++level) {
            track.penalties.push_back(penaltyAt(level));
            track.boxes << number(track.penalties.back());
        }
        track.boxes << Tr::tr("out");
        return track;
    };
    std::vector tracks{penalties(term(Stat::Wounds), TrackKind::Wounds, derived.wounds.total,
                                 [&](int wounds) { return woundPenaltyAt(wounds, constants, derived); }),
                       penalties(Tr::tr("Fatigue"), TrackKind::Fatigue, constants.fatigueLevels,
                                 [&](int level) { return constants.penaltyAt(level); })};
    if (sheet.wildCard && derived.bennies.total > 0) {
        tracks.push_back(
            {.label = term(Stat::Bennies), .boxes = QStringList(derived.bennies.total), .kind = TrackKind::Bennies});
    }
    tracks.push_back({.label = term(Status::Shaken), .boxes = {QString()}, .kind = TrackKind::Shaken});
    if (derived.powerPoints.total > 0 && !character.has(HouseRule::NoPowerPoints)) {
        tracks.push_back(tally(term(Stat::PowerPoints), derived.powerPoints.total, TrackKind::PowerPoints));
    }
    addItemTallies(tracks, character, words);
    return tracks;
}

QString penaltiesIn(const Sum<int>& sum, const CharacterWords& words) {
    return joinedWords(
        sum.parts,
        [&](const Sum<int>::Part& part) {
            const bool isPenalty = part.counts && part.amount < 0 && part.source.origin != Origin::Limit &&
                                   part.source.origin != Origin::Base;
            return isPenalty ? Tr::tr("%1 from %2").arg(signedNumber(part.amount), words.source(part.source))
                             : QString();
        },
        "; ");
}

QString remarkOn(const TraitLine& trait, const Sheet& sheet, const CharacterWords& words) {
    return joined({penaltiesIn(trait.flat, words), penaltiesIn(trait.roll, words), situationsOf(sheet, trait.id)},
                  "; ");
}

NamedTexts describeRemarks(const Sheet& sheet, const CharacterWords& words) {
    NamedTexts remarks;
    const auto add = [&](const QString& name, const QString& text) {
        if (!text.isEmpty()) {
            remarks.push_back({name, text});
        }
    };
    for (const TraitLine& trait : sheet.traits) {
        if (trait.isAttribute()) {
            add(words.name(trait.id), remarkOn(trait, sheet, words));
        }
    }
    add(term(Stat::Parry), penaltiesIn(sheet.derived.parry, words));
    add(term(Stat::Toughness), penaltiesIn(sheet.derived.toughness, words));
    add(term(Stat::Pace), penaltiesIn(sheet.derived.pace, words));
    add(Tr::tr("Any trait"), situationsOf(sheet, {}));
    return remarks;
}

} // namespace heldenhaus
