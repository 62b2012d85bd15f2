#include "ui/settings/setting_editor.h"

#include "core/setting/setting_edit.h"
#include "ui/entries/entry_options.h"
#include "ui/entries/rule_forms.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/page_stack.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/kit/widgets/tab_order.h"
#include "ui/settings/entries_panel.h"
#include "ui/settings/town_panel.h"

#include <QDialogButtonBox>
#include <QLineEdit>
#include <QShortcut>

namespace heldenhaus {
namespace {

void constantField(Form& form, const ConstantField& field, Constants& constants, const Setting& setting) {
    const QString label = term(field);
    const Overloaded add{
        [&](int& value) { form.number(label, value, field.least, field.most); },
        [&](bool& value) { form.flag(label, value); },
        [&](Money& value) { form.money(label, value); },
        [&](Die& value) { form.die(label, value); },
        [&](std::string& value) { form.text(label, value); },
        [&](FolkId& value) { form.entry(label, value, optionsOf(setting.folks)); },
        [&](TraitId& value) { form.entry(label, value, traitOptions(setting)); },
        [&](EdgeId& value) { form.entry(label, value, optionsOf(setting.edges)); },
        [&](Eras& value) { erasField(form, label, value); },
        [&](std::vector<HouseRule>& value) { form.checklist(label, value, offeredHouseRules()); },
    };
    std::visit([&](auto member) { add(constants.*member); }, field.member);
}

} // namespace

SettingEditor::SettingEditor(SettingDraft& draft, QWidget* parent)
    : QDialog(parent), m_draft(&draft), m_title(headingLabel({}, 1.4)), m_summary(mutedLabel()),
      m_sections(new RowList(Tr::tr("Sections"), RowShape::Wrapped)), m_pages(new PageStack),
      m_constants(new RowList(Tr::tr("Constants"), RowShape::Wrapped)),
      m_findingList(new RowList(Tr::tr("Findings"), RowShape::Wrapped)) {
    explainIn(GuidePage::OwnRules, *this);
    setWindowTitle(Tr::tr("Setting editor") + "[*]");
    Rows sections;
    for (const EntryKind kind :
         {EntryKind::Folk, EntryKind::Ability, EntryKind::Template, EntryKind::Skill, EntryKind::Edge,
          EntryKind::Hindrance, EntryKind::Power, EntryKind::PowerModifier, EntryKind::Item, EntryKind::Role,
          EntryKind::NameList, EntryKind::CombatItem, EntryKind::BandTrait}) {
        sections.push_back({.id = toQString(keyOf(kind)), .title = pluralTerm(kind)});
    }
    sections.push_back({.id = "town", .title = Tr::tr("Town and houses")});
    sections.push_back({.id = "constants", .title = Tr::tr("Rules and numbers")});
    m_sections->setRows(std::move(sections));
    m_sections->setFixedWidth(176);
    m_pages->addWidget(makeConstantsPanel());
    connect(m_sections, &RowList::currentIdChanged, this, &SettingEditor::showSection);
    m_findingList->setPlaceholder(Tr::tr("All is in order."));
    m_findingList->setFixedWidth(220);
    connect(m_findingList, &RowList::chosen, this, &SettingEditor::reveal);
    connect(
        m_findingList, &RowList::clicked, this, [this] { reveal(m_findingList->currentId()); }, Qt::QueuedConnection);

    QUndoStack& undo = m_draft->undoStack();
    QPushButton* undoButton = iconButton(Icon::Undo, Tr::tr("Undo"), [&undo] { undo.undo(); });
    QPushButton* redoButton = iconButton(Icon::Redo, Tr::tr("Redo"), [&undo] { undo.redo(); });
    for (const auto& [control, keys, signal] : {std::tuple(undoButton, QKeySequence::Undo, &QUndoStack::canUndoChanged),
                                                {redoButton, QKeySequence::Redo, &QUndoStack::canRedoChanged}}) {
        control->setEnabled(false);
        connect(&undo, signal, control, &QWidget::setEnabled);
        connect(new QShortcut(keys, this), &QShortcut::activated, control, &QPushButton::click);
    }
    QPushButton* saveButton = button(Tr::tr("Save"), [this] { save(); });
    connect(new QShortcut(QKeySequence::Save, this), &QShortcut::activated, saveButton, &QPushButton::click);
    connect(m_draft, &Document::stateChanged, this, [this] { setWindowModified(m_draft->isModified()); });
    setWindowModified(draft.isModified());
    // Without a default button, Enter in a search field does not close the editor.
    QLayout* buttons = hbox({undoButton, redoButton, Stretch(), button(Tr::tr("Close"), [this] { reject(); }),
                             saveButton, primaryButton(Tr::tr("Save and close"), [this] { accept(); })});
    setPaddedLayout(
        this,
        vbox({hbox({growing(vbox({m_title, m_summary}, 0)), button(Tr::tr("Rename…"), [this] { editName(); })}),
              growing(hbox({m_sections, growing(m_pages), vbox({headingLabel(Tr::tr("Findings")), m_findingList})})),
              buttons}));
    resizeWithinScreen(*this, {1140, 640});
    connect(m_draft, &SettingDraft::changed, this, &SettingEditor::refresh);
    refresh();
    m_sections->selectFirstIfNone();
}

void SettingEditor::showSection() {
    const auto kind = enumFromKey<EntryKind>(m_sections->currentId().toStdString());
    if (!kind && m_sections->currentId() != "town") {
        m_pages->setCurrentIndex(0);
        return;
    }
    QWidget* panel = kind ? m_panels[*kind] : m_town;
    if (panel == nullptr) {
        panel = kind ? m_panels[*kind] = new EntriesPanel(*m_draft, *kind) : m_town = new TownPanel(*m_draft);
        m_pages->addWidget(panel);
        QWidget* previous = m_sections;
        for (QWidget* control : panel->findChildren<QWidget*>()) {
            if (isTabStop(*control) && control->window() == window()) {
                setTabOrder(std::exchange(previous, control), control);
            }
        }
    }
    m_pages->setCurrentWidget(panel);
}

void SettingEditor::askAboutUnread(const ReadError& error) {
    const UnreadEntry unread = *findBy(m_draft->source().unread, &UnreadEntry::error, error);
    if (askToGoAhead(this, Tr::tr("An entry cannot be read"), unreadEntryText(m_draft->path(), unread),
                     Tr::tr("Discard it"), {toQString(unread.json)})) {
        m_draft->edit([&](SettingSource& source) { std::erase(source.unread, unread); });
    }
}

QWidget* SettingEditor::makeConstantsPanel() {
    QPushButton* edit = primaryButton(Tr::tr("Edit…"), [this] { editConstant(m_constants->currentId()); });
    edit->setEnabled(false);
    connect(m_constants, &RowList::currentIdChanged, edit,
            [this, edit] { edit->setEnabled(!m_constants->currentId().isEmpty()); });
    connect(m_constants, &RowList::chosen, edit, &QPushButton::click);
    auto* panel = new QWidget;
    setPaddedLayout(panel, vbox({m_constants->makeSearchField(), growing(m_constants), hbox({edit, Stretch()})}), 8);
    return panel;
}

void SettingEditor::refresh() {
    const SettingSource& source = m_draft->source();
    m_title->setText(localised(source.own.name));
    m_summary->setText(
        joined({localised(source.own.summary),
                source.extends.empty() ? QString() : Tr::tr("Extends %1.").arg(localised(m_draft->base().name))},
               " "));
    showConstants();
    m_findings = checkSetting(m_draft->base(), source);
    Rows rows;
    for (const SettingFinding& finding : m_findings) {
        rows.push_back({.id = QString::number(rows.size()),
                        .detail = settingFindingText(finding, RuleWords(m_draft->everything())),
                        .detailTone = Tone::Normal,
                        .icon = iconOf(finding.severity),
                        .iconTone = toneOf(finding.severity)});
    }
    m_findingList->setRows(std::move(rows));
}

void SettingEditor::showConstants() {
    const RuleWords words(m_draft->everything());
    Rows rows;
    for (const ConstantField& field : constantFields()) {
        const bool isChanged =
            !m_draft->source().extends.empty() && field.differs(m_draft->result().constants, m_draft->base().constants);
        const QString inherited = isChanged ? words.constantValue(field, m_draft->base().constants) + " → " : QString();
        rows.push_back({.id = toQString(field.key),
                        .title = term(field),
                        .tag = inherited + words.constantValue(field, m_draft->result().constants),
                        .titleTone = isChanged ? Tone::Accent : Tone::Normal,
                        .search = SearchText(term(field).toStdString())});
    }
    // What a setting most often changes stands first.
    std::ranges::stable_partition(rows, [](const Row& row) { return row.id == "setting_rules" || row.id == "eras"; });
    m_constants->setRows(std::move(rows));
}

void SettingEditor::editName() {
    Text name = m_draft->source().own.name;
    Text summary = m_draft->source().own.summary;
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), name);
        form.text(Tr::tr("Summary"), summary);
    };
    if (editInDialog(this, Tr::tr("Setting"), build, [&] { return problemIfUnnamed(name); })) {
        m_draft->edit([&](SettingSource& source) {
            source.own.name = inBoth(name);
            source.own.summary = inBoth(summary);
        });
    }
}

