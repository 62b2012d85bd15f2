#pragma once

#include "ui/characters/library/shelf.h"

#include <QWidget>

#include <functional>

namespace heldenhaus {

class FileCommands;
class RowList;
class Workspace;

/// The ways to begin, and the recent files.
class WelcomePage : public QWidget {
public:
    WelcomePage(Workspace& workspace, FileCommands& files, const std::function<void(Shelf)>& showLibrary);

private:
    void showRecentFiles();

    RowList* m_recent;
};

} // namespace heldenhaus
