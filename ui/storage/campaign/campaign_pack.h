#pragma once

#include "ui/storage/setting_store.h"

#include <functional>

namespace heldenhaus {

struct PackOrder {
    Campaign campaign;
    /// Of its file. Empty if it has none.
    QString path;
    /// It must be new or empty.
    QString folder;
    std::function<FileResult<Character>(const QString&)> characterAt = loadArchetype;
};

struct Pack {
    /// The campaign's copy.
    QString path;
    int characters = 0;
    int settings = 0;
    /// A message for each character or setting that could not be packed.
    QStringList missing;

    [[nodiscard]] QString summary() const;
};

/// Copies a campaign with its characters and the user settings that they need. If it fails, it leaves no files.
FileResult<Pack> packCampaign(PackOrder order, const SettingStore& store);

} // namespace heldenhaus
