#pragma once

#include <QCoreApplication>

#include "app/ui/jobs/BackgroundWork.h"

#include <memory>

namespace chromalife {

/// Destroys `work` once it has ended, and does not wait for that as its destructor would. Nothing more is delivered.
/// What it is running must refer to nothing of its owner's.
inline void abandon(std::unique_ptr<BackgroundWork> work) {
    BackgroundWork* orphan = work.release();
    orphan->disconnect();
    orphan->setParent(qApp);
    orphan->start([](const Job& /*job*/) { return true; }, [orphan](bool /*hasEnded*/) { orphan->deleteLater(); });
}

} // namespace chromalife
