#include "ui/views/parts/chromosome_picker.h"

#include "ui/models/plain_text.h"
#include "ui/wording/wording.h"

namespace interloci::ui {

ChromosomePicker::ChromosomePicker(const char* name) {
    setObjectName(name);
    setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
    setMinimumContentsLength(18);
    setMaxVisibleItems(24);
    addItem(tr("All chromosomes"), QString());
}

void ChromosomePicker::offer(const std::vector<std::string>& chromosomes) {
    if (chromosomes == offered_) {
        return;
    }
    offered_ = chromosomes;
    const QVariant choice = currentData();
    while (count() > 1) {
        removeItem(count() - 1);
    }
    for (const std::string& chrom : chromosomes) {
        addItem(chromosome_label(chrom), to_qstring(chrom));
    }
    setCurrentIndex(std::max(0, findData(choice)));
}

}  // namespace interloci::ui
