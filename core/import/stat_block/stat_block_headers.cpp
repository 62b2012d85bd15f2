#include "core/import/stat_block/stat_block_headers.h"

#include "core/base/algorithms.h"
#include "core/base/die.h"
#include "core/base/text.h"
#include "core/import/figures.h"
#include "core/import/list_text.h"
#include "core/import/stat_block/header_words.h"
#include "core/text/words.h"

#include <set>

namespace heldenhaus {

namespace {

/// Where the header's words end; any white space may stand between them.
std::size_t endOfWords(std::string_view lower, std::size_t at, std::string_view words) {
    for (const char wanted : words) {
        if (at >= lower.size() || (lower[at] != wanted && (wanted != ' ' || lower[at] != '\n'))) {
            return nowhere;
        }
        ++at;
    }
    return std::min(lower.find_first_not_of(' ', at), lower.size());
}

bool hasDigitFirst(std::string_view text) { return !trimmed(text).empty() && isDigit(trimmed(text).front()); }

/// "Dwarf Abilities" or "Combat Edges", but none that lists what is yet to come.
std::optional<Header> listQualifiedBy(std::string_view words) {
    const std::size_t space = words.rfind(' ');
    const auto header = space != nowhere ? headerNamed(words.substr(space)) : std::nullopt;
    const bool isHad =
        !isAnyOf(words.substr(0, words.find(' ')), {"available", "possible", "future", "planned", "next", "new",
                                                    "suggested", "recommended", "optional", "no", "natural"});
    return header && holdsEntries(*header) && isHad ? header : std::nullopt;
}

class HeaderScanner {
public:
    explicit HeaderScanner(std::string_view text) : m_lower(lowerCase(text)) {}

    std::vector<FoundHeader> scan() && {
        for (std::size_t at = 0; at < m_lower.size(); ++at) {
            const char byte = m_lower[at];
            m_isInText = byte != '\n' && (m_isInText || textAt(at, descriptionMark.size()) == descriptionMark);
            const bool startsWord = !m_isInText && isLetter(byte) && (at == 0 || !isLetter(m_lower[at - 1]));
            if (const std::optional<FoundHeader> found = startsWord ? headerAt(at) : std::nullopt) {
                accept(*found);
                at = found->textStart - 1;
                continue;
            }
            m_depth = std::max(0, m_depth + static_cast<int>(byte == '(') - static_cast<int>(byte == ')'));
            m_followsHeading = m_followsHeading || (m_isInHeading && byte == '\n');
            m_isInHeading = byte != '\n' && (m_isInHeading || byte == headingMark);
            m_hasBullet = byte != '\n' && (m_hasBullet || byte == bulletMark);
            m_startsLine = byte == '\n' || (m_startsLine && (byte == ' ' || byte == bulletMark || byte == headingMark));
        }
        return std::move(m_found);
    }

private:
    static constexpr std::size_t longestLine = 300;

    [[nodiscard]] Header current() const { return m_found.empty() ? Header::Name : m_found.back().header; }

    /// A block has its attributes and skills once, and the next opens as the last one did.
    [[nodiscard]] bool startsBlock(Header header) const {
        return m_seen.contains(header) && (header == Header::Attributes || header == Header::Skills ||
                                           (header == m_opener && header <= Header::Toughness));
    }

    [[nodiscard]] std::string_view textAt(std::size_t start, std::size_t length) const {
        return std::string_view(m_lower).substr(std::min(start, m_lower.size()), length);
    }

    /// "Attribute: 2" and "Raise Attribute: Vigor" say where points went.
    [[nodiscard]] bool opensAttributes(std::size_t textStart) const {
        constexpr std::size_t near = 100;
        constexpr int leastForABlock = 3;
        if (!m_startsLine && m_depth > 0) {
            return false;
        }
        const std::vector<Token> following = tokensIn(textAt(textStart, near));
        const auto dice = std::ranges::count(following, TokenKind::Dice, &Token::kind);
        const bool isSeen = m_seen.contains(Header::Attributes);
        if (m_startsLine && (!isSeen || m_hasBullet == m_areHeadersBulleted)) {
            return dice >= leastForABlock || following.empty() || following.front().kind != TokenKind::Number;
        }
        return dice >= (isSeen ? leastForABlock : 1);
    }

