#pragma once

#include "ui/storage/setting_store.h"

#include <QUndoStack>

namespace heldenhaus {

/// An open file with its undo. Edit, undo and redo all reach the screen through `changed`.
class Document : public QObject {
    Q_OBJECT

public:
    Document(QString path, const SettingStore& settings);
    Q_DISABLE_COPY_MOVE(Document)
    ~Document() override;

    [[nodiscard]] const SettingStore& settings() const { return *m_settings; }
    /// Empty until it is saved.
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] bool isModified() const { return !m_undo.isClean(); }
    [[nodiscard]] QUndoStack& undoStack() { return m_undo; }
    FileResult<> saveAs(const QString& path);

    /// Of the file as this document last read or wrote it.
    [[nodiscard]] const QByteArray& fingerprint() const { return m_fingerprint; }
    /// A file that is gone does not count, as saving would overwrite nothing.
    [[nodiscard]] bool isChangedOnDisk() const;
    /// For a copy from a crashed run, which knew the file by that fingerprint.
    void markRecovered(const QByteArray& fingerprint);
    /// Rises with each change.
    [[nodiscard]] int revision() const { return m_revision; }

    /// The document in its file's format, with nothing that depends on where that lies.
    [[nodiscard]] std::string text() const { return frozenText()(); }
    /// Gives that text as it is now, at any later time and on any thread.
    [[nodiscard]] virtual std::function<std::string()> frozenText() const = 0;
    /// What a file at that path would hold.
    [[nodiscard]] virtual std::string textFor(const QString& /*path*/) const { return text(); }
    [[nodiscard]] virtual QString title() const = 0;
    /// Without the dot.
    [[nodiscard]] virtual QString suffix() const = 0;

signals:
    void changed();
    /// The path, or whether there are unsaved changes.
    void stateChanged();

protected:
    /// After its file was written other than by `saveAs`.
    void markSaved(const QString& path);

private:
    QString m_path;
    QByteArray m_fingerprint;
    int m_revision = 0;
    const SettingStore* m_settings;
    QUndoStack m_undo;
};

/// An undo step that holds the whole value. Steps in a row with the same `mergeKey` become one, as typing does.
template <class Value> class Snapshot : public QUndoCommand {
public:
    Snapshot(Value before, Value after, std::function<void(const Value&)> show, const QString& text,
             std::optional<int> mergeKey = {})
        : QUndoCommand(text), m_before(std::move(before)), m_after(std::move(after)), m_show(std::move(show)),
          m_mergeKey(mergeKey) {}

    void undo() override { m_show(m_before); }
    void redo() override { m_show(m_after); }
    [[nodiscard]] int id() const override { return m_mergeKey.value_or(-1); }

    bool mergeWith(const QUndoCommand* later) override {
        m_after = dynamic_cast<const Snapshot&>(*later).m_after;
        setObsolete(m_after == m_before);
        return true;
    }

private:
    Value m_before;
    Value m_after;
    std::function<void(const Value&)> m_show;
    std::optional<int> m_mergeKey;
};

} // namespace heldenhaus
