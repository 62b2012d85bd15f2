#include "ui/kit/widgets/row_list.h"

#include "core/base/algorithms.h"
#include "ui/kit/widgets/closest_match.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/stepper_delegate.h"
#include "ui/storage/system.h"

#include <QAccessible>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QPointer>
#include <QScrollBar>
#include <QShortcut>

namespace heldenhaus {

RowList::RowList(const QString& accessibleName, RowShape shape, QWidget* parent)
    : QListView(parent), m_model(new RowModel(this)), m_filter(new RowFilter(this)) {
    setAccessibleName(accessibleName);
    m_filter->setSourceModel(m_model);
    QListView::setModel(m_filter);
    if (shape == RowShape::Stepper || shape == RowShape::StepperCard) {
        setItemDelegate(new StepperDelegate(shape, this));
        setFlow(LeftToRight);
        setWrapping(true);
        setAccessibleDescription(Tr::tr("Plus raises the die, minus lowers it."));
    } else {
        setItemDelegate(new RowDelegate(shape, this));
    }
    setUniformItemSizes(shape != RowShape::Wrapped);
    setVerticalScrollMode(ScrollPerPixel);
    verticalScrollBar()->setSingleStep(16);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setEditTriggers(NoEditTriggers);
    viewport()->setAttribute(Qt::WA_Hover);
    connect(
        m_model, &RowModel::stepped, this,
        [this](const QString& id, int direction) {
            const QPointer<RowList> self(this);
            emit stepped(id, direction);
            // The row keeps the focus, so a screen reader would say nothing of its new die.
            if (const QModelIndex row = self ? indexOf(id) : QModelIndex(); row.isValid()) {
                QAccessibleEvent change(this, QAccessible::NameChanged);
                change.setChild(row.row());
                QAccessible::updateAccessibility(&change);
            }
        },
        Qt::QueuedConnection);
    connect(this, &QListView::doubleClicked, this, [this] { emitLater(&RowList::chosen); });
}

void RowList::setRows(Rows rows) {
    if (rows == m_model->rows()) {
        return;
    }
    m_isChangingRows = true;
    m_model->setRows(std::move(rows));
    m_isChangingRows = false;
    showEraSwitch();
    if (!uniformItemSizes()) {
        scheduleDelayedItemsLayout();
    }
}

void RowList::setPlaceholder(const QString& text) {
    m_placeholder = text;
    viewport()->update();
}

QLineEdit* RowList::makeSearchField() {
    m_searchField = searchField(accessibleName());
    connect(m_searchField, &QLineEdit::textChanged, this, &RowList::search);
    connect(m_searchField, &QLineEdit::returnPressed, this, [this] { emitLater(&RowList::chosen); });
    connect(new QShortcut(Qt::Key_Down, m_searchField, nullptr, nullptr, Qt::WidgetShortcut), &QShortcut::activated,
            this, qOverload<>(&QWidget::setFocus));
    return m_searchField;
}

void RowList::search(const QString& typed) {
    m_filter->setQuery(typed);
    const std::string query = searchQuery(typed.toStdString());
    if (query.empty() || m_filter->rowCount() == 0) {
        return;
    }
    setCurrentIndex(closestMatch(*m_filter, query));
}

QCheckBox* RowList::makeEraSwitch() {
    m_eraSwitch = new QCheckBox(Tr::tr("All eras"));
    m_eraSwitch->setToolTip(Tr::tr("Also show what does not suit this setting's era"));
    m_eraSwitch->hide();
    connect(m_eraSwitch, &QCheckBox::toggled, m_filter, &RowFilter::setShowsOtherEras);
    return m_eraSwitch;
}

void RowList::linkButtons(const QPushButton* choose, const QPushButton* remove) const {
    connect(this, &RowList::chosen, choose, &QPushButton::click);
    connect(this, &RowList::removalAsked, remove, &QPushButton::click);
}

void RowList::showEraSwitch() {
    if (m_eraSwitch != nullptr) {
        m_eraSwitch->setVisible(std::ranges::any_of(m_model->rows(), &Row::isOfOtherEra));
    }
}

QString RowList::textWhileEmpty() const {
    if (m_model->rowCount() == 0) {
        return m_placeholder;
    }
    const bool isElsewhere =
        std::ranges::any_of(m_model->rows(), [&](const Row& row) { return m_filter->matches(row); });
    return isElsewhere ? Tr::tr("Only other eras have that. Tick “All eras” to see it.") : Tr::tr("Nothing matches.");
}

QStringList RowList::selectedIds() const {
    QStringList ids;
    for (const QModelIndex& index : selectedIndexes()) {
        ids << rowAt(index).id;
    }
    return ids;
}

QString RowList::currentId() const {
    const QModelIndexList selected = selectedIndexes();
    return selected.isEmpty() ? QString() : rowAt(selected.front()).id;
}

QModelIndex RowList::indexOf(const QString& id) const {
    const auto found = std::ranges::find(m_model->rows(), id, &Row::id);
    return m_filter->mapFromSource(m_model->index(static_cast<int>(found - m_model->rows().begin())));
}

bool RowList::selectId(const QString& id) {
    if (!indexOf(id).isValid() && m_searchField != nullptr) {
        m_searchField->clear();
    }
    if (const Row* row = m_eraSwitch != nullptr ? findBy(m_model->rows(), &Row::id, id) : nullptr;
        row != nullptr && row->isOfOtherEra && !indexOf(id).isValid()) {
        m_eraSwitch->setChecked(true);
    }
    const QModelIndex index = indexOf(id);
    if (index.isValid()) {
        selectionModel()->setCurrentIndex(index, QItemSelectionModel::ClearAndSelect);
    }
    return index.isValid();
}

void RowList::selectFirstIfNone() {
    for (int place = 0; currentId().isEmpty() && place < m_filter->rowCount(); ++place) {
        if (const Row& row = rowAt(m_filter->index(place, 0)); !row.isHeading) {
            selectId(row.id);
            return;
        }
    }
}

void RowList::emitLater(void (RowList::*signal)(const QString&)) {
    if (const QString id = currentId(); !id.isEmpty()) {
        QMetaObject::invokeMethod(this, [this, signal, id] { emit(this->*signal)(id); }, Qt::QueuedConnection);
    }
}

// Pages count on a list that has a selection keeping one, so a click with Ctrl does not take it away.
QItemSelectionModel::SelectionFlags RowList::selectionCommand(const QModelIndex& index, const QEvent* event) const {
    const QItemSelectionModel::SelectionFlags usual = QListView::selectionCommand(index, event);
    const bool wouldClear = event != nullptr && selectionMode() == SingleSelection &&
                            (!index.isValid() || usual.testFlag(QItemSelectionModel::Deselect));
    return wouldClear ? QItemSelectionModel::NoUpdate : usual;
}

void RowList::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const bool removes = key == Qt::Key_Delete || (isMacOs && key == Qt::Key_Backspace);
    if (key == Qt::Key_Return || key == Qt::Key_Enter || removes) {
        // Tabbing into a list marks a row without selecting it.
        if (currentId().isEmpty() && currentIndex().isValid() && selectionMode() != NoSelection) {
            selectId(rowAt(currentIndex()).id);
        }
        emitLater(removes ? &RowList::removalAsked : &RowList::chosen);
    } else if (key == Qt::Key_Plus || key == Qt::Key_Equal || key == Qt::Key_Minus) {
        m_filter->setData(currentIndex(), key == Qt::Key_Minus ? -1 : 1, RowModel::stepRole);
    } else {
        QListView::keyPressEvent(event);
    }
}

