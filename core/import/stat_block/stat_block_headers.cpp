#include "core/import/stat_block/stat_block_headers.h"

#include "core/base/algorithms.h"
#include "core/base/die.h"
#include "core/base/text.h"
#include "core/import/list_text.h"
#include "core/text/words.h"

#include <set>

namespace heldenhaus {

namespace {

/// In lower case. A header that ends in another comes before it or starts earlier, so it wins.
constexpr auto headerWords = std::to_array<std::pair<std::string_view, Header>>({
    {"name", Header::Name},
    {"folk", Header::Folk},
    {"race", Header::Folk},
    {"ancestry", Header::Folk},
    {"volk", Header::Folk},
    {"abstammung", Header::Folk},
    {"rank", Header::Rank},
    {"rang", Header::Rank},
    {"setting", Header::Setting},
    {"attributes", Header::Attributes},
    {"attribute", Header::Attributes},
    {"skills", Header::Skills},
    {"fertigkeiten", Header::Skills},
    {"derived", Header::Derived},
    {"pace/run", Header::Pace},
    {"pace", Header::Pace},
    {"bewegungsweite", Header::Pace},
    {"bw", Header::Pace},
    {"parry", Header::Parry},
    {"parade", Header::Parry},
    {"toughness", Header::Toughness},
    {"robustheit", Header::Toughness},
    {"size", Header::Size},
    {"größe", Header::Size},
    {"grösse", Header::Size},
    {"running die", Header::RunningDie},
    {"sprintwürfel", Header::RunningDie},
    {"bennies", Header::Bennies},
    {"bennys", Header::Bennies},
    {"wounds", Header::Wounds},
    {"wunden", Header::Wounds},
    {"hindrances", Header::Hindrances},
    {"handicaps", Header::Hindrances},
    {"edges", Header::Edges},
    {"talente", Header::Edges},
    {"powers", Header::Powers},
    {"spells", Header::Powers},
    {"mächte", Header::Powers},
    {"power points", Header::PowerPoints},
    {"machtpunkte", Header::PowerPoints},
    {"gear", Header::Gear},
    {"weapons", Header::Gear},
    {"armor", Header::Gear},
    {"armour", Header::Gear},
    {"ausrüstung", Header::Gear},
    {"waffen", Header::Gear},
    {"cash", Header::Cash},
    {"current wealth", Header::Cash},
    {"geld", Header::Cash},
    {"bargeld", Header::Cash},
    {"advances", Header::Advances},
    {"aufstiege", Header::Advances},
    {"equipment", Header::Gear},
    {"derived statistics", Header::Derived},
    {"special abilities", Header::Abilities},
    {"racial abilities", Header::Abilities},
    {"abilities", Header::Abilities},
    {"spezialfähigkeiten", Header::Abilities},
    {"besondere fähigkeiten", Header::Abilities},
    {"besonderheiten", Header::Abilities},
    {"super powers", Header::Abilities},
    {"flying pace", Header::Other},
    {"charisma", Header::Other},
    {"sanity", Header::Other},
    {"strain", Header::Other},
});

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

class HeaderScanner {
public:
    explicit HeaderScanner(std::string_view text) : m_lower(lowerCase(text)) {}

    std::vector<FoundHeader> scan() && {
        for (std::size_t at = 0; at < m_lower.size(); ++at) {
            const char byte = m_lower[at];
            const bool startsWord = isLetter(byte) && (at == 0 || !isLetter(m_lower[at - 1]));
            if (const std::optional<FoundHeader> found = startsWord ? headerAt(at) : std::nullopt) {
                accept(*found);
                at = found->textStart - 1;
                continue;
            }
            m_depth = std::max(0, m_depth + static_cast<int>(byte == '(') - static_cast<int>(byte == ')'));
            m_hasBullet = byte != '\n' && (m_hasBullet || byte == bulletMark);
            m_startsLine = byte == '\n' || (m_startsLine && (byte == ' ' || byte == bulletMark || byte == headingMark));
        }
        return std::move(m_found);
    }

private:
    [[nodiscard]] Header current() const { return m_found.empty() ? Header::Name : m_found.back().header; }

    /// A block has its attributes and skills once, and the next opens as the last one did.
    [[nodiscard]] bool startsBlock(Header header) const {
        return m_seen.contains(header) && (header == Header::Attributes || header == Header::Skills ||
                                           (header == m_opener && header <= Header::Toughness));
    }

    /// Gear and abilities speak of Pace, Size and armour too.
    [[nodiscard]] bool counts(Header header) const {
        if (header == Header::Attributes) {
            return m_startsLine || m_depth == 0;
        }
        if (startsBlock(header) && m_startsLine && m_hasBullet == m_areHeadersBulleted) {
            return true;
        }
        if (header == Header::Setting) {
            return current() < Header::Attributes;
        }
        if (current() == Header::Abilities) {
            const bool isList = header >= Header::Hindrances && header != Header::Other;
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
        return (current() >= Header::Skills && current() <= Header::Toughness) ||
               (m_startsLine && (!m_opener || header == m_opener));
    }

    /// Steps over the bracket of "Skills (12 points):".
    [[nodiscard]] std::size_t pastRemark(std::size_t end) const {
        constexpr std::size_t longest = 24;
        const std::string_view rest =
            m_startsLine && !m_hasBullet && end < m_lower.size() ? std::string_view(m_lower).substr(end, longest) : "";
        const std::size_t close =
            rest.starts_with('(') && (rest.contains("point") || rest.contains("punkt")) ? rest.find("):") : nowhere;
        return close != nowhere ? end + close + 1 : end;
    }

    [[nodiscard]] std::optional<FoundHeader> headerAt(std::size_t at) const {
        for (const auto& [words, header] : headerWords) {
            const std::size_t end = pastRemark(words.front() == m_lower[at] ? endOfWords(m_lower, at, words) : nowhere);
            if (end >= m_lower.size() || (current() == Header::Abilities && words.starts_with("armo"))) {
                continue;
            }
            const bool isDerived = header >= Header::Pace && header <= Header::Toughness && expectsDerived(header);
            const bool standsAlone = header >= Header::Attributes && m_startsLine && m_lower[end] == '\n' &&
                                     !m_hasBullet && (header < Header::Derived || header >= Header::Hindrances);
            if ((m_lower[end] == ':' || standsAlone || (isDerived && isDigit(m_lower[end]))) && counts(header)) {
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
        return FoundHeader{.header = Header::Other, .start = at, .textStart = at + colon + 1};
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
        m_startsLine = false;
    }

    std::string m_lower;
    std::vector<FoundHeader> m_found;
    std::set<Header> m_seen;
    std::optional<Header> m_opener;
    int m_depth = 0;
    bool m_startsLine = true;
    bool m_hasBullet = false;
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

std::vector<FoundHeader> findHeaders(std::string_view text) { return HeaderScanner(text).scan(); }

} // namespace heldenhaus
