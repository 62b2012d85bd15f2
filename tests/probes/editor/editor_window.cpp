#include "tests/probes/first_paint.h"
#include "ui/kit/widgets/stat_tile.h"
#include "ui/window/editor_application.h"

int main(int argc, char** argv) {
    [[maybe_unused]] const std::future<void> reading = heldenhaus::readBuiltInRules();
    const QApplication application(argc, argv);
    const FirstPaint probe([](QObject* widget) { return dynamic_cast<heldenhaus::StatTile*>(widget) != nullptr; });
    return heldenhaus::runEditor();
}
