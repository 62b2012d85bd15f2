#include "ui/characters/pages/catalogue_page.h"

#include "core/base/algorithms.h"
#include "ui/entries/book_links.h"

#include <QCheckBox>
#include <QLineEdit>

namespace heldenhaus {

CataloguePage::CataloguePage(CharacterController& controller, const QString& subject)
    : EditorPage(controller), m_catalogue(new RowList(Tr::tr("Catalogue: %1").arg(subject), RowShape::TwoLines)),
      m_taken(new RowList(Tr::tr("Taken: %1").arg(subject), RowShape::Wrapped)), m_detailTitle(headingLabel({}, 1.05)),
      m_details(plainLabel()), m_status(mutedLabel()), m_book(button({}, [this] { openBookPage(this, m_shownPage); })) {
    m_book->setAccessibleName(Tr::tr("Open the book"));
    m_catalogue->setPlaceholder(
        Tr::tr("The catalogue is empty, as the setting is not installed or has no such entries."));
    m_details->setAlignment(Qt::AlignTop);
    m_details->setMinimumHeight(m_details->fontMetrics().height() * 4);
    for (const RowList* list : {m_catalogue, m_taken}) {
        connect(list, &RowList::currentIdChanged, this, [this] { showSelection(); });
    }
}

void CataloguePage::arrange(const Controls& controls) {
    QBoxLayout* top = hbox({growing(m_search = m_catalogue->makeSearchField())});
    if (controls.filter != nullptr) {
        top->addWidget(controls.filter);
    }
    (controls.moreFilters != nullptr ? controls.moreFilters : top)->addWidget(m_catalogue->makeEraSwitch());
    QBoxLayout* buttons = hbox({});
    for (QPushButton* each : controls.take) {
        buttons->addWidget(each);
    }
    buttons->addStretch();
    connect(m_catalogue, &RowList::chosen, this, [take = controls.take] {
        if (QPushButton* const* first = findIf(take, [](const QPushButton* each) { return each->isEnabled(); })) {
            (*first)->click();
        }
    });
    auto* left = new QWidget;
    QBoxLayout* column =
        vbox({top, growing(m_catalogue), card(vbox({hbox({growing(m_detailTitle), m_book}), m_details, buttons}, 4))});
    if (controls.moreFilters != nullptr) {
        column->insertLayout(1, controls.moreFilters);
    }
    left->setLayout(column);
    for (QWidget* half : {left, controls.right}) {
        half->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    setPaddedLayout(this, hbox({growing(left), growing(controls.right)}, 16));
}

QWidget* CataloguePage::takenPanel(const QString& title, QLayout* buttons) {
    auto* panel = new QWidget;
    QBoxLayout* layout = vbox({m_status, growing(m_taken), buttons}, 6);
    if (!title.isEmpty()) {
        layout->insertWidget(0, headingLabel(title));
    }
    panel->setLayout(layout);
    return panel;
}

void CataloguePage::showDetails(const Described* entry, const QString& text) {
    const QString title = entry != nullptr ? localised(entry->name) : QString();
    m_shownPage = entry != nullptr ? entry->printedIn : BookPage();
    m_book->setText(withoutMnemonic(pageText(m_shownPage)));
    m_book->setHidden(m_shownPage.book.empty());
    m_detailTitle->setText(title.isEmpty() ? Tr::tr("Nothing selected") : title);
    m_details->setText(title.isEmpty() ? Tr::tr("Select an entry to read about it. A double click or Enter takes it.")
                                       : text);
}

void CataloguePage::reveal(const Finding& finding) {
    for (int row = 0; row < m_taken->model()->rowCount(); ++row) {
        if (const QString id = rowAt(m_taken->model()->index(row, 0)).id; id.startsWith(takenId(finding.subject.id))) {
            m_taken->selectId(id);
            m_taken->setFocus();
            return;
        }
    }
    m_catalogue->setFocus();
}

} // namespace heldenhaus
