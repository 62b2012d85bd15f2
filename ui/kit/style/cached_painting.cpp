#include "ui/kit/style/cached_painting.h"

#include "ui/kit/style/theme.h"

#include <QApplication>
#include <QCache>
#include <QPixmapCache>
#include <QStaticText>
#include <QStyle>

#include <mutex>

namespace heldenhaus {

namespace {

struct TextKey {
    QString text;
    QFont font;
    int width = 0;

    bool operator==(const TextKey&) const = default;
    friend std::size_t qHash(const TextKey& key, std::size_t seed) { return qHashMulti(seed, key.text, key.width); }
};

template <class T> QCache<TextKey, T>& cacheOf() {
    constexpr int mostTexts = 2000;
    static QCache<TextKey, T> cache(mostTexts);
    // The texts hold on to fonts, which end with the application.
    static std::once_flag once;
    std::call_once(once, qAddPostRoutine, [] { cache.clear(); });
    return cache;
}

} // namespace

void drawElided(QPainter& painter, const QRect& box, const QString& text, const QFont& font, const QColor& colour,
                Qt::Alignment alignment) {
    if (text.isEmpty()) {
        return;
    }
    const TextKey key{.text = text, .font = font, .width = box.width()};
    QCache<TextKey, QStaticText>& texts = cacheOf<QStaticText>();
    if (!texts.contains(key)) {
        auto shaped = std::make_unique<QStaticText>(
            QFontMetrics(font).elidedText(QString(text).replace(u'\n', u' '), Qt::ElideRight, box.width()));
        shaped->setTextFormat(Qt::PlainText);
        shaped->prepare(painter.deviceTransform(), font);
        texts.insert(key, shaped.release());
    }
    const QStaticText& shaped = *texts.object(key);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawStaticText(
        QStyle::alignedRect(Qt::LeftToRight, alignment | Qt::AlignVCenter, shaped.size().toSize(), box).topLeft(),
        shaped);
}

int wrappedHeight(const QString& text, const QFont& font, int width) {
    const TextKey key{.text = text, .font = font, .width = width};
    QCache<TextKey, int>& heights = cacheOf<int>();
    if (!heights.contains(key)) {
        heights.insert(key, new int(QFontMetrics(font).boundingRect(0, 0, width, 0, Qt::TextWordWrap, text).height()));
    }
    return *heights.object(key);
}

QSize rememberedSize(const QString& text, const QFont& font, int width, const std::function<QSize()>& measure) {
    const TextKey key{.text = text, .font = font, .width = width};
    QCache<TextKey, QSize>& sizes = cacheOf<QSize>();
    if (!sizes.contains(key)) {
        sizes.insert(key, new QSize(measure()));
    }
    return *sizes.object(key);
}

void drawCached(QPainter& painter, const QRect& box, const QString& key,
                const std::function<void(QPainter&, const QRect&)>& paint) {
    const qreal ratio = painter.device()->devicePixelRatio();
    const QSize pixels = box.size() * ratio;
    const QString fullKey = key + u' ' + QString::number(pixels.width()) + u' ' + QString::number(pixels.height()) +
                            u' ' + QString::number(colours().surface.rgb());
    QPixmap picture;
    if (!QPixmapCache::find(fullKey, &picture)) {
        picture = QPixmap(pixels);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter inner(&picture);
        inner.setRenderHint(QPainter::Antialiasing);
        paint(inner, {{}, box.size()});
        inner.end();
        QPixmapCache::insert(fullKey, picture);
    }
    painter.drawPixmap(box.topLeft(), picture);
}

} // namespace heldenhaus
