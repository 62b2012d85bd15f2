#include "ui/storage/text_encoding.h"

#include "ui/storage/code_pages.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace heldenhaus {
namespace {

std::optional<QString> decodedWith(const QByteArray& name, QByteArrayView bytes) {
    QStringDecoder decoder(name.constData(), QStringDecoder::Flag::Stateless);
    if (!decoder.isValid()) {
        return decodedByWindows(name, bytes);
    }
    const QString text = decoder(bytes);
    return decoder.hasError() ? std::nullopt : std::optional(text);
}

std::optional<std::string> decodedAs(const QByteArray& name, QByteArrayView bytes) {
    const std::optional<QString> text = decodedWith(name, bytes);
    // No text holds a null, but UTF-16 that is taken for something else is full of them.
    return text && !text->contains(QChar::Null) ? std::optional(text->toStdString()) : std::nullopt;
}

/// Qt gives no name for a charset that it cannot decode by itself.
QByteArray charsetOf(QByteArrayView page) {
    static const QRegularExpression declaration(R"(charset=["']?([\w-]+))", QRegularExpression::CaseInsensitiveOption);
    constexpr qsizetype head = 1024;
    return declaration.match(QString::fromLatin1(page.first(std::min(head, page.size())))).captured(1).toLatin1();
}

} // namespace

bool Encoding::isKnown() const { return !name.isEmpty() && decodedWith(name, "").has_value(); }

std::optional<std::string> decodedText(QByteArrayView bytes, const Encoding& encoding) {
    // Only in a page does a charset count. Elsewhere it is somebody's note.
    const bool isPage = encoding.name.isEmpty() && bytes.trimmed().startsWith('<');
    const QStringDecoder own =
        isPage ? QStringDecoder::decoderForHtml(bytes)
               : QStringDecoder(QStringDecoder::encodingForData(bytes).value_or(QStringDecoder::Utf8));
    // A command reads several files, and those in Unicode must not be garbled for the sake of one that is not.
    if (auto text = decodedAs(own.isValid() ? QByteArray(own.name()) : charsetOf(bytes), bytes)) {
        return text;
    }
    return encoding.name.isEmpty() ? std::nullopt : decodedAs(encoding.name, bytes);
}

} // namespace heldenhaus
