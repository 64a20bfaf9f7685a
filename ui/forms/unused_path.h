#pragma once

#include <QString>

namespace interloci::ui {

/// A path in `folder` for `name`, numbered if need be, at which there is no study and no fileset yet. So
/// nothing is added to or replaced by accident. It looks at the disk, so it is not for the window's thread.
QString unused_path(const QString& folder, QString name);

/// Where new studies go unless the user says otherwise.
QString usual_study_folder();

}  // namespace interloci::ui
