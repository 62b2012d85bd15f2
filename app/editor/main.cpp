#include "ui/window/editor_application.h"

#include <QApplication>

int main(int argc, char** argv) {
    [[maybe_unused]] const std::future<void> reading = heldenhaus::readBuiltInRules();
    const QApplication application(argc, argv);
    return heldenhaus::runEditor();
}
