#include "ui/settings/entries_panel.h"

#include "core/setting/references.h"
#include "ui/entries/entry_forms.h"
#include "ui/kit/widgets/row_list.h"

#include <QCheckBox>
#include <QLineEdit>

namespace heldenhaus {

namespace {

/// What a search can gather entries by, to hide them together.
template <class E> QString groupsOf(const E& entry) {
    // NOLINTNEXTLINE(misc-const-correctness): some kinds of entry add to it.
    QStringList words{joinedWords(erasOf(entry), [](Era era) { return term(era); }), toQString(entry.printedIn.book)};
    if constexpr (requires { entry.rank; }) {
        words << term(entry.rank);
    }
    if constexpr (requires { entry.category; }) {
        words << term(entry.category);
    }
    if constexpr (requires { entry.type; }) {
        words << term(entry.type);
    }
    return joined(words);
}

} // namespace

EntriesPanel::EntriesPanel(SettingDraft& draft, EntryKind kind)
    : m_draft(&draft), m_kind(kind), m_list(new RowList(pluralTerm(kind), RowShape::TwoLines)),
      m_onlyOwn(new QCheckBox(Tr::tr("Only this setting's changes"))),
      m_edit(button(Tr::tr("Edit…"), [this] { openForm(Start::Selected); })),
      m_copy(button(Tr::tr("Copy…"), [this] { openForm(Start::CopyOfSelected); })),
      m_hide(button({}, [this] { toggleHidden(); })), m_reset(button({}, [this] { editSelected(resetEntry); })) {
    m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
    setPaddedLayout(this,
                    vbox({hbox({growing(m_list->makeSearchField()), m_onlyOwn,
                                button(Tr::tr("Select all"), [this] { m_list->selectAll(); })}),
                          growing(m_list),
                          hbox({primaryButton(Tr::tr("Add…"), [this] { openForm(Start::Blank); }), m_edit, m_copy,
                                Stretch(), m_hide, m_reset})}),
                    8);
    connect(m_list, &RowList::currentIdChanged, this, &EntriesPanel::enableButtons);
    m_list->linkButtons(m_edit, m_reset);
    connect(m_onlyOwn, &QCheckBox::toggled, this, &EntriesPanel::refresh);
    connect(&draft, &SettingDraft::changed, this, &EntriesPanel::refresh);
    refresh();
}

EntryRef EntriesPanel::selected() const { return {.kind = m_kind, .id = m_list->currentId().toStdString()}; }

void EntriesPanel::select(const std::string& id) {
    if (!m_list->selectId(toQString(id))) {
        m_onlyOwn->setChecked(false);
        m_list->selectId(toQString(id));
    }
    m_list->setFocus();
}

void EntriesPanel::refresh() {
    const RuleWords words(m_draft->everything());
    Rows rows;
    forEntryType(m_kind, [&]<class E>() {
        for (const auto& entry : m_draft->everything().of<E>()) {
            const EntryStatus status = statusOf(entry->ref(), m_draft->base(), m_draft->source());
            Row row{.id = toQString(entry->id.str()),
                    .title = localised(entry->name),
                    .tag = termFrom(status, is<EntryStatus::Inherited>(QString()),
                                    is<EntryStatus::Changed>(Tr::tr("changed")), is<EntryStatus::New>(Tr::tr("new")),
                                    is<EntryStatus::Hidden>(Tr::tr("hidden"))),
                    .detail = words.summary(entry->ref()),
                    .titleTone = std::array{Tone::Normal, Tone::Accent, Tone::Accent, Tone::Muted}.at(
                        static_cast<std::size_t>(status)),
                    .passesFilter = status != EntryStatus::Inherited || !m_onlyOwn->isChecked(),
                    .search = searchTextOf(*entry, groupsOf(*entry))};
            if constexpr (HasEffects<E>) {
                if (row.detail.isEmpty()) {
                    row.detail = words.describe(effectsOf(*entry));
                }
            }
            rows.push_back(std::move(row));
        }
    });
    sortByTitle(rows);
    m_list->setRows(std::move(rows));
    enableButtons();
}

std::vector<EntryRef> EntriesPanel::allSelected() const {
    std::vector<EntryRef> refs;
    for (const QString& id : m_list->selectedIds()) {
        refs.push_back({.kind = m_kind, .id = id.toStdString()});
    }
    return refs;
}

bool EntriesPanel::areAllSelected(EntryStatus status) const {
    return std::ranges::all_of(allSelected(), [&](const EntryRef& ref) {
        return statusOf(ref, m_draft->base(), m_draft->source()) == status;
    });
}

void EntriesPanel::editSelected(const std::function<void(const EntryRef&, SettingSource&)>& change) {
    m_draft->edit([&, refs = allSelected()](SettingSource& source) {
        for (const EntryRef& ref : refs) {
            change(ref, source);
        }
    });
}

void EntriesPanel::toggleHidden() {
    editSelected([hides = !areAllSelected(EntryStatus::Hidden)](const EntryRef& ref, SettingSource& source) {
        heldenhaus::setHidden(ref, hides, source);
    });
}

void EntriesPanel::enableButtons() {
    const auto count = static_cast<std::int64_t>(allSelected().size());
    const auto counted = [&](const QString& text) { return withDetail(text, count > 1 ? number(count) : QString()); };
    enableAll({m_edit, m_copy}, count == 1);
    m_hide->setEnabled(count > 0);
    m_hide->setText(counted(count > 0 && areAllSelected(EntryStatus::Hidden) ? Tr::tr("Show") : Tr::tr("Hide")));
    m_reset->setText(counted(count > 0 && areAllSelected(EntryStatus::New) ? Tr::tr("Delete") : Tr::tr("Reset")));
    m_reset->setEnabled(!areAllSelected(EntryStatus::Inherited));
}

void EntriesPanel::openForm(Start start) {
    forEntryType(m_kind, [&]<class E>() {
        E entry = start == Start::Blank ? E() : *m_draft->everything().of<E>().share(selected().id);
        if (start == Start::CopyOfSelected) {
            entry.id = {};
            entry.aliases.clear();
            entry.name = sameInBoth(Tr::tr("%1 (copy)").arg(localised(entry.name)).toStdString());
        }
        if constexpr (std::is_same_v<E, PowerModifier>) {
            if (start == Start::Blank) {
                entry.costs = {1};
            }
        }
        if constexpr (std::is_same_v<E, Hindrance>) {
            if (start == Start::Blank) {
                entry.minor.emplace();
            }
        }
        if (editEntry(this, entry, m_draft->result())) {
            EntryRef put;
            m_draft->edit([&](SettingSource& source) { put = putEntry(entry, m_draft->base(), source); });
            select(put.id);
        }
    });
}

} // namespace heldenhaus
