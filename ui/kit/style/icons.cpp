#include "ui/kit/style/icons.h"

#include <QFile>
#include <QIconEngine>
#include <QPainter>
#include <QPixmapCache>
#include <QSvgRenderer>

namespace heldenhaus {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(Icon name, Tone tone) : m_name(name), m_tone(tone) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State state) override {
        painter->drawPixmap(rect, pixmap(rect.size() * painter->device()->devicePixelRatio(), mode, state));
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State /*state*/) override {
        const QString colour = (mode == QIcon::Disabled ? colours().border : colours().of(m_tone)).name();
        const QString path = ":/icons/" + toQString(keyOf(m_name)) + ".svg";
        const QString key = path + colour + QString::number(size.width()) + u'x' + QString::number(size.height());
        QPixmap pixmap;
        if (QFile file(path); !QPixmapCache::find(key, &pixmap) && !size.isEmpty() && file.open(QIODevice::ReadOnly)) {
            pixmap = QPixmap(size);
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            // Qt's renderer leaves currentColor black.
            QSvgRenderer(file.readAll().replace("currentColor", colour.toLatin1())).render(&painter);
            painter.end();
            QPixmapCache::insert(key, pixmap);
        }
        return pixmap;
    }

private:
    Icon m_name;
    Tone m_tone;
};

} // namespace

QIcon icon(Icon name, Tone tone) { return QIcon(new TintedIcon(name, tone)); }

Icon iconOf(Severity severity) {
    return std::array{Icon::Error, Icon::Warning, Icon::Info}.at(static_cast<std::size_t>(severity));
}

} // namespace heldenhaus
