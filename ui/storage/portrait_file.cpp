#include "ui/storage/portrait_file.h"

#include <QBuffer>
#include <QColorSpace>
#include <QImageReader>
#include <QPainter>
#include <QScopeGuard>
#include <QThreadStorage>

namespace heldenhaus {
namespace {

constexpr int longestPortraitSide = 600;
constexpr qint64 megapixel = 1'000'000;
/// A JPEG shrinks while it is decoded. Any other picture must fit into memory whole.
constexpr int mostJpegMegapixels = 200;
constexpr int mostOtherMegapixels = 70;

QSize portraitSize(QSize size) {
    return size.boundedTo(
        size.scaled(longestPortraitSide, longestPortraitSide, Qt::KeepAspectRatio).expandedTo({1, 1}));
}

FileResult<QImage> readUpright(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    const QSize size = reader.size();
    const bool isJpeg = reader.format() == "jpeg";
    if (const int most = isJpeg ? mostJpegMegapixels : mostOtherMegapixels;
        qint64{size.width()} * size.height() > most * megapixel) {
        return std::unexpected(aboutFile(
            path,
            Tr::tr("The picture is too large: it has %1 × %2 pixels, and the limit for its format is %3 megapixels.")
                .arg(size.width())
                .arg(size.height())
                .arg(most)));
    }
    if (isJpeg && size.isValid()) {
        // Both sizes are those before turning.
        reader.setScaledSize(portraitSize(size));
    }
    // Qt's own limit, in megabytes, holds for the whole program, and also guards the portraits inside files.
    const auto restoreLimit =
        qScopeGuard([usual = QImageReader::allocationLimit()] { QImageReader::setAllocationLimit(usual); });
    constexpr int bytesPerDeepPixel = 8;
    QImageReader::setAllocationLimit(mostOtherMegapixels * bytesPerDeepPixel);
    QImage image = reader.read();
    if (image.isNull()) {
        return std::unexpected(aboutFile(path, Tr::tr("The picture cannot be read: %1").arg(reader.errorString())));
    }
    return image;
}

} // namespace

FileResult<Portrait> loadPortrait(const QString& path) {
    const FileResult<QImage> upright = readUpright(path);
    if (!upright) {
        return std::unexpected(upright.error());
    }
    QImage image = upright->scaled(portraitSize(upright->size()), Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    // Neither the window nor a PDF heeds a colour profile.
    image.convertToColorSpace(QColorSpace::SRgb);
    QImage onWhite(image.size(), QImage::Format_RGB32);
    onWhite.fill(Qt::white);
    QPainter(&onWhite).drawImage(onWhite.rect(), image);
    QBuffer buffer;
    constexpr int quality = 88;
    if (!onWhite.save(&buffer, "JPEG", quality) && !onWhite.save(&buffer, "PNG")) {
        return std::unexpected(aboutFile(path, Tr::tr("The picture cannot be converted.")));
    }
    return Portrait{std::make_shared<const std::string>(buffer.data().toBase64().toStdString())};
}

QImage portraitImage(const Portrait& portrait) {
    // The editor and the preview ask again after every edit.
    static QThreadStorage<std::pair<Portrait, QImage>> lastOfThread;
    std::pair<Portrait, QImage>& last = lastOfThread.localData();

    if (portrait != last.first) {
        const QByteArray bytes =
            portrait.base64 ? QByteArray::fromBase64(QByteArray::fromStdString(*portrait.base64)) : QByteArray();
        last = {portrait,
                bytes.isEmpty() ? QImage() : QImage::fromData(bytes, bytes.startsWith("\x89PNG") ? "PNG" : "JPEG")};
    }
    return last.second;
}

bool isPictureFile(const QString& path) { return !QImageReader::imageFormat(path).isEmpty(); }

QStringList picturePatterns() {
    QStringList patterns;
    for (const QByteArray& format : QImageReader::supportedImageFormats()) {
        patterns << "*." + QString::fromLatin1(format);
    }
    return patterns;
}

} // namespace heldenhaus
