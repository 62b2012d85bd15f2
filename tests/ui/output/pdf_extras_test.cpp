#include "core/bundled/bundled.h"
#include "tests/ui/support/fixtures.h"
#include "ui/output/export_formats.h"
#include "ui/output/print/page_output.h"
#include "ui/storage/bundled.h"

#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>

namespace heldenhaus::tests {

class PdfExtrasTest : public QObject {
    Q_OBJECT

    [[nodiscard]] QString saved(const QString& format, const ExportJob& job) const {
        const QString path = m_folder.filePath("sheet.pdf");
        savePdf(path, exportFormat(format).pages(job), pageSizeOf(job.paper), {}).value();
        return path;
    }

    static QJsonObject inside(const QString& path, const QStringList& options) {
        return QJsonDocument::fromJson(outputOf("qpdf", QStringList{"--json=2", path} + options)).object();
    }

    static ExportJob jobOf(const std::vector<Character>& characters) {
        ExportJob job;
        for (const Character& each : characters) {
            job.subjects.emplace_back(ExportedCharacter{each});
        }
        return job;
    }

    QTemporaryDir m_folder;

private slots:
    void aFileHasItsLanguageAndABookmarkForEachSheet() const {
        const QString path = saved("pdf", jobOf({built({naming("Ada")}), built({naming("Jörg (the Bold)")})}));
        const QJsonArray marks = inside(path, {"--json-key=outlines"})["outlines"].toArray();
        QCOMPARE(marks.size(), 2);
        QCOMPARE(marks.at(1)["title"].toString(), "Jörg (the Bold)");
        QCOMPARE(marks.at(1)["destpageposfrom1"].toInt(), 2);
        QVERIFY(bytesOf(path).contains("/Lang (en)"));
        QVERIFY(!bytesOf(path).contains("/AcroForm"));
    }

    void gearThatAFieldCannotShowIsPrintedAsText() const {
        Item bow;
        bow.name = sameInBoth("Łuk długi");
        const Character archer = built({AddItem{bow}});
        VERIFY_CONTAINS(pdfText(saved("fillable", jobOf({archer}))), "Łuk długi");
    }

    void anotherProgramFillsAFieldAndAThirdReadsIt() const {
        const QString path = saved("fillable", jobOf({built({naming("Ada")}), built({naming("Ben")})}));
        QMap<QString, QJsonValue> fields;
        const QJsonArray all = inside(path, {"--json-key=acroform"})["acroform"].toObject()["fields"].toArray();
        for (const auto& field : all) {
            fields[field.toObject()["fullname"].toString()] = field;
        }
        QCOMPARE(fields.size(), all.size());
        QCOMPARE(fields["Wounds 1"].toObject()["fieldtype"].toString(), "/Btn");
        VERIFY_CONTAINS(fields["Cash 2"].toObject()["value"].toString(), "500");

        VERIFY_CONTAINS(pdfText(path), "$500");

        const QString cash = fields["Cash 1"].toObject()["object"].toString();
        const QJsonArray parts = inside(path, {"--json-key=qpdf"})["qpdf"].toArray();
        QJsonObject field = parts.at(1)["obj:" + cash]["value"].toObject();
        field["/V"] = "u:4711 crowns";
        field.remove("/AP");
        const QJsonArray update{parts.at(0), QJsonObject{{"obj:" + cash, QJsonObject{{"value", field}}}}};
        const QString change =
            written(m_folder.filePath("change.json"), QJsonDocument(QJsonObject{{"qpdf", update}}).toJson());
        outputOf("qpdf", {path, "--update-from-json=" + change, m_folder.filePath("filled.pdf")});
        VERIFY_CONTAINS(pdfText(m_folder.filePath("filled.pdf")), "4711 crowns");
    }

    void noDesignPrintsWithinSixMillimetresOfTheEdge() const {
        ExportJob job = jobOf({loadAnyArchetype(":/archetypes/marit-yarrow.json", builtInLibrary()).value()});
        for (const Design design : allOf<Design>()) {
            job.layout = layoutOf(design);
            // Two pixels to a millimetre.
            const QImage page =
                QImage::fromData(outputOf("pdftoppm", {"-r", "50.8", "-gray", "-l", "1", saved("pdf", job)}));
            QRect ink;
            for (int y = 0; y < page.height(); ++y) {
                for (int x = 0; x < page.width(); ++x) {
                    ink |= qGray(page.pixel(x, y)) < 250 ? QRect(x, y, 1, 1) : QRect();
                }
            }
            QVERIFY2(page.rect().adjusted(12, 12, -12, -12).contains(ink), keyOf(design).data());
        }
    }
};

const bool isPdfExtrasTestRegistered = registerTest<PdfExtrasTest>();

} // namespace heldenhaus::tests

#include "pdf_extras_test.moc"
