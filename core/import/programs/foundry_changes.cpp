#include "core/import/programs/foundry_changes.h"

#include "core/base/algorithms.h"

namespace heldenhaus::json {

namespace {

/// Each skill of that name applies them all. Further ones go to the notes.
constexpr std::size_t mostChangesToDie = 100;

constexpr auto statPaths = std::to_array<std::pair<std::string_view, Stat>>({
    {"stats.size", Stat::Size},
    {"stats.parry.value", Stat::Parry},
    {"stats.parry.modifier", Stat::Parry},
    {"stats.toughness.value", Stat::Toughness},
    {"stats.toughness.modifier", Stat::Toughness},
    {"stats.toughness.armor", Stat::Armor},
    {"stats.speed.value", Stat::Pace},
    {"pace", Stat::Pace},
    {"pace.ground", Stat::Pace},
    {"stats.speed.runningdie", Stat::RunningDie},
    {"pace.running.die", Stat::RunningDie},
    {"stats.speed.runningmod", Stat::RunningRoll},
    {"pace.running.mod", Stat::RunningRoll},
    {"bennies.max", Stat::Bennies},
    {"wounds.max", Stat::Wounds},
    {"powerpoints.max", Stat::PowerPoints},
    {"powerpoints.general.max", Stat::PowerPoints},
});

/// From "attributes.vigor.die.sides" or "@skill{notice}[system.die.modifier]".
std::string traitIn(std::string_view path) {
    for (const auto& [start, end] : {std::pair<std::string_view, char>("attributes.", '.'), {"@skill{", '}'}}) {
        if (path.starts_with(start)) {
            path.remove_prefix(start.size());
            return std::string(path.substr(0, path.find(end)));
        }
    }
    return {};
}

} // namespace

void FoundryChanges::collect(Loose effects, ForeignEntry& entry, Holder holder) {
    for (const Loose effect : effects.list()) {
        const bool isConditional =
            effect.at("flags.swade.conditionalEffect").flag() || effect.at("system.conditionalEffect").flag();
        if (effect["disabled"].flag() || isConditional || (holder == Holder::Item && !effect["transfer"].flag(true))) {
            continue;
        }
        for (const Loose change : effect.at("system.changes").orElse(effect["changes"]).list()) {
            take(change, entry);
        }
    }
}

void FoundryChanges::take(Loose change, ForeignEntry& entry) {
    constexpr std::array modeNames = keys("custom", "multiply", "add", "downgrade", "upgrade", "override");
    std::string path = lowerCase(change["key"].name());
    for (const std::string_view prefix : {"system.", "data."}) {
        path.erase(0, path.starts_with(prefix) ? prefix.size() : 0);
    }
    const std::string type = lowerCase(change["type"].name());
    const auto* named = findIf(modeNames, [&](std::string_view name) { return name == type; });
    const auto mode =
        static_cast<int>(named != nullptr ? named - modeNames.data() : change["mode"].whole().value_or(2));
    const Change read{.mode = static_cast<Mode>(std::clamp(mode, 0, 5)),
                      .value = change["value"].whole().value_or(0) * (type == "subtract" ? -1 : 1)};
    const std::string trait = traitIn(path);
    const std::string_view field = stripped(path, "]");
    const auto* stat = findBy(statPaths, &std::pair<std::string_view, Stat>::first, path);
    const bool isNumber = change["value"].whole().has_value();
    if (isNumber && stat != nullptr) {
        m_stats[stat->second].push_back(read);
        if (read.mode == Mode::Add || (read.mode == Mode::Override && stat->second == Stat::Size)) {
            addStatBonus(entry.effects, stat->second, stat->second == Stat::RunningDie ? read.value / 2 : read.value);
        }
    } else if (isNumber && !trait.empty() && field.ends_with(".die.sides") &&
               m_sides[nameKey(trait)].size() < mostChangesToDie) {
        m_sides[nameKey(trait)].push_back(read);
    } else if (isNumber && !trait.empty() && field.ends_with(".die.modifier") && read.mode == Mode::Add) {
        m_rolls.insert(nameKey(trait));
        entry.rollBonuses.push_back({.trait = trait, .amount = read.value});
    } else {
        constexpr std::size_t longestName = 200;
        m_unread.push_back(joinedText(
            {excerpt(entry.name, 0, longestName), change["key"].name() + ' ' + change["value"].name()}, ": "));
    }
}

int FoundryChanges::applyAll(std::vector<Change> changes, int stored) {
    std::ranges::stable_sort(changes, {}, &Change::mode);
    for (const auto& [mode, value] : changes) {
        const std::array results{
            stored, stored * value, stored + value, std::min(stored, value), std::max(stored, value), value};
        stored = std::clamp(results.at(static_cast<std::size_t>(mode)), -largestImported, largestImported);
    }
    return stored;
}

int FoundryChanges::applied(Stat stat, int stored) const { return applyAll(m_stats[stat], stored); }

int FoundryChanges::appliedToSides(std::string_view trait, int stored) const {
    const auto found = m_sides.find(nameKey(trait));
    return found != m_sides.end() ? applyAll(found->second, stored) : stored;
}

} // namespace heldenhaus::json
