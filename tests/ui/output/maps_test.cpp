#include "core/floor_plan/plan_key.h"
#include "tests/ui/support/campaign_fixtures.h"
#include "tests/ui/support/printed.h"
#include "ui/output/export_formats.h"
#include "ui/output/maps/battle_map.h"
#include "ui/output/print/page_output.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <QTest>

namespace heldenhaus::tests {

class MapsTest : public QObject {
    Q_OBJECT

    static PlanId innId() { return PlanId("Inn"); }
    static CampaignStep adding(FloorPlan part) { return EditPlan{innId(), AddToPlan{std::move(part)}}; }
    static Space room(const char* type, Frame frame) {
        return spaceOf(builtInPlanStock().typeOf(SpaceTypeId(type)), 0, frame);
    }

    /// A taproom of 4 × 3 with a door, a window and a fire.
    static Campaign inn(std::vector<CampaignStep> more = {}) {
        more.insert(more.begin(),
                    {PutPlace{.name = "Inn"}, adding({.spaces = {room("taproom", {0, 0, 4, 3})},
                                                      .openings = {{OpeningKind::Door, 0, {{1, 2}, Direction::South}},
                                                                   {OpeningKind::Window, 0, {{0, 1}, Direction::West}}},
                                                      .furniture = {{SymbolId("fireplace"), 0, {2, 0}}}})});
        return millbrook(more);
    }

    static Campaign innWithSecrets() {
        return inn({adding({.spaces = {room("tomb", {4, 0, 2, 2})},
                            .openings = {{OpeningKind::Door, 0, {{4, 0}, Direction::West}}},
                            .furniture = {{SymbolId("brazier"), 0, {10, 2}}}}),
                    EditPlan{innId(), DescribeSpace{.space = SpaceId("tomb"), .label = "Hushroom", .isHidden = true}},
                    EditPlan{innId(), DescribeSpace{.space = SpaceId("taproom"),
                                                    .readAloud = "<b>Smoke</b> & ale",
                                                    .note = "Hushnote"}}});
    }

    static ExportJob jobFor(const Campaign& campaign) {
        return {.subjects = {campaign}, .plan = campaign.places.front().id};
    }

    static QByteArray fileOf(const QString& format, const Campaign& campaign) {
        const QTemporaryDir folder;
        std::ignore = exportFormat(format).save(folder.filePath("maps"), jobFor(inn()), Language::English);
        const QStringList files =
            exportFormat(format).save(folder.filePath("maps"), jobFor(campaign), Language::English).value().maps;
        return files.size() == 1 && files.front().contains("Inn - Ground floor.") ? bytesOf(files.front())
                                                                                  : QByteArray();
    }

    static QString lettersOf(const QString& format, const ExportJob& job) {
        return lettersIn(printed(exportFormat(format).pages(job), Paper::A4));
    }

private slots:
    static void onlyTheGameMastersPlanHasWhatIsHidden() {
        const QString own = lettersOf("plans", jobFor(innWithSecrets()));
        QVERIFY(own.contains("2Hushroom(hidden)") && own.contains("Note:Hushnote") && own.contains("<b>Smoke</b>&ale"));
        for (const char* format : {"houses", "battle-map"}) {
            QCOMPARE(lettersOf(format, jobFor(innWithSecrets())), lettersOf(format, jobFor(inn())));
        }
        for (const char* format : {"map", "uvtt"}) {
            QVERIFY(fileOf(format, inn()).size() > 1000 && fileOf(format, innWithSecrets()) == fileOf(format, inn()));
        }
        QVERIFY(exportFormat("houses").pages({.subjects = {inn()}}).empty());
    }

    static void aVirtualTabletopGetsWallsThatStopAtEachPortal() {
        const QJsonObject map = QJsonDocument::fromJson(fileOf("uvtt", inn())).object();
        const QImage picture = QImage::fromData(QByteArray::fromBase64(map["image"].toString().toLatin1()));
        QCOMPARE(map["resolution"]["pixels_per_grid"].toInt(), 100);
        QCOMPARE(picture.size(),
                 QSize(map["resolution"]["map_size"]["x"].toInt(), map["resolution"]["map_size"]["y"].toInt()) * 100);
        const auto pointOf = [](const QJsonValue& each) { return QPointF(each["x"].toDouble(), each["y"].toDouble()); };
        qreal length = 0;
        QList<QPointF> ends;
        for (const auto wall : map["line_of_sight"].toArray()) {
            const QJsonArray points = wall.toArray();
            ends << pointOf(points.first()) << pointOf(points.last());
            for (int index = 1; index < points.size(); ++index) {
                const QLineF piece(pointOf(points[index - 1]), pointOf(points[index]));
                length += piece.length();
                QVERIFY(qGray(picture.pixel((piece.center() * 100).toPoint())) < 60);
            }
        }
        const QJsonArray portals = map["portals"].toArray();
        for (const QJsonValue portal : portals) {
            QVERIFY(ends.removeOne(pointOf(portal["bounds"][0])) && ends.removeOne(pointOf(portal["bounds"][1])));
            length += QLineF(pointOf(portal["bounds"][0]), pointOf(portal["bounds"][1])).length();
        }
        QVERIFY(ends.isEmpty() && qFuzzyCompare(length, 14));
        QVERIFY(portals.at(0)["closed"].toBool() && !portals.at(1)["closed"].toBool());
        QCOMPARE(map["lights"][0]["range"].toInt(), 3);
    }

