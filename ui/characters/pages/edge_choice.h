#pragma once

#include "core/steps/offers.h"
#include "ui/documents/character_controller.h"
#include "ui/kit/widgets/row_model.h"

namespace heldenhaus {

/// Dims a row that is not available, and says why before its summary.
void showAvailability(Row& row, Availability availability, const Requirements& unmet, const RuleWords& words);

/// A catalogue's row, with the edge's id.
Row edgeRow(const CharacterController& controller, const EdgeId& id, Availability availability,
            const Requirements& unmet);

struct EdgeFilter {
    bool onlyAvailable = false;
    std::optional<EdgeCategory> category;
    std::optional<Rank> rank;
};

/// A row for each of the offers for the next edge, by name.
Rows edgeRows(const CharacterController& controller, const EdgeFilter& filter);

/// Rows whose ids are places in `offers`: what is available comes first, and edges follow the rest by name.
template <class Choice, class IsEdge> void sortOffered(Rows& rows, const Offers<Choice>& offers, const IsEdge& isEdge) {
    const auto groupOf = [&](const Row& row) {
        const Offer<Choice>& offer = offers.at(row.id.toULongLong());
        return std::pair(!offer.isAvailable(), isEdge(offer.choice));
    };
    std::ranges::stable_sort(rows, [&](const Row& left, const Row& right) {
        const auto group = groupOf(left);
        return group != groupOf(right) ? group < groupOf(right) : group.second && sortsBefore(left.title, right.title);
    });
}

/// Asks which weapon, trait or subject is meant, if the edge has one. Nothing if that is cancelled.
std::optional<EdgePick> askEdgeDetail(QWidget* parent, const CharacterController& controller, const EdgeId& id,
                                      const std::string& present = {});

/// A searchable list in a dialog. Empty if cancelled.
QString pickRow(QWidget* parent, const QString& title, Rows rows);

} // namespace heldenhaus
