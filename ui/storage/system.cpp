#include "ui/storage/system.h"

#include <QDir>
#include <QStandardPaths>

namespace heldenhaus {

QString userFolder(const QString& name) {
    const QString chosen = QDir::fromNativeSeparators(qEnvironmentVariable("XDG_DATA_HOME"));
    return (QDir::isAbsolutePath(chosen) ? chosen
                                         : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) +
           "/heldenhaus/" + name;
}

} // namespace heldenhaus
