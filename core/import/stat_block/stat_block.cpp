#include "core/import/stat_block/stat_block.h"

#include "core/base/algorithms.h"
#include "core/import/entry_text.h"
#include "core/import/import_limits.h"
#include "core/import/list_text.h"
#include "core/import/stat_block/stat_block_text.h"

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
        m_character.cash = Money{};
        readName(block.name);
        if (!block.descriptor.empty()) {
            readDescriptor(block.descriptor);
        }
        if (findDie(block.prose)) {
            m_character.notes.push_back({.remark = Remark::OnlyText, .subject = block.prose});
        }
        for (StatSection section : block.sections) {
            const bool isList = section.header >= Header::Attributes && section.header < Header::Abilities;
            const std::size_t end =
                std::min(section.text.find(headingMark), isList ? endOfList(section.text) : section.text.size());
            const std::string rest = section.text.substr(end);
            section.text.resize(end);
            readSection(section);
            leaveUnread({}, rest);
        }
        readValuesOfAbilities();
        m_character.isCreature = !m_character.rank && !m_character.advances;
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
            while (std::optional<ForeignTrait> trait = takeTrait(rest, section.header == Header::Attributes)) {
                if (const std::string mark = lowerCase(rest.substr(0, 3)); mark == "(a)" || mark == "(t)") {
                    m_character.hasAnimalSmarts = true;
                    rest = trimmed(rest.substr(3));
                }
                countEntries(1);
                traits.push_back(*std::move(trait));
            }
            leaveUnread(section.title, rest);
        }
    }

    /// "7 (2)". What follows the number and its bracket is not ours to read.
    void readNumber(const StatSection& section, Stat stat) {
        const std::string text = tidy(section.text);
        const std::size_t digits = text.find_first_of("0123456789");
        if (stat == Stat::Pace && !text.empty() && meansNothing(text)) {
            m_character.printed[stat] = 0;
            return;
        }
        if (digits > std::string_view("−").size() ||
            m_character.printed[stat].value_or(firstNumber(text).value_or(0)) != firstNumber(text)) {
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
        if (const auto die = stat == Stat::Pace ? findDie(rest) : std::nullopt;
            die && isAnyOf(std::string(rest.substr(0, die->first)).append(rest.substr(die->second)),
                           {"", "run", "running", "runningdie", "sprint", "sprintwuerfel"})) {
            readRunningDie({.text = std::string(rest.substr(die->first, die->second - die->first))});
            return;
        }
        leaveUnread(section.title, rest);
    }

    void readEntries(std::string_view text, std::vector<ForeignEntry>& entries) {
        constexpr int mostRepeats = 20;
        for (std::string& name : entriesOf(text)) {
            if (const std::size_t open = name.rfind(" ["); open != std::string::npos && name.ends_with(']')) {
                const std::string inside(stripped(std::string_view(name).substr(open), " []"));
                leaveUnread({}, levelNamed(inside) ? "" : name);
                name.resize(open);
                if (levelNamed(inside)) {
                    name.append(" (").append(inside).append(")");
                }
            }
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
            m_character.gear.push_back(itemIn(std::move(entry)));
        }
    }

    void readAbilities(std::string_view text) {
        const AbilityTexts found = abilityTextsIn(text);
        countEntries(found.entries.size());
        for (const std::string& entry : found.entries) {
            const std::size_t colon = std::min(entry.find(':'), entry.size());
            ForeignEntry ability{.name = tidy(entry.substr(0, colon)),
                                 .text = oneLine(entry.substr(std::min(colon + 1, entry.size()))),
                                 .mayBeCatalogued = true};
            ability.effects = effectsNamedBy(ability.name, ability.text);
            if (meansNothing(ability.name)) {
                leaveUnread({}, ability.text);
            } else {
                m_character.abilities.push_back(std::move(ability));
            }
        }
        for (const std::string& paragraph : found.paragraphs) {
            leaveUnread({}, paragraph);
        }
    }

    /// Size and the running die often stand only among the abilities.
    void readValuesOfAbilities() {
        auto& printed = m_character.printed;
        const bool hasSize = printed[Stat::Size].has_value();
        for (const ForeignEntry& ability : m_character.abilities) {
            const auto* bonus =
                ability.effects.empty() ? nullptr : std::get_if<StatBonus>(&ability.effects.front().what);
            if (bonus != nullptr && bonus->stat == Stat::Size && !hasSize) {
                printed[Stat::Size] = printed[Stat::Size].value_or(0) + bonus->amount;
            }
            const bool isAboutSpeed = isAnyOf(ability.name, {"speed", "fleetfooted", "fast", "slow", "runningdie",
                                                             "schnell", "flink", "geschwindigkeit", "langsam"});
            if (const auto die = findDie(ability.text);
                die && isAboutSpeed && speaksOfRunning(ability.name + ability.text) && !printed[Stat::RunningDie]) {
                readRunningDie({.text = ability.text.substr(die->first, die->second - die->first)});
            }
        }
    }

    void readDescriptor(std::string_view line) {
        const std::size_t comma = std::min(line.find(','), line.size());
        const std::size_t rankEnd = line.find(' ');
        const std::size_t folkStart = std::min(line.find(' ', rankEnd + 1), comma);
        m_character.rank = rankNamed(line.substr(0, rankEnd));
        m_character.folk = tidy(line.substr(folkStart, comma - folkStart));
        m_character.profile[ProfileField::Concept] = tidy(line.substr(comma));
        m_character.profile[ProfileField::Looks] = tidy(line.substr(rankEnd, folkStart - rankEnd));
    }

    void readAdvances(const StatSection& section) {
        const Bracketed parts = splitBracket(tidy(section.text));
        if (!parts.base.empty() && std::ranges::all_of(parts.base, isDigit)) {
            m_character.advances = firstNumber(parts.base);
        } else {
            leaveUnread(section.title, section.text);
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
        case Header::Advances: readAdvances(section); break;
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
