#include "ui/output/export_formats.h"

#include "core/base/algorithms.h"
#include "core/import/programs/foundry_export.h"
#include "core/import/programs/roll20_export.h"
#include "ui/output/maps/battle_map.h"
#include "ui/output/print/campaign/campaign_prints.h"
#include "ui/output/print/campaign/gazette.h"
#include "ui/output/print/campaign/house_sheet.h"
#include "ui/output/print/character/cards.h"
#include "ui/output/print/character/character_sheet.h"
#include "ui/output/print/character/overview_sheet.h"
#include "ui/output/print/character/power_cards.h"
#include "ui/output/print/character/table_tents.h"
#include "ui/output/print/missing_fonts.h"
#include "ui/output/print/page_output.h"
#include "ui/output/text/html_sheet.h"
#include "ui/output/text/stat_block.h"
#include "ui/output/token_picture.h"
#include "ui/wording/campaign/roster_table.h"
#include "ui/wording/campaign/town_words.h"
#include "ui/wording/files/file_words.h"
#include "ui/wording/language.h"
#include "ui/wording/numbers.h"

#include <set>
#include <stdexcept>

namespace heldenhaus {

namespace {

PaperPages sheets(const ExportJob& job) {
    const QPageSize paper = pageSizeOf(job.paper);
    PaperPages pages;
    const auto add = [&](PaperPages more) { append(pages, std::move(more)); };
    const Overloaded layOut{[&](const ExportedCharacter& each) {
                                add(layOutSheet(each.description(), paper, job.layoutFor(each.character)));
                            },
                            [&](const Campaign& campaign) {
                                add(layOutRoster(campaign, paper));
                                for (const House& house : campaign.houses) {
                                    add(layOutHouse(campaign, house, paper));
                                }
                                add(layOutChronicle(campaign, foldedAfter(-1, campaign), paper));
                            }};
    for (const auto& subject : job.subjects) {
        std::visit(layOut, subject);
    }
    return pages;
}

PaperPages fillableSheets(const ExportJob& job) {
    PaperPages pages;
    for (const ExportedCharacter& each : job.all<ExportedCharacter>()) {
        append(pages, layOutSheet(each.description(), pageSizeOf(job.paper), job.layoutFor(each.character),
                                  Filling::OnScreen));
    }
    return pages;
}

/// Without what the layout leaves out. A card always has its skills and attacks.
Description keptTo(const SheetLayout& layout, Description description) {
    const auto keep = [&](Section section, auto&... lists) {
        if (!contains(layout.sections, section)) {
            (lists.clear(), ...);
        }
    };
    keep(Section::Hindrances, description.hindrances);
    keep(Section::Edges, description.edges);
    keep(Section::Abilities, description.abilities);
    keep(Section::Powers, description.powers, description.itemPowers);
    keep(Section::Gear, description.gear);
    keep(Section::Companions, description.companions);
    return description;
}

std::vector<CardSubject> countedSubjects(const ExportJob& job) {
    std::vector<CardSubject> subjects;
    for (const ExportedCharacter& each : job.all<ExportedCharacter>()) {
        const Description owner = keptTo(job.layoutFor(each.character), each.description());
        subjects.push_back({owner, each.count});
        for (const Description& companion : owner.companions) {
            subjects.push_back({keptTo(job.layoutFor(each.character), companion), companion.count * each.count});
        }
    }
    return subjects;
}

PaperPages withScene(const ExportJob& job, PaperPages pages) {
    if (job.scene) {
        append(pages, layOutScene(*job.scene, pageSizeOf(job.paper), job.mapStyle));
    }
    return pages;
}

template <CardsAcross Across> PaperPages cards(const ExportJob& job) {
    return withScene(job,
                     layOutCards(countedSubjects(job), pageSizeOf(job.paper), Across, SheetStyle(job.sharedLayout())));
}

PaperPages overview(const ExportJob& job) {
    return withScene(job, layOutOverview(countedSubjects(job), job.name, job.notes, pageSizeOf(job.paper),
                                         SheetStyle(job.sharedLayout())));
}

PaperPages tents(const ExportJob& job) {
    return layOutTents(job.descriptions(), pageSizeOf(job.paper), SheetStyle(job.sharedLayout()));
}

PaperPages powerCards(const ExportJob& job) {
    return layOutPowerCards(job.descriptionsWithCompanions(), pageSizeOf(job.paper), SheetStyle(job.sharedLayout()));
}

PaperPages blankSheets(const ExportJob& job) {
    PaperPages pages;
    std::set<SettingId> done;
    for (const ExportedCharacter& each : job.all<ExportedCharacter>()) {
        if (done.insert(each.character.rules.id).second) {
            append(pages, layOutSheet(describeBlank(each.setting ? *each.setting : each.character.rules),
                                      pageSizeOf(job.paper), job.layoutFor(each.character)));
        }
    }
    return pages;
}

std::vector<PlanOwner> chosenPlans(const ExportJob& job) {
    std::vector<PlanOwner> owners = planOwnersOf(std::get<Campaign>(job.subjects.front()));
    std::erase_if(owners, [&](const PlanOwner& each) { return !job.plan.empty() && each.id != job.plan; });
    return owners;
}

std::vector<ShownPlan> plansForPlayers(const ExportJob& job) {
    const PlayersView view(std::get<Campaign>(job.subjects.front()));
    std::vector<ShownPlan> plans;
    for (const PlanOwner& each : chosenPlans(job)) {
        plans.push_back(showPlan(view, each.id));
    }
    std::erase_if(plans, [](const ShownPlan& each) { return floorsOf(*each.plan).empty(); });
    return plans;
}

/// A place of its own may be tonight's surprise, so it comes only when it is asked for.
PaperPages housesForPlayers(const ExportJob& job) {
    const PlayersView view(std::get<Campaign>(job.subjects.front()));
    PaperPages pages;
    for (const PlanOwner& each : chosenPlans(job)) {
        if (each.house != nullptr) {
            append(pages, layOutHouseHandout(view, each.house->id, pageSizeOf(job.paper), job.mapStyle));
        } else if (!job.plan.empty()) {
            append(pages, layOutPlan(showPlan(view, each.id), pageSizeOf(job.paper), job.mapStyle));
        }
    }
    return pages;
}

PaperPages floorPlans(const ExportJob& job) {
    PaperPages pages;
    for (const PlanOwner& each : chosenPlans(job)) {
        append(pages, layOutPlan(showPlan(each, std::get<Campaign>(job.subjects.front())), pageSizeOf(job.paper),
                                 job.mapStyle));
    }
    return pages;
}

PaperPages battleMaps(const ExportJob& job) {
    PaperPages pages;
    for (const ShownPlan& each : plansForPlayers(job)) {
        append(pages, layOutBattleMap(each, pageSizeOf(job.paper), job.mapStyle));
    }
    return pages;
}

PaperPages recap(const ExportJob& job) {
    return layOutGazette(PlayersView(std::get<Campaign>(job.subjects.front())), pageSizeOf(job.paper));
}

template <Markup Kind> QString statBlocks(const ExportJob& job) {
    return joinedWords(
        job.descriptionsWithCompanions(), [](const Description& each) { return statBlock(each, Kind); }, "\n");
}

QString htmlSheets(const ExportJob& job) {
    return htmlPage(job.title(), job.descriptionsWithCompanions(), job.sharedLayout());
}

const Character& onlyCharacterOf(const ExportJob& job) {
    return std::get<ExportedCharacter>(job.subjects.front()).character;
}

QImage roundToken(const ExportJob& job) { return tokenPicture(onlyCharacterOf(job)); }

QString foundryActor(const ExportJob& job) {
    const Character& character = onlyCharacterOf(job);
    const QByteArray token = character.profile.portrait.base64 ? asPng(roundToken(job)).toBase64() : QByteArray();
    return toQString(writeFoundryActor(character, evaluate(character), currentLanguage(), token.toStdString()));
}

QString roll20Character(const ExportJob& job) {
    const Character& character = onlyCharacterOf(job);
    return toQString(writeRoll20Character(character, evaluate(character), currentLanguage()));
}

QByteArray bytesIn(const ExportFormat& format, const ExportJob& job) {
    return format.isPicture() ? asPng(format.picture(job)) : format.text(job, currentLanguage()).toUtf8();
}

/// Decoding drops the byte order mark, by which spreadsheets know UTF-8.
QString roster(const ExportJob& job) {
    return QChar(QChar::ByteOrderMark) + toQString(rosterCsv(std::get<Campaign>(job.subjects.front())));
}

/// Their names follow from the owner's file, so that exporting again replaces them along with it.
FileResult<Exported> saveCompanions(const ExportFormat& format, const QString& ownerPath,
                                    const ExportedCharacter& owner) {
    const QString ending = u'.' + format.suffix;
    const QString stem = ownerPath.chopped(ownerPath.endsWith(ending) ? ending.size() : 0);
    Exported exported;
    for (const ExportedCharacter& companion : owner.companions()) {
        const ExportJob job{.subjects = {companion}};
        const QString name = "companion-" + QString::number(exported.companionFiles.size() + 1) + u'-' + job.title();
        const QString path = withEnding(stem, u'-' + asFileName(name) + ending);
        if (const FileResult<> saved = writeExport(path, bytesIn(format, job)); !saved) {
            return std::unexpected(saved.error());
        }
        exported.companionFiles << path;
    }
    return exported;
}

} // namespace

std::vector<ExportFormat> exportFormats() {
    return {
        {"pdf", "pdf", Tr::tr("Sheet"), Contents::CharactersAndCampaigns, sheets},
        {"fillable", "pdf", Tr::tr("Sheet to fill in on screen"), Contents::Characters, fillableSheets},
        {"cards", "pdf", Tr::tr("Cards, four to a page"), Contents::Party, cards<CardsAcross::Two>},
        {"small-cards", "pdf", Tr::tr("Cards, nine to a page"), Contents::Party, cards<CardsAcross::Three>},
        {"overview", "pdf", Tr::tr("Overview"), Contents::Party, overview},
        {"tents", "pdf", Tr::tr("Table tents"), Contents::Party, tents},
        {"powers", "pdf", Tr::tr("Power cards"), Contents::Party, powerCards},
        {"blank", "pdf", Tr::tr("Blank sheet"), Contents::Settings, blankSheets},
        {"houses", "pdf", Tr::tr("Houses, for players"), Contents::OneCampaign, housesForPlayers},
        {"plans", "pdf", Tr::tr("Floor plans, with what is hidden"), Contents::OneCampaign, floorPlans},
        {"battle-map", "pdf", Tr::tr("Battle map"), Contents::OneCampaign, battleMaps},
        {"map", "png", Tr::tr("Maps as pictures"), Contents::OneCampaign, MapFile::Png},
        {"uvtt", "dd2vtt", Tr::tr("Maps for virtual tabletops"), Contents::OneCampaign, MapFile::UniversalVtt},
        {"recap", "pdf", Tr::tr("Gazette"), Contents::OneCampaign, recap},
        {"text", "txt", Tr::tr("Stat block as text"), Contents::Characters, statBlocks<Markup::Plain>},
        {"markdown", "md", Tr::tr("Stat block as Markdown"), Contents::Characters, statBlocks<Markup::Markdown>},
        {"html", "html", Tr::tr("Sheet as HTML"), Contents::Characters, htmlSheets},
        {"foundry", "json", Tr::tr("Foundry actor"), Contents::OneCharacter, foundryActor},
        {"roll20", "json", Tr::tr("Roll20 character"), Contents::OneCharacter, roll20Character},
        {"token", "png", Tr::tr("Round token"), Contents::OneCharacter, roundToken},

        {"csv", "csv", Tr::tr("Roster as CSV"), Contents::OneCampaign, roster},
    };
}

QString nothingToPrintText(const ExportFormat& format) {
    return Tr::tr("There is nothing here to print as “%1”.").arg(format.title);
}

ExportFormat exportFormat(const QString& key) {
    const std::vector<ExportFormat> formats = exportFormats();
    if (const ExportFormat* format = findBy(formats, &ExportFormat::key, key)) {
        return *format;
    }
    throw std::out_of_range("no export format " + key.toStdString());
}

QString ExportFormat::text(const ExportJob& job, Language language) const {
    const InLanguage scope(language);
    return std::get<TextWriter>(writer)(job);
}

PaperPages ExportFormat::pages(const ExportJob& job) const { return std::get<PageWriter>(writer)(job); }

FileResult<Exported> ExportFormat::save(const QString& path, const ExportJob& job, Language language) const {
    const InLanguage scope(language);
    if (const MapFile* kind = std::get_if<MapFile>(&writer)) {
        const std::vector<ShownPlan> plans = plansForPlayers(job);
        const auto saved = plans.empty() ? std::unexpected(aboutFile(path, nothingToPrintText(*this)))
                                         : saveMaps(path, plans, *kind, job.mapStyle);
        return saved ? FileResult<Exported>(Exported{.maps = *saved}) : std::unexpected(saved.error());
    }
    const bool hasPages = std::holds_alternative<PageWriter>(writer);
    const PaperPages laidOut = hasPages ? pages(job) : PaperPages();
    if (hasPages && laidOut.empty()) {
        return std::unexpected(aboutFile(path, nothingToPrintText(*this)));
    }
    const FileResult<> saved =
        hasPages ? savePdf(path, laidOut, pageSizeOf(job.paper), job.title()) : writeExport(path, bytesIn(*this, job));
    if (!saved) {
        return std::unexpected(saved.error());
    }
    if (contents == Contents::OneCharacter) {
        return saveCompanions(*this, path, std::get<ExportedCharacter>(job.subjects.front()));
    }
    return Exported{.warning = hasPages ? missingFontWarning(laidOut) : QString()};
}

} // namespace heldenhaus
