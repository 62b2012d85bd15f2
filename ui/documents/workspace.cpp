#include "ui/documents/workspace.h"

#include "core/base/algorithms.h"
#include "core/bundled/bundled.h"
#include "core/campaign/apply.h"
#include "core/files/archetype_file.h"
#include "core/files/setting_file.h"
#include "ui/documents/library_index.h"
#include "ui/documents/seeds.h"
#include "ui/storage/bundled.h"
#include "ui/storage/preferences.h"
#include "ui/wording/campaign/estate_words.h"
#include "ui/wording/character/rule_words.h"
#include "ui/wording/files/file_words.h"

#include <QFileInfo>

namespace heldenhaus {

Workspace::Workspace(SettingStore& settings) : m_settings(&settings) {
    newCampaign();
    setArea(Area::Characters);
}

void Workspace::showCampaign() {
    const Area first = m_campaign->campaign().fight ? Area::Encounters : Area::Adventurers;
    setArea(m_area == Area::Characters ? first : m_area);
}

void Workspace::newCampaign() {
    const Campaign empty = heldenhaus::newCampaign(m_settings->library(), defaultSettingId(), freshSeed());
    setCampaign(
        apply(empty, SetCampaignOptions{.hasEconomy = true, .language = currentLanguage()}, m_settings->library())
            .value(),
        {});
}

void Workspace::setCampaign(Campaign campaign, const QString& path) {
    const auto old =
        std::exchange(m_campaign, std::make_unique<CampaignDocument>(std::move(campaign), path, *m_settings));
    m_undoGroup.addStack(&m_campaign->undoStack());
    connect(m_campaign.get(), &Document::changed, this, &Workspace::changed);
    connect(m_campaign.get(), &Document::stateChanged, this, &Workspace::changed);
    emit campaignReplaced();
    showCampaign();
}

FileResult<SettingDraft*> Workspace::addDraft(SettingSource source, const QString& path) {
    auto base = m_settings->library().baseOf(source);
    if (!base) {
        return std::unexpected(localised(source.own.name) + ": " +
                               settingFindingText(base.error(), RuleWords(source.own)));
    }
    if (path.isEmpty()) {
        source.own.id = m_settings->freshSettingId(toQString(source.own.name.en));
    }
    SettingDraft& draft =
        *m_drafts.emplace_back(std::make_unique<SettingDraft>(source, *std::move(base), path, *m_settings));
    connect(&draft, &Document::changed, this, &Workspace::changed);
    connect(&draft, &Document::stateChanged, this, &Workspace::changed);
    return &draft;
}

void Workspace::closeDraft(const SettingDraft& draft) {
    std::erase_if(m_drafts, [&](const auto& each) { return each.get() == &draft; });
    emit changed();
}

std::vector<Document*> Workspace::unsaved() const {
    std::vector<Document*> all;
    std::ranges::transform(m_documents, std::back_inserter(all), &std::unique_ptr<CharacterDocument>::get);
    all.push_back(m_campaign.get());
    std::ranges::transform(m_drafts, std::back_inserter(all), &std::unique_ptr<SettingDraft>::get);
    std::erase_if(all, [](const Document* document) { return !document->isModified(); });
    return all;
}

void Workspace::setArea(Area area) {
    m_area = area;
    m_undoGroup.setActiveStack(active() != nullptr ? &active()->undoStack() : nullptr);
    emit changed();
}

Document* Workspace::active() const {
    return m_area == Area::Characters ? static_cast<Document*>(m_current) : m_campaign.get();
}

void Workspace::activate(Document& document) {
    if (auto* character = dynamic_cast<CharacterDocument*>(&document)) {
        setCurrent(character);
    } else {
        showCampaign();
    }
}

FileResult<> Workspace::checkNotOpen(const QString& path, const Document* saving) const {
    const bool isCampaign = QFileInfo::exists(path) && QFileInfo(path) == QFileInfo(m_campaign->path());
    const Document* other = isCampaign ? static_cast<Document*>(m_campaign.get()) : documentAt(path);
    if (other == nullptr || other == saving) {
        return {};
    }
    return std::unexpected(aboutFile(
        path, Tr::tr("This file is open as “%1”. Close that first, or choose another name.").arg(other->title())));
}

CharacterDocument* Workspace::documentAt(const QString& path) const {
    const QFileInfo wanted(path);
    const auto* found = findIf(
        m_documents, [&](const auto& document) { return wanted.exists() && QFileInfo(document->path()) == wanted; });
    return found != nullptr ? found->get() : nullptr;
}

FileResult<Character> Workspace::characterAt(const QString& path) const {
    const CharacterDocument* document = documentAt(path);
    return document != nullptr ? document->character() : loadAnyArchetype(path, settings().library());
}

QStringList Workspace::openPaths() const {
    QStringList paths;
    std::ranges::transform(m_documents, std::back_inserter(paths), &Document::path);
    return paths;
}

const LibraryIndex& Workspace::library() {
    if (m_library == nullptr) {
        m_library = new LibraryIndex(settings(), this);
    }
    return *m_library;
}

void Workspace::scanLibrary() {
    std::ignore = library();
    m_library->setFolders(Preferences().libraryFolders(), Preferences().knownArchetypes());
}

void Workspace::forgetLibrary() { delete std::exchange(m_library, nullptr); }

CharacterDocument& Workspace::add(Character character, const QString& path) {
    CharacterDocument& document =
        *m_documents.emplace_back(std::make_unique<CharacterDocument>(std::move(character), path, *m_settings));
    m_undoGroup.addStack(&document.undoStack());
    document.findHomeBy(
        [this](const QString& file) { return describeHome(PlayersView(m_campaign->campaign()), file); });
    connect(&document, &CharacterDocument::changed, this, &Workspace::changed);
    connect(&document, &CharacterDocument::stateChanged, this, &Workspace::changed);
    setCurrent(&document);
    return document;
}

FileResult<> Workspace::open(const QString& path, const Encoding& encoding) {
    if (CharacterDocument* document = documentAt(path)) {
        setCurrent(document);
        return {};
    }
    auto character =
        isBundledPath(path) ? loadAnyArchetype(path, settings().library()) : loadFile(path, readArchetype, encoding);
    if (!character) {
        return std::unexpected(character.error());
    }
    add(*std::move(character), isBundledPath(path) ? QString() : QFileInfo(path).absoluteFilePath());
    return {};
}

void Workspace::duplicate(const CharacterDocument& original) {
    Character copy = original.character();
    copy.profile[ProfileField::Name] = Tr::tr("%1 (copy)").arg(original.title()).toStdString();
    addUnsaved(std::move(copy));
}

void Workspace::close(CharacterDocument& document) {
    const auto place = std::ranges::find(m_documents, &document, &std::unique_ptr<CharacterDocument>::get);
    // It lives until the views have let go of it.
    const std::unique_ptr<CharacterDocument> closed = std::move(*place);
    const auto next = m_documents.erase(place);
    CharacterDocument* neighbour = nullptr;
    if (!m_documents.empty()) {
        neighbour = next != m_documents.end() ? next->get() : m_documents.back().get();
    }
    setCurrent(m_current == &document ? neighbour : m_current);
}

void Workspace::setCurrent(CharacterDocument* document) {
    m_current = document;
    setArea(Area::Characters);
}

} // namespace heldenhaus
