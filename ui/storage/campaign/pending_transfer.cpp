#include "ui/storage/campaign/pending_transfer.h"

#include "ui/storage/file_names.h"

#include <QDir>
#include <QFileInfo>
#include <QJsonDocument>
#include <QJsonObject>

namespace heldenhaus {

namespace {

QString transferNoteOf(const QString& campaignPath) { return withEnding(campaignPath, ".transfer"); }

qint64 entriesOver(Money amount, const Character& owner) {
    return std::ranges::count(owner.cash, amount, &CashEntry::amount);
}

} // namespace

FileResult<> noteTransfer(const QString& campaignPath, const std::string& campaignText, const QString& ownerPath,
                          const Character& paid) {
    const Money amount = paid.cash.back().amount;
    const QJsonObject head{{"campaign", QString::fromLatin1(fingerprintOf(readFile(campaignPath).value_or("")))},
                           {"owner", QFileInfo(campaignPath).dir().relativeFilePath(ownerPath)},
                           {"cents", static_cast<qint64>(amount.count)},
                           {"entries", entriesOver(amount, paid)}};
    return writeFile(transferNoteOf(campaignPath),
                     QJsonDocument(head).toJson(QJsonDocument::Compact).toStdString() + '\n' + campaignText);
}

void forgetTransfer(const QString& campaignPath) { QFile::remove(transferNoteOf(campaignPath)); }

std::optional<std::string> campaignAfterTransfer(const QString& campaignPath, const std::string& bytes) {
    const FileResult<std::string> note = readFile(transferNoteOf(campaignPath));
    if (!note) {
        return std::nullopt;
    }
    const std::size_t endOfHead = note->find('\n');
    const QJsonObject head = QJsonDocument::fromJson(QByteArray::fromStdString(note->substr(0, endOfHead))).object();
    if (head["campaign"].toString().toLatin1() != fingerprintOf(bytes)) {
        return std::nullopt;
    }
    const FileResult<Character> owner = loadArchetype(QFileInfo(campaignPath).dir().filePath(head["owner"].toString()));
    const bool isPaid = owner && entriesOver({head["cents"].toInteger()}, *owner) >= head["entries"].toInteger();
    return isPaid ? std::optional(note->substr(endOfHead + 1)) : std::nullopt;
}

bool hasPendingTransfer(const QString& campaignPath) {
    return campaignAfterTransfer(campaignPath, readFile(campaignPath).value_or("")).has_value();
}

FileResult<> finishPendingTransfer(const QString& campaignPath) {
    const std::optional<std::string> text = campaignAfterTransfer(campaignPath, readFile(campaignPath).value_or(""));
    return text ? writeDocument(campaignPath, *text) : FileResult<>();
}

} // namespace heldenhaus
