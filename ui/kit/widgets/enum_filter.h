#pragma once

#include "ui/wording/terms.h"

#include <QComboBox>

namespace heldenhaus {

/// A box of an enum's values below one that stands for any.
template <KeyedEnum E> class EnumFilter : public QComboBox {
public:
    explicit EnumFilter(const QString& any) {
        setAccessibleName(any);
        addItem(any);
        for (const E each : allOf<E>()) {
            addItem(term(each));
        }
    }

    [[nodiscard]] std::optional<E> chosen() const {
        return currentIndex() > 0 ? std::optional(static_cast<E>(currentIndex() - 1)) : std::nullopt;
    }
};

} // namespace heldenhaus
