#pragma once

#include "ui/documents/workspace.h"

#include <QFutureWatcher>
#include <QLockFile>
#include <QPointer>
#include <QThreadPool>
#include <QTimer>

namespace heldenhaus {

/// Keeps a copy of every document with unsaved changes, and finds the copies that a crashed run has left.
/// Each run has a folder of its own, under a lock that only a dead run loses.
class Recovery : public QObject {
    Q_OBJECT

public:
    explicit Recovery(Workspace& workspace, const QString& root = defaultRoot());
    Q_DISABLE_COPY_MOVE(Recovery)
    /// An orderly end has asked about each document, so its copies go.
    ~Recovery() override;

    static QString defaultRoot();

    /// The titles of what dead runs have left. No other run is offered them while this one lives.
    [[nodiscard]] QStringList leftBehind() const;
    /// Opens them as changed documents. What cannot be opened now stays on disk; the messages say why.
    QStringList restore();
    void discard();

signals:
    /// Once, until copies can be written again.
    void failed(const QString& message);

private:
    using Job = std::function<FileResult<>()>;
    struct Copy {
        QPointer<Document> document;
        QString stem;
        int revision = -1;
    };
    struct Leftover {
        QString file;
        QString title;
        QString origin;
        QByteArray fingerprint;
    };

    void claimDeadRuns(const QString& root);
    void dropNeedlessCopies();
    /// Hands the changed documents to the writing thread.
    void writeCopies();
    [[nodiscard]] Job jobFor(Copy& copy);
    [[nodiscard]] FileResult<> prepareFolder();
    /// False if a copy could not be written.
    bool takeOutcome();
    FileResult<> reopen(const Leftover& leftover);
    static void forget(const std::vector<Leftover>& leftovers);

    Workspace* m_workspace;
    QString m_folder;
    QLockFile m_lock;
    QTimer m_delay;
    /// One thread of its own, as a forecast may keep the shared ones busy.
    QThreadPool m_writer;
    QFutureWatcher<FileResult<>> m_writing;
    std::vector<Copy> m_copies;
    int m_lastNumber = 0;
    bool m_hasFailed = false;
    std::vector<std::unique_ptr<QLockFile>> m_claims;
    std::vector<Leftover> m_leftovers;
};

} // namespace heldenhaus
