#include "core/import/stat_block.h"

#include "core/base/algorithms.h"
#include "core/import/import_limits.h"
#include "core/import/list_text.h"
#include "core/import/stat_block_text.h"

#include <charconv>
#include <cmath>

namespace heldenhaus {

namespace {

class StatBlockReader {
public:
    /// `entryCount` runs through all blocks of a text.
    explicit StatBlockReader(std::size_t& entryCount) : m_entryCount(&entryCount) {}

    ForeignCharacter read(const StatBlockText& block) && {
        countEntries(block.strayLines.size());
        m_character.wildCard = false;
        m_character.unread = block.strayLines;
        m_character.profile[ProfileField::Background] = block.prose;
        readName(block.name);
        for (StatSection section : block.sections) {
            const std::size_t end = section.header >= Header::Attributes && section.header < Header::Abilities
                                        ? endOfList(section.text)
                                        : section.text.size();
            const std::string rest = section.text.substr(end);
            section.text.resize(end);
            readSection(section);
            leaveUnread({}, rest);
        }
        return std::move(m_character);
    }

private:
    void countEntries(std::size_t more) {
        *m_entryCount += more;
        checkLimit(*m_entryCount, mostImportedEntries, ImportLimit::Entries);
    }

    void leaveUnread(const std::string& title, std::string_view text) {
        if (const std::string words = tidy(text); !meansNothing(words)) {
            countEntries(1);
            m_character.unread.push_back(joinedText({title, words}, ": "));
        }
    }

    void readName(std::string name) {
        for (const std::string_view mark : {"(wild card)", "[wild card]", "(wildcard)", "— wild card", "– wild card",
                                            "- wild card", "[wc]", "(wc)"}) {
            if (const std::size_t at = lowerCase(name).find(mark); at != std::string::npos) {
                name.erase(at, mark.size());
                m_character.wildCard = true;
            }
        }
        // What a copy makes of the books' Wild Card sign.
        if (name.starts_with("W ")) {
            name.erase(0, 2);
            m_character.wildCard = true;
        }
        const std::size_t numbering = std::min(name.find_first_not_of("0123456789."), name.size());
        const bool isNumbered = numbering > 1 && name[numbering - 1] == '.' && name.substr(numbering).starts_with(' ');
        m_character.profile[ProfileField::Name] = oneLine(name.substr(isNumbered ? numbering : 0));
    }

    void readTraits(const StatSection& section, std::vector<ForeignTrait>& traits) {
        for (const std::string& entry : entriesOf(replaced(replaced(section.text, "−", "-"), "–", "-"))) {
            std::string_view rest = entry;
            // A lost comma leaves several in one entry.
            for (auto place = findDie(rest); place; place = findDie(rest)) {
                const std::optional<Die> die = parseDie(rest.substr(place->first, place->second - place->first));
                const std::string_view before = rest.substr(0, place->first);
                std::string name = tidy(before.substr(0, before.size() - (before.ends_with(" 1") ? 1 : 0)));
                if (!die || name.empty()) {
                    break;
                }
                rest = trimmed(rest.substr(place->second));
                if (rest.starts_with(')')) {
                    name += ')';
                    rest = trimmed(rest.substr(1));
                }
                if (const std::string mark = lowerCase(rest.substr(0, 3)); mark == "(a)" || mark == "(t)") {
                    m_character.isCreature = true;
                    m_character.abilities.push_back({.name = mark == "(a)" ? "Animal intelligence" : "Tierverstand"});
                    rest = trimmed(rest.substr(3));
                }
                countEntries(1);
                traits.push_back({.name = std::move(name), .die = *die});
            }
            leaveUnread(section.title, rest);
        }
    }

    /// "7 (2)". What follows the number and its bracket is not ours to read.
    void readNumber(const StatSection& section, Stat stat) {
        const std::string text = tidy(section.text);
        const std::size_t digits = text.find_first_of("0123456789");
        if (digits > std::string_view("−").size()) {
            leaveUnread(section.title, text);
            return;
        }
        m_character.printed[stat] = firstNumber(text);
        std::string_view rest =
            trimmed(std::string_view(text).substr(std::min(text.find_first_not_of("0123456789", digits), text.size())));
        const std::size_t close = rest.starts_with('(') ? rest.find(')') : std::string_view::npos;
        const std::string_view bracket = close != std::string_view::npos ? rest.substr(1, close - 1) : "";

        if (firstNumber(bracket) && stripped(replaced(std::string(bracket), "−", ""), "+-0123456789 ").empty()) {
            rest.remove_prefix(close + 1);
            if (stat == Stat::Toughness) {
                m_character.printed[Stat::Armor] = firstNumber(bracket);
            }
        }
        leaveUnread(section.title, rest);
    }

    void readEntries(std::string_view text, std::vector<ForeignEntry>& entries) {
        constexpr int mostRepeats = 20;
        for (std::string& name : entriesOf(text)) {
            const int count = std::min(takeCount(name), mostRepeats);
            if (const std::size_t colon = name.find(": "); colon < name.find('(')) {
                name.replace(colon, 2, " (").append(")");
            }
            countEntries(static_cast<std::size_t>(count));
            entries.insert(entries.end(), static_cast<std::size_t>(count), {.name = name});
        }
    }

    void readPowers(const StatSection& section) {
        std::string text = tidy(section.text);
        const Bracketed last = splitLastBracket(text);
        if (const std::string key = nameKey(last.inside);
            key.ends_with("machtpunkte") || key.ends_with("powerpoints") || key.ends_with("pp")) {
            m_character.printed[Stat::PowerPoints] = firstNumber(last.inside);
            text = last.base;
        }
        readEntries(text, m_character.powers);
    }