    static void aBattleMapHasAnInchForEachSquare() {
        const QTemporaryDir folder;
        for (const Paper paper : allOf<Paper>()) {
            const Campaign campaign = inn();
            const PaperPages pages = layOutBattleMap(showPlan(PlayersView(campaign), campaign.places.front().id),
                                                     pageSizeOf(paper), MapStyle::Ink);
            QCOMPARE(pages.size(), 1U);
            QVERIFY(savePdf(folder.filePath("map.pdf"), pages, pageSizeOf(paper), {}).has_value());
            const QImage page =
                QImage::fromData(outputOf("pdftoppm", {"-png", "-r", "100", folder.filePath("map.pdf")}));
            QRect walls;
            for (const Square each : Frame{100, 150, page.width() - 200, page.height() - 300}.squares()) {
                const bool isSolid =
                    qGray(page.pixel(each.x, each.y)) < 60 && qGray(page.pixel(each.x + 1, each.y + 1)) < 60;
                walls = isSolid ? walls | QRect(each.x, each.y, 2, 2) : walls;
            }
            // With the thickness of the wall.
            QVERIFY2(std::abs(walls.width() - 424) <= 2 && std::abs(walls.height() - 324) <= 2,
                     qPrintable(QString("%1 × %2").arg(walls.width()).arg(walls.height())));
        }
        const PaperPages tiles =
            exportFormat("battle-map").pages(jobFor(inn({adding({.spaces = {room("yard", {4, 0, 12, 12})}})})));
        QCOMPARE(tiles.size(), 6U);
    }

    static void eachStoreyHasAPageWithItsWholeKey() {
        for (const auto& kind : builtInPlanStock().blueprints) {
            const Campaign campaign = millbrook({PutPlace{.name = "Place", .blueprint = kind->id}});
            const FloorPlan& plan = *campaign.places.front().plan;
            const std::vector<PrintedPage> pages = printed(exportFormat("houses").pages(jobFor(campaign)), Paper::A4);
            QCOMPARE(pages.size(), floorsOf(plan).size());
            const ShownPlan shown = showPlan(PlayersView(campaign), campaign.places.front().id);
            for (const auto& [id, words] : shown.key) {
                VERIFY_CONTAINS(lettersIn(pages), QString::number(words.number) + QString(words.name).remove(u' '));
            }
        }
    }

    static void aLongKeyGoesOnOverleaf() {
        const Campaign campaign = millbrook({PutPlace{.name = "Place", .blueprint = BlueprintId("palace")}});
        const QString letters = lettersOf("plans", jobFor(campaign));
        for (const auto& [id, words] : showPlan(planOwnersOf(campaign).front(), campaign).key) {
            VERIFY_CONTAINS(letters, QString::number(words.number) + QString(words.name).remove(u' '));
        }
    }

    static void theCommandLineSavesInk() {
        const QTemporaryDir folder;
        const QString path = writtenCampaign(folder.filePath("inn.campaign"), inn());
        for (const bool isInk : {false, true}) {
            const QString file = outputOf(QCoreApplication::applicationDirPath() + "/heldenhaus-cli",
                                          {"export", path, "--format", "map", "--plan", "inn", "--map-style",
                                           isInk ? "ink" : "colour", "--lang", "en", "-o", folder.path()})
                                     .trimmed();
            QCOMPARE(QImage(file).pixelColor(50, 650).saturation() == 0, isInk);
        }
    }

    static void anEncounterPrintsWithItsMap() {
        const Campaign campaign = inn({PutEncounter{{.name = "Brawl", .plan = innId(), .space = SpaceId("taproom")}}});
        const ExportJob job{.subjects = {ExportedCharacter{built()}},
                            .scene = sceneOf(campaign.encounters.front(), campaign)};
        for (const char* format : {"overview", "cards"}) {
            VERIFY_CONTAINS(lettersOf(format, job), "InnGroundfloor");
        }
    }
};

const bool isMapsTestRegistered = registerTest<MapsTest>();

} // namespace heldenhaus::tests

#include "maps_test.moc"