void RowList::showEvent(QShowEvent* event) {
    QListView::showEvent(event);
    // Spares a repaint the rounded frame and the window behind the rows. Styling the list would reset this.
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent, !property("flat").toBool());
}

void RowList::paintEvent(QPaintEvent* event) {
    if (viewport()->testAttribute(Qt::WA_OpaquePaintEvent)) {
        QPainter(viewport()).fillRect(event->rect(), colours().surface);
    }
    QListView::paintEvent(event);
    if (m_filter->rowCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(colours().muted);
        painter.drawText(viewport()->rect().adjusted(16, 12, -16, -12), Qt::AlignCenter | Qt::TextWordWrap,
                         textWhileEmpty());
    }
}

void RowList::resizeEvent(QResizeEvent* event) {
    QListView::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        scheduleDelayedItemsLayout();
    }
}

void RowList::selectionChanged(const QItemSelection& selected, const QItemSelection& deselected) {
    QListView::selectionChanged(selected, deselected);
    QMetaObject::invokeMethod(this, &RowList::currentIdChanged,
                              m_isChangingRows ? Qt::QueuedConnection : Qt::DirectConnection);
}

void selectRowIn(const QWidget& page, const QString& id) {
    for (RowList* list : page.findChildren<RowList*>()) {
        if (list->isVisible() && list->selectId(id)) {
            list->setFocus();
            return;
        }
    }
}

} // namespace heldenhaus