    /// Some programs write how often an entry was taken, as in "Edges: Quick: 1; Power Points: 2".
    [[nodiscard]] bool isCountOfEntry(Header header, std::size_t textStart) const {
        const std::string_view count = trimmed(textAt(textStart, 3));
        return !m_startsLine && current() >= Header::Hindrances && current() <= Header::Powers &&
               (header == Header::Gear || (header == Header::PowerPoints && current() != Header::Powers)) &&
               count >= "1" && count < "5" && (count.size() == 1 || !isDigit(count[1]));
    }

    /// Gear and abilities speak of Pace, Size and armour too.
    [[nodiscard]] bool counts(Header header, std::size_t textStart) const {
        if (header == Header::Attributes) {
            return opensAttributes(textStart);
        }
        if (isCountOfEntry(header, textStart) ||
            (current() == Header::Advances && m_hasBullet && !m_areHeadersBulleted) ||
            (!m_startsLine &&
             ((header >= Header::WildCard && header <= Header::Concept) || header == Header::Attacks))) {
            return false;
        }
        if (m_followsHeading && m_startsLine && !m_hasBullet && header != Header::Setting) {
            return true;
        }
        if (startsBlock(header) && m_startsLine && m_hasBullet == m_areHeadersBulleted) {
            return true;
        }
        if (header == Header::Setting) {
            return current() < Header::Attributes;
        }
        if (current() == Header::Abilities) {
            const bool isList = header >= Header::Hindrances && header != Header::Other &&
                                (header != Header::Attacks || m_hasBulletedAbility);

            return m_startsLine && (m_areHeadersBulleted || !m_hasBullet) &&
                   (header < Header::Attributes || header == Header::Abilities ||
                    (!m_seen.contains(header) && (isList || header < Header::Size)));
        }
        if (header < Header::Attributes) {
            return m_startsLine || current() < Header::Attributes;
        }
        return (m_startsLine && (m_depth == 0 || header >= Header::Hindrances || !m_seen.contains(header))) ||
               (m_depth == 0 && !m_seen.contains(header));
    }

    /// There "Pace 6" needs no colon: below the skills, or in a line that opens the block.
    [[nodiscard]] bool expectsDerived(Header header) const {
        return (current() >= Header::Attributes && current() <= Header::Toughness) ||
               (m_startsLine && (!m_opener || header == m_opener));
    }

    /// Steps over the bracket of "Skills (12 points):".
    [[nodiscard]] std::size_t pastRemark(std::size_t end) const {
        constexpr std::size_t longest = 24;
        const std::string_view rest =
            m_startsLine && !m_hasBullet && end < m_lower.size() ? std::string_view(m_lower).substr(end, longest) : "";
        const std::size_t close = rest.starts_with('(') && (rest.contains("point") || rest.contains("punkt") ||
                                                            rest.contains("pp)") || rest.contains("mp)"))
                                      ? rest.find("):")
                                      : nowhere;
        return close != nowhere ? end + close + 1 : end;
    }

    /// On a line of its own. Power Points is an edge too, and a wrapped list may leave any word on one.
    [[nodiscard]] bool mayStandAlone(Header header, std::size_t at, std::size_t end) const {
        constexpr std::size_t near = 4;
        return m_startsLine && !m_hasBullet && header >= Header::Attributes &&
               (header <= Header::Derived || header >= Header::Hindrances) && (at < 2 || m_lower[at - 2] != ',') &&
               (header != Header::PowerPoints || hasDigitFirst(textAt(end, near)));
    }

    [[nodiscard]] std::optional<FoundHeader> headerAt(std::size_t at) const {
        for (const auto& [words, header] : headerWords) {
            const std::size_t end = pastRemark(words.front() == m_lower[at] ? endOfWords(m_lower, at, words) : nowhere);
            if (end >= m_lower.size() || (current() == Header::Abilities && words.starts_with("armo"))) {
                continue;
            }
            const bool isDerived = header >= Header::Pace && header <= Header::Toughness && expectsDerived(header);
            const bool standsAlone = m_lower[end] == '\n' && mayStandAlone(header, at, end);
            if ((m_lower[end] == ':' || standsAlone || (isDerived && isDigit(m_lower[end]))) &&
                counts(header, end + 1)) {
                return FoundHeader{.header = header, .start = at, .textStart = end + (m_lower[end] == ':' ? 1 : 0)};
            }
        }
        return unknownHeaderAt(at);
    }

