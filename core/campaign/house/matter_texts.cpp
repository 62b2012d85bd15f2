#include "core/base/algorithms.h"
#include "core/campaign/house/matters.h"
#include "core/household/scores.h"

namespace heldenhaus {

namespace {

std::string filledIn(const std::string& text, Language language, const Matter& matter, const House& house,
                     const HouseholdRules& rules) {
    const auto inQuotes = [&](const std::string& words) {
        return language == Language::German ? "„" + words + "“" : "“" + words + "”";
    };
    const auto valueOf = [&](std::string_view name) -> std::optional<std::string> {
        if (name == "room") {
            const Room* room = findBy(*house.rooms, &Room::id, matter.room);
            return inQuotes(room != nullptr ? nameOf(*room, house, rules, language) : "…");
        }
        if (name == "owner") {
            return house.owner.empty() ? rules.unnamedOwner.in(language) : house.owner;
        }
        if (name == "secret") {
            return inQuotes(matter.secret);
        }
        if (name == "servant") {
            return matter.servant;
        }
        return name == "house" ? std::optional(house.name) : std::nullopt;
    };
    std::string result;
    std::size_t done = 0;
    for (std::size_t open = text.find('{'); open != std::string::npos; open = text.find('{', open + 1)) {
        const std::size_t close = text.find('}', open);
        if (const auto value = close != std::string::npos
                                   ? valueOf(std::string_view(text).substr(open + 1, close - open - 1))
                                   : std::nullopt) {
            result.append(text, done, open - done).append(*value);
            done = close + 1;
            // A full stop inside the quotation serves for both.
            if (result.ends_with(".”") || result.ends_with(".“")) {
                done += text.compare(done, 1, ".") == 0 ? 1U : 0U;
            }
        }
    }
    return result.append(text, done);
}

} // namespace

Text filledIn(const Text& text, const Matter& matter, const House& house, const HouseholdRules& rules) {
    return {.en = filledIn(text.en, Language::English, matter, house, rules),
            .de = filledIn(text.de, Language::German, matter, house, rules)};
}

Text titled(const Text& title, const Text& text) {
    const auto in = [&](Language language) {
        const std::string& head = title.in(language);
        return head + (head.ends_with('?') || head.ends_with('!') ? " " : ": ") + text.in(language);
    };
    return {.en = in(Language::English), .de = in(Language::German)};
}

int modifierOf(const EventRoll& roll, const Matter& matter, const House& house, const HouseholdRules& rules) {
    int modifier = roll.modifier + (roll.helpedBy ? std::min(house.roles[*roll.helpedBy], rules.mostHelp) : 0);
    if (!roll.by) {
        return modifier;
    }
    const Notable* servant = matter.notable.empty() ? nullptr : findBy(house.notables, &Notable::id, matter.notable);
    modifier += modifierOfScore(*roll.by == Measure::Loyalty && servant != nullptr ? servant->loyalty
                                                                                   : measuresOf(house, rules)[*roll.by],
                                rules);
    int best = 0;
    for (const Notable& each : house.notables) {
        best = std::max(best, *roll.by == Measure::Discretion ? rules.posts[each.post].rollBonus : 0);
    }
    return modifier + best;
}

} // namespace heldenhaus
