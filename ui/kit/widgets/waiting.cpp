#include "ui/kit/widgets/waiting.h"

#include "ui/wording/language.h"

#include <QEventLoop>
#include <QFutureWatcher>
#include <QProgressDialog>
#include <QTimer>

namespace heldenhaus {

bool awaitInWindow(QWidget* parent, const QString& text, const QFuture<void>& work) {
    QEventLoop briefly;
    QFutureWatcher<void> watcher;
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &briefly, &QEventLoop::quit);
    watcher.setFuture(work);
    QTimer::singleShot(std::chrono::milliseconds(500), &briefly, &QEventLoop::quit);
    briefly.exec(QEventLoop::ExcludeUserInputEvents);
    if (work.isFinished()) {
        return true;
    }
    QProgressDialog progress(text, Tr::tr("Cancel"), 0, 0, parent);
    progress.setWindowTitle("Heldenhaus");
    QObject::connect(&watcher, &QFutureWatcherBase::finished, &progress, &QDialog::accept);
    return progress.exec() == QDialog::Accepted;
}

} // namespace heldenhaus
