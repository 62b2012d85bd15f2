#include "core/import/programs/charakter_generator_parts.h"

namespace heldenhaus::json {

namespace {

/// Returns the hindrance points that the rows spend. Beside `cost_entries`, the history's log adds only advances.
int readRows(Loose rows, bool onlyAdvances, Journal& journal) {
    int hindrancePoints = 0;
    for (const Loose row : rows.list()) {
        const Loose details = row["details"].orElse(row);
        const std::string kind = nameKey(row["typ"].orElse(row["type"]).name());
        const std::string name = withoutRepeatMark(details["name"].name());
        const int cost = details["kosten"].orElse(details["punkte"]).whole().value_or(0);
        std::string pool = nameKey(details["zahlungsquelle"].orElse(details["kosten_typ"]).name());
        // The window names no pool for an edge, but its cost tells.
        if (kind == "talenthinzugefuegt" && pool.empty() && !details["auto_generated"].flag()) {
            pool = cost == 1 ? "aufstieg" : "handicap";
        }
        const std::optional<int> sides = details["wert"].orElse(details["nach"]).whole();
        const bool isEdge = isAnyOf(kind, {"talent", "talenthinzugefuegt"}) && !details["gratis"].flag();
        const bool isAdvance = pool.starts_with("aufstieg");
        if (isAnyOf(kind, {"handicapentfernt", "handicapreduziert"}) && journal.finished) {
            journal.reliefs.push_back({generatorHindrance(name, {}), kind == "handicapreduziert"});
        } else if ((isAdvance || !onlyAdvances) &&
                   (isEdge || (sides && (kind.starts_with("attribut") || kind.starts_with("fertigkeit"))))) {
            journal.purchases.push_back({.name = name,
                                         .reached = isEdge ? std::nullopt : std::optional(dieOf(sides.value_or(0), 0)),
                                         .isAdvance = isAdvance});
            hindrancePoints += pool.starts_with("handicap") ? cost : 0;
        }
    }
    return hindrancePoints;
}

} // namespace

std::optional<Journal> readJournal(Loose file, const std::string& folk) {
    Journal journal{.finished = file["char_gen_completed"].flag(),
                    .attributePoints = file["maximale_attributsteigerungen"].whole(),
                    .skillPoints = file["maximale_fertigkeitssteigerungen"].whole(),
                    .hindrancePoints = file["gesamt_handicap_punkte"].whole(),
                    .attributesLeft = file["verbleibende_attributsteigerungen"].whole(),
                    .skillsLeft = file["verbleibende_fertigkeitssteigerungen"].whole(),
                    .hindrancePointsLeft = file["verbleibende_handicap_punkte"].whole(),
                    .advancesLeft = file["verbleibende_aufstiege"].amount<Halves>().value_or(Halves{})};
    const Loose rows = file["steigerungs_journal"].isList() ? file["steigerungs_journal"]
                                                            : file.at("steigerungs_journal.cost_entries");
    int spent = readRows(rows, false, journal);
    spent += readRows(file.at("steigerungs_journal.entries"), !rows.list().empty(), journal);
    const Loose funds = file["startgeld_einloesungen"].orElse(file["startgeld_bonus_punkte"]);
    const bool coversCreation =
        std::ranges::any_of(journal.purchases, [](const Purchase& purchase) { return !purchase.isAdvance; });
    // Earlier versions turned hindrance points into money without a record.
    const int unexplained = coversCreation && journal.hindrancePoints && journal.hindrancePointsLeft
                                ? *journal.hindrancePoints - *journal.hindrancePointsLeft - spent
                                : 0;
    journal.funds = std::clamp(funds.whole().value_or(unexplained), 0, largestImported);
    journal.areFundsInferred = journal.funds > 0 && !funds.exists();
    for (const std::string_view key : {"talent", "freies_talent"}) {
        std::ranges::move(file["voelker_auswahlen"][folk][key].names(), std::back_inserter(journal.freeEdges));
    }
    const bool canBePriced = !journal.purchases.empty() && journal.attributesLeft && journal.skillsLeft;
    return coversCreation || canBePriced ? std::optional(journal) : std::nullopt;
}

} // namespace heldenhaus::json
