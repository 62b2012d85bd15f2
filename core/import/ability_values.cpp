#include "core/import/figures.h"
#include "core/import/foreign_character.h"
#include "core/import/list_text.h"
#include "core/import/movement_text.h"
#include "core/text/words.h"

namespace heldenhaus {
namespace {

/// Unless the source has it as a value of its own, or an earlier ability has stated it.
void state(ForeignCharacter& character, const ForeignEntry& ability, Stat stat, int amount) {
    if (!character.printed[stat]) {
        character.printed[stat] = amount;
        character.statedBy[stat] = ability.name;
    }
}

void readMovement(ForeignCharacter& character, const ForeignEntry& ability) {
    for (const auto& [stat, amount] : pacesIn(ability.name, ability.text)) {
        state(character, ability, stat, amount);
    }
    const std::optional<Die> die = runningDieIn(ability.name, ability.text);
    // Another program stores a d6 for whoever was given nothing else.
    const bool isOpen = !character.printed[Stat::RunningDie] ||
                        (character.leansOnEffects && character.printed[Stat::RunningDie] == Die::d4Level + 1) ||
                        (!character.statedBy[Stat::RunningDie].empty() && isAboutSpeed(ability.name));
    if (die && isOpen) {
        setRunningDie(character, *die);
        character.statedBy[Stat::RunningDie] = ability.name;
    }
}

void readSizeAndReach(ForeignCharacter& character, const ForeignEntry& ability) {
    const bool isAttack = attackIn(ability.name, ability.text).damage || findDie(ability.text);
    for (const TextFigure& figure : figuresIn(ability.name + ", " + ability.text)) {
        if (figure.kind == FigureKind::Reach && !figure.isSigned && !isAttack) {
            state(character, ability, Stat::Reach, figure.amount);
        }
    }
    const TextFigures opening = figuresIn(ability.text.substr(0, std::string_view("Größe: −10").size()));
    if (!opening.empty() && opening.front().kind == FigureKind::Size && ability.effects.empty()) {
        state(character, ability, Stat::Size, opening.front().amount);
    }
}

bool namesPowers(std::string_view name) {
    return namesArcaneBackground(name) || std::ranges::any_of(tokensIn(name), [](const Token& word) {
               return word.is({"powers", "spells", "spellcasting", "spellcaster", "miracles", "pp", "mächte", "zauber",
                               "wunder", "machtpunkte"});
           });
}

/// The power whose name ends the words, as in "knows Bolt".
std::string powerEnding(std::string_view words, const NameIndex& names) {
    constexpr int longestName = 4;
    std::string found;
    std::size_t start = words.size();
    for (int length = 0; length < longestName && start != std::string_view::npos && start > 0; ++length) {
        start = words.rfind(' ', start - 1);
        if (const std::string_view name = words.substr(start + 1); powerNamed(name, names) != nullptr) {
            found = name;
        }
    }
    return found;
}

std::vector<ForeignEntry> powersIn(std::string text, const NameIndex& names) {
    for (const std::string_view joint : {" and ", " und ", " or ", " oder ", " & ", " powers", " spells"}) {
        text = replaced(std::move(text), joint, ",");
    }
    for (const std::string_view end : {" with ", " using ", " at ", " as ", " for ", " mit ", " über "}) {
        text = replaced(std::move(text), end, ".");
    }
    std::vector<ForeignEntry> powers;
    for (const std::string& sentence : splitList(text, ".:\n")) {
        std::vector<ForeignEntry> listed;
        std::size_t known = 0;
        for (const std::string& part : splitList(sentence, ",;")) {
            const Bracketed parts = splitBracket(part);
            const std::string name = powerEnding(parts.base, names);
            known += name.empty() ? 0U : 1U;
            const bool mayBeOwn = known > 0 && splitList(parts.base, " ").size() <= 2 && !firstNumber(parts.base) &&
                                  !namesPowers(parts.base);
            if (!name.empty() || mayBeOwn) {
                listed.push_back({.name = name.empty() ? parts.base : name, .detail = parts.inside});
            }
        }
        // Only in a list of powers is an unknown name one too.
        std::ranges::copy_if(listed, std::back_inserter(powers), [&](const ForeignEntry& each) {
            return known > 1 || powerNamed(each.name, names) != nullptr;
        });
    }
    return powers;
}

void readPowers(ForeignCharacter& character, const ForeignEntry& ability, const NameIndex& names) {
    const std::vector<Token> words = tokensIn(ability.text);
    const auto says = [&](std::initializer_list<std::string_view> stems) {
        return std::ranges::any_of(words, [&](const Token& word) { return word.begins(stems); });
    };
    const TextFigures figures = figuresIn(ability.name + ": " + ability.text);
    const TextFigure* points =
        findIf(figures, [](const TextFigure& each) { return each.kind == FigureKind::PowerPoints && !each.isSigned; });
    const bool isNamed = namesPowers(ability.name);
    const bool isOfOthers = says({"immun", "resist", "unaffected", "vulnerab", "drain", "steal", "widersteh"});
    if (!isNamed && (isOfOthers || (points == nullptr && !says({"know", "cast", "powers", "spells", "kennt",
                                                                "beherrsch", "wirkt", "mächte"})))) {
        return;
    }
    const std::vector<ForeignEntry> powers = powersIn(ability.text, names);
    std::ranges::copy(powers, std::back_inserter(character.powers));
    if (points != nullptr && (isNamed || !powers.empty() || says({"has", "have", "hat"})) &&
        !says({"costs", "kostet"})) {
        state(character, ability, Stat::PowerPoints, points->amount);
    }
}

} // namespace

void setRunningDie(ForeignCharacter& character, Die die) {
    character.printed[Stat::RunningDie] = std::max(die.level, Die::d4Level);
    character.printed[Stat::RunningRoll] = die.isTrained() ? die.flat : die.modifier();
}

void readValuesOfAbilities(ForeignCharacter& character, const NameIndex& names) {
    for (const ForeignEntry& ability : character.abilities) {
        if (!ability.mayBeCatalogued || character.isFromHeldenhaus) {
            continue;
        }
        readMovement(character, ability);
        readSizeAndReach(character, ability);
        if (names.find<AbilityEntry>(splitBracket(ability.name).base) == nullptr) {
            readPowers(character, ability, names);
        }
    }
    // "Speed: d8 running die." says nothing more.
    constexpr std::size_t mostTokens = 5;
    std::erase_if(character.abilities, [&](const ForeignEntry& ability) {
        return isAnyOf(ability.name, {"speed", "geschwindigkeit"}) &&
               character.statedBy[Stat::RunningDie] == ability.name && tokensIn(ability.text).size() <= mostTokens;
    });
    // Prose may speak of somebody else, or of a rare case.
    for (const Stat stat : allOf<Stat>()) {
        const std::string& name = character.statedBy[stat];
        if (!name.empty() && !isAboutSpeed(name) &&
            names.find<AbilityEntry>(lettersOf(splitBracket(name).base)) == nullptr) {
            character.notes.push_back({.remark = Remark::Stated, .subject = name, .stat = stat});
        }
    }
}

} // namespace heldenhaus
