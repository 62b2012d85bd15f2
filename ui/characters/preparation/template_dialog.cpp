#include "ui/characters/preparation/template_dialog.h"

#include "core/base/algorithms.h"
#include "ui/documents/character_controller.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/wording/terms.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>

namespace heldenhaus {

namespace {

class TemplateDialog : public QDialog {
public:
    TemplateDialog(const std::vector<CharacterDocument*>& documents, const CharacterDocument* ticked, QWidget* parent)
        : QDialog(parent), m_templates(new RowList(pluralTerm(EntryKind::Template), RowShape::Wrapped)),
          m_changes(new RowList(Tr::tr("What changes"), RowShape::Wrapped)),
          m_apply(primaryButton({}, [this] { applyToTicked(); })) {
        setWindowTitle(pluralTerm(EntryKind::Template));
        auto* all = new QCheckBox(Tr::tr("All open characters"));
        QBoxLayout* boxes = vbox({all}, 4);
        for (CharacterDocument* document : documents) {
            auto* box =
                new QCheckBox(withoutMnemonic(fontMetrics().elidedText(document->title(), Qt::ElideRight, 150)));
            box->setChecked(document == ticked);
            connect(box, &QCheckBox::toggled, this, &TemplateDialog::showChanges);
            connect(all, &QCheckBox::clicked, box, &QCheckBox::setChecked);
            boxes->addWidget(box);
            m_subjects.emplace_back(document, box);
        }
        boxes->addStretch();
        auto* subjects = new QWidget;
        subjects->setLayout(boxes);
        QWidget* subjectArea = scrolling(subjects);
        m_changes->setSelectionMode(QAbstractItemView::NoSelection);
        m_changes->setPlaceholder(Tr::tr("Choose a template, and tick who gets it."));
        connect(m_templates, &RowList::currentIdChanged, this, &TemplateDialog::showChanges);
        connect(m_templates, &RowList::chosen, m_apply, &QPushButton::click);
        QLineEdit* search = m_templates->makeSearchField();
        setPaddedLayout(this,
                        vbox({growing(hbox({growing(vbox({search, m_templates}), 4), growing(subjectArea, 3),
                                            growing(vbox({headingLabel(m_changes->accessibleName()), m_changes}), 4)},
                                           12)),
                              hbox({Stretch(), button(Tr::tr("Cancel"), [this] { reject(); }), m_apply})}));
        subjectArea->setHidden(documents.size() == 1 && documents.front() == ticked);
        resizeWithinScreen(*this, {900, 540});
        showTemplates();
        showChanges();
        search->setFocus();
    }

private:
    void showTemplates() {
        std::map<TemplateId, Row> byId;
        for (const auto& [document, box] : m_subjects) {
            for (const auto& entry : RuleBook(document->character(), document->setting()).all<CreatureTemplate>()) {
                Row& row = byId.try_emplace(entry->id, Row{.id = toQString(entry->id.str()),
                                                           .title = localised(entry->name),
                                                           .detail = localised(entry->summary),
                                                           .search = searchTextOf(*entry)})
                               .first->second;
                if (contains(document->character().templates, entry->id)) {
                    row.icon = Icon::Check;
                }
            }
        }
        Rows rows;
        std::ranges::transform(byId, std::back_inserter(rows), [](const auto& each) { return each.second; });
        sortByTitle(rows);
        m_templates->setRows(std::move(rows));
    }

    /// It comes off only if all who are ticked have it.
    [[nodiscard]] std::vector<std::pair<CharacterDocument*, Step>> steps() const {
        const TemplateId id(m_templates->currentId().toStdString());
        std::vector<std::pair<CharacterDocument*, Step>> adding;
        std::vector<std::pair<CharacterDocument*, Step>> removing;
        for (const auto& [document, box] : m_subjects) {
            if (!box->isChecked() || id.empty()) {
                continue;
            }
            if (contains(document->character().templates, id)) {
                removing.emplace_back(document, RemoveTemplate{id});
            } else {
                adding.emplace_back(document, AddTemplate{id});
            }
        }
        return adding.empty() ? removing : adding;
    }

    void showChanges() {
        Rows rows;
        bool isPossible = false;
        bool removes = false;
        for (const auto& [document, step] : steps()) {
            const Character& before = document->character();
            const Outcome after = apply(before, step, document->setting(), Confirmed::Yes);
            rows.push_back(
                {.id = indexId(rows.size()),
                 .title = document->title(),
                 .detail =
                     after ? describeDifference(before, *after, document->setting()).join(u'\n')
                           : CharacterWords(before, document->sheet(), document->setting()).objection(after.error()),
                 .detailTone = after ? Tone::Normal : Tone::Error});
            isPossible = isPossible || after.has_value();
            removes = std::holds_alternative<RemoveTemplate>(step);
        }
        m_changes->setRows(std::move(rows));
        m_apply->setText(removes ? Tr::tr("Take off") : Tr::tr("Apply"));
        m_apply->setEnabled(isPossible);
    }

    void applyToTicked() {
        for (const auto& [document, step] : steps()) {
            CharacterController(*document, this).perform(step);
        }
        accept();
    }

    std::vector<std::pair<CharacterDocument*, QCheckBox*>> m_subjects;
    RowList* m_templates;
    RowList* m_changes;
    QPushButton* m_apply;
};

} // namespace

void askForTemplates(const std::vector<CharacterDocument*>& documents, const CharacterDocument* ticked,
                     QWidget* parent) {
    TemplateDialog(documents, ticked, parent).exec();
}

} // namespace heldenhaus