void SettingEditor::editConstant(const QString& key) {
    const auto fields = constantFields();
    const ConstantField& field = *findBy(fields, &ConstantField::key, key.toStdString());
    Constants constants = m_draft->result().constants;
    if (editInDialog(this, Tr::tr("Constant"),
                     [&](Form& form) { constantField(form, field, constants, m_draft->result()); })) {
        m_draft->edit([&](SettingSource& source) { setConstants(constants, m_draft->base(), source); });
    }
}

void SettingEditor::reveal(const QString& findingId) {
    if (findingId.isEmpty() || findingId.toULongLong() >= m_findings.size()) {
        return;
    }
    const SettingFinding& finding = m_findings[findingId.toULongLong()];
    if (finding.fault == SettingFault::UnreadEntry) {
        askAboutUnread(ReadError(finding.error));
    } else if (finding.place && m_sections->selectId(toQString(keyOf(finding.place->kind)))) {
        m_panels.at(finding.place->kind)->select(finding.place->id);
    } else {
        m_sections->selectId("constants");
        m_constants->selectId(toQString(finding.key));
    }
}

bool SettingEditor::save() {
    if (m_draft->isChangedOnDisk() &&
        !askToGoAhead(this, m_draft->title(), changedOnDiskText(m_draft->path()), Tr::tr("Replace"))) {
        return false;
    }
    const FileResult<> saved = m_draft->install();
    if (!saved) {
        showFailure(this, saved.error());
    }
    return saved.has_value();
}

void SettingEditor::accept() {
    if (save()) {
        QDialog::accept();
    }
}

void SettingEditor::reject() {
    const SaveAnswer answer = m_draft->undoStack().isClean() ? SaveAnswer::Discard : askToSave(this, m_title->text());
    if (answer == SaveAnswer::Save) {
        accept();
    } else if (answer == SaveAnswer::Discard) {
        QDialog::reject();
    }
}

void editDrafts(Workspace& workspace, QWidget* parent) {
    while (!workspace.drafts().empty()) {
        SettingDraft& draft = *workspace.drafts().front();
        SettingEditor(draft, parent).exec();
        workspace.closeDraft(draft);
    }
}

} // namespace heldenhaus
