#pragma once

#include "ui/documents/character_controller.h"
#include "ui/kit/widgets/row_model.h"

namespace heldenhaus {

/// A catalogue row for each edge, which says what is lacking where the edge is not available.
Rows edgeRows(const CharacterController& controller, const Standing& standing);

/// Asks which weapon, trait or subject is meant, if the edge has one. Nothing if that is cancelled.
std::optional<EdgePick> askEdgeDetail(QWidget* parent, const CharacterController& controller, const EdgeId& id);

/// A searchable list in a dialog. Empty if cancelled.
QString pickRow(QWidget* parent, const QString& title, Rows rows);

} // namespace heldenhaus
