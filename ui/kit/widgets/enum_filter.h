#pragma once

#include "ui/kit/widgets/combo_box.h"

namespace heldenhaus {

/// A box of an enum's values below one that stands for any.
template <KeyedEnum E> class EnumFilter : public QComboBox {
public:
    explicit EnumFilter(const QString& any) {
        setAccessibleName(any);
        addItem(any);
        addItems(termsOf<E>());
    }

    [[nodiscard]] std::optional<E> chosen() const {
        return currentIndex() > 0 ? std::optional(static_cast<E>(currentIndex() - 1)) : std::nullopt;
    }
};

} // namespace heldenhaus
