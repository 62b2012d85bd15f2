#pragma once

#include "ui/wording/terms.h"

#include <QComboBox>

namespace heldenhaus {

inline QComboBox* comboBox(const QString& accessibleName, const QStringList& items = {}) {
    auto* box = new QComboBox;
    box->setAccessibleName(accessibleName);
    box->addItems(items);
    return box;
}

/// In the enum's order, so that a box's index is the value.
template <KeyedEnum E> QStringList termsOf() {
    QStringList names;
    for (const E each : allOf<E>()) {
        names << term(each);
    }
    return names;
}

} // namespace heldenhaus
