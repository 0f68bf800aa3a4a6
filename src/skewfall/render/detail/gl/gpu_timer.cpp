#include <algorithm>
#include <chrono>

#include <skewfall/render/detail/gl/gl.hpp>
#include <skewfall/render/detail/gl/gpu_timer.hpp>

namespace skewfall::detail {
namespace {

using GlQuery = GlObject<&glGenQueries, &glDeleteQueries>;

constinit thread_local GpuTimer* current_gpu_timer = nullptr;

bool host_is_timing() {
    GLint query = 0;
    glGetQueryiv(GL_TIME_ELAPSED, GL_CURRENT_QUERY, &query);
    return query != 0;
}

bool is_answered(const GlQuery& query) {
    GLint available = 0;
    glGetQueryObjectiv(query.name(), GL_QUERY_RESULT_AVAILABLE, &available);
    return available != 0;
}

Nanoseconds elapsed_in(const GlQuery& query) {
    GLint64 elapsed = 0;
    glGetQueryObjecti64v(query.name(), GL_QUERY_RESULT, &elapsed);
    return Nanoseconds{elapsed};
}

}  // namespace

/// Those of one frame.
struct GpuTimer::Queries {
    std::uint64_t frame = 0;
    std::chrono::steady_clock::time_point begun;
    std::vector<GlQuery> pool;
    std::vector<std::string_view> passes;  ///< What each query in use measures.
    bool complete = true;
};

GpuTimer::GpuTimer() : frames_(frames_in_flight) {
    for (Queries& queries : frames_) {
        queries.pool.reserve(queries_per_frame);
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

void GpuTimer::start_query(std::string_view pass) {
    Queries& queries = frames_[(begun_ - 1) % frames_in_flight];
    const std::size_t index = queries.passes.size();
    if (index == queries_per_frame || host_is_timing()) queries.complete = false;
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

        answer_.clear();
        for (std::size_t index = 0; index < queries.passes.size(); ++index) {
            auto pass = std::ranges::find(answer_, queries.passes[index], &PassTime::name);
            if (pass == answer_.end()) pass = answer_.insert(pass, {.name = queries.passes[index]});
            pass->duration += elapsed_in(queries.pool[index]);
        }
        // llvmpipe times a pass that drew nothing from the start of its clock.
        const Nanoseconds most = std::chrono::steady_clock::now() - queries.begun;
        std::erase_if(answer_,
                      [most](const PassTime& pass) { return pass.duration.count() < 0 || pass.duration > most; });
        if (answer_.empty()) continue;
        ++taken_;
        return Answer{queries.frame, answer_};
    }
    return std::nullopt;
}

}  // namespace skewfall::detail
