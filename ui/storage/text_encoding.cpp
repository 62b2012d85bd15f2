#include "ui/storage/text_encoding.h"

#include <QStringDecoder>

namespace heldenhaus {
namespace {

std::optional<std::string> decodedAs(const char* name, QByteArrayView bytes) {
    QStringDecoder decoder(name, QStringDecoder::Flag::Stateless);
    if (!decoder.isValid()) {
        return std::nullopt;
    }
    const QString text = decoder(bytes);
    // No text holds a null, but UTF-16 that is taken for something else is full of them.
    return decoder.hasError() || text.contains(QChar::Null) ? std::nullopt : std::optional(text.toStdString());
}

} // namespace

bool Encoding::isKnown() const { return !name.isEmpty() && QStringDecoder(name.constData()).isValid(); }

std::optional<std::string> decodedText(QByteArrayView bytes, const Encoding& encoding) {
    // Only in a page does a charset count. Elsewhere it is somebody's note.
    const bool isPage = encoding.name.isEmpty() && bytes.trimmed().startsWith('<');
    const QStringDecoder own =
        isPage ? QStringDecoder::decoderForHtml(bytes)
               : QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    // A command reads several files, and those in Unicode must not be garbled for the sake of one that is not.
    if (auto text = own.isValid() ? decodedAs(own.name(), bytes) : std::nullopt) {
        return text;
    }
    return encoding.name.isEmpty() ? std::nullopt : decodedAs(encoding.name.constData(), bytes);
}

} // namespace heldenhaus