    /// Up to three words and a colon at the start of a line.
    [[nodiscard]] std::optional<FoundHeader> unknownHeaderAt(std::size_t at) const {
        constexpr std::size_t longest = 30;
        const bool followsBlank = at > 1 && m_lower[at - 1] == '\n' && m_lower[at - 2] == '\n';
        const bool mayStart = current() == Header::Abilities ? followsBlank && m_hasBulletedAbility
                                                             : current() >= Header::Attributes && !m_hasBullet;
        const std::string_view words = std::string_view(m_lower).substr(at, longest);
        const std::size_t colon = words.find(':');
        if (!m_startsLine || m_depth > 0 || !mayStart || colon == nowhere ||
            std::ranges::count(words.substr(0, colon), ' ') > 2 || parseDie(trimmed(words.substr(colon + 1, 4))) ||
            (current() <= Header::Skills && findDie(words.substr(0, words.find('\n')))) ||
            !std::ranges::all_of(words.substr(0, colon),
                                 [](char byte) { return isLetter(byte) || byte == ' ' || byte == '/'; })) {
            return std::nullopt;
        }
        const std::size_t textStart = at + colon + 1;
        const std::string_view value =
            textAt(textStart, longestLine).substr(0, textAt(textStart, longestLine).find('\n'));
        if (const auto list = listQualifiedBy(words.substr(0, colon)); list && !hasDigitFirst(value)) {
            return FoundHeader{.header = *list, .start = at, .textStart = textStart};
        }
        return belongsToList(value, textStart + value.size())
                   ? std::nullopt
                   : std::optional(FoundHeader{.header = Header::Other, .start = at, .textStart = textStart});
    }

    /// A thing with its values, or a sentence between a header and its list.
    [[nodiscard]] bool belongsToList(std::string_view value, std::size_t endOfLine) const {
        constexpr std::size_t near = 8;
        return holdsEntries(current()) && current() != Header::Abilities &&
               (((current() == Header::Gear || current() == Header::Attacks) && !m_followsHeading && findDie(value)) ||
                (value.ends_with('.') && stripped(textAt(endOfLine, near), " \n").starts_with(bulletMark)));
    }

    void accept(FoundHeader found) {
        found.startsBlock = startsBlock(found.header);
        if (found.startsBlock || (!m_opener && !found.isInHead())) {
            m_seen.clear();
            m_opener = found.header;
            m_areHeadersBulleted = m_hasBullet;
        }
        const std::string_view following = trimmed(std::string_view(m_lower).substr(found.textStart, 8));
        m_hasBulletedAbility = following.starts_with(bulletMark);
        m_seen.insert(found.header);
        m_found.push_back(found);
        m_depth = 0;
        m_startsLine = m_isInHeading = m_followsHeading = false;
    }

    std::string m_lower;
    std::vector<FoundHeader> m_found;
    std::set<Header> m_seen;
    std::optional<Header> m_opener;
    int m_depth = 0;
    bool m_startsLine = true;
    bool m_hasBullet = false;
    bool m_isInHeading = false;
    /// What describes an entry has no headers.
    bool m_isInText = false;

    /// One that is no header has come since the last.
    bool m_followsHeading = false;

    bool m_areHeadersBulleted = false;
    bool m_hasBulletedAbility = false;
};

} // namespace

std::optional<Header> headerNamed(std::string_view words) {
    constexpr std::size_t longest = 30;
    const std::string lower = words.size() < longest ? lowerCase(tidy(words)) : "";
    const auto* found = findBy(headerWords, &std::pair<std::string_view, Header>::first, lower);
    return found != nullptr ? std::optional(found->second) : std::nullopt;
}

std::string_view wordsOf(Header header) {
    return findBy(headerWords, &std::pair<std::string_view, Header>::second, header)->first;
}

std::vector<FoundHeader> findHeaders(std::string_view text) { return HeaderScanner(text).scan(); }

} // namespace heldenhaus
