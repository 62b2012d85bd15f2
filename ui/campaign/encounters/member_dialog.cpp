#include "ui/campaign/encounters/member_dialog.h"

#include "core/character/rule_book.h"
#include "core/import/programs/importer.h"
#include "ui/documents/library_index.h"
#include "ui/kit/forms/form.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/storage/bundled.h"
#include "ui/wording/character/character_words.h"
#include "ui/wording/character/description.h"
#include "ui/wording/fight/forecast_words.h"
#include "ui/wording/files/file_words.h"
#include "ui/wording/files/import_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <QApplication>
#include <QClipboard>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>

namespace heldenhaus {

namespace {

class MemberDialog : public QDialog {
public:
    MemberDialog(Workspace& workspace, Side side, QWidget* parent)
        : QDialog(parent), m_workspace(&workspace), m_side(side), m_index(&workspace.library()),
          m_list(new RowList(Tr::tr("Library"), RowShape::TwoLines)),
          m_count(numberField(Tr::tr("How many"), 1, mostCombatants)), m_numbers(plainLabel()),
          m_scanning(mutedLabel(Tr::tr("Scanning…"))), m_add(primaryButton(Tr::tr("Add"), [this] { addSelected(); })) {
        setWindowTitle(side == Side::Foes ? Tr::tr("Add foes") : Tr::tr("Add heroes or allies"));
        m_list->setSelectionMode(QAbstractItemView::ExtendedSelection);
        m_numbers->setFixedHeight(fontMetrics().height() * 3);
        m_numbers->setAlignment(Qt::AlignTop);
        QLineEdit* search = m_list->makeSearchField();
        setPaddedLayout(this, vbox({hbox({growing(search), fieldLabel(m_count), m_count}), growing(m_list), m_numbers,
                                    hbox({button(Tr::tr("Paste a stat block"), [this] { paste(); }), m_scanning,
                                          Stretch(), button(Tr::tr("Cancel"), [this] { reject(); }), m_add})}));
        m_add->setDefault(true);
        connect(m_index, &LibraryIndex::changed, this, &MemberDialog::showEntries);
        connect(m_list, &RowList::currentIdChanged, this, &MemberDialog::showSelected);
        connect(m_list, &RowList::chosen, m_add, &QPushButton::click);
        workspace.scanLibrary();
        resizeWithinScreen(*this, {620, 560});
        search->setFocus();
    }

    [[nodiscard]] const Lineup& chosen() const { return m_chosen; }

private:
    void showEntries() {
        m_scanning->setVisible(m_index->isScanning());
        const QStringList openPaths = m_workspace->openPaths();
        Rows rows;
        // Creatures come first among foes, and last among heroes.
        for (const bool wantsCreatures : {m_side == Side::Foes, m_side != Side::Foes}) {
            for (std::size_t index = 0; index < m_workspace->documents().size(); ++index) {
                if (const CharacterDocument& open = *m_workspace->documents()[index];
                    (open.character().creature() != nullptr || !open.character().isWildCard()) == wantsCreatures) {
                    rows.push_back({.id = indexId(index),
                                    .title = open.title(),
                                    .tag = Tr::tr("open"),
                                    .detail = toQString(open.character().profile[ProfileField::Concept]),
                                    .search = SearchText(open.title().toStdString())});
                }
            }
            for (const LibraryEntry& entry : m_index->entries()) {
                if (entry.damage.isEmpty() && entry.kind.isEmpty() != wantsCreatures &&
                    !openPaths.contains(entry.path)) {
                    rows.push_back({.id = entry.path,
                                    .title = entry.name,
                                    .tag = entry.genres.size() <= 2 ? joined(entry.genres) : QString(),
                                    .detail = entry.detail,
                                    .search = entry.search});
                }
            }
        }
        // What was first before the scan ended, such as one's own hero, is nobody's choice.
        if (m_list->currentIndex().row() == 0 && m_list->selectedIds().size() <= 1) {
            m_list->selectionModel()->clear();
        }
        m_list->setRows(std::move(rows));
        m_list->selectFirstIfNone();
        showSelected();
    }

    [[nodiscard]] FileResult<Character> characterAt(const QString& id) const {
        const auto open = indexIn(id);
        return open ? m_workspace->documents().at(*open)->character()
                    : loadAnyArchetype(id, m_workspace->settings().library());
    }

