#include "ui/documents/recovery.h"

#include "core/base/algorithms.h"
#include "core/files/setting_file.h"
#include "ui/storage/campaign/campaign_links.h"
#include "ui/storage/campaign/pending_transfer.h"
#include "ui/storage/system.h"

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>
#include <QtConcurrentRun>

namespace heldenhaus {

namespace {

/// Beside each copy: its title, the file that it belongs to, and what that file held.
QString notePathOf(const QString& copy) {
    return QFileInfo(copy).path() + u'/' + QFileInfo(copy).baseName() + ".origin";
}

void removeCopy(const QString& stem) {
    for (const char* suffix : {".hero", ".campaign", ".setting", ".origin"}) {
        QFile::remove(stem + suffix);
    }
}

} // namespace

Recovery::Recovery(Workspace& workspace, const QString& root)
    : m_workspace(&workspace), m_folder(root + u'/' + QUuid::createUuid().toString(QUuid::Id128)),
      m_lock(m_folder + ".lock") {
    // Not restarted by further changes, so that steady typing is copied too.
    constexpr int delay = 1000;
    m_delay.setSingleShot(true);
    m_delay.setInterval(delay);
    m_lock.setStaleLockTime(0);
    m_writer.setMaxThreadCount(1);
    connect(&m_writing, &QFutureWatcherBase::finished, this, &Recovery::takeOutcome);
    connect(&m_delay, &QTimer::timeout, this, [this] { m_writing.isRunning() ? m_delay.start() : writeCopies(); });
    connect(&workspace, &Workspace::changed, this, [this] {
        dropNeedlessCopies();
        if (!m_delay.isActive()) {
            m_delay.start();
        }
    });
    claimDeadRuns(root);
}

Recovery::~Recovery() {
    m_writer.waitForDone();
    QDir(m_folder).removeRecursively();
}

QString Recovery::defaultRoot() { return userFolder("recovery"); }

void Recovery::claimDeadRuns(const QString& root) {
    for (const QFileInfo& folder : QDir(root).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Time)) {
        auto claim = std::make_unique<QLockFile>(folder.filePath() + ".lock");
        // Whatever the file says, or fails to say: it can be taken exactly if no process holds the system's lock on it.
        claim->setStaleLockTime(1);
        if (!claim->tryLock()) {
            continue;
        }
        const QStringList copies = filesAmong({folder.filePath()}, {"*.hero", "*.campaign", "*.setting"});
        for (const QString& copy : copies) {
            const QJsonObject note =
                QJsonDocument::fromJson(QByteArray::fromStdString(readFile(notePathOf(copy)).value_or(""))).object();
            m_leftovers.push_back({.file = copy,
                                   .title = note["title"].toString(QFileInfo(copy).fileName()),
                                   .origin = note["path"].toString(),
                                   .fingerprint = note["fingerprint"].toString().toLatin1()});
        }
        if (copies.isEmpty()) {
            QDir(folder.filePath()).removeRecursively();
        }
        m_claims.push_back(std::move(claim));
    }
}

FileResult<> Recovery::prepareFolder() {
    if (auto made = makeFolder(QFileInfo(m_folder).path()); !made) {
        return made;
    }
    // The lock comes before the folder, so that no other run takes that for a dead one's.
    if ((!m_lock.isLocked() && !m_lock.tryLock()) || !makeFolder(m_folder)) {
        return std::unexpected(aboutFile(m_folder, Tr::tr("The folder cannot be made.")));
    }
    return {};
}

Recovery::Job Recovery::jobFor(Copy& copy) {
    const Document& document = *copy.document;
    copy.revision = document.revision();
    const QJsonObject note{{"title", document.title()},
                           {"path", document.path()},
                           {"fingerprint", QString::fromLatin1(document.fingerprint())}};
    return [this, note, stem = copy.stem, suffix = document.suffix(), text = document.frozenText()] {
        FileResult<> written = prepareFolder();
        if (written) {
            written = writeFile(stem + ".origin", QJsonDocument(note).toJson());
        }
        return written ? writeFile(stem + u'.' + suffix, text()) : written;
    };
}

