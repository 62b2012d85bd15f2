#include "tests/test_registry.h"
#include "ui/kit/style/theme.h"
#include "ui/kit/widgets/controls.h"
#include "ui/kit/widgets/wrapping_label.h"

#include <QTest>

namespace heldenhaus::tests {

class WrappingLabelTest : public QObject {
    Q_OBJECT

private slots:
    static void itMeasuresLikeQtsOwnLabel() {
        const QString words = QString("Some words that wrap. ").repeated(9);
        const std::vector<std::function<void(QLabel&)>> changes{
            [&](QLabel& label) { label.setText(words); },   [](QLabel& label) { label.setText("Short"); },
            [&](QLabel& label) { label.setText(words); },   [](QLabel& label) { label.setFont(headingFont(2)); },
            [](QLabel& label) { label.setMargin(9); },      [](QLabel& label) { label.setMargin(0); },
            [](QLabel& label) { label.setWordWrap(false); }};
        WrappingLabel ours;
        QLabel usual;
        usual.setWordWrap(true);
        for (const auto& change : changes) {
            change(ours);
            change(usual);
            QCOMPARE(ours.sizeHint(), usual.sizeHint());
            QCOMPARE(ours.minimumSizeHint(), usual.minimumSizeHint());
            QCOMPARE(ours.heightForWidth(120), usual.heightForWidth(120));
            QCOMPARE(ours.heightForWidth(500), usual.heightForWidth(500));
        }
    }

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

const bool isWrappingLabelRegistered = registerTest<WrappingLabelTest>();

} // namespace heldenhaus::tests

#include "wrapping_label_test.moc"
