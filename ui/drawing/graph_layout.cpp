#include "ui/drawing/graph_layout.h"

#include <QPolygonF>
#include <QRectF>
#include <algorithm>
#include <cmath>
#include <numbers>

namespace interloci::ui {
namespace {

/// The number of edges between every two nodes; −1 where no path joins them.
using Distances = std::vector<std::vector<int>>;

Distances path_lengths(std::size_t nodes, const std::vector<std::pair<std::size_t, std::size_t>>& edges) {
    std::vector<std::vector<std::size_t>> neighbours(nodes);
    for (const auto& [from, to] : edges) {
        neighbours[from].push_back(to);
        neighbours[to].push_back(from);
    }
    Distances distances(nodes, std::vector<int>(nodes, -1));
    for (std::size_t start = 0; start < nodes; ++start) {
        std::vector<std::size_t> queue{start};
        distances[start][start] = 0;
        for (std::size_t next = 0; next < queue.size(); ++next) {
            for (const std::size_t neighbour : neighbours[queue[next]]) {
                if (distances[start][neighbour] < 0) {
                    distances[start][neighbour] = distances[start][queue[next]] + 1;
                    queue.push_back(neighbour);
                }
            }
        }
    }
    return distances;
}

struct Part {
    std::vector<std::size_t> nodes;
    QPolygonF points{};
};

/// Stress majorisation: each node moves to where the others' path lengths would put it, the near ones
/// counting most.
void relax(Part& part, const Distances& distances) {
    const auto count = static_cast<qsizetype>(part.nodes.size());
    for (qsizetype node = 0; node < count; ++node) {
        const double angle = 2 * std::numbers::pi * node / count;
        part.points << std::sqrt(count) * QPointF(std::sin(angle), -std::cos(angle));
    }
    for (int round = 0; round < 150 && count > 1; ++round) {
        for (qsizetype node = 0; node < count; ++node) {
            QPointF sum;
            double weights = 0;
            for (qsizetype other = 0; other < count; ++other) {
                if (const double wanted = distances[part.nodes[node]][part.nodes[other]]; wanted > 0) {
                    const QPointF offset = part.points[node] - part.points[other];
                    const double length = std::max(std::sqrt(QPointF::dotProduct(offset, offset)), 1e-6);
                    sum += (part.points[other] + wanted / length * offset) / (wanted * wanted);
                    weights += 1 / (wanted * wanted);
                }
            }
            part.points[node] = sum / weights;
        }
    }
}

/// With room for names around it.
QRectF room_of(const Part& part) {
    return part.points.boundingRect().adjusted(-0.8, -0.4, 0.8, 0.4);
}

}  // namespace

std::vector<QPointF> lay_out_graph(std::size_t nodes,
                                   const std::vector<std::pair<std::size_t, std::size_t>>& edges,
                                   double aspect) {
    const Distances distances = path_lengths(nodes, edges);
    std::vector<Part> parts;
    for (std::size_t node = 0; node < nodes; ++node) {
        const auto joined = std::ranges::find_if(
            parts, [&](const Part& part) { return distances[node][part.nodes[0]] >= 0; });
        if (joined == parts.end()) {
            parts.push_back({{node}});
        } else {
            joined->nodes.push_back(node);
        }
    }
    double area = 0;
    for (Part& part : parts) {
        relax(part, distances);
        area += room_of(part).width() * room_of(part).height();
    }
    std::ranges::stable_sort(parts, {},
                             [](const Part& part) { return -static_cast<long>(part.nodes.size()); });

    // Each part takes the highest free corner that it fits in.
    double widest = std::sqrt(1.15 * area * aspect);
    std::vector<QRectF> taken;
    std::vector<QPointF> corners{{0, 0}};
    std::vector<QPointF> places(nodes);
    QRectF whole;
    for (const Part& part : parts) {
        const QRectF room = room_of(part);
        widest = std::max(widest, room.width());
        corners.emplace_back(0, whole.bottom());
        std::ranges::sort(corners, {},
                          [](const QPointF& corner) { return std::pair(corner.y(), corner.x()); });
        const QRectF box(
            *std::ranges::find_if(
                corners,
                [&](const QPointF& corner) {
                    const QRectF inner = QRectF(corner, room.size()).adjusted(0.01, 0.01, -0.01, -0.01);
                    return inner.right() <= widest && std::ranges::none_of(taken, [&](const QRectF& other) {
                               return other.intersects(inner);
                           });
                }),
            room.size());
        taken.push_back(box);
        corners.insert(corners.end(), {box.topRight(), box.bottomLeft()});
        whole = whole.united(box);
        for (std::size_t node = 0; node < part.nodes.size(); ++node) {
            places[part.nodes[node]] = part.points[node] - room.topLeft() + box.topLeft();
        }
    }
    // A graph of a few nodes is not blown up to fill the square.
    const QSizeF size = whole.size().expandedTo({3 * aspect, 3});
    for (QPointF& place : places) {
        const QPointF offset = place - whole.center();
        place = {0.5 + offset.x() / size.width(), 0.5 + offset.y() / size.height()};
    }
    return places;
}

}  // namespace interloci::ui
