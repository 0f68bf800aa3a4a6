#include <algorithm>
#include <utility>

#include <glad/gl.h>

#include <game/window/dropped_file.hpp>
#include <tools/studio/studio.hpp>

namespace skewfall::studio {
namespace {

/// Once a folder or an image has resolved to another file, reloads keep that file, since an editor may briefly remove
/// it while saving.
void open_in(Reloader<Document>& reloader, const Request& request) {
    reloader.open([request, settled = request.file]() mutable -> Result<Document> {
        const Result<std::filesystem::path> file = request.grid ? request.file : game::meant_file(settled);
        if (!file) return file.diagnostics();
        Request meant = request;
        meant.file = *file;
        Result<Document> document = open_document(meant);
        if (document) {
            settled = meant.file;
            document->file = request.file;
        }
        return document;
    });
}

/// For a file that has never loaded.
void show_empty_workspace(Area area, const Messages& messages) {
    area = area.shrunk(std::round(0.12f * std::min(area.width(), area.height())));
    {
        const Panel panel{"empty", area.cut_top(em(4.5f))};
        gui::headline_text("Nothing to show yet");
        paragraph("Fix the file and save it, or drop another on this window.", ink::dim);
    }
    messages.list(area);
}

}  // namespace

Reloader<Document> start_opening(const Request& request) {
    Reloader<Document> reloader;
    open_in(reloader, request);
    return reloader;
}

Studio::Studio(Request request, Reloader<Document> reloader, StudioHooks hooks)
    : hooks_{std::move(hooks)}, wanted_{request}, opened_{std::move(request)}, reloader_{std::move(reloader)} {
    reloader_.set_wake(hooks_.wake);
    apply_load(reloader_.wait());
}

void Studio::handle(const WindowEvent& event) {
    const bool taken = gui_.handle(event);
    if (const auto* key = std::get_if<KeyChanged>(&event); key != nullptr && key->pressed && !taken && workspace_) {
        workspace_->press(key->key);
        saver_.press(key->key);
    }
    const auto* const drop = std::get_if<FilesDropped>(&event);
    if (const auto chosen = drop != nullptr ? game::file_to_open(*drop) : std::nullopt) {
        wanted_ = {.file = chosen->file};
        drop_note_ = chosen->note;
    }
}

DrawStats Studio::draw(game::Painter& painter, const Frame& frame) {
    const Milliseconds step = frame.time - std::exchange(last_time_, frame.time).value_or(frame.time);
    // Idle time before the picture started to move does not count.
    if (workspace_ && was_moving_) workspace_->advance(step);
    if (std::optional<Result<Document>> loaded = reloader_.poll()) apply_load(std::move(*loaded));

    DrawStats stats;
    gui_.draw(frame.size, frame.content_scale, step, [&] { stats = build(painter); });
    if (saver_.busy()) gui_.unsettle();  // So that its last message is laid out.
    saver_.step(painter);
    was_moving_ = workspace_ && workspace_->moving();
    if (const auto failure = workspace_ ? workspace_->tabs().failure() : std::nullopt; failure && !has_error(problems_))
        set_problems({*failure});
    if (!typing()) follow_request();  // Otherwise typing the 1 of 16 would cut a sheet into single texels.
    return stats;
}

void Studio::follow_request() {
    if (wanted_ == opened_) return;
    opened_ = wanted_;
    open_in(reloader_, opened_);
}

void Studio::apply_load(Result<Document> loaded) {
    if (loaded && workspace_ && workspace_->document().file == loaded->file) workspace_->refresh(std::move(*loaded));
    else if (loaded) workspace_.emplace(std::move(*loaded));
    set_problems(loaded.diagnostics());
}

void Studio::set_problems(std::vector<Diagnostic> problems) {
    if (problems != problems_ && hooks_.report) hooks_.report(problems);
    problems_ = std::move(problems);
    std::vector<std::string> notes = workspace_ ? workspace_->document().notes : std::vector<std::string>{};
    if (!drop_note_.empty()) notes.insert(notes.begin(), drop_note_);
    messages_ = {problems_, notes};
    gui_.unsettle();
}

DrawStats Studio::build(game::Painter& painter) {
    const ImVec4 panel = ImGui::ColorConvertU32ToFloat4(ink::panel);
    glClearBufferfv(GL_COLOR, 0, &panel.x);
    const Area whole{{0, 0}, ImGui::GetIO().DisplaySize};
    ImGui::SetNextWindowPos(whole.low);
    ImGui::SetNextWindowSize(whole.high);
    ImGui::Begin("studio", nullptr,
                 ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoBackground | ImGuiWindowFlags_NoMove |
                     ImGuiWindowFlags_NoScrollWithMouse);
    DrawStats stats;
    if (workspace_) stats = workspace_->show(whole.shrunk(em(0.6f)), painter, messages_, wanted_, saver_);
    else show_empty_workspace(whole, messages_);
    ImGui::End();
    return stats;
}

}  // namespace skewfall::studio
