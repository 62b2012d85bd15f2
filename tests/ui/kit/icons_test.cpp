#include "tests/test_registry.h"
#include "ui/kit/style/icons.h"

#include <QTest>

namespace heldenhaus::tests {

class IconsTest : public QObject {
    Q_OBJECT

private slots:
    static void eachHasAShapeOfItsOwnOnAClearGround() {
        QList<QImage> seen{QImage(48, 48, QImage::Format_ARGB32)};
        seen.front().fill(Qt::transparent);
        for (int name = 0; name <= static_cast<int>(Icon::More); ++name) {
            const QImage image = icon(static_cast<Icon>(name)).pixmap(48).toImage().convertedTo(QImage::Format_ARGB32);
            QCOMPARE(image.pixelColor(0, 0).alpha(), 0);
            QVERIFY(!seen.contains(image));
            seen << image;
        }
    }
};

const bool isIconsTestRegistered = registerTest<IconsTest>();

} // namespace heldenhaus::tests

#include "icons_test.moc"
