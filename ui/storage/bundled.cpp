#include "ui/storage/bundled.h"

#include "core/bundled/bundled.h"
#include "core/character/rule_book.h"
#include "core/files/setting_file.h"
#include "core/generator/bestiary.h"
#include "core/scripts/campaign_script.h"
#include "core/scripts/character_script.h"
#include "ui/wording/files/file_words.h"
#include "ui/wording/language.h"

#include <QDate>
#include <QFile>
#include <QRegularExpression>

#include <map>
#include <mutex>

namespace heldenhaus {

namespace {

/// In a bundled script, any string may be "English|Deutsch".
std::string bundledScript(const QString& path) {
    static const QRegularExpression bothLanguages(R"re("((?:[^"|\\]|\\.)*)\|((?:[^"\\]|\\.)*)")re");
    QFile file(path);
    const QString text = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    return QString(text)
        .replace(bothLanguages, currentLanguage() == Language::German ? R"("\2")" : R"("\1")")
        .toStdString();
}

Character playScriptAt(const QString& path) {
    const CharacterScript script = readCharacterScript(bundledScript(path)).value();
    const Setting& setting = *builtInLibrary().find(script.setting);
    Character character = newCharacter(setting);
    for (const ScriptStep& step : script.steps) {
        character = apply(character, step.step, setting, Confirmed::Yes).value();
    }
    return character;
}

} // namespace

Campaign sampleCampaign(const Library& library) {
    const CampaignScript script = readCampaignScript(bundledScript(":/sample-campaign.json")).value();
    Campaign campaign = newCampaign(builtInLibrary(), defaultSettingId(), script.seed);
    campaign.name = script.options.name.value_or("");
    for (const CampaignScriptStep& step : script.steps) {
        campaign = apply(campaign, step.step.value(), library, step.confirmed).value();
    }
    return campaign;
}

QStringList bundledArchetypes() { return filesAmong({":/archetypes"}, {"*.json"}); }

QStringList bestiaryPaths(const Library& library) {
    QStringList paths;
    for (const BestiaryEntry& entry : library.creatures()) {
        paths << ":/bestiary/" + toQString(entry.id.str());
    }
    return paths;
}

const BestiaryEntry* bestiaryEntryAt(const QString& path, const Library& library) {
    return path.startsWith(":/bestiary/") ? library.findCreature(path.section(u'/', -1).toStdString()) : nullptr;
}

FileResult<Character> loadAnyArchetype(const QString& path, const Library& library) {
    if (!isBundledPath(path)) {
        return loadArchetype(path);
    }
    if (const BestiaryEntry* entry = bestiaryEntryAt(path, library)) {
        return creatureFrom(*entry, currentLanguage());
    }
    if (!QFile::exists(path)) {
        return std::unexpected(aboutFile(path.section(u'/', -1), Tr::tr("There is no such file.")));
    }
    // Playing a script takes milliseconds, and the party's pages ask at every change.
    static std::mutex guard;
    static std::map<std::pair<QString, Language>, Character> played;
    const std::scoped_lock lock(guard);
    const std::pair key(path, currentLanguage());
    const auto known = played.find(key);
    return known != played.end() ? known->second : played.emplace(key, playScriptAt(path)).first->second;
}

RealDay realToday() { return RealDay(std::chrono::days(QDate(1970, 1, 1).daysTo(QDate::currentDate()))); }

} // namespace heldenhaus
