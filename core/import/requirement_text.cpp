#include "core/import/requirement_text.h"

#include "core/base/algorithms.h"

namespace heldenhaus {

namespace {

using MaybeRequirement = std::optional<Requirement>;

MaybeRequirement needing(Requirement::What what) { return Requirement{.what = std::move(what)}; }

MaybeRequirement anyOf(Requirements options) {
    if (options.size() > 1) {
        return needing(NeedsAnyOf{std::move(options)});
    }
    return options.empty() ? MaybeRequirement() : std::move(options.front());
}

/// "Kämpfen W8+" gives the name and the die.
std::pair<std::string_view, std::optional<Die>> splitDie(std::string_view text) {
    const std::size_t space = text.rfind(' ');
    const auto die = space != std::string_view::npos ? parseDie(stripped(text.substr(space), " +")) : std::nullopt;
    return {die ? text.substr(0, space) : text, die};
}

MaybeRequirement traitRequirement(std::string_view name, Die die, const NameIndex& names) {
    if (isAnyOf(name, {"arkanefertigkeit"})) {
        return needing(NeedsArcaneSkill{die});
    }
    constexpr std::size_t abbreviation = 4;
    const Attribute* attribute = name.size() <= abbreviation ? names.attributeLike(name) : nullptr;
    const TraitId trait = attribute != nullptr ? attribute->id : names.trait(name);
    return trait.empty() ? std::nullopt : needing(NeedsTrait{trait, die});
}

/// `inside` is what stands in the bracket after "AH".
MaybeRequirement backgroundRequirement(const std::string& inside, const NameIndex& names) {
    if (isAnyOf(inside, {"", "beliebig"})) {
        return needing(NeedsArcaneBackground{});
    }
    constexpr std::string_view allBut = "jeder außer ";
    const bool excludes = lowerCase(inside).starts_with(allBut);
    const std::vector<std::string> kinds = splitList(inside.substr(excludes ? allBut.size() : 0), ",");
    Requirements options;
    for (const auto& edge : names.setting().edges) {
        if (!edge->isArcaneBackground()) {
            continue;
        }
        const std::string kind = splitBracket(edge->name.in(Language::German)).inside;
        const bool isListed = std::ranges::any_of(kinds, [&](const std::string& wanted) {
            const std::string family = replaced(lowerCase(wanted), ": beliebig", "");
            return nameKey(kind) == nameKey(family) || lowerCase(kind).starts_with(family + ':');
        });
        if (isListed != excludes) {
            options.push_back({.what = NeedsEdge{edge->id}});
        }
    }
    return anyOf(std::move(options));
}

MaybeRequirement singleRequirement(const std::string& text, const NameIndex& names) {
    const std::size_t colon = std::min(text.find(':'), text.size());
    const std::string_view subject = std::string_view(text).substr(std::min(colon + 1, text.size()));
    if (const auto rank = rankNamed(text)) {
        return needing(NeedsRank{*rank});
    }
    if (isAnyOf(text, {"wc", "wildcard"})) {
        return needing(NeedsWildCard{});
    }
    if (namesArcaneBackground(text) && (splitBracket(text).inside.empty() || names.find<Edge>(text) == nullptr)) {
        return backgroundRequirement(splitBracket(text).inside, names);
    }
    if (const auto [name, die] = splitDie(text); die) {
        return traitRequirement(name, *die, names);
    }
    if (const auto* hindrance =
            isAnyOf(text.substr(0, colon), {"handicap"}) ? names.find<Hindrance>(subject) : nullptr) {
        return needing(NeedsHindrance{hindrance->id});
    }
    for (const std::string& name : {text, "AH " + text}) {
        if (const auto* edge = names.find<Edge>(name)) {
            return needing(NeedsEdge{edge->id});
        }
    }
    const auto* folk = names.find<Folk>(isAnyOf(text.substr(0, colon), {"volk"}) ? subject : text);
    return folk != nullptr ? needing(NeedsFolk{folk->id}) : std::nullopt;
}

} // namespace

std::optional<Requirement> readRequirement(std::string_view text, const NameIndex& names) {
    constexpr std::size_t mostOptions = 100;
    const std::string line = oneLine(text);

    const std::vector<std::string> words = splitList(line, " ");
    if (!contains(words, "oder") || names.find<Edge>(line) != nullptr) {
        return singleRequirement(line, names);
    }
    std::string listed;
    for (const std::string& word : words) {
        listed.append(word == "oder" ? "," : word).append(" ");
    }
    std::vector<std::string> parts = splitList(listed, ",");
    for (std::string& part : parts) {
        part.resize(std::min(part.find(" für "), part.size()));
    }
    const std::optional<Die> sharedDie = parts.empty() ? std::nullopt : splitDie(parts.back()).second;
    Requirements options;
    for (const std::string& part : parts) {
        MaybeRequirement option =
            sharedDie && !splitDie(part).second ? traitRequirement(part, *sharedDie, names) : std::nullopt;
        if (!option) {
            option = singleRequirement(part, names);
        }
        // An option that the setting lacks can never hold, so the others say all.
        if (option && options.size() < mostOptions) {
            options.push_back(*std::move(option));
        }
    }
    return anyOf(std::move(options));
}

} // namespace heldenhaus
