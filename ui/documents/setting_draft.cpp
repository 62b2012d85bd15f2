#include "ui/documents/setting_draft.h"

#include "core/files/setting_file.h"
#include "ui/wording/language.h"

namespace heldenhaus {

SettingDraft::SettingDraft(const SettingSource& source, Setting base, const QString& path, SettingStore& store)
    : Document(path, store), m_store(&store), m_base(std::move(base)) {
    show(source);
}

std::function<std::string()> SettingDraft::frozenText() const { return std::bind_front(writeSetting, m_source); }

QString SettingDraft::title() const { return localised(m_source.own.name); }

void SettingDraft::edit(const std::function<void(SettingSource&)>& change) {
    SettingSource edited = m_source;
    change(edited);
    if (edited != m_source) {
        undoStack().push(new Snapshot<SettingSource>(
            m_source, std::move(edited), [this](const SettingSource& value) { show(value); }, Tr::tr("Setting")));
    }
}

FileResult<> SettingDraft::install() {
    m_store->reload();
    SettingSource source = m_source;
    const SettingSource* stored = m_store->library().source(source.own.id);
    if (stored != nullptr) {
        source.own.revision = stored->own.revision;
    }
    if (stored == nullptr || *stored != source) {
        source.own.revision += stored != nullptr ? 1 : 0;
        if (auto saved = m_store->save(source); !saved) {
            return saved;
        }
    }

    markSaved(m_store->pathOf(source.own.id));
    return {};
}

void SettingDraft::show(const SettingSource& source) {
    m_source = source;
    m_result = extended(m_base, m_source);
    m_everything = extended(m_base, {.own = m_source.own});
    emit changed();
}

} // namespace heldenhaus
