#pragma once

#include <QStackedWidget>
#include <QTabWidget>

namespace heldenhaus {

/// Takes the height that it is given. Qt's own would wrap the labels of all hidden pages anew at each change of one.
template <class Base> class OfGivenHeight : public Base {
public:
    [[nodiscard]] bool hasHeightForWidth() const override { return false; }
};

using PageStack = OfGivenHeight<QStackedWidget>;
using PageTabs = OfGivenHeight<QTabWidget>;

} // namespace heldenhaus