    void showSelected() {
        const FileResult<Character> character =
            m_list->currentId().isEmpty() ? std::unexpected(QString()) : characterAt(m_list->currentId());
        m_numbers->setText(character ? inOneLine(describe(*character, character->rules)) : character.error());
        m_add->setEnabled(character.has_value());
    }

    void take(const Character& character) {
        m_chosen.push_back({.who = Participant(character), .count = m_count->value(), .side = m_side});
    }

    void addSelected() {
        if (result() == Accepted) {
            return;
        }
        QStringList failures;
        for (const QString& id : m_list->selectedIds()) {
            if (const auto character = characterAt(id)) {
                take(*character);
            } else {
                failures << character.error();
            }
        }
        showFailures(this, failures);
        accept();
    }

    void paste() {
        if (!checkFieldsIn(*this)) {
            return;
        }
        const auto import =
            Importer(m_workspace->settings().library()).read(QApplication::clipboard()->text().toStdString());
        if (!import || import->characters.empty()) {
            showFailure(this, import ? Tr::tr("The clipboard holds no character.")
                                     : readErrorText(Tr::tr("Clipboard"), import.error()));
            return;
        }
        for (const ImportedCharacter& each : import->characters) {
            take(each.character);
            const bool hasDoubts = countRemarks({.characters = {each}}, RemarkGroup::NotUnderstood) > 0;
            // What was not understood stays in sight, with the foe.
            m_chosen.back().notes =
                hasDoubts ? importReport({.characters = {each}}, Tr::tr("Clipboard")).simplified().toStdString()
                          : std::string();
        }
        accept();
    }

    Workspace* m_workspace;
    Side m_side;
    const LibraryIndex* m_index;
    RowList* m_list;
    QSpinBox* m_count;
    QLabel* m_numbers;
    QLabel* m_scanning;
    QPushButton* m_add;
    Lineup m_chosen;
};

Outcome withTemplates(const Character& character, const std::vector<TemplateId>& wanted, const Setting& setting) {
    std::vector<Step> steps;
    for (const TemplateId& id : character.templates) {
        if (!contains(wanted, id)) {
            steps.emplace_back(RemoveTemplate{id});
        }
    }
    for (const TemplateId& id : wanted) {
        if (!contains(character.templates, id)) {
            steps.emplace_back(AddTemplate{id});
        }
    }
    Outcome outcome = character;
    for (auto step = steps.begin(); outcome && step != steps.end(); ++step) {
        outcome = apply(*outcome, *step, setting, Confirmed::Yes);
    }
    return outcome;
}

} // namespace

Lineup askForMembers(Workspace& workspace, Side side, QWidget* parent) {
    MemberDialog dialog(workspace, side, parent);
    dialog.exec();
    return dialog.chosen();
}

bool editMember(Contingent& member, const SettingLibrary& settings, QWidget* parent) {
    const Participant before = member.who;
    const Character& character = before.character();
    const auto installed = settings.find(character.rules.id);
    const Setting& setting = installed ? *installed : character.rules;
    Options options;
    for (const auto& entry : RuleBook(character, setting).all<CreatureTemplate>()) {
        options.emplace_back(entry->id.str(), localised(entry->name));
    }
    std::ranges::sort(options, sortsBefore, &Options::value_type::second);
    std::vector<TemplateId> templates = character.templates;
    std::string name = character.profile[ProfileField::Name];
    const auto build = [&](Form& form) {
        form.text(Tr::tr("Name"), name);
        form.number(Tr::tr("How many"), member.count, 1, mostCombatants);
        form.choice(Tr::tr("Side"), member.side);
        form.checklist(pluralTerm(EntryKind::Template), templates, options);
        form.text(Tr::tr("Notes"), member.notes);
    };
    const auto problem = [&] {
        Outcome changed = withTemplates(character, templates, setting);
        changed =
            changed ? apply(*changed, SetProfile{{{ProfileField::Name, name}}}, setting, Confirmed::Yes) : changed;
        if (changed) {
            member.who = Participant(*changed);
        }
        return changed ? QString() : CharacterWords(character, before.sheet(), setting).objection(changed.error());
    };
    return editInDialog(parent, nameOf(member), build, problem);
}

} // namespace heldenhaus
