#pragma once

#include "ui/wording/numbers.h"

#include <QSettings>
#include <QStringList>

namespace heldenhaus {

KEYED_ENUM(Theme, (Light, "light"), (Dark, "dark"));

KEYED_ENUM(MapStyle, (Colour, "colour"), (Ink, "ink"));
KEYED_ENUM(Paper, (A4, "a4"), (Letter, "letter"));

/// The paper that is usual where the user lives.
Paper systemPaper();

/// The user's own PDF of a book that entries name.
struct BookLink {
    std::string book;
    std::string file;
    /// How many pages of the file come before the one that is numbered 1.
    int pagesBefore = 0;
};

/// What the window remembers between runs. A choice that is not made, or not readable, follows the system.
class Preferences {
public:
    template <KeyedEnum E> [[nodiscard]] std::optional<E> choice() const {
        return enumFromKey<E>(m_settings.value(keyFor(E{})).toString().toStdString());
    }
    template <KeyedEnum E> void setChoice(std::optional<E> value) {
        m_settings.setValue(keyFor(E{}), value ? toQString(keyOf(*value)) : QString());
    }
    [[nodiscard]] MapStyle mapStyle() const { return choice<MapStyle>().value_or(MapStyle::Colour); }
    [[nodiscard]] Paper paper() const { return choice<Paper>().value_or(systemPaper()); }

    [[nodiscard]] QStringList recentFiles() const;
    void addRecentFile(const QString& path);
    void forgetRecentFile(const QString& path);
    [[nodiscard]] QStringList libraryFolders() const { return m_settings.value("library").toStringList(); }
    void setLibraryFolders(const QStringList& folders) { m_settings.setValue("library", folders); }

    /// Those that were saved or opened here. The library lists them wherever they lie.
    [[nodiscard]] QStringList knownArchetypes() const { return m_settings.value("archetypes").toStringList(); }
    void addKnownArchetype(const QString& path);

    [[nodiscard]] std::vector<BookLink> bookLinks() const;
    void setBookLinks(const std::vector<BookLink>& links);

    /// The one that was open last. Empty if that had no file.
    [[nodiscard]] QString lastCampaign() const { return m_settings.value("campaign").toString(); }
    void setLastCampaign(const QString& path) { m_settings.setValue("campaign", path); }

    /// Where file dialogs start.
    [[nodiscard]] QString lastFolder() const;
    void setLastFolderTo(const QString& filePath);

    /// The setting of the last new character.
    [[nodiscard]] SettingId lastSetting() const {
        return SettingId(m_settings.value("setting").toString().toStdString());
    }
    void setLastSetting(const SettingId& id) { m_settings.setValue("setting", toQString(id.str())); }

    [[nodiscard]] QString layout() const { return m_settings.value("layout").toString(); }
    void setLayout(const QString& keyOrPath) { m_settings.setValue("layout", keyOrPath); }

    /// Fingerprints of the characters that were printed last.
    [[nodiscard]] QStringList printed() const { return m_settings.value("printed").toStringList(); }
    void addPrinted(const QStringList& fingerprints);

    [[nodiscard]] QByteArray windowGeometry() const { return m_settings.value("geometry").toByteArray(); }
    void setWindowGeometry(const QByteArray& geometry) { m_settings.setValue("geometry", geometry); }

private:
    static QString keyFor(Language /*tag*/) { return "language"; }
    static QString keyFor(Theme /*tag*/) { return "theme"; }
    static QString keyFor(MapStyle /*tag*/) { return "map_style"; }
    static QString keyFor(Paper /*tag*/) { return "paper"; }
    static QString keyFor(WeightUnit /*tag*/) { return "weight"; }

    QSettings m_settings{QSettings::IniFormat, QSettings::UserScope, "heldenhaus", "heldenhaus"};
};

} // namespace heldenhaus
