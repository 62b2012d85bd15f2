#include "ui/kit/widgets/closest_match.h"

#include "ui/kit/widgets/row_model.h"

#include <tuple>

namespace heldenhaus {
namespace {

enum class Closeness : std::uint8_t { Same, WholeWord, StartOfWord, InTitle, Elsewhere };

Closeness closenessOf(const QString& title, const std::string& query) {
    const std::string words = '-' + foldedSlug(title.toStdString()) + '-';
    const std::string typed = '-' + foldedSlug(query);
    if (words.contains(typed + '-')) {
        return words.size() == typed.size() + 1 ? Closeness::Same : Closeness::WholeWord;
    }
    if (words.contains(typed)) {
        return Closeness::StartOfWord;
    }
    return SearchText(title.toStdString()).matches(query) ? Closeness::InTitle : Closeness::Elsewhere;
}

} // namespace

QModelIndex closestMatch(const QAbstractItemModel& rows, const std::string& query) {
    std::vector<std::tuple<Closeness, bool, qsizetype, int>> ranking;
    for (int place = 0; place < rows.rowCount(); ++place) {
        const Row& row = rowAt(rows.index(place, 0));
        const Closeness closeness = closenessOf(row.title, query);
        // Of equals, what can be taken comes first, and then the shortest title that matches.
        ranking.emplace_back(closeness, !row.isAvailable, closeness == Closeness::Elsewhere ? 0 : row.title.size(),
                             place);
    }
    return rows.index(std::get<int>(*std::ranges::min_element(ranking)), 0);
}

} // namespace heldenhaus
