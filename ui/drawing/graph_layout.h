#pragma once

#include <QPointF>
#include <utility>
#include <vector>

namespace interloci::ui {

/// Places a small graph's nodes in the unit square, to be drawn `aspect` times as wide as high. Joined nodes
/// lie near each other, and each connected part has room of its own. The same graph always gives the same
/// places.
std::vector<QPointF> lay_out_graph(std::size_t nodes,
                                   const std::vector<std::pair<std::size_t, std::size_t>>& edges,
                                   double aspect);

}  // namespace interloci::ui
