#include "ui/characters/pages/companions_page.h"

#include "core/generator/bestiary.h"
#include "ui/characters/editor/character_editor.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/number_field.h"
#include "ui/wording/character/description.h"

#include <QDialog>
#include <QShortcut>
#include <QSpinBox>

namespace heldenhaus {

CompanionsPage::CompanionsPage(CharacterController& controller)
    : CataloguePage(controller, Tr::tr("Companions")), m_kind(new EnumFilter<CreatureKind>(Tr::tr("Any kind"))),
      m_take(primaryButton(Tr::tr("Add"),
                           [this] {
                               add(creatureFrom(*library().findCreature(catalogue().currentId().toStdString()),
                                                currentLanguage()));
                           })),
      m_count(numberField(Tr::tr("How many"), 1, Companion::mostOfOneKind)),
      m_edit(button(Tr::tr("Edit…"), [this] { editSelected(); })),
      m_remove(button(Tr::tr("Remove"), [this] { perform(RemoveCompanion{selectedIndex()}); })) {
    explainIn(GuidePage::Creatures, *this);
    taken().setPlaceholder(
        Tr::tr("A mount, an animal, a familiar or followers. They are saved and printed with the character."));
    m_count->setKeyboardTracking(false);
    connect(m_count, &QSpinBox::valueChanged, this, [this](int count) {
        // A half-typed number arrives when its field is disabled, which may be because the companion is gone.
        if (const Companion* chosen = selectedIn(character().companions)) {
            Companion companion = *chosen;
            companion.count = count;
            perform(PutCompanion{companion, selectedIndex()});
        }
    });
    connect(m_kind, &QComboBox::currentIndexChanged, this, &CompanionsPage::showBestiary);
    taken().linkButtons(m_edit, m_remove);
    QPushButton* blank = button(Tr::tr("New creature…"), [this] {
        if (add(newCreature(this->controller().document().setting()))) {
            editSelected();
        }
    });
    arrange({.filter = m_kind,
             .take = {m_take},
             .right = takenPanel(
                 {}, vbox({hbox({fieldLabel(m_count), m_count, m_edit, m_remove, Stretch()}, 6),
                           hbox({blank, button(Tr::tr("From a file…"), [this] { addFromFile(); }), Stretch()}, 6)},
                          6))});
}

const Library& CompanionsPage::library() const { return controller().document().settings().library(); }

void CompanionsPage::showBestiary() {
    Rows rows;
    for (const BestiaryEntry& entry : library().creatures()) {
        rows.push_back({.id = toQString(entry.id.str()),
                        .title = localised(entry.name),
                        .tag = term(entry.creature.kind),
                        .detail = localised(entry.summary),
                        .passesFilter = m_kind->chosen().value_or(entry.creature.kind) == entry.creature.kind,
                        .search = searchTextOf(entry, term(entry.creature.kind)),
                        .isOfOtherEra = !shareAnEra(entry.eras, controller().document().setting().constants.eras)});
    }
    sortByTitle(rows);
    catalogue().setRows(std::move(rows));
}

void CompanionsPage::refresh() {
    showBestiary();
    Rows rows;
    for (const Companion& companion : character().companions) {
        const Description described = describe(*companion.character, companion.character->rules);
        rows.push_back({.id = indexId(rows.size()),
                        .title = withCount(companion.count, described.name),
                        .tag = described.rankAndFolk,
                        .detail = inOneLine(described)});
    }
    taken().setRows(std::move(rows));
    status().hide();
    showSelection();
}

void CompanionsPage::showSelection() {
    const BestiaryEntry* entry =
        catalogue().currentId().isEmpty() ? nullptr : library().findCreature(catalogue().currentId().toStdString());
    QString text;
    if (entry != nullptr) {
        const Character creature = creatureFrom(*entry, currentLanguage());
        text = inOneLine(describe(creature, creature.rules)) + u'\n' + localised(entry->tactics);
    }
    showDetails(entry, text);
    m_take->setEnabled(entry != nullptr);
    const Companion* companion = selectedIn(character().companions);
    enableAll({m_count, m_edit, m_remove}, companion != nullptr);
    const QSignalBlocker blocker(m_count);
    m_count->setValue(companion != nullptr ? companion->count : 1);
}

bool CompanionsPage::add(Character companion) {
    return perform(PutCompanion{{.character = std::make_shared<const Character>(std::move(companion))}}) &&
           taken().selectId(indexId(character().companions.size() - 1));
}

void CompanionsPage::addFromFile() {
    const QString path = askOpenPath(this, Tr::tr("Companion"), "*.hero");
    if (path.isEmpty()) {
        return;
    }
    if (const FileResult<Character> loaded = loadArchetype(path)) {
        add(*loaded);
    } else {
        showFailure(this, loaded.error());
    }
}

// Each change reaches the owner at once, so that a recovery copy has it too.
void CompanionsPage::editSelected() {
    const std::size_t index = selectedIndex();
    Companion companion = character().companions.at(index);
    CharacterDocument document(*companion.character, {}, controller().document().settings());
    QDialog dialog(this);
    dialog.setWindowTitle(Tr::tr("Companion of %1").arg(displayName(character())));
    auto* editor = new CharacterEditor(document, CharacterEditor::Subject::Companion);
    connect(&document, &Document::changed, &dialog, [&] {
        companion.character = std::make_shared<const Character>(document.character());
        if (!perform(PutCompanion{companion, index})) {
            dialog.reject();
        }
    });
    connect(new QShortcut(QKeySequence::Undo, &dialog), &QShortcut::activated, &document.undoStack(),
            &QUndoStack::undo);
    connect(new QShortcut(QKeySequence::Redo, &dialog), &QShortcut::activated, &document.undoStack(),
            &QUndoStack::redo);
    setPaddedLayout(&dialog,
                    vbox({growing(editor), hbox({Stretch(), primaryButton(Tr::tr("Done"), [&] { dialog.accept(); })})}),
                    8);
    dialog.resize(window()->size() - QSize(120, 60));
    editor->focusPage();
    dialog.exec();
}

} // namespace heldenhaus
