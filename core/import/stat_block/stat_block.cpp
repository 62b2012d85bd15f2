#include "core/import/stat_block/stat_block.h"

#include "core/base/algorithms.h"
#include "core/import/entry_text.h"
#include "core/import/figures.h"
#include "core/import/import_limits.h"
#include "core/import/list_text.h"
#include "core/import/stat_block/block_names.h"
#include "core/import/stat_block/single_values.h"
#include "core/import/stat_block/stat_block_text.h"

namespace heldenhaus {

namespace {

class StatBlockReader {
public:
    /// `entryCount` runs through all blocks of a text.
    explicit StatBlockReader(std::size_t& entryCount) : m_entryCount(&entryCount) {}

    ForeignCharacter read(const StatBlockText& block) && {
        countEntries(block.strayLines.size());
        m_character.isText = true;
        m_character.wildCard = block.isPlayersSheet;

        m_character.unread = block.strayLines;
        m_character.profile[ProfileField::Background] = block.prose;
        m_character.cash = Money{};
        readName(block.name);
        if (!block.descriptor.empty()) {
            readDescriptor(block.descriptor);
        }
        if (std::string subtitle = block.prose.substr(0, block.prose.find('.'));
            takeRole(subtitle) == NamedRole::WildCard) {
            m_character.wildCard = true;
        }
        for (StatSection section : block.sections) {
            const bool isList = section.header >= Header::Attributes && section.header < Header::Abilities;
            if (const std::size_t lead = holdsEntries(section.header) ? leadOfList(section.text) : 0; lead > 0) {
                leaveUnread(section.title, section.text.substr(0, lead));
                section.text.erase(0, lead);
            }
            // Abilities often follow the values without a header.
            if (const std::size_t bullet = section.text.find(std::string{'\n', bulletMark});
                section.header >= Header::Pace && section.header <= Header::Wounds &&
                section.text.find(": ", bullet) < section.text.find(headingMark)) {
                const std::size_t heading = std::min(section.text.find(headingMark), section.text.size());
                readAbilities(section.text.substr(bullet, heading - bullet));
                section.text.erase(bullet, heading - bullet);
            }

            const std::size_t end =
                std::min(section.text.find(headingMark), isList ? endOfList(section.text) : section.text.size());
            const std::string rest = section.text.substr(end);
            section.text.resize(end);
            readSection(section);
            leaveUnread({}, rest);
        }
        readSizeOfAbilities();

        m_character.isCreature = !m_character.rank && !m_character.advances;
        return std::move(m_character);
    }

private:
    void countEntries(std::size_t more) {
        *m_entryCount += more;
        checkLimit(*m_entryCount, mostImportedEntries, ImportLimit::Entries);
    }

    void leaveUnread(const std::string& title, std::string_view text) {
        if (const std::string words = replaced(tidy(text), descriptionMark, ": "); !meansNothing(words)) {
            countEntries(1);
            m_character.unread.push_back(joinedText({title, words}, ": "));
        }
    }

