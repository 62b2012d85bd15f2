#include "ui/storage/portrait_file.h"

#include <QBuffer>
#include <QImageReader>
#include <QPainter>

namespace heldenhaus {
namespace {

constexpr int longestPortraitSide = 600;

} // namespace

FileResult<Portrait> loadPortrait(const QString& path) {
    QImageReader reader(path);
    reader.setDecideFormatFromContent(true);
    reader.setAutoTransform(true);
    QImage image = reader.read();
    if (image.isNull()) {
        return std::unexpected(aboutFile(path, Tr::tr("The picture cannot be read: %1").arg(reader.errorString())));
    }
    if (std::max(image.width(), image.height()) > longestPortraitSide) {
        const QSize size =
            image.size().scaled(longestPortraitSide, longestPortraitSide, Qt::KeepAspectRatio).expandedTo({1, 1});
        image = image.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    }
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
    static thread_local std::pair<Portrait, QImage> last;
    if (portrait != last.first) {
        const QByteArray bytes =
            portrait.base64 ? QByteArray::fromBase64(QByteArray::fromStdString(*portrait.base64)) : QByteArray();
        last = {portrait,
                bytes.isEmpty() ? QImage() : QImage::fromData(bytes, bytes.startsWith("\x89PNG") ? "PNG" : "JPEG")};
    }
    return last.second;
}

bool isPictureFile(const QString& path) { return !QImageReader::imageFormat(path).isEmpty(); }

} // namespace heldenhaus
