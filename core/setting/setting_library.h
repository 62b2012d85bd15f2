#pragma once

#include "core/setting/setting_check.h"

#include <expected>

namespace heldenhaus {

/// The settings at hand, each resolved against the one that it extends.
class SettingLibrary {
public:
    /// Of two sources with one id, the first counts.
    explicit SettingLibrary(std::vector<SettingSource> sources = {});

    /// Null if there is no such setting, or if its base is missing or extends it in turn.
    [[nodiscard]] std::shared_ptr<const Setting> find(const SettingId& id) const;
    /// By id or by name in either language.
    [[nodiscard]] std::shared_ptr<const Setting> findNamed(std::string_view words) const;
    [[nodiscard]] const SettingSource* source(const SettingId& id) const;
    [[nodiscard]] const std::vector<SettingSource>& sources() const { return m_sources; }
    [[nodiscard]] const std::vector<std::shared_ptr<const Setting>>& settings() const { return m_settings; }

    /// What `source`, which need not be in the library, builds on.
    [[nodiscard]] std::expected<Setting, SettingFinding> baseOf(const SettingSource& source) const;
    /// Those of all that `source` builds on, and then its own.
    [[nodiscard]] JsonLayers layersOf(const SettingSource& source, JsonLayers SettingSource::* kind) const;
    [[nodiscard]] std::vector<SettingFinding> check(const SettingSource& source) const;

private:
    std::vector<SettingSource> m_sources;
    std::vector<std::shared_ptr<const Setting>> m_settings;
};

} // namespace heldenhaus
