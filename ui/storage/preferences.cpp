#include "ui/storage/preferences.h"

#include <QFileInfo>
#include <QLocale>
#include <QStandardPaths>

namespace heldenhaus {

Paper systemPaper() {
    const QLocale::Territory territory = QLocale::system().territory();
    return territory == QLocale::UnitedStates || territory == QLocale::Canada ? Paper::Letter : Paper::A4;
}

QStringList Preferences::recentFiles() const { return m_settings.value("recent").toStringList(); }

void Preferences::addRecentFile(const QString& path) {
    // Each kind has its own places, so that an evening's characters do not push out their campaign.
    constexpr qsizetype mostCampaigns = 5;
    constexpr qsizetype mostOthers = 10;
    QStringList files = QStringList(path) + recentFiles();
    files.removeDuplicates();
    QStringList campaigns;
    QStringList others;
    for (const QString& file : std::as_const(files)) {
        (file.endsWith(".campaign", Qt::CaseInsensitive) ? campaigns : others) << file;
    }
    m_settings.setValue("recent", campaigns.mid(0, mostCampaigns) + others.mid(0, mostOthers));
    setLastFolderTo(path);
}

void Preferences::forgetRecentFile(const QString& path) {
    QStringList files = recentFiles();
    files.removeAll(path);
    m_settings.setValue("recent", files);
}

QString Preferences::lastFolder() const {
    for (const QString& folder :
         {m_settings.value("folder").toString(), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)}) {
        if (QFileInfo(folder).isDir()) {
            return folder;
        }
    }
    return QStandardPaths::writableLocation(QStandardPaths::HomeLocation);
}

void Preferences::setLastFolderTo(const QString& filePath) {
    m_settings.setValue("folder", QFileInfo(filePath).absolutePath());
}

void Preferences::addKnownArchetype(const QString& path) {
    constexpr qsizetype mostKnown = 2000;
    if (const QStringList known = knownArchetypes(); !known.contains(path)) {
        m_settings.setValue("archetypes", QStringList(path) + known.mid(0, mostKnown - 1));
    }
}

std::vector<BookLink> Preferences::bookLinks() const {
    std::vector<BookLink> links;
    for (const QVariant& stored : m_settings.value("books").toList()) {
        const QStringList parts = stored.toStringList();
        links.push_back({parts.value(0).toStdString(), parts.value(1).toStdString(), parts.value(2).toInt()});
    }
    return links;
}

void Preferences::setBookLinks(const std::vector<BookLink>& links) {
    QVariantList stored;
    for (const BookLink& link : links) {
        stored.push_back(QStringList{toQString(link.book), toQString(link.file), QString::number(link.pagesBefore)});
    }
    m_settings.setValue("books", stored);
}

void Preferences::addPrinted(const QStringList& fingerprints) {
    constexpr int most = 200;
    QStringList all = fingerprints + printed();
    all.removeDuplicates();
    m_settings.setValue("printed", all.mid(0, most));
}

} // namespace heldenhaus
