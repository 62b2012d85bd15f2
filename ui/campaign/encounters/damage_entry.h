#pragma once

#include "core/fight/tracker/tracker.h"

#include <QWidget>

class QComboBox;
class QPushButton;

namespace heldenhaus {

/// Takes damage that was rolled at the table.
class DamageEntry : public QWidget {
public:
    /// What `apply` gets has no target yet.
    explicit DamageEntry(const std::function<void(EnterDamage)>& apply);

    /// Offers the kinds of damage that make a difference to it. Null for no target.
    void aimAt(const Fighter* target);

private:
    void offer(const QString& name, const EnterDamage& damage);

    QComboBox* m_kind;
    QWidget* m_kindRow;
    QPushButton* m_apply = nullptr;
    std::vector<Ward> m_wards;
    /// One for each row of `m_kind`.
    std::vector<EnterDamage> m_offers;
};

} // namespace heldenhaus
