#pragma once

#include "ui/characters/pages/editor_page.h"
#include "ui/wording/terms.h"

namespace heldenhaus {

/// A searchable catalogue with the selected entry's details at the left, and what the character has at the right.
class CataloguePage : public EditorPage {
public:
    CataloguePage(CharacterController& controller, const QString& subject);
    CataloguePage(CharacterController& controller, EntryKind kind) : CataloguePage(controller, pluralTerm(kind)) {}
    void reveal(const Finding& finding) override;

protected:
    struct Controls {
        /// Beside the search field.
        QWidget* filter = nullptr;
        /// A row below it.
        QBoxLayout* moreFilters = nullptr;
        /// Below the details. Enter and a double click press the first that is enabled.
        std::vector<QPushButton*> take;
        QWidget* right = nullptr;
    };
    void arrange(const Controls& controls);
    /// The list of what the character has, under a title and over its buttons.
    QWidget* takenPanel(const QString& title, QLayout* buttons);

    /// Updates the details and the buttons for what is selected in both lists.
    virtual void showSelection() = 0;
    /// `entry` is null while nothing is selected.
    void showDetails(const Described* entry, const QString& text);

    template <class E> [[nodiscard]] std::shared_ptr<const E> selectedEntry() const {
        return controller().book().template byId<E>(m_catalogue->currentId().toStdString());
    }
    /// A row of the taken list has the id "entry/anything".
    [[nodiscard]] static QString takenId(const std::string& entry, const QString& rest = {}) {
        return toQString(entry) + u'/' + rest;
    }
    [[nodiscard]] std::string selectedTakenEntry() const {
        return m_taken->currentId().section(u'/', 0, 0).toStdString();
    }
    /// The element of `held` behind the selected row, where the rows are `held`'s elements in order.
    template <class T> [[nodiscard]] const T* selectedIn(const std::vector<T>& held) const {
        const auto row = static_cast<std::size_t>(m_taken->currentIndex().row());
        return !m_taken->currentId().isEmpty() && row < held.size() ? &held[row] : nullptr;
    }

    [[nodiscard]] RowList& catalogue() const { return *m_catalogue; }
    [[nodiscard]] RowList& taken() const { return *m_taken; }
    [[nodiscard]] QLabel& status() const { return *m_status; }
    [[nodiscard]] QLineEdit& searchBox() const { return *m_search; }

private:
    RowList* m_catalogue;
    RowList* m_taken;
    QLineEdit* m_search = nullptr;
    QLabel* m_detailTitle;
    QLabel* m_details;
    QLabel* m_status;
    QPushButton* m_book;
    BookPage m_shownPage;
};

} // namespace heldenhaus
