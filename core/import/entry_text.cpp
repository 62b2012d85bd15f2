#include "core/import/entry_text.h"

#include "core/import/list_text.h"
#include "core/import/stat_block/stat_block_text.h"

namespace heldenhaus {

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
    if (!die || name.empty() || isPartOfRoll || splitList(name, " ").size() > mostWords ||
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

ForeignItem itemIn(std::string entry) {
    ForeignItem marked;
    if (const std::size_t open = entry.rfind(" [");
        open != std::string::npos && entry.ends_with(']') &&
        readItemValues(stripped(std::string_view(entry).substr(open), " []"), marked).empty() && marked.placement) {
        entry.resize(open);
    }
    ForeignItem item{.quantity = takeCount(entry), .placement = marked.placement};
    const std::size_t colon = entry.find(": ");
    const Bracketed parts = colon < entry.find('(') ? Bracketed{tidy(entry.substr(0, colon)), entry.substr(colon + 2)}
                                                    : splitLastBracket(entry);
    item.text = readItemValues(parts.inside, item);
    // A bracket without values is part of the name, as in "Arrows (20)".
    const bool hasValues =
        splitList(item.text, ",;").size() < splitList(parts.inside, ",;").size() || findDie(item.text);
    item.name = hasValues ? parts.base : entry;
    if (!hasValues) {
        item.text.clear();
    }
    item.quantity *= takeCount(item.name);
    item.isTextOwn = !item.text.empty();
    return item;
}

AbilityTexts abilityTextsIn(std::string_view section) {
    constexpr std::size_t longestName = 45;
    const std::string marked =
        replaced(std::string(section), std::string(1, bulletMark), std::string{'\n', bulletMark});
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
