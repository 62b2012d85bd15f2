#pragma once

#include "core/setting/setting.h"
#include "ui/documents/document.h"

namespace heldenhaus {

/// One of the user's settings while it is being edited.
class SettingDraft : public Document {
public:
    SettingDraft(const SettingSource& source, Setting base, const QString& path, SettingStore& store);

    [[nodiscard]] const SettingSource& source() const { return m_source; }
    [[nodiscard]] const Setting& base() const { return m_base; }
    /// The setting as characters would see it.
    [[nodiscard]] const Setting& result() const { return m_result; }
    /// The result and the hidden entries.
    [[nodiscard]] const Setting& everything() const { return m_everything; }

    [[nodiscard]] std::function<std::string()> frozenText() const override;
    [[nodiscard]] QString title() const override;
    [[nodiscard]] QString suffix() const override { return "setting"; }

    /// Adds one undo step.
    void edit(const std::function<void(SettingSource&)>& change);
    /// Installs it, with a higher revision if it has changed. It replaces whatever its file holds now.
    FileResult<> install();

private:
    void show(const SettingSource& source);

    SettingStore* m_store;
    SettingSource m_source;
    Setting m_base;
    Setting m_result;
    Setting m_everything;
};

} // namespace heldenhaus
