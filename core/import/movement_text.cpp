#include "core/import/movement_text.h"

#include "core/base/algorithms.h"
#include "core/import/figures.h"
#include "core/text/words.h"

#include <span>

namespace heldenhaus {
namespace {

using Tokens = std::span<const Token>;

std::vector<Tokens> partsOf(Tokens tokens, const auto& separates) {
    std::vector<Tokens> parts;
    for (auto start = tokens.begin(); start != tokens.end();) {
        const auto end = std::find_if(start, tokens.end(), separates);
        parts.emplace_back(start, end);
        start = end == tokens.end() ? end : end + 1;
    }
    return parts;
}

std::vector<Tokens> sentencesOf(Tokens tokens) {
    return partsOf(tokens, [](const Token& each) { return each.kind == TokenKind::EndOfSentence; });
}

bool isPaceWord(const Token& word) { return word.is({"pace", "bw"}) || word.text.ends_with("bewegungsweite"); }

std::optional<Stat> wayNamedBy(const Token& word) {
    if (word.begins({"fly", "flies", "flight", "wing", "hover", "flug", "flieg", "flügel", "schweb"}) ||
        word.is({"air", "aerial", "airborne", "luft"})) {
        return Stat::FlyingPace;
    }
    if (word.begins({"swim", "aquatic", "schwimm", "wasser"}) || word.is({"water", "underwater"})) {
        return Stat::SwimmingPace;
    }
    if (word.begins({"burrow", "tunnel", "underground", "graben", "gräbt"}) ||
        word.is({"dig", "digs", "digging", "digger", "soil", "earth", "erdreich"})) {
        return Stat::BurrowingPace;
    }
    return word.begins({"walk", "boden"}) || word.is({"ground", "land", "foot"}) ? std::optional(Stat::Pace)
                                                                                 : std::nullopt;
}

std::optional<Stat> firstWayIn(Tokens words) {
    const Token* word = findIf(words, [](const Token& each) { return wayNamedBy(each).has_value(); });
    return word != nullptr ? wayNamedBy(*word) : std::nullopt;
}

/// A plain number close to a word of moving, which is no change, distance or time.
std::optional<int> paceNumberIn(Tokens clause) {
    constexpr std::size_t near = 4;
    // One behind the word Pace goes before any other.
    const auto word = static_cast<std::size_t>(std::ranges::find_if(clause, isPaceWord) - clause.begin());
    for (std::size_t step = 0; step < clause.size(); ++step) {
        const std::size_t at = (word + step) % clause.size();
        const Tokens around = clause.first(std::min(at + near + 1, clause.size())).subspan(at - std::min(at, near));
        if (clause[at].kind == TokenKind::Number && !clause[at].isSigned &&
            (at == 0 || !clause[at - 1].is({"by", "um", "than", "within", "least", "for", "climb", "acceleration"})) &&
            (at + 1 == clause.size() || !clause[at + 1].begins({"feet", "ft", "yard", "mile", "mph", "meter", "minut",
                                                                "hour", "stund", "round", "rund"})) &&
            (firstWayIn(around) || std::ranges::any_of(around, isPaceWord))) {
            return clause[at].amount;
        }
    }
    return std::nullopt;
}

void addPaces(Tokens sentence, std::optional<Stat> usual, std::vector<StatedPace>& paces) {
    std::optional<int> unnamed;
    for (const Tokens clause : partsOf(sentence, [](const Token& each) {
             return each.kind == TokenKind::EndOfClause || each.is({"and", "und", "or", "oder", "but"});
         })) {
        const std::optional<Stat> way = firstWayIn(clause);
        const std::optional<int> amount = paceNumberIn(clause);
        if (amount && (way || std::ranges::any_of(clause, isPaceWord))) {
            paces.push_back({way.value_or(usual.value_or(Stat::Pace)), *amount});
        } else if (way && unnamed && clause.size() <= 3) {
            // As in "Pace 12 (in flight)".
            paces.push_back({*way, *unnamed});
        } else if (way) {
            usual = way;
        }
        unnamed = way || usual ? std::nullopt : amount;
    }
}

bool isRunningWord(const Token& word) {
    return word.is({"run", "runs", "running", "rennen", "rennt", "laufwürfel"}) || word.begins({"sprint"});
}

std::optional<Die> loneDieIn(Tokens sentence) {
    for (std::size_t at = 0; at < sentence.size(); ++at) {
        const Tokens before = sentence.first(at).last(std::min<std::size_t>(at, 4));
        const bool isReplaced =
            std::ranges::any_of(
                before,
                [](const Token& each) { return each.is({"instead", "than", "statt", "anstatt", "from", "str"}); }) &&
            !before.back().is({"to", "auf"}) && before.back().kind == TokenKind::Word;
        if (const Token& die = sentence[at]; die.kind == TokenKind::Dice && die.amount == 1 && !isReplaced) {
            const Token* bonus = at + 1 < sentence.size() && sentence[at + 1].isSigned ? &sentence[at + 1] : nullptr;
            return parseDie('d' + std::to_string(die.sides) +
                            (bonus != nullptr ? (bonus->amount < 0 ? '-' : '+') + bonus->text : ""));
        }
    }
    return std::nullopt;
}

bool speaksOfOthers(Tokens sentence) {
    return std::ranges::any_of(sentence, [](const Token& each) {
        return each.begins({"victim", "allies", "follower", "minion", "opfer", "verbündete"});
    });
}

} // namespace

std::vector<StatedPace> pacesIn(std::string_view title, std::string_view text) {
    const std::vector<Token> named = tokensIn(title);
    const std::optional<Stat> usual = firstWayIn(named);
    std::vector<Token> tokens = tokensIn(text);
    // "Pace: 6" and "Wings: 12" begin in the title.
    if (std::ranges::any_of(named, isPaceWord) ||
        (usual && !tokens.empty() && tokens.front().kind == TokenKind::Number)) {
        tokens.insert(tokens.begin(), Token{.text = "pace"});
    }
    std::vector<StatedPace> paces;
    if (usual || std::ranges::any_of(named, isPaceWord)) {
        std::vector<Token> inName = named;
        std::erase_if(inName, [](const Token& each) { return each.kind == TokenKind::EndOfClause; });
        addPaces(inName, usual, paces);
    }
    for (const Tokens sentence : sentencesOf(tokens)) {
        if (std::ranges::any_of(sentence, isPaceWord) && !speaksOfOthers(sentence)) {
            addPaces(sentence, usual, paces);
        }
    }
    return paces;
}

bool isAboutSpeed(std::string_view name) {
    return isAnyOf(name, {"speed", "fleetfooted", "fast", "slow", "runningdie", "schnell", "flink", "geschwindigkeit",
                          "langsam", "sprintwuerfel"});
}

std::optional<Die> runningDieIn(std::string_view title, std::string_view text) {
    const std::vector<Token> named = tokensIn(title);
    const std::vector<Token> tokens = tokensIn(text);
    const bool isOnlyADie = tokens.size() <= 3 && (isAboutSpeed(title) || std::ranges::any_of(named, isRunningWord));
    for (const Tokens sentence : sentencesOf(tokens)) {
        const bool isOfDamage =
            std::ranges::any_of(sentence, [](const Token& each) { return each.is({"damage", "schaden"}); });
        // A running die in the air is not the one on the ground.
        const bool isOnFoot =
            firstWayIn(sentence).or_else([&] { return firstWayIn(named); }).value_or(Stat::Pace) == Stat::Pace;
        if (const auto die = loneDieIn(sentence); die && isOnFoot && !isOfDamage && !speaksOfOthers(sentence) &&
                                                  (isOnlyADie || std::ranges::any_of(sentence, isRunningWord))) {
            return die;
        }
    }
    return std::nullopt;
}

} // namespace heldenhaus
