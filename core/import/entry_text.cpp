#include "core/import/entry_text.h"

#include "core/import/figures.h"
#include "core/import/list_text.h"
#include "core/import/stat_block/stat_block_text.h"

namespace heldenhaus {

namespace {

std::string takeDescription(std::string& entry) {
    const std::size_t mark = std::min(entry.find(descriptionMark), entry.size());
    const std::string text = entry.substr(std::min(mark + descriptionMark.size(), entry.size()));
    entry.resize(mark);
    return text;
}

bool isCount(std::string_view text) { return !text.empty() && std::ranges::all_of(text, isDigit); }

/// False if the text has no value. What it has besides becomes the item's text.
bool takeValues(std::string_view text, ForeignItem& item) {
    const std::string rest = readItemValues(text, item);
    const bool hasValues = nameKey(rest) != nameKey(text) || findDie(rest);
    if (hasValues) {
        appendPart(item.text, rest, ". ");
    }
    return hasValues;
}

/// Takes the values off "Longsword Str+d8".
void takeBareValues(std::string& name, ForeignItem& item) {
    constexpr std::size_t longest = 80;
    for (std::size_t space = name.find(' '); space != std::string::npos && name.size() < longest;
         space = name.find(' ', space + 1)) {
        ForeignItem read = item;
        if (!figuresIn(name.substr(space, name.find(' ', space + 1) - space)).empty() &&
            readItemValues(name.substr(space), read).empty() && read.damage) {
            item = read;
            name.resize(space);
        }
    }
}

ForeignItem itemIn(std::string entry) {
    constexpr std::size_t wordsOfASentence = 4;
    const std::string description = takeDescription(entry);
    ForeignItem marked;
    if (const std::size_t open = entry.rfind(" [");
        open != std::string::npos && entry.ends_with(']') &&
        readItemValues(stripped(std::string_view(entry).substr(open), " []"), marked).empty() && marked.placement) {
        entry.resize(open);
    }
    ForeignItem item{.quantity = takeCount(entry), .placement = marked.placement};
    if (const auto [name, rest, isSure] = splitLabel(entry); isCount(rest)) {
        item.quantity *= std::max(1, firstNumber(rest).value_or(1));
        entry = name;
    } else if ((isSure || !rest.ends_with(')')) && takeValues(rest, item)) {
        entry = name;
    } else if (isSure && !rest.ends_with(')') && splitList(rest, " ").size() >= wordsOfASentence) {
        item.text = rest;
        entry = name;
    }
    // A bracket without values is part of the name, as in "Arrows (20)".
    if (const Bracketed parts = splitLastBracket(entry); takeValues(parts.inside, item)) {
        entry = parts.base;
    } else if (!item.damage) {
        takeBareValues(entry, item);
    }
    // "Horn bow d8 (2d6)" has the skill's die in its name.
    if (const auto die = item.damage ? findDie(entry) : std::nullopt;
        die && die->second == entry.size() && die->first > 1 && entry[die->first - 1] == ' ') {
        item.text = joinedText({entry.substr(die->first), item.text}, ", ");
        entry.resize(die->first - 1);
    }
    item.isTextOwn = !item.text.empty();
    if (!takeValues(description, item)) {
        appendPart(item.text, description, ". ");
    }
    item.quantity *= takeCount(entry);
    item.name = entry;
    return item;
}

/// Whether the entry is only more values of the one before it.
bool carriesOn(const std::string& entry, const std::string& before) {
    ForeignItem alone;
    const bool isOpen = !figuresIn(splitLabel(before).rest).empty();
    return !before.ends_with(')') && !before.contains(descriptionMark) && splitLabel(entry).rest.empty() &&
           (readItemValues(entry.substr(0, entry.find(". ")), alone).empty() || !alone.skill.empty()) &&
           (isOpen || alone.damage || alone.range);
}

} // namespace

std::optional<ForeignTrait> takeTrait(std::string_view& text, bool isAttribute) {
    const auto place = findDie(text);
    if (!place) {
        return std::nullopt;
    }
    const std::optional<Die> die = parseDie(text.substr(place->first, place->second - place->first));
    std::string_view before = text.substr(0, place->first);
    before.remove_suffix(before.ends_with(" 1") ? 1 : 0);
    for (const std::string_view joint : {"and ", "und ", "& "}) {
        before.remove_prefix(before.starts_with(joint) ? joint.size() : 0);
    }
    std::string name = tidy(before);
    std::string_view rest = trimmed(text.substr(place->second));
    if (rest.starts_with(')')) {
        name += ')';
        rest = trimmed(rest.substr(1));
    }
    const Bracketed parts = splitLastBracket(name);
    const std::size_t mostWords = isAttribute ? 2 : 6;
    const bool isPartOfRoll = !before.empty() && isDigit(before.back());
    if (!die || lettersOf(name).empty() || isPartOfRoll || splitList(name, " ").size() > mostWords ||
        std::ranges::count(name, '(') > std::ranges::count(name, ')')) {
        return std::nullopt;
    }
    text = rest;
    const bool isLinked = !isAttribute && namesAttribute(parts.inside);
    return ForeignTrait{.name = isLinked ? tidy(parts.base) : name,
                        .die = *die,
                        .attribute = isLinked ? parts.inside : "",
                        .mayIncludeRollBonus = true};
}

std::vector<ForeignItem> itemsIn(const std::vector<std::string>& entries) {
    constexpr std::size_t longestWithValues = 200;
    std::vector<std::string> whole;
    for (const std::string& entry : entries) {
        if (!whole.empty() && whole.back().size() < longestWithValues && carriesOn(entry, whole.back())) {
            whole.back().append(splitLabel(whole.back()).rest.empty() ? ": " : ", ").append(entry);
        } else {
            whole.push_back(entry);
        }
    }
    std::vector<ForeignItem> items;
    std::ranges::transform(whole, std::back_inserter(items), itemIn);
    return items;
}

std::vector<ForeignEntry> featuresIn(std::string entry, bool isEdge) {
    constexpr int mostRepeats = 20;
    constexpr std::size_t wordsOfASentence = 4;
    ForeignEntry feature{.text = takeDescription(entry)};
    int count = takeCount(entry);
    const auto [name, rest, isSure] = splitLabel(entry);
    if (isCount(rest)) {
        count = firstNumber(rest).value_or(1);
        entry = name;
    } else if (!rest.empty() && levelNamed(name)) {
        feature.level = levelNamed(name);
        entry = rest;
    } else if (!rest.empty() && (name.ends_with(')') || (isEdge && splitList(rest, " ").size() >= wordsOfASentence))) {
        feature.text = joinedText({rest, feature.text}, ". ");
        entry = name;
    } else if (!rest.empty() && (isSure || !isEdge || namesArcaneBackground(name))) {
        entry = name + " (" + rest + ")";
    }
    for (const auto& [mark, level] : {std::pair<std::string_view, HindranceLevel>("+", HindranceLevel::Major),
                                      {"(M)", HindranceLevel::Major},
                                      {"(m)", HindranceLevel::Minor}}) {
        if (!isEdge && entry.ends_with(mark)) {
            entry = tidy(entry.substr(0, entry.size() - mark.size()));
            feature.level = level;
        }
    }
    feature.name = entry;
    std::vector<ForeignEntry> features(static_cast<std::size_t>(std::clamp(count, 1, mostRepeats)), feature);
    return features;
}

ForeignEntry abilityIn(const std::string& entry) {
    const std::size_t colon = entry.find(':');
    const Labelled dashed = splitLabel(entry);
    const bool hasColon = colon != std::string::npos && tidy(entry.substr(0, colon)).size() <= dashed.name.size();
    ForeignEntry ability{.name = tidy(hasColon ? entry.substr(0, colon) : dashed.name),
                         .text = hasColon ? oneLine(entry.substr(colon + 1)) : dashed.rest,
                         .mayBeCatalogued = true};
    if (const Bracketed parts = splitLastBracket(ability.name);
        ability.text.empty() && !lettersOf(parts.inside).empty() && !figuresIn(parts.inside).empty()) {
        ability.name = parts.base;
        ability.text = parts.inside;
    }
    ability.effects = effectsNamedBy(ability.name, ability.text);
    return ability;
}

AbilityTexts abilityTextsIn(std::string_view section) {
    if (const std::string_view line = trimmed(section);
        !line.contains('\n') && !line.contains(bulletMark) && !line.contains(". ") && splitLabel(line).rest.empty()) {
        return {.entries = entriesOf(line)};
    }

    constexpr std::size_t longestName = 45;
    const std::string marked = replaced(replaced(std::string(section), descriptionMark, ": "),
                                        std::string(1, bulletMark), std::string{'\n', bulletMark});
    const bool hasBullets = section.contains(bulletMark);
    AbilityTexts found;
    std::string* current = nullptr;
    bool followsBlank = false;
    for (const std::string_view line : linesOf(marked)) {
        if (line.empty()) {
            followsBlank = true;
            continue;
        }
        const bool startsOne = hasBullets ? line.starts_with(bulletMark)
                                          : line.find(':') < longestName || !effectsNamedBy(line, {}).empty();
        // After a page break, a sentence goes on in lower case.
        const bool startsParagraph = std::exchange(followsBlank, false) && (line.front() < 'a' || line.front() > 'z') &&
                                     current != nullptr && !trimmed(*current).ends_with(',') &&
                                     !trimmed(*current).ends_with(':');
        if (startsOne || current == nullptr) {
            current = &found.entries.emplace_back();
        } else if (startsParagraph) {
            current = &found.paragraphs.emplace_back();
        }
        current->append(line).append(" ");
    }
    return found;
}

} // namespace heldenhaus
