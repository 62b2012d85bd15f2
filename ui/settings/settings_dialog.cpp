#include "ui/settings/settings_dialog.h"

#include "core/bundled/bundled.h"
#include "core/files/setting_file.h"
#include "core/setting/setting_edit.h"
#include "ui/entries/book_links.h"
#include "ui/entries/entry_options.h"
#include "ui/entries/rule_forms.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/guide_page.h"
#include "ui/kit/widgets/row_list.h"
#include "ui/settings/setting_editor.h"

#include <QDialog>

namespace heldenhaus {
namespace {

QString settingFilter() { return Tr::tr("Settings") + " (*.setting)"; }

} // namespace

SettingsDialog::SettingsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(&workspace), m_store(&workspace.settings()),
      m_list(new RowList(Tr::tr("Settings"), RowShape::Wrapped)) {
    explainIn(GuidePage::OwnRules, *this);
    setWindowTitle(Tr::tr("Settings"));
    QPushButton* editButton =
        button(Tr::tr("Edit…"), [this] { edit(SettingSource(*m_store->library().source(selected()))); });
    QPushButton* exportButton = button(Tr::tr("Export…"), [this] { exportSelected(); });
    QPushButton* removeButton = button(Tr::tr("Delete"), [this] { removeSelected(); });
    QPushButton* importButton = button(Tr::tr("Import…"), [this] {
        const QString path =
            askOpenPath(this, Tr::tr("Import a setting"), settingFilter() + ";;" + Tr::tr("All files") + " (*)");
        if (!path.isEmpty()) {
            importSetting(path, *m_store, this);
        }
    });
    const auto enable = [=, this] {
        enableAll({editButton, exportButton, removeButton},
                  m_store->library().source(selected()) != nullptr && !m_store->isBuiltIn(selected()));
    };
    connect(m_list, &RowList::currentIdChanged, this, enable);
    connect(m_list, &RowList::chosen, editButton, &QPushButton::click);
    connect(m_store, &SettingStore::changed, this, &SettingsDialog::refresh);
    QLayout* buttons =
        vbox({primaryButton(Tr::tr("New setting…"), [this] { createSetting(); }), editButton, importButton,
              exportButton, removeButton, Stretch(), button(Tr::tr("Books…"), [this] { editBookLinks(this); }),
              button(Tr::tr("Close"), [this] { accept(); })});
    setPaddedLayout(this, vbox({mutedLabel(Tr::tr("A setting of your own extends another, and adds, changes or hides "
                                                  "its folks, edges, gear and numbers.")),
                                growing(hbox({growing(m_list), buttons}, 12))}));
    resizeWithinScreen(*this, {760, 560});
    m_store->reload();
    enable();
}

SettingId SettingsDialog::selected() const { return SettingId(m_list->currentId().toStdString()); }

void SettingsDialog::refresh() {
    Rows rows;
    for (const SettingSource& source : m_store->library().sources()) {
        const SettingSource* base = m_store->library().source(source.extends);
        rows.push_back(
            {.id = toQString(source.own.id.str()),
             .title = localised(source.own.name),
             .tag = m_store->isBuiltIn(source.own.id) ? Tr::tr("built in")
                                                      : Tr::tr("revision %1").arg(source.own.revision),
             .detail = joined({localised(source.own.summary),
                               base != nullptr ? Tr::tr("Extends %1.").arg(localised(base->own.name)) : QString()},
                              " ")});
    }
    for (const QString& problem : m_store->problems()) {
        rows.push_back({.id = "problem " + problem,
                        .detail = problem,
                        .detailTone = Tone::Error,
                        .icon = Icon::Error,
                        .iconTone = Tone::Error});
    }
    m_list->setRows(std::move(rows));
}

void SettingsDialog::createSetting() {
    SettingSource source{.extends = m_store->library().find(selected()) ? selected() : defaultSettingId()};
    const auto build = [&](Form& form) {
        form.text(term(ProfileField::Name), source.own.name);
        form.text(Tr::tr("Summary"), source.own.summary);
        form.entry(Tr::tr("Extends"), source.extends, settingOptions(m_store->library()));
    };
    if (editInDialog(this, Tr::tr("New setting"), build, [&] { return problemIfUnnamed(source.own.name); })) {
        source.own.name = inBoth(source.own.name);
        source.own.summary = inBoth(source.own.summary);

        edit(source);
    }
}

void SettingsDialog::edit(const SettingSource& source) {
    const auto draft = m_workspace->addDraft(source, m_store->pathOf(source.own.id));
    if (!draft) {
        showFailure(this, draft.error());
        return;
    }
    const SettingId id = (*draft)->source().own.id;
    editDrafts(*m_workspace, this);
    m_list->selectId(toQString(id.str()));
}

void SettingsDialog::exportSelected() {
    const QString path =
        askSavePath(this, Tr::tr("Export a setting"), suggestedPath(m_list->currentId(), "setting"), settingFilter());
    if (const auto saved = path.isEmpty() ? FileResult<>() : m_store->exportTo(selected(), path); !saved) {
        showFailure(this, saved.error());
    }
}

void SettingsDialog::removeSelected() {
    QStringList dependents;
    for (const SettingSource& source : m_store->library().sources()) {
        if (source.extends == selected()) {
            dependents << Tr::tr("“%1” extends it and will stop working.").arg(localised(source.own.name));
        }
    }
    const QString question = Tr::tr("Move “%1” to the trash? Characters built in it keep their numbers.")
                                 .arg(localised(m_store->library().source(selected())->own.name));
    if (askToGoAhead(this, Tr::tr("Delete a setting"), question, Tr::tr("Delete"), dependents)) {
        if (const auto removed = m_store->remove(selected()); !removed) {
            showFailure(this, removed.error());
        }
    }
}

QString importSetting(const QString& path, SettingStore& store, QWidget* parent, const Encoding& encoding) {
    const auto source = store.readForImport(path, encoding);
    if (!source) {
        showFailure(parent, source.error());
        return {};
    }
    return installSetting(*source, store, parent);
}

QString installSetting(const SettingSource& source, SettingStore& store, QWidget* parent) {
    QString name = localised(source.own.name);
    if (const SettingSource* old = store.library().source(source.own.id); old != nullptr && *old != source) {
        const QString question =
            Tr::tr("Replace “%1”, revision %2, with “%3”, revision %4?")
                .arg(localised(old->own.name), number(old->own.revision), name, number(source.own.revision));
        if (!askToGoAhead(parent, Tr::tr("Import a setting"), question, Tr::tr("Replace"))) {
            return {};
        }
    }
    if (const auto saved = store.save(source); !saved) {
        showFailure(parent, saved.error());
        return {};
    }
    return name;
}

} // namespace heldenhaus
