#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

namespace peers {

inline constexpr int target_width = 1280;
inline constexpr int target_height = 720;
inline constexpr std::array<std::uint8_t, 3> background{16, 16, 24};

inline constexpr int atlas_width = 256;
inline constexpr int atlas_height = 32;
inline constexpr int clip_frames = 10;
inline constexpr int tile = 16;
inline constexpr int pitch = 24;
inline constexpr int gutter = 4;

/// RGBA, top row first.
[[nodiscard]] std::vector<std::uint8_t> make_atlas();

/// In drawing order.
enum Face : std::uint8_t { right, bottom, front };
inline constexpr std::uint8_t all_faces = 7;
inline constexpr std::array<std::uint8_t, 3> face_shades{179, 128, 255};

struct Point {
    float x, y;
};

struct Block {
    std::int16_t x, y;
    std::uint8_t z, phase;
    std::uint8_t faces;  ///< A bit for each Face to draw.
};

/// In quarter pixels, and quarter pixels a tick.
struct Mover {
    int x, y, speed_x, speed_y;
};

/// A scene of docs/performance.md. Its loops are templates, so that each peer gets them inlined, as if written by hand.
class Scene {
public:
    /// `culled` leaves out the faces that touch a neighbour.
    Scene(std::string_view name, bool culled);

    [[nodiscard]] bool is_static() const { return !scrolls_ && movers_.empty(); }

    /// How far a static scene's camera has moved. Only the sfml-shader peer follows it.
    [[nodiscard]] Point pan(int tick) const;
    /// The most vertices that a tick can need.
    [[nodiscard]] std::size_t most_corners() const;

    /// Calls `draw(block, top left of its front face)` for what may be in view, back to front.
    template <class Draw> void for_each_block(int tick, Draw draw) const {
        if (scrolls_) {
            const int camera_x = (1000 + 3 * tick) % 7000;
            const int camera_y = (1000 + 2 * tick) % 7000;
            const int first_x = std::max(0, (camera_x - depth_) / size_);
            const int first_y = std::max(0, (camera_y - depth_) / size_);
            const int last_x = (camera_x + target_width + depth_) / size_;
            const int last_y = (camera_y + target_height + depth_) / size_;
            for (int y = first_y; y <= last_y; ++y) {
                for (int x = first_x; x <= last_x; ++x) {
                    const Block& block = blocks_[y * columns_ + x];
                    draw(block, Point{place(block).x - camera_x, place(block).y - camera_y});
                }
            }
        } else if (!movers_.empty()) {
            for (std::size_t i = 0; i < blocks_.size(); ++i) {
                const Mover& mover = movers_[i];
                draw(blocks_[i], Point{(mover.x + mover.speed_x * tick) % 5088 * 0.25f + 0.0625f,
                                       (mover.y + mover.speed_y * tick) % 2848 * 0.25f + 0.1875f});
            }
        } else {
            for (const Block& block : blocks_) draw(block, place(block));
        }
    }

    /// Calls `emit(position, atlas texel, shade)` for the four corners of each of a block's faces.
    template <class Emit> void for_each_corner(const Block& block, Point origin, int tick, Emit emit) const {
        const float size = size_;
        const float depth = depth_;
        const float left = gutter + pitch * ((tick + block.phase) % clip_frames);
        const auto quad = [&](Face face, Point at, Point across, Point down) {
            if ((block.faces >> face & 1) == 0) return;
            const std::uint8_t shade = face_shades[face];
            emit(at, Point{left, gutter}, shade);
            emit(Point{at.x + across.x, at.y + across.y}, Point{left + tile, gutter}, shade);
            emit(Point{at.x + across.x + down.x, at.y + across.y + down.y}, Point{left + tile, gutter + tile}, shade);
            emit(Point{at.x + down.x, at.y + down.y}, Point{left, gutter + tile}, shade);
        };
        quad(right, {origin.x + size, origin.y}, {depth, depth}, {0, size});
        quad(bottom, {origin.x, origin.y + size}, {size, 0}, {depth, depth});
        quad(front, origin, {size, 0}, {0, size});
    }

private:
    /// The top left of a grid block's front face, before the camera moves it.
    [[nodiscard]] Point place(const Block& block) const {
        return {static_cast<float>(left_ + block.x * size_ - block.z * depth_),
                static_cast<float>(top_ + block.y * size_ - block.z * depth_)};
    }

    void lay_out(int size, int depth, int left = 0, int top = 0);
    void fill(int columns, int rows, int layers, bool culled, bool (*solid)(int x, int y, int z));

    int columns_ = 0;
    int size_ = 0;   ///< The edge of a front face, in pixels.
    int depth_ = 0;  ///< The extrusion, in pixels.
    int left_ = 0;
    int top_ = 0;
    bool scrolls_ = false;
    bool pans_ = false;
    std::vector<Block> blocks_;  ///< Back to front; row by row in the scrolling world.
    std::vector<Mover> movers_;  ///< One for each block of the swarm.
};

}  // namespace peers
