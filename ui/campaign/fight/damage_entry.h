#pragma once

#include "core/fight/tracker/tracker.h"

#include <QWidget>

class QComboBox;
class QLabel;

namespace heldenhaus {

/// Takes damage that was rolled at the table.
class DamageEntry : public QWidget {
public:
    /// What `apply` gets has no target yet.
    explicit DamageEntry(const std::function<void(EnterDamage)>& apply);

    /// Offers the kinds of damage that make a difference to it. `name` says who will take it.
    void aimAt(const Fighter& target, const QString& name);

private:
    void offer(const QString& name, const EnterDamage& damage);

    QComboBox* m_kind;
    QLabel* m_target;

    std::vector<Ward> m_wards;
    /// One for each row of `m_kind`.
    std::vector<EnterDamage> m_offers;
};

} // namespace heldenhaus
