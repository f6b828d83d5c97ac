#pragma once

#include "editor/models/property_model.h"

namespace tw {

struct ValueEditor {
    QWidget* widget;
    std::function<void()> refresh; ///< Makes it show the model's value.
};

/// The widget that suits one cell of the model, already connected to it.
ValueEditor makeValueEditor(PropertyModel& model, const QModelIndex& index, Document& document,
                            const std::function<void()>& editLines);

} // namespace tw
