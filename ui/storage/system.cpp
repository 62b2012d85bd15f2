#include "ui/storage/system.h"

#include <QDir>
#include <QStandardPaths>

#ifdef __MINGW32__
/// A pattern in machine code uses a `thread_local` of Qt's, which MinGW frees before it runs its destructor. A thread
/// that had matched one would crash as it ends.
static void interpretPatterns() { qputenv("QT_ENABLE_REGEXP_JIT", "0"); }
Q_CONSTRUCTOR_FUNCTION(interpretPatterns)
#endif

namespace heldenhaus {

QString userFolder(const QString& name) {
    const QString chosen = QDir::fromNativeSeparators(qEnvironmentVariable("XDG_DATA_HOME"));
    return (QDir::isAbsolutePath(chosen) ? chosen
                                         : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation)) +
           "/heldenhaus/" + name;
}

} // namespace heldenhaus
