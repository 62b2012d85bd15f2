#include "ui/wording/fight/forecast_words.h"

#include "ui/wording/campaign/town_words.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/rule_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"
#include "ui/wording/terms.h"

#include <cmath>

namespace heldenhaus {

QString term(Difficulty difficulty) {
    using enum Difficulty;
    return termFrom(difficulty, is<Easy>(Tr::tr("Easy")), is<Fair>(Tr::tr("Fair")), is<Hard>(Tr::tr("Hard")),
                    is<Deadly>(Tr::tr("Deadly")), is<Hopeless>(Tr::tr("Hopeless")));
}

QString term(Tactics tactics) {
    return termFrom(tactics, is<Tactics::Plain>(Tr::tr("Plain tactics")), is<Tactics::Canny>(Tr::tr("Canny tactics")));
}

QString term(Side side) { return termFrom(side, is<Side::Heroes>(Tr::tr("Heroes")), is<Side::Foes>(Tr::tr("Foes"))); }

QString problemText(LineupProblem problem) {
    switch (problem) {
    case LineupProblem::NoHeroes: return Tr::tr("Nobody is on the heroes' side yet.");
    case LineupProblem::NoFoes: return Tr::tr("There are no foes yet.");
    case LineupProblem::CountOfZero: return Tr::tr("There must be at least one of each.");
    case LineupProblem::TooMany: break;
    }
    return Tr::tr("A fight can have up to %1 combatants.").arg(mostCombatants);
}

QString nameOf(const Contingent& contingent) { return displayName(contingent.who.character()); }

QString chanceText(double share) {
    constexpr double least = 0.005;
    const QString bound = share > 0.5 ? "> " : "< ";
    const bool isNearAnEnd = share < least || share >= 1 - least;
    return QString((isNearAnEnd ? bound : QString()) + Tr::tr("%1 %").arg(std::clamp(qRound(share * 100), 1, 99)))
        .replace(u' ', QChar::Nbsp);
}

QString verdictText(const Lineup& lineup, const FightForecast& forecast, const FightRules& rules) {
    if (const auto impasse = impasseIn(lineup, forecast, rules)) {
        const QString safe =
            joinedWords(beyondHarm(lineup, Side::Foes, rules), [&](std::size_t foe) { return nameOf(lineup[foe]); });
        const QString wards = joinedWords(
            beyondHarm(lineup, Side::Foes, rules), [&](std::size_t foe) { return wardsText(lineup[foe].who); }, "; ");
        return termFrom(*impasse,
                        is<Impasse::CannotHarm>(Tr::tr("The heroes have nothing that can wound %1.").arg(safe) +
                                                textIf(!wards.isEmpty(), u' ' + wards + u'.')),
                        is<Impasse::CannotBeHarmed>(Tr::tr("The foes have nothing that can wound the heroes.")),
                        is<Impasse::Stalemate>(Tr::tr("A stalemate: neither side gets anywhere.")));
    }
    using enum Difficulty;
    return termFrom(difficultyOf(forecast, rules), is<Easy>(Tr::tr("Easy: the heroes are hardly in danger of losing.")),
                    is<Fair>(Tr::tr("Fair: the heroes should win, and will have to work for it.")),
                    is<Hard>(Tr::tr("Hard: the heroes can lose.")),
                    is<Deadly>(Tr::tr("Deadly: the heroes may well all go down.")),
                    is<Hopeless>(Tr::tr("Hopeless: the heroes need a plan, or a way out.")));
}

QString forecastText(const FightForecast& forecast) {
    const auto mean = [&](const QString& label, std::int64_t sum) {
        return forecast.share(sum) < 0.05 ? QString() : label + QChar::Nbsp + decimalText(forecast.share(sum), 1);
    };
    const QString cost = joined({mean(term(Stat::Wounds), forecast.wounds), mean(term(Stat::Bennies), forecast.bennies),
                                 mean(term(Stat::PowerPoints), forecast.powerPoints)},
                                " · ");
    const QString course =
        Tr::tr("The heroes win %1 (± %2) of the fights, which last %3 rounds on average. In %4, at least one of "
               "them goes down.")
            .arg(chanceText(forecast.heroesWin()), decimalText(std::ceil(forecast.margin() * 1000) / 10, 1),
                 decimalText(forecast.meanRounds(), 1), chanceText(forecast.share(forecast.anyHeroDown)));
    return joined({course, cost.isEmpty() ? cost : Tr::tr("Average cost for them all: %1").arg(cost)}, "\n");
}

QString ploysText(const Lineup& lineup, const FightForecast& forecast) {
    const QString used = joinedWords(forecast.ploys, [&](const auto& each) {
        return withDetail(localised(each.second), nameOf(lineup.at(each.first)));
    });
    return textIf(!used.isEmpty(), Tr::tr("Found to help, and used: %1").arg(used));
}

QString estimateText(const FightForecast& forecast) {
    return Tr::tr("This is an estimate from %1 simulated fights. It leaves out:")
        .arg(currentLocale().toString(forecast.fights));
}

QStringList warningTexts(const Lineup& lineup, const FightForecast& forecast, const FightRules& rules) {
    QStringList texts;
    if (std::vector<Text> names = leftOutOf(lineup, rules); !names.empty()) {
        constexpr std::size_t mostNames = 5;
        if (names.size() > mostNames) {
            names.resize(mostNames);
            names.back() = sameInBoth("…");
        }
        texts << Tr::tr("The verdict is unsure, as it leaves out: %1").arg(joinedWords(names, localised));
    }
    for (const FightWarning& warning : warningsFor(lineup, forecast, rules)) {
        const QString hero = nameOf(lineup.at(warning.hero));
        const QString foe = nameOf(lineup.at(warning.foe));
        switch (warning.kind) {
        case FightWarning::Kind::Stalemate:
            texts << Tr::tr("%1 of the fights are undecided after %2 rounds.")
                         .arg(chanceText(forecast.undecided()), number(rules.mostRounds));
            break;
        case FightWarning::Kind::NobodyCanHurt:
            texts << Tr::tr("Without luck or a trick, nobody can hurt %1.").arg(foe);
            break;
        case FightWarning::Kind::OnlyOneCanHurt: texts << Tr::tr("Only %1 can really hurt %2.").arg(hero, foe); break;
        case FightWarning::Kind::FragileHero:
            texts << Tr::tr("%1 goes down far more often than the others.").arg(hero);
            break;
        }
    }
    return texts;
}

QStringList notModelledIn(const Lineup& lineup, const FightRules& rules) {
    QStringList lines{
        Tr::tr("Terrain, light, mounts, surprise, Tests, Support, Called Shots, tricks and running away")};
    for (const Contingent& each : lineup) {
        if (const QString names = joinedWords(leftOutOf(each.who.fighter(), rules), localised); !names.isEmpty()) {
            lines << nameOf(each) + ": " + names;
        }
    }
    lines.removeDuplicates();
    return lines;
}

QString wardsText(const Participant& who) {
    const RuleWords words(who.character().rules);
    return joinedWords(
        who.fighter().wards,
        [&](const Ward& ward) {
            const bool saysNothing =
                ward.type == WardType::Damage || (ward.needsKinds() && std::ranges::all_of(ward.kinds, isAffliction));
            return saysNothing ? QString() : words.describe(Effect{.what = ward});
        },
        "; ");
}

QString strikeName(const Participant& who, std::size_t strike) {
    return CharacterWords(who.character(), who.sheet(), who.character().rules)
        .attackName(who.sheet().attacks.at(who.fighter().strikes.at(strike).attack));
}

} // namespace heldenhaus
