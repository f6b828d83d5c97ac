#pragma once

#include "editor/document/document.h"
#include "editor/document/library.h"

#include <QFileSystemWatcher>
#include <QWidget>

class QLabel;
class QListWidget;

namespace tw {

/// The items of the library's folder. The outliner's selection is dragged in, and items out.
class LibraryPanel : public QWidget {
    Q_OBJECT

public:
    static constexpr const char* itemType = "application/x-tidewright-library-item";
    static constexpr QSize pictureSize{120, 90};

    explicit LibraryPanel(const Document& document);

    Library library() const { return Library(m_folder); }
    /// Lists the folder again.
    void refresh(const QString& current = {});

signals:
    void keepWanted();
    void itemChosen(const QString& path);

private:
    void setFolder(const QString& folder);

    QString m_folder;
    QListWidget* m_list;
    QLabel* m_where;
    QFileSystemWatcher m_watcher;
};

} // namespace tw