    void readGear(const StatSection& section) {
        for (std::string& entry : entriesOf(withPlainNumbers(section.text))) {
            countEntries(1);
            ForeignItem item{.quantity = takeCount(entry)};
            const Bracketed parts = splitLastBracket(entry);
            item.text = readItemValues(parts.inside, item);
            // A bracket without values is part of the name, as in "Arrows (20)".
            const bool hasValues = splitList(item.text, ",;").size() < splitList(parts.inside, ",;").size();
            item.name = hasValues ? parts.base : entry;
            if (!hasValues) {
                item.text.clear();
            }
            item.quantity *= takeCount(item.name);
            item.isTextOwn = !item.text.empty();
            m_character.gear.push_back(std::move(item));
        }
    }

    void readAbilities(std::string_view text) {
        constexpr std::size_t longestName = 45;
        const std::string marked =
            replaced(std::string(text), std::string(1, bulletMark), std::string{'\n', bulletMark});
        const bool hasBullets = text.contains(bulletMark);
        std::vector<std::string> entries;
        for (const std::string_view line : linesOf(marked)) {
            const bool startsOne = hasBullets ? line.starts_with(bulletMark)
                                              : line.find(':') < longestName || !effectsNamedBy(line, {}).empty();
            (startsOne || entries.empty() ? entries.emplace_back() : entries.back()).append(line).append(" ");
        }
        countEntries(entries.size());
        for (const std::string& entry : entries) {
            const std::size_t colon = std::min(entry.find(':'), entry.size());
            ForeignEntry ability{.name = tidy(entry.substr(0, colon)),
                                 .text = oneLine(entry.substr(std::min(colon + 1, entry.size())))};
            ability.effects = effectsNamedBy(ability.name, ability.text);
            m_character.isCreature = m_character.isCreature || !ability.effects.empty();
            if (meansNothing(ability.name)) {
                leaveUnread({}, ability.text);
            } else {
                m_character.abilities.push_back(std::move(ability));
            }
        }
    }

    void readRunningDie(const StatSection& section) {
        if (const auto die = parseDie(tidy(section.text))) {
            m_character.printed[Stat::RunningDie] = std::max(die->level, Die::d4Level);
            m_character.printed[Stat::RunningRoll] = die->isTrained() ? die->flat : die->modifier();
        } else {
            leaveUnread(section.title, section.text);
        }
    }

    void readHeadLine(const StatSection& section) {
        const std::size_t end = std::min(section.text.find('\n', 1), section.text.size());
        const std::string value = tidy(section.text.substr(0, end));
        appendPart(m_character.profile[ProfileField::Background], oneLine(section.text.substr(end)), " ");
        if (section.header == Header::Name) {
            leaveUnread({}, m_character.profile[ProfileField::Name]);
            readName(value);
        } else if (section.header == Header::Folk) {
            m_character.folk = value;
        } else if (section.header == Header::Setting) {
            m_character.setting = value;
        } else if (m_character.rank = rankNamed(value); !m_character.rank) {
            leaveUnread(section.title, value);
        }
    }

    void readCash(const StatSection& section) {
        const std::string text = tidy(section.text);
        const std::string figure = withPlainNumbers(stripped(text, "$ "));
        double amount = 0;
        const auto [end, error] = std::from_chars(figure.data(), std::to_address(figure.end()), amount);
        if (error == std::errc() && end == std::to_address(figure.end()) &&
            std::abs(amount) <= inWholes(largest<Money>)) {
            m_character.cash = Money{std::llround(amount * partsPerWhole<Money>)};
        } else {
            leaveUnread(section.title, text);
        }
    }

    void readSection(const StatSection& section) {
        switch (section.header) {
        case Header::Name:
        case Header::Folk:
        case Header::Rank:
        case Header::Setting: readHeadLine(section); break;
        case Header::Attributes: readTraits(section, m_character.attributes); break;
        case Header::Skills: readTraits(section, m_character.skills); break;
        case Header::Pace: readNumber(section, Stat::Pace); break;
        case Header::Parry: readNumber(section, Stat::Parry); break;
        case Header::Toughness: readNumber(section, Stat::Toughness); break;
        case Header::Size: readNumber(section, Stat::Size); break;
        case Header::Bennies: readNumber(section, Stat::Bennies); break;
        case Header::Wounds: readNumber(section, Stat::Wounds); break;
        case Header::PowerPoints: readNumber(section, Stat::PowerPoints); break;
        case Header::RunningDie: readRunningDie(section); break;
        case Header::Hindrances: readEntries(section.text, m_character.hindrances); break;
        case Header::Edges: readEntries(section.text, m_character.edges); break;
        case Header::Powers: readPowers(section); break;
        case Header::Gear: readGear(section); break;
        case Header::Cash: readCash(section); break;
        case Header::Abilities: readAbilities(section.text); break;
        case Header::Derived:
        case Header::Other: leaveUnread(section.title, section.text); break;
        }
    }

    std::size_t* m_entryCount;
    ForeignCharacter m_character;
};

} // namespace

std::vector<ForeignCharacter> readStatBlocks(std::string text) {
    std::vector<ForeignCharacter> characters;
    std::size_t entryCount = 0;
    for (const StatBlockText& block : findStatBlocks(cleanedText(std::move(text)))) {
        characters.push_back(StatBlockReader(entryCount).read(block));
    }
    std::erase_if(characters, [](const ForeignCharacter& each) {
        return each.attributes.empty() && each.skills.empty() && !each.printed[Stat::Toughness];
    });
    return characters;
}

} // namespace heldenhaus
