#include "tests/ui/support/fixtures.h"
#include "ui/storage/portrait_file.h"
#include "ui/storage/system.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QImageWriter>
#include <QPainter>
#include <QTemporaryDir>

namespace heldenhaus::tests {

class PortraitTest : public QObject {
    Q_OBJECT

    /// Red on the left and blue on the right.
    static QByteArray photo(QSize size, const QByteArray& format) {
        QImage image(size, QImage::Format_RGB32);
        image.fill(Qt::blue);
        QPainter(&image).fillRect(0, 0, size.width() / 2, size.height(), Qt::red);
        QBuffer buffer;
        QImageWriter writer(&buffer, format);
        if (!writer.write(image)) {
            giveUp(writer.errorString());
        }
        return buffer.data();
    }

    [[nodiscard]] FileResult<Portrait> loaded(const QByteArray& bytes) const {
        return loadPortrait(written(m_folder.filePath("picture"), bytes));
    }

    QTemporaryDir m_folder;

private slots:
    void aColourProfileIsConverted() const {
        const QColor meant(200, 60, 40);
        QImage image(1200, 800, QImage::Format_RGB32);
        image.fill(meant);
        image.setColorSpace(QColorSpace::SRgb);
        image.convertToColorSpace(QColorSpace::ProPhotoRgb);
        for (const char* format : {"jpeg", "png"}) {
            QBuffer buffer;
            QVERIFY(image.save(&buffer, format, 95));
            const QColor shown = portraitImage(loaded(buffer.data()).value()).pixelColor(100, 100);
            QVERIFY2(std::max({std::abs(shown.red() - meant.red()), std::abs(shown.green() - meant.green()),
                               std::abs(shown.blue() - meant.blue())}) < 8,
                     qPrintable(shown.name()));
        }
    }

    void fiftyMegapixelsAreScaledDown() const {
        const int usualLimit = QImageReader::allocationLimit();
        for (const char* format : {"jpeg", "png", isWindows ? "bmp" : "webp"}) {
            const auto portrait = loaded(photo({8160, 6120}, format));
            QCOMPARE(portrait ? QString() : portrait.error(), "");
            const QImage image = portraitImage(*portrait);
            QCOMPARE(image.size(), QSize(600, 450));
            QVERIFY(qRed(image.pixel(100, 200)) > 200 && qBlue(image.pixel(500, 200)) > 200);
        }
        QCOMPARE(QImageReader::allocationLimit(), usualLimit);
    }

    void aPhotoIsTurnedUprightAndNeverEnlarged() const {
        // An EXIF segment whose one entry says: turn by 90° clockwise.
        const QByteArray exif = QByteArray::fromHex("ffe100224578696600004d4d002a00000008"
                                                    "0001011200030000000100060000"
                                                    "00000000");
        const QImage image = portraitImage(loaded(photo({1600, 1200}, "jpeg").insert(2, exif)).value());
        QCOMPARE(image.size(), QSize(450, 600));
        QVERIFY(qRed(image.pixel(200, 100)) > 200 && qBlue(image.pixel(200, 500)) > 200);
        QCOMPARE(portraitImage(loaded(photo({40, 30}, "jpeg")).value()).size(), QSize(40, 30));
    }

    void tooManyPixelsAreRefusedByTheHeaderAlone() const {
        QByteArray jpeg = photo({16, 16}, "jpeg");
        jpeg.replace(jpeg.indexOf("\xFF\xC0") + 5, 4, QByteArray::fromHex("3a984e20"));
        const QList<std::pair<QByteArray, QString>> cases{{jpeg, "200 megapixels"},
                                                          {"P6 20000 15000 255 ", "70 megapixels"}};
        for (const auto& [bytes, limit] : cases) {
            const auto portrait = loaded(bytes);
            QVERIFY(!portrait);
            VERIFY_CONTAINS(portrait.error(), "20000 × 15000");
            VERIFY_CONTAINS(portrait.error(), limit);
        }
    }

    static void theUsualFormatsAreOffered() {
        for (const char* pattern : {"*.jpg", "*.jpeg", "*.png"}) {
            QVERIFY2(picturePatterns().contains(pattern), pattern);
        }
        QCOMPARE(picturePatterns().contains("*.webp"), !isWindows);
    }
};

const bool isPortraitTestRegistered = registerTest<PortraitTest>();

} // namespace heldenhaus::tests

#include "portrait_test.moc"
