#include <algorithm>
#include <bit>
#include <cmath>
#include <deque>

#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include <skewfall/render/detail/pictures/picture_tiles.hpp>
#include <skewfall/render/detail/pictures/picture_trace.hpp>

namespace skewfall::detail {
namespace {

/// Writes a tape as the code of tile.frag, which says what the texels mean. It is relative to the tile's corner, so
/// floats are enough however far the shapes reach.
class TileCoder {
public:
    TileCoder(glm::dvec2 corner, std::vector<glm::vec4>& code) : corner_{corner}, code_{code} { start_region(); }

    void write(const Tape& tape) {
        for (const Tape::Step& step : tape.steps) {
            switch (step.op) {
                case Tape::Op::outline:
                    for (std::size_t index = 0; index < step.count; ++index)
                        write_edge(tape.edges[step.first + index], index == 0 ? push : differ);
                    break;
                case Tape::Op::oval: write_oval(tape.ovals[step.first]); break;
                case Tape::Op::invert: write_shape({}, -1, every_row, differ); break;
                case Tape::Op::unite: combine(unite); break;
                case Tape::Op::intersect: combine(intersect); break;
                case Tape::Op::differ: combine(differ); break;
                case Tape::Op::paint:
                case Tape::Op::wash:
                    code_[region_] = tape.colors[step.first];
                    code_[region_ + 1].x = static_cast<float>(code_.size() - region_);
                    start_region();
                    break;
            }
        }
        code_.resize(region_);
    }

private:
    static constexpr float push = 0;
    static constexpr float unite = 1;
    static constexpr float intersect = 2;
    static constexpr float differ = 3;
    static constexpr float popped = 4;
    static constexpr glm::dvec2 every_row{0, 1 << 16};

    void start_region() {
        region_ = code_.size();
        code_.resize(region_ + 2, glm::vec4{0});
    }

    void write_shape(glm::dvec4 terms, double constant, glm::dvec2 rows, float action) {
        code_.emplace_back(terms);
        code_.emplace_back(constant, rows.x, rows.y, action);
    }

    void write_edge(const Tape::Edge& edge, float action) {
        const glm::dvec2 low = edge.low - corner_;
        const glm::dvec2 run = edge.high - edge.low;
        const glm::dvec2 leftward = glm::dvec2{-run.y, run.x} / std::max(std::abs(run.x), run.y);
        write_shape({0, 0, leftward}, -glm::dot(leftward, low), {low.y, edge.high.y - corner_.y}, action);
    }

    void write_oval(const Tape::Oval& oval) {
        const glm::dvec2 start = (corner_ - oval.centre) / oval.radii;
        const glm::dvec4 terms{1.0 / (oval.radii * oval.radii), 2.0 * start / oval.radii};
        const double largest = std::max({terms.x, terms.y, std::abs(terms.z), std::abs(terms.w)});
        write_shape(terms / largest, (glm::dot(start, start) - 1) / largest, every_row, push);
    }

    /// A shape that was only just pushed need not go by way of the stack.
    void combine(float action) {
        if (code_.back().w == push) code_.back().w = action;
        else write_shape({}, 0, {}, action + popped);
    }

    glm::dvec2 corner_;
    std::vector<glm::vec4>& code_;
    std::size_t region_ = 0;  ///< Where the present one's head is.
};

/// At most how many instructions a tape takes.
std::size_t code_length(const Tape& tape) {
    std::size_t length = 0;
    for (const Tape::Step& step : tape.steps) length += std::max(step.count, 1U);
    return length;
}

/// Quarters the target, narrowing the tape as it goes, until each tile is cheap to draw.
class Tiler {
public:
    Tiler(const Picture& picture, const UserRect& seen, PixelSize target,
          const std::function<void(const TileBatch&)>& take)
        : picture_{&picture}, seen_{seen}, target_{target}, take_{&take} {}