/// At once, as a copy that outlived a save would be restored over something newer.
void Recovery::dropNeedlessCopies() {
    std::erase_if(m_copies, [this](const Copy& copy) {
        if (!copy.document.isNull() && copy.document->isModified()) {
            return false;
        }
        m_writer.waitForDone();
        removeCopy(copy.stem);
        return true;
    });
}

void Recovery::writeCopies() {
    dropNeedlessCopies();
    std::vector<Job> jobs;
    for (Document* document : m_workspace->unsaved()) {
        Copy* copy = findIf(m_copies, [&](const Copy& each) { return each.document == document; });
        if (copy == nullptr) {
            copy = &m_copies.emplace_back(
                Copy{.document = document, .stem = m_folder + u'/' + QString::number(++m_lastNumber)});
        }
        if (m_hasFailed || copy->revision != document->revision()) {
            jobs.push_back(jobFor(*copy));
        }
    }
    m_writing.setFuture(QtConcurrent::run(&m_writer, [jobs = std::move(jobs)] {
        FileResult<> outcome;
        for (const Job& job : jobs) {
            if (FileResult<> written = job(); !written) {
                outcome = std::move(written);
            }
        }
        return outcome;
    }));
}

bool Recovery::takeOutcome() {
    const FileResult<> outcome = m_writing.result();
    if (!std::exchange(m_hasFailed, !outcome) && m_hasFailed) {
        emit failed(Tr::tr("Unsaved changes are not protected against a crash. %1").arg(outcome.error()));
    }
    return !m_hasFailed;
}

QStringList Recovery::leftBehind() const {
    QStringList titles;
    std::ranges::transform(m_leftovers, std::back_inserter(titles), &Leftover::title);
    return titles;
}

FileResult<> Recovery::reopen(const Leftover& leftover) {
    const QString path = m_workspace->checkNotOpen(leftover.origin, nullptr) ? leftover.origin : QString();
    if (leftover.file.endsWith(".hero")) {
        auto character = loadArchetype(leftover.file);
        if (!character) {
            return std::unexpected(character.error());
        }
        m_workspace->add(*std::move(character), path).markRecovered(leftover.fingerprint);
        return {};
    }
    if (leftover.file.endsWith(".setting")) {
        const auto source = loadFile(leftover.file, readSettingInPart);
        const auto draft = source ? m_workspace->addDraft(*source, path) : std::unexpected(source.error());
        if (!draft) {
            return std::unexpected(draft.error());
        }
        (*draft)->markRecovered(leftover.fingerprint);
        return {};
    }
    auto campaign = openCampaignFile(leftover.file, leftover.origin.isEmpty() ? leftover.file : leftover.origin);
    if (!campaign || m_workspace->campaign().isModified()) {
        return std::unexpected(
            campaign
                ? Tr::tr("Only one campaign can be open. “%1” is offered again at the next start.").arg(leftover.title)
                : campaign.error());
    }
    m_workspace->setCampaign(std::move(campaign->campaign), path);
    // A transfer that waits in its note has changed the file too, and saving must ask before it undoes that.
    m_workspace->campaign().markRecovered(hasPendingTransfer(path) ? QByteArray() : leftover.fingerprint);
    return {};
}

QStringList Recovery::restore() {
    QStringList failures;
    std::vector<Leftover> restored;
    for (const Leftover& leftover : std::exchange(m_leftovers, {})) {
        if (const auto opened = reopen(leftover)) {
            restored.push_back(leftover);
        } else {
            failures << opened.error();
        }
    }
    // The old copies go only once this run has its own.
    writeCopies();
    if (takeOutcome()) {
        forget(restored);
    }
    return failures;
}

void Recovery::discard() { forget(std::exchange(m_leftovers, {})); }

void Recovery::forget(const std::vector<Leftover>& leftovers) {
    for (const Leftover& leftover : leftovers) {
        QFile::remove(leftover.file);
        QFile::remove(notePathOf(leftover.file));
        QDir().rmdir(QFileInfo(leftover.file).path());
    }
}

} // namespace heldenhaus
