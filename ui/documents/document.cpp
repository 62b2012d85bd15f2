#include "ui/documents/document.h"

#include <QFileInfo>

namespace heldenhaus {

Document::Document(QString path, const SettingStore& settings)
    : m_path(std::move(path)),
      m_fingerprint(m_path.isEmpty() ? QByteArray() : fingerprintOf(readFile(m_path).value_or(""))),
      m_settings(&settings) {
    connect(this, &Document::changed, this, [this] { ++m_revision; });
    connect(&m_undo, &QUndoStack::cleanChanged, this, &Document::stateChanged);
}

// A stack that is being destroyed reports itself clean.
Document::~Document() { m_undo.disconnect(this); }

bool Document::isChangedOnDisk() const {
    return QFileInfo::exists(m_path) && fingerprintOf(readFile(m_path).value_or("")) != m_fingerprint;
}

void Document::markRecovered(const QByteArray& fingerprint) {
    m_fingerprint = fingerprint;
    m_undo.resetClean();
}

FileResult<> Document::saveAs(const QString& path) {
    FileResult<> saved = writeDocument(path, textFor(path));
    if (saved) {
        markSaved(path);
    }
    return saved;
}

void Document::markSaved(const QString& path) {
    m_fingerprint = fingerprintOf(readFile(path).value_or(""));
    m_path = QFileInfo(path).absoluteFilePath();
    m_undo.setClean();
    emit stateChanged();
}

} // namespace heldenhaus
