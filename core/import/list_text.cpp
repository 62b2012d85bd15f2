#include "core/import/list_text.h"

#include "core/base/text.h"
#include "core/import/import_limits.h"
#include "core/import/stat_block/stat_block_text.h"
#include "core/text/words.h"

namespace heldenhaus {

constexpr std::array entrySeparators{',', ';', '|', bulletMark};
constexpr std::array loosePunctuation{' ', '\n', '.', ',', ';', ':', '|', bulletMark};

std::string tidy(std::string_view text) {
    std::string_view bare = stripped(text, {loosePunctuation.begin(), loosePunctuation.end()});
    const bool isCalibre = !bare.empty() && isDigit(bare.front()) && bare.data() > text.data() &&
                           text[static_cast<std::size_t>(bare.data() - text.data()) - 1] == '.';
    bare.remove_suffix(bare.ends_with(" —") ? std::string_view(" —").size() : 0);
    return (isCalibre ? "." : "") + oneLine(bare);
}

bool meansNothing(std::string_view entry) {
    return entry == "—" || entry == "–" || entry == "−" || entry == "…" ||
           isAnyOf(entry, {"", "none", "keine", "na"}) || nameKey(entry).starts_with("keinefertigkeiten");
}

Labelled splitLabel(std::string_view entry) {
    int depth = 0;
    for (std::size_t at = 0; at < entry.size(); ++at) {
        depth = std::max(0, depth + static_cast<int>(entry[at] == '(') - static_cast<int>(entry[at] == ')'));
        for (const std::string_view sign : {": ", "—", " – ", " - "}) {
            if (depth == 0 && at > 0 && entry.substr(at).starts_with(sign)) {
                return {tidy(entry.substr(0, at)), tidy(entry.substr(at + sign.size())), !sign.starts_with(' ')};
            }
        }
    }
    return {.name = std::string(entry)};
}

bool saysThereAreNone(std::string_view list) {
    const std::string text = tidy(list);
    const std::size_t end = text.find_first_of(" ,(");
    if (end == std::string::npos || !isAnyOf(text.substr(0, end), {"none", "nothing", "na", "keine", "nichts"})) {
        return false;
    }
    // "Keine Gnade" is an edge.
    const std::string_view rest = trimmed(std::string_view(text).substr(end));
    return rest < "A" || rest >= "a" || isAnyOf(rest, {"talente", "handicaps", "maechte"});
}

std::size_t leadOfList(std::string_view text) {
    const std::size_t bullet = text.find(std::string{'\n', bulletMark});
    const std::string_view lead = trimmed(text.substr(0, bullet));
    return bullet != std::string_view::npos && stripped(text, " ").starts_with('\n') && !lead.contains(bulletMark) &&
                   (lead.ends_with('.') || lead.ends_with(':'))
               ? bullet
               : 0;
}

std::vector<std::string> entriesOf(std::string_view text) {
    const bool hasBullets = trimmed(text).starts_with(bulletMark);
    const bool hasTexts = text.contains(descriptionMark) || !splitLabel(text).rest.empty();
    const bool hasLines = stripped(text, " ").starts_with('\n') && (splitList(text, ",;").size() == 1 || hasTexts);
    const bool isEachWhole = hasBullets && (hasTexts || text.contains(": "));
    const std::string separators = isEachWhole ? std::string(1, bulletMark)
                                               : std::string(entrySeparators.begin(), entrySeparators.end()) +
                                                     (hasLines && !hasBullets ? "\n" : "");
    std::string listed(text);
    for (const std::string_view joint :
         {") with ", ") and ", ") or ", ") und ", ") oder ", ", and ", ", und ", "). ", ").\n"}) {
        listed = isEachWhole ? std::move(listed)
                             : replaced(std::move(listed), joint, joint.starts_with(')') ? ")\x01" : "\x01");
    }
    const std::vector<std::string> parts = splitList(listed, separators);
    checkLimit(parts.size(), mostImportedEntries, ImportLimit::Entries);
    std::vector<std::string> entries;
    for (const std::string& part : parts) {
        const std::size_t digits = part.find_first_not_of("0123456789");
        entries.push_back(tidy(hasLines && digits != std::string::npos && part.substr(digits).starts_with(". ")
                                   ? part.substr(digits)
                                   : part));
    }
    std::erase_if(entries, meansNothing);
    return entries;
}

std::size_t endOfList(std::string_view text) {
    for (std::size_t gap = text.find("\n\n"); gap != std::string_view::npos; gap = text.find("\n\n", gap + 2)) {
        const std::string_view before = trimmed(text.substr(0, gap));
        if (!before.empty() && !before.ends_with(',') && !trimmed(text.substr(gap)).starts_with(bulletMark)) {
            return gap;
        }
    }
    return text.size();
}

std::string withPlainNumbers(std::string_view text) {
    std::string plain;
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != ',' && text[at] != '.') {
            plain += text[at];
            continue;
        }
        const std::size_t digits = std::min(text.find_first_not_of("0123456789", at + 1), text.size()) - at - 1;
        const bool isInNumber = at > 0 && isDigit(text[at - 1]) && digits > 0;
        const std::string_view after = text.substr(at + 1 + digits);
        if (!isInNumber || !(after.empty() || std::string_view(" .,").contains(after.front())) ||
            after.starts_with(" ×")) {
            plain += text[at];
        } else if (digits != 3) {
            plain += '.';
        }
    }
    return plain;
}

int piecesIn(std::string_view name) {
    const std::string count = splitLastBracket(name).inside;
    return std::ranges::all_of(count, isDigit) ? std::max(1, firstNumber(count).value_or(1)) : 1;
}

std::optional<std::pair<std::size_t, std::size_t>> findDie(std::string_view text) {
    const auto skip = [&](std::size_t at, std::string_view signs) {
        return std::min(text.find_first_not_of(signs, at), text.size());
    };
    constexpr std::string_view digits = "0123456789";
    for (std::size_t at = 0; at + 1 < text.size(); ++at) {
        if (std::string_view("dDwW").contains(text[at]) && isDigit(text[at + 1])) {
            const std::size_t end = skip(at + 1, digits);
            const std::size_t sign = skip(end, " ");
            const std::size_t amount =
                sign < text.size() && (text[sign] == '+' || text[sign] == '-') ? skip(sign + 1, " ") : text.size();
            return std::pair(at, amount < text.size() && isDigit(text[amount]) ? skip(amount, digits) : end);
        }
    }
    return std::nullopt;
}

} // namespace heldenhaus
