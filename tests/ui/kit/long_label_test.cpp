#include "tests/test_registry.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/long_label.h"

#include <QTest>

namespace heldenhaus::tests {

class LongLabelTest : public QObject {
    Q_OBJECT

private slots:
    static void aLongLabelGetsTheHeightOfItsText() {
        auto* label = new LongLabel;
        label->setText(QString("Some words that wrap. ").repeated(90));
        auto* content = new QWidget;
        content->setLayout(vbox({label, Stretch()}));
        const std::unique_ptr<QWidget> area(scrolling(content));
        area->show();
        for (const int width : {600, 200, 400}) {
            area->resize(width, 100);
            QVERIFY(QTest::qWaitFor([&] { return label->height() == label->heightForWidth(label->width()); }));
            QVERIFY(label->width() <= width && label->width() > width - 50);
        }
    }
};

const bool isLongLabelRegistered = registerTest<LongLabelTest>();

} // namespace heldenhaus::tests

#include "long_label_test.moc"
