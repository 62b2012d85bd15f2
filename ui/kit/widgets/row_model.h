#pragma once

#include "core/base/die.h"
#include "core/base/text.h"
#include "ui/kit/style/icons.h"
#include "ui/wording/table_cell.h"

#include <QAbstractTableModel>
#include <QSortFilterProxyModel>

namespace heldenhaus {

/// A die between a lower and a raise button.
struct Stepper {
    Die die;
    QString modifier;
    bool canLower = false;
    bool canRaise = false;
    bool operator==(const Stepper&) const = default;
};

/// What one line of a list shows. All text but the tooltip is plain.
struct Row {
    /// Unique in its list, and the same from one edit to the next.
    QString id;
    QString title;
    /// At the right, beside the title.
    QString tag;
    QString detail;
    Tone titleTone = Tone::Normal;
    Tone detailTone = Tone::Muted;
    std::optional<Icon> icon;
    Tone iconTone = Tone::Normal;
    QString toolTip;
    std::optional<Stepper> stepper;
    bool isHeading = false;
    /// Whether the list's filter, if it has one, lets the row through.
    bool passesFilter = true;
    SearchText search;
    /// In a table, one for each column.
    TableCells cells;
    /// Stands before the detail in a list of two-line rows, such as why an entry is not available.
    QString note;
    Tone noteTone = Tone::Warning;
    /// Shown only when asked for.
    bool isOfOtherEra = false;
    /// A search prefers what can be taken.
    bool isAvailable = true;

    bool operator==(const Row&) const = default;
};
using Rows = std::vector<Row>;

/// Finds an entry by its names in both languages, its aliases and `more`.
SearchText searchTextOf(const Described& entry, const QString& more = {});
void sortByTitle(Rows& rows);

/// The id of a list's row for the element at `index`, and back.
inline QString indexId(std::size_t index) { return QString::number(index); }
inline std::optional<std::size_t> indexIn(const QString& id) {
    bool isNumber = false;
    const std::size_t index = id.toULongLong(&isNumber);
    return isNumber ? std::optional(index) : std::nullopt;
}

/// Compares old and new rows by id and never resets, so selection and scroll position survive an edit.
class RowModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// `data` gives a pointer to the row. `setData` takes +1 or -1 and only emits `stepped`.
    static constexpr int rowRole = Qt::UserRole;
    static constexpr int stepRole = Qt::UserRole + 1;

    using QAbstractTableModel::QAbstractTableModel;

    /// Makes it a table. Call it before any view has the model.
    void setHeaders(const QStringList& headers) { m_headers = headers; }
    [[nodiscard]] QModelIndex index(int row, int column = 0, const QModelIndex& parent = {}) const override {
        return QAbstractTableModel::index(row, column, parent);
    }
    [[nodiscard]] int columnCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

    void setRows(Rows rows);
    [[nodiscard]] const Rows& rows() const { return m_rows; }

    [[nodiscard]] int rowCount(const QModelIndex& parent = {}) const override;
    [[nodiscard]] QVariant data(const QModelIndex& index, int role) const override;
    [[nodiscard]] Qt::ItemFlags flags(const QModelIndex& index) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

signals:
    void stepped(const QString& id, int direction);

private:
    void removeAllBut(const QSet<QString>& ids);

    QStringList m_headers;
    Rows m_rows;
};

const Row& rowAt(const QModelIndex& index);

class RowFilter : public QSortFilterProxyModel {
public:
    using QSortFilterProxyModel::QSortFilterProxyModel;
    void setQuery(const QString& typed);
    void setShowsOtherEras(bool shows);
    /// Whether it would be shown with the other eras.
    [[nodiscard]] bool matches(const Row& row) const { return row.passesFilter && row.search.matches(m_query); }

protected:
    [[nodiscard]] bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    [[nodiscard]] bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    std::string m_query;
    bool m_showsOtherEras = false;
};

} // namespace heldenhaus