    /// `whole` is a tape that serves for the square, if one is known.
    void cut(const Tape* whole, glm::dvec2 corner, double side, std::size_t depth) {
        if (corner.x >= target_.width || corner.y >= target_.height) return;
        const Box2 patch{corner, glm::min(corner + side, {target_.width, target_.height})};
        const std::optional<Tape> traced = whole == nullptr ? trace(*picture_, seen_, target_, patch) : std::nullopt;
        if (traced) whole = &*traced;
        const Tape* const tape = whole == nullptr ? nullptr : &narrowed_at(depth, *whole, patch);
        if (tape != nullptr && add_tile(*tape, patch, side, depth)) return;
        const double half = side / 2;
        for (const double y : {0.0, half})
            for (const double x : {0.0, half}) cut(tape, corner + glm::dvec2{x, y}, half, depth + 1);
    }

    void flush() {
        (*take_)(batch_);
        batch_.plain.clear();
        batch_.edged.clear();
        batch_.code.clear();
    }

private:
    /// Keeps a pixel's work far inside what any driver allows a shader.
    static constexpr std::size_t longest_code = 1024;

    /// Below 4 by 4, a rasteriser shades the pixels round a tile as well.
    static bool is_cheap(double side, std::size_t length) {
        return side <= 4 ? length <= longest_code : side * side * static_cast<double>(length) <= 256;
    }

    /// Returns false if the patch is better cut smaller.
    bool add_tile(const Tape& tape, const Box2& patch, double side, std::size_t depth) {
        if (tape.is_plain()) add_plain(patch, tape.plain_color());
        else if (is_cheap(side, code_length(tape))) add_edged(patch, tape);
        else if (side == 1) add_plain(patch, average(tape, patch.low, depth + 1));
        else return false;
        return true;
    }

    const Tape& narrowed_at(std::size_t depth, const Tape& whole, const Box2& patch) {
        if (depth >= tapes_.size()) tapes_.resize(depth + 1);
        narrower_.narrow(whole, patch, tapes_[depth]);
        return tapes_[depth];
    }

    /// The colour of a pixel that has too many edges in it for the shader, from a few points of it.
    glm::vec4 average(const Tape& tape, glm::dvec2 pixel, std::size_t depth) {
        constexpr int samples = 16;
        constexpr double speck = 0x1p-24;
        glm::vec4 sum{0};
        float count = 0;
        for (int index = 0; index < samples; ++index) {
            const glm::dvec2 point = pixel + glm::dvec2{glm::fract(0.3 + index * 0.618034), (index + 0.49) / samples};
            const Tape& here = narrowed_at(depth, tape, {point, point + speck});
            if (!here.is_plain()) continue;
            sum += here.plain_color();
            ++count;
        }
        return sum / std::max(count, 1.0f);
    }

    void add_plain(const Box2& patch, glm::vec4 color) {
        if (color.a == 0) return;
        if (batch_.plain.size() == TileBatch::most_texels) flush();
        batch_.plain.emplace_back(patch.low, patch.high);
        batch_.plain.push_back(color);
    }

    void add_edged(const Box2& patch, const Tape& tape) {
        if (batch_.code.size() + 2 * longest_code > TileBatch::most_texels) flush();
        const std::size_t start = batch_.code.size();
        TileCoder{patch.low, batch_.code}.write(tape);
        batch_.edged.emplace_back(patch.low, patch.high);
        batch_.edged.emplace_back(start, batch_.code.size(), 0, 0);
    }

    const Picture* picture_;
    UserRect seen_;
    PixelSize target_;
    const std::function<void(const TileBatch&)>* take_;
    TapeNarrower narrower_;
    std::deque<Tape> tapes_;  ///< By depth.
    TileBatch batch_;
};

}  // namespace

void cut_into_tiles(const Picture& picture, const UserRect& seen, PixelSize target,
                    const std::function<void(const TileBatch&)>& take) {
    Tiler tiler{picture, seen, target, take};
    tiler.cut(nullptr, {0, 0}, std::bit_ceil(static_cast<unsigned>(std::max(target.width, target.height))), 0);
    tiler.flush();
}

}  // namespace skewfall::detail
