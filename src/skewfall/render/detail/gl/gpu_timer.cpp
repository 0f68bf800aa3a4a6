#include <algorithm>
#include <chrono>
#include <cmath>
#include <limits>

#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/detail/gl/gpu_timer.hpp>

namespace skewfall::detail {
namespace {

using GlQuery = GlObject<&glGenQueries, &glDeleteQueries>;

constinit thread_local GpuTimer* current_gpu_timer = nullptr;

bool is_querying(GLenum target) {
    GLint query = 0;
    glGetQueryiv(target, GL_CURRENT_QUERY, &query);
    return query != 0;
}

bool is_answered(const GlQuery& query) {
    GLint available = 0;
    glGetQueryObjectiv(query.name(), GL_QUERY_RESULT_AVAILABLE, &available);
    return available != 0;
}

GLint64 result_of(const GlQuery& query) {
    GLint64 result = 0;
    glGetQueryObjecti64v(query.name(), GL_QUERY_RESULT, &result);
    return result;
}

}  // namespace

/// Those of one frame.
struct GpuTimer::Queries {
    std::uint64_t frame = 0;
    std::chrono::steady_clock::time_point begun;
    std::vector<GlQuery> pool;
    std::vector<std::string_view> passes;  ///< What each query in use measures.
    bool complete = true;
    std::vector<GlQuery> counters;
    std::size_t counters_used = 0;
    double pixels = 0;  ///< Infinite if some could not be counted.

    [[nodiscard]] std::optional<double> overdraw() const {
        if (counters_used == 0 || std::isinf(pixels)) return std::nullopt;
        double passed = 0;
        for (const GlQuery& counter : std::span{counters}.first(counters_used))
            passed += static_cast<double>(result_of(counter));
        return passed / pixels;
    }
};

GpuTimer::GpuTimer() : frames_(frames_in_flight) {
    for (Queries& queries : frames_) {
        queries.pool.reserve(queries_per_frame);
        queries.counters.reserve(queries_per_frame);
        queries.passes.reserve(queries_per_frame);
    }
    open_passes_.reserve(queries_per_frame);
    answer_.reserve(queries_per_frame);
}

GpuTimer::~GpuTimer() { end_frame(); }

GpuTimer* GpuTimer::current() { return current_gpu_timer; }

void GpuTimer::begin_frame(std::uint64_t number) {
    if (begun_ - taken_ == frames_in_flight) ++taken_;
    Queries& queries = frames_[begun_++ % frames_in_flight];
    queries.frame = number;
    queries.begun = std::chrono::steady_clock::now();
    queries.passes.clear();
    queries.complete = true;
    queries.counters_used = 0;
    queries.pixels = 0;
    current_gpu_timer = this;
}

void GpuTimer::end_frame() {
    if (current_gpu_timer == this) current_gpu_timer = nullptr;
}

void GpuTimer::cancel_frame() {
    if (current_gpu_timer == this) --begun_;
    end_frame();
}

void GpuTimer::enter(std::string_view pass) {
    end_query();
    open_passes_.push_back(pass);
    start_query(pass);
}

void GpuTimer::leave() {
    end_query();
    open_passes_.pop_back();
    if (!open_passes_.empty()) start_query(open_passes_.back());
}

void GpuTimer::begin_count(double pixels) {
    Queries& queries = frames_[(begun_ - 1) % frames_in_flight];
    counting_ = queries.counters_used < queries_per_frame && !is_querying(GL_SAMPLES_PASSED) &&
                !is_querying(GL_ANY_SAMPLES_PASSED);
    queries.pixels = counting_ ? std::max(queries.pixels, pixels) : std::numeric_limits<double>::infinity();
    if (!counting_) return;
    if (queries.counters_used == queries.counters.size()) queries.counters.emplace_back();
    glBeginQuery(GL_SAMPLES_PASSED, queries.counters[queries.counters_used++].name());
}

void GpuTimer::end_count() {
    if (std::exchange(counting_, false)) glEndQuery(GL_SAMPLES_PASSED);
}

void GpuTimer::start_query(std::string_view pass) {
    Queries& queries = frames_[(begun_ - 1) % frames_in_flight];
    const std::size_t index = queries.passes.size();
    if (index == queries_per_frame || is_querying(GL_TIME_ELAPSED)) queries.complete = false;
    if (!queries.complete) return;
    if (index == queries.pool.size()) queries.pool.emplace_back();
    queries.passes.push_back(pass);
    glBeginQuery(GL_TIME_ELAPSED, queries.pool[index].name());
    querying_ = true;
}

void GpuTimer::end_query() {
    if (std::exchange(querying_, false)) glEndQuery(GL_TIME_ELAPSED);
}

std::optional<GpuTimer::Answer> GpuTimer::take_answer() {
    for (; taken_ < begun_; ++taken_) {
        const Queries& queries = frames_[taken_ % frames_in_flight];
        if (!queries.complete || queries.passes.empty()) continue;
        // Queries finish in order, so the last speaks for all.
        if (!is_answered(queries.pool[queries.passes.size() - 1])) break;
        if (queries.counters_used > 0 && !is_answered(queries.counters[queries.counters_used - 1])) break;

        answer_.clear();
        for (std::size_t index = 0; index < queries.passes.size(); ++index) {
            auto pass = std::ranges::find(answer_, queries.passes[index], &PassTime::name);
            if (pass == answer_.end()) pass = answer_.insert(pass, {.name = queries.passes[index]});
            pass->duration += Nanoseconds{result_of(queries.pool[index])};
        }
        // llvmpipe times a pass that drew nothing from the start of its clock.
        const Nanoseconds most = std::chrono::steady_clock::now() - queries.begun;
        std::erase_if(answer_,
                      [most](const PassTime& pass) { return pass.duration.count() < 0 || pass.duration > most; });
        if (answer_.empty()) continue;
        ++taken_;
        return Answer{queries.frame, answer_, queries.overdraw()};
    }
    return std::nullopt;
}

}  // namespace skewfall::detail