    void readName(std::string name) {
        if (const NamedRole role = takeRole(name); role != NamedRole::Unsaid) {
            m_character.wildCard = role == NamedRole::WildCard;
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

    void readEntries(const StatSection& section, std::vector<ForeignEntry>& entries) {
        if (saysThereAreNone(section.text)) {
            leaveUnread(section.title, section.text);
            return;
        }
        for (std::string& name : entriesOf(section.text)) {
            if (const std::size_t open = name.rfind(" ["); open != std::string::npos && name.ends_with(']')) {
                const std::string inside(stripped(std::string_view(name).substr(open), " []"));
                leaveUnread({}, levelNamed(inside) ? "" : name);
                name.resize(open);
                if (levelNamed(inside)) {
                    name.append(" (").append(inside).append(")");
                }
            }
            for (ForeignEntry& entry : featuresIn(std::move(name), section.header == Header::Edges)) {
                countEntries(1);
                entry.mayBeHindrance = section.header == Header::EdgesAndHindrances;
                entries.push_back(std::move(entry));
            }
        }
    }

    void readPowers(StatSection section) {
        const Bracketed last = splitLastBracket(tidy(section.text));
        if (const std::string key = nameKey(last.inside);
            !last.base.contains(descriptionMark) &&
            (key.ends_with("machtpunkte") || key.ends_with("powerpoints") || key.ends_with("pp"))) {
            m_character.printed[Stat::PowerPoints] = firstNumber(last.inside);
            section.text = last.base;
        }
        if (const TextFigures titled = figuresIn(section.title);
            !titled.empty() && titled.front().kind == FigureKind::PowerPoints) {
            m_character.printed[Stat::PowerPoints] = titled.front().amount;
        }
        // "It has 15 Power Points and knows Bolt" is read as any ability is.
        const TextFigures opening = figuresIn(splitLabel(last.base.substr(0, last.base.find_first_of(",;("))).name);
        if (!section.text.contains(bulletMark) &&
            findBy(opening, &TextFigure::kind, FigureKind::PowerPoints) != nullptr) {
            m_character.abilities.push_back(
                {.name = section.title, .text = oneLine(section.text), .mayBeCatalogued = true});
        } else {
            readEntries(section, m_character.powers);
        }
    }

    void readGear(const StatSection& section) {
        const bool areAttacks = section.header == Header::Attacks;
        if (saysThereAreNone(section.text)) {
            leaveUnread(section.title, section.text);
            return;
        }
        for (ForeignItem& item : itemsIn(entriesOf(withPlainNumbers(section.text)))) {
            countEntries(1);
            if (lettersOf(item.name).empty() && isAnyOf(section.title, {"armor", "armour", "attacks", "attack"})) {
                leaveUnread(section.title, joinedText({item.name, item.text}, ": "));
            } else {
                (areAttacks ? m_character.attacks : m_character.gear).push_back(std::move(item));
            }
        }
    }

    void readAbilities(std::string_view text) {
        const AbilityTexts found = abilityTextsIn(text);
        countEntries(found.entries.size());
        for (const std::string& entry : found.entries) {
            ForeignEntry ability = abilityIn(entry);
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

    /// It often stands only among the abilities.
    void readSizeOfAbilities() {
        std::optional<int>& size = m_character.printed[Stat::Size];
        const bool hasSize = size.has_value();
        for (const ForeignEntry& ability : m_character.abilities) {
            const auto* bonus =
                ability.effects.empty() ? nullptr : std::get_if<StatBonus>(&ability.effects.front().what);
            if (bonus != nullptr && bonus->stat == Stat::Size && !hasSize) {
                size = size.value_or(0) + bonus->amount;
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

    void readHeadLine(const StatSection& section) {
        const std::size_t end = std::min(section.text.find('\n', 1), section.text.size());
        const std::string value = tidy(section.text.substr(0, end));
        appendPart(m_character.profile[ProfileField::Background], oneLine(section.text.substr(end)), " ");
        if (section.header == Header::Name) {
            const std::string& heading = m_character.profile[ProfileField::Name];
            leaveUnread({}, heading == value || isSubheading(heading) ? "" : heading);

            readName(value);
        } else if (section.header == Header::WildCard) {
            m_character.wildCard = isAnyOf(value, {"yes", "ja", "true"});
        } else if (section.header == Header::Folk) {
            m_character.folk = value;
        } else if (section.header == Header::Setting) {
            m_character.setting = value;
        } else if (section.header == Header::Age || section.header == Header::Concept) {
            m_character.profile[section.header == Header::Age ? ProfileField::Age : ProfileField::Concept] =
                meansNothing(value) ? "" : value;
        } else if (const Bracketed parts = splitBracket(value); rankNamed(parts.base)) {
            const bool countsAdvances = isAnyOf(lettersOf(parts.inside), {"advances", "aufstiege"});
            m_character.rank = rankNamed(parts.base);
            leaveUnread(section.title, countsAdvances ? "" : parts.inside);
            m_character.advances = countsAdvances ? firstNumber(parts.inside) : m_character.advances;
        } else {
            leaveUnread(section.title, value);
        }
    }

    void readSection(const StatSection& section) {
        switch (section.header) {
        case Header::Name:
        case Header::Folk:
        case Header::Rank:
        case Header::WildCard:
        case Header::Age:

        case Header::Concept:
        case Header::Setting: readHeadLine(section); break;
        case Header::Attributes: readTraits(section, m_character.attributes); break;
        case Header::Skills: readTraits(section, m_character.skills); break;
        case Header::Hindrances: readEntries(section, m_character.hindrances); break;
        case Header::Edges:
        case Header::EdgesAndHindrances: readEntries(section, m_character.edges); break;
        case Header::Powers: readPowers(section); break;
        case Header::Gear:
        case Header::Attacks: readGear(section); break;
        case Header::Abilities: readAbilities(section.text); break;
        default: leaveUnread(section.title, readSingleValue(section, m_character));
        }
    }

    std::size_t* m_entryCount;
    ForeignCharacter m_character;
};

} // namespace

StatBlocks readStatBlocks(std::string text) {
    StatBlocks found;
    std::size_t entryCount = 0;
    for (const StatBlockText& block : findStatBlocks(cleanedText(std::move(text)))) {
        ForeignCharacter read = StatBlockReader(entryCount).read(block);
        const bool speaksOfAttributes = findBy(block.sections, &StatSection::header, Header::Attributes) != nullptr;
        if (read.attributes.empty() &&
            (speaksOfAttributes || (read.skills.empty() && !read.printed[Stat::Toughness]))) {
            found.prose.push_back(block.name.empty() ? block.sections.front().title : block.name);
        } else {
            found.characters.push_back(std::move(read));
        }
    }
    return found;
}

} // namespace heldenhaus
