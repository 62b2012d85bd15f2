#include "ui/kit/style/icons.h"

#include "ui/kit/style/icon_shapes.h"

#include <QIconEngine>
#include <QPainter>

namespace heldenhaus {
namespace {

class TintedIcon : public QIconEngine {
public:
    TintedIcon(Icon name, Tone tone) : m_name(name), m_tone(tone) {}

    [[nodiscard]] QIconEngine* clone() const override { return new TintedIcon(m_name, m_tone); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State /*state*/) override {
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / double{iconGrid}, rect.height() / double{iconGrid});
        drawIcon(*painter, m_name, mode == QIcon::Disabled ? colours().border : colours().of(m_tone));
        painter->restore();
    }

    /// Qt's own would leave the background unfilled.
    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override {
        QPixmap pixmap(size);
        if (!pixmap.isNull()) {
            pixmap.fill(Qt::transparent);
            QPainter painter(&pixmap);
            paint(&painter, pixmap.rect(), mode, state);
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
